# tools/packages.txt names the Debian and Ubuntu packages that provide all of these.
find_package(Threads REQUIRED)
find_package(OpenMP REQUIRED)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Boost 1.81 REQUIRED CONFIG)

add_library(pentad_boost INTERFACE)
target_link_libraries(pentad_boost INTERFACE Boost::headers Threads::Threads)
if(Boost_VERSION VERSION_LESS 1.86)
    target_compile_definitions(pentad_boost INTERFACE BOOST_PROCESS_USE_STD_FS)
else()
    # From 1.86 on, Boost.Process is a compiled library.
    find_package(Boost REQUIRED CONFIG COMPONENTS process)
    target_link_libraries(pentad_boost INTERFACE Boost::process)
endif()
