set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ${PROJECT_IS_TOP_LEVEL})
set(CMAKE_POSITION_INDEPENDENT_CODE ON) # The library may go into a shared one.
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Most of a file's time goes into the libraries' headers, so a target reads them only once.
set(CMAKE_UNITY_BUILD ${PENTAD_UNITY})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(PENTAD_GENERATED ${PROJECT_BINARY_DIR}/generated)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(PENTAD_VERSION="${PROJECT_VERSION}")

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${PENTAD_WERROR}>:-Werror>)
add_compile_options(-Wno-psabi) # No vector is passed by value from one path to another.
# A project that fetches Pentad may name no build type, and still wants a fast engine.
add_compile_options("$<$<CONFIG:>:-O3;-DNDEBUG>")
if(EMSCRIPTEN)
    add_compile_options(-O3 -msimd128 -fwasm-exceptions -fexperimental-library)
    # Above -O1, the linker needs a newer wasm-opt than some distributions bring.
    set(CMAKE_CXX_FLAGS_RELEASE "-O1 -DNDEBUG")
    add_link_options(-fwasm-exceptions -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB)
elseif(MINGW)
    # GCC does not align the Windows stack for AVX.
    add_compile_options(-Wa,-muse-unaligned-vector-move)
endif()

if(PENTAD_SANITIZERS)
    add_compile_options(-fsanitize=${PENTAD_SANITIZERS} -fno-sanitize-recover=all)
    add_link_options(-fsanitize=${PENTAD_SANITIZERS})
    add_compile_definitions(_GLIBCXX_ASSERTIONS PENTAD_SANITIZED)
endif()

# Most code takes longer to optimise than to run. HOT code searches or trains, WARM code reads
# files of any size, and COLD code waits for people and programs.
function(pentad_optimise target heat)
    if(NOT heat STREQUAL HOT)
        target_compile_options(${target} PRIVATE
            $<$<CONFIG:Release>:$<IF:$<STREQUAL:${heat},WARM>,-O1,-Og>>)
    endif()
endfunction()

# pentad_library(NAME HOT|WARM|COLD SOURCES ... USES ...) defines the static library pentad_NAME.
function(pentad_library name heat)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "SOURCES;USES")
    add_library(pentad_${name} STATIC ${arg_SOURCES})
    target_link_libraries(pentad_${name} PUBLIC ${arg_USES})
    pentad_optimise(pentad_${name} ${heat})
endfunction()

# pentad_program(NAME SOURCES ... USES ...) defines an executable that is installed and packaged.
function(pentad_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE ${arg_USES})
    pentad_optimise(${name} COLD)
    set_property(GLOBAL APPEND PROPERTY PENTAD_PROGRAMS ${name})
endfunction()
