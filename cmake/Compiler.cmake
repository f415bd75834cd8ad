set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(PENTAD_VERSION="${PROJECT_VERSION}")

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${PENTAD_WERROR}>:-Werror>)
add_compile_options(-Wno-psabi) # No vector is passed by value from one path to another.
if(MINGW)
    # GCC does not align the Windows stack for AVX.
    add_compile_options(-Wa,-muse-unaligned-vector-move)
endif()

if(PENTAD_SANITIZERS)
    add_compile_options(-fsanitize=${PENTAD_SANITIZERS} -fno-sanitize-recover=all)
    add_link_options(-fsanitize=${PENTAD_SANITIZERS})
    add_compile_definitions(_GLIBCXX_ASSERTIONS PENTAD_SANITIZED)
endif()

# pentad_library(NAME SOURCES ... [USES ...]) defines the static library pentad_NAME.
function(pentad_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
    add_library(pentad_${name} STATIC ${arg_SOURCES})
    target_link_libraries(pentad_${name} PUBLIC ${arg_USES})
endfunction()

# pentad_program(NAME SOURCES ... USES ...) defines an executable that is installed and packaged.
function(pentad_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE ${arg_USES})
    set_property(GLOBAL APPEND PROPERTY PENTAD_PROGRAMS ${name})
endfunction()
