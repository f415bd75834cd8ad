pentad_library(core
    SOURCES
        core/budget.cpp
        core/table_size.cpp
        core/transposition_table.cpp
    USES pentad_protocol OpenMP::OpenMP_CXX)

pentad_library(board
    SOURCES
        gomoku/board/board.cpp
        gomoku/board/fouls.cpp
        gomoku/board/pattern.cpp
        gomoku/board/position.cpp
        gomoku/board/rule.cpp
        gomoku/board/scans.cpp
        gomoku/board/shape.cpp
    USES pentad_core)

pentad_library(eval
    SOURCES
        gomoku/eval/evaluator.cpp
        gomoku/eval/network.cpp
        gomoku/eval/network_weights.cpp
        gomoku/eval/tables.cpp
        gomoku/eval/weights.cpp
    USES pentad_board)

# A weights file says in its first line what it is; a later one replaces an earlier one of its kind.
set(PENTAD_WEIGHTS "" CACHE STRING "Files from `pentad train` to build in instead")
set(own ${CMAKE_CURRENT_SOURCE_DIR}/gomoku/eval/weights)
foreach(file ${own}/patterns.txt ${own}/network.txt ${PENTAD_WEIGHTS})
    file(REAL_PATH ${file} file BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    file(STRINGS ${file} title LIMIT_COUNT 1)
    if(NOT title MATCHES "^// Pentad (tables|network)")
        message(FATAL_ERROR "${file} is not a file from `pentad train`")
    endif()
    set(weights_${CMAKE_MATCH_1} ${file})
endforeach()
set_property(SOURCE gomoku/eval/weights.cpp
    PROPERTY COMPILE_DEFINITIONS PENTAD_TABLES="${weights_tables}")
set_property(SOURCE gomoku/eval/network_weights.cpp
    PROPERTY COMPILE_DEFINITIONS PENTAD_NETWORK="${weights_network}")

pentad_library(search
    SOURCES
        gomoku/search/engine.cpp
        gomoku/search/leaf_search.cpp
        gomoku/search/levels.cpp
        gomoku/search/move_picker.cpp
        gomoku/search/node_search.cpp
        gomoku/search/openings.cpp
        gomoku/search/plain_game.cpp
        gomoku/search/prover.cpp
        gomoku/search/root_search.cpp
        gomoku/search/swap2.cpp
        gomoku/search/threats.cpp
        gomoku/search/time_plan.cpp
    USES pentad_eval)

pentad_library(gomoku SOURCES gomoku/gomoku_brain.cpp USES pentad_search)

pentad_program(pbrain-pentad SOURCES gomoku/main.cpp USES pentad_gomoku)

pentad_library(tictactoe
    SOURCES tictactoe/board.cpp tictactoe/game.cpp tictactoe/tictactoe_brain.cpp
    USES pentad_core)

pentad_program(pbrain-tictactoe SOURCES tictactoe/main.cpp USES pentad_tictactoe)
