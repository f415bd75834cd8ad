cmake_minimum_required(VERSION 3.22)
project(Pentad VERSION 0.1.0 DESCRIPTION "A gomoku engine and its tools" LANGUAGES CXX)

option(PENTAD_TESTS "Define the tests; the target pentad_tests builds them" ON)
option(PENTAD_WERROR "Treat warnings as errors" OFF)
set(PENTAD_SANITIZERS "" CACHE STRING "A list for -fsanitize=, such as address,undefined")

include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(protocol)
add_subdirectory(brain)
add_subdirectory(tools)
include(cmake/Packaging.cmake)

if(PENTAD_TESTS)
    enable_testing()
    add_subdirectory(tests EXCLUDE_FROM_ALL)
endif()
