if(PENTAD_SANITIZERS MATCHES fuzzer)
    add_executable(fuzz-records protocol/records/fuzz_main.cpp)
    target_link_libraries(fuzz-records PRIVATE pentad_yixin_database -fsanitize=fuzzer)
    return()
endif()

find_package(GTest CONFIG QUIET)
find_package(rapidcheck QUIET)
if(NOT GTest_FOUND OR NOT rapidcheck_FOUND)
    message(STATUS "The tests need GoogleTest and RapidCheck; tests/run.sh installs them")
    return()
endif()

foreach(brain dial_brain mock_brain)
    add_executable(${brain} support/${brain}.cpp)
    target_link_libraries(${brain} PRIVATE pentad_protocol)
    pentad_optimise(${brain} WARM)
endforeach()
pentad_tunable_brain(tunable_brain)
pentad_optimise(tunable_brain WARM)

# The files of a group are compiled as one, so each has a namespace of its own.
add_executable(pentad_tests)
set_property(TARGET pentad_tests PROPERTY UNITY_BUILD_MODE GROUP)
function(add_tests group)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
    target_sources(pentad_tests PRIVATE ${files})
    set_property(SOURCE ${files} PROPERTY UNITY_GROUP ${group})
endfunction()
add_tests(engine brain/core/*.cpp brain/gomoku/*.cpp brain/tictactoe/*.cpp)
add_tests(train tools/train/*.cpp)
add_tests(protocol protocol/*_test.cpp)
add_tests(match tools/check/*.cpp tools/match/*.cpp)
add_tests(tools tools/analysis/*.cpp tools/commands_test.cpp tools/play/*.cpp tools/records/*.cpp
    tools/referee/*.cpp tools/serve/*.cpp)
add_tests(study tools/study/*_test.cpp)
add_tests(library brain/api/*.cpp)
add_tests(support support/diagram.cpp support/main.cpp support/plain_board.cpp support/programs.cpp)

target_compile_definitions(pentad_tests PRIVATE
    PENTAD_BIN="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
    PENTAD_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures"
    PENTAD_SOURCE="${PROJECT_SOURCE_DIR}")
target_link_libraries(pentad_tests PRIVATE pentad_commands pentad_session pentad_study_commands
    GTest::gmock rapidcheck)
add_dependencies(pentad_tests dial_brain mock_brain tunable_brain pbrain-pentad pbrain-tictactoe
    pentad example-puzzle example-queens example-wumpus)
pentad_optimise(pentad_tests WARM)

include(GoogleTest)
gtest_discover_tests(pentad_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
