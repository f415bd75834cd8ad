# A cross-build takes its libraries header-only from the host. The host's include folder cannot be
# used as it is, because its C library would shadow the target's; so the wanted parts are linked
# into a folder of their own.
set(headers ${PROJECT_BINARY_DIR}/host-headers)
file(MAKE_DIRECTORY ${headers})
foreach(part boost CLI eigen3/Eigen fmt nlohmann spdlog)
    get_filename_component(name ${part} NAME)
    if(NOT EXISTS /usr/include/${part})
        message(FATAL_ERROR "The ${name} headers are missing: run tools/install-packages.sh build")
    endif()
    file(CREATE_LINK /usr/include/${part} ${headers}/${name} SYMBOLIC)
endforeach()

# Boost 1.81 spells it with a capital.
file(CONFIGURE OUTPUT ${headers}/Windows.h CONTENT "#include <windows.h>\n")

foreach(library Boost::headers CLI11::CLI11 Eigen3::Eigen fmt::fmt nlohmann_json::nlohmann_json
                spdlog::spdlog)
    add_library(${library} INTERFACE IMPORTED)
    target_include_directories(${library} INTERFACE ${headers})
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
target_compile_definitions(spdlog::spdlog INTERFACE SPDLOG_FMT_EXTERNAL)

# FindOpenMP would pick the import library of the DLL.
if(NOT EMSCRIPTEN)
    add_library(OpenMP::OpenMP_CXX INTERFACE IMPORTED)
    target_compile_options(OpenMP::OpenMP_CXX INTERFACE -fopenmp)
    target_link_options(OpenMP::OpenMP_CXX INTERFACE -fopenmp)
endif()
