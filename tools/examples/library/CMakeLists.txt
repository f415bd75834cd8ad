cmake_minimum_required(VERSION 3.22)
project(SelfPlay LANGUAGES CXX)

# An installed Pentad, or with -DPENTAD_GIT=URL one that is fetched and built with this project.
if(PENTAD_GIT)
    include(FetchContent)
    FetchContent_Declare(Pentad GIT_REPOSITORY ${PENTAD_GIT} GIT_TAG main)
    FetchContent_MakeAvailable(Pentad)
else()
    find_package(Pentad REQUIRED)
endif()

add_executable(self-play main.cpp)
target_link_libraries(self-play PRIVATE Pentad::pentad)
