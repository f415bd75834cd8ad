find_package(GTest CONFIG QUIET)
find_package(rapidcheck QUIET)
if(NOT GTest_FOUND OR NOT rapidcheck_FOUND)
    message(STATUS "The tests need GoogleTest and RapidCheck; tests/run.sh installs them")
    return()
endif()

add_executable(mock_brain support/mock_brain.cpp)
target_link_libraries(mock_brain PRIVATE pentad_protocol)

add_executable(pentad_tests
    brain/core/core_test.cpp
    brain/gomoku/board_test.cpp
    brain/gomoku/engine_test.cpp
    brain/gomoku/managers_test.cpp
    brain/gomoku/prover_test.cpp
    brain/gomoku/soundness_test.cpp
    brain/gomoku/threats_test.cpp
    brain/gomoku/time_plan_test.cpp
    brain/gomoku/weights_test.cpp
    brain/tictactoe/tictactoe_test.cpp
    protocol/lossless_records_test.cpp
    protocol/records_test.cpp
    protocol/session_test.cpp
    protocol/yixin_test.cpp
    support/diagram.cpp
    support/main.cpp
    support/plain_board.cpp
    support/programs.cpp
    tools/check_test.cpp
    tools/commands_test.cpp
    tools/entrants_test.cpp
    tools/event_test.cpp
    tools/match_test.cpp
    tools/learn_test.cpp
    tools/network_test.cpp
    tools/records/game_files_test.cpp
    tools/referee_test.cpp
    tools/serve/cancel_test.cpp
    tools/solvers_test.cpp
    tools/statistics_test.cpp
    tools/train_test.cpp)
target_compile_definitions(pentad_tests PRIVATE PENTAD_BIN="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
set_property(SOURCE tools/records/game_files_test.cpp brain/gomoku/weights_test.cpp
    tools/train_test.cpp
    PROPERTY COMPILE_DEFINITIONS PENTAD_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
set_property(SOURCE tools/entrants_test.cpp tools/event_test.cpp
    APPEND PROPERTY COMPILE_DEFINITIONS PENTAD_SOURCE="${PROJECT_SOURCE_DIR}")
target_link_libraries(pentad_tests
    PRIVATE pentad_check pentad_match pentad_record_tools pentad_referee pentad_train
        GTest::gmock rapidcheck)
add_dependencies(pentad_tests mock_brain pbrain-pentad pbrain-tictactoe pentad
    example-puzzle example-queens example-wumpus)
# The tests take longer to optimise than to run.
target_compile_options(pentad_tests PRIVATE $<$<CONFIG:Release>:-O1>)

include(GoogleTest)
gtest_discover_tests(pentad_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
