pentad_library(core
    SOURCES
        core/budget.cpp
        core/table_size.cpp
        core/transposition_table.cpp
    USES pentad_protocol)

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
        gomoku/eval/weights.cpp
    USES pentad_board)
set(PENTAD_WEIGHTS "" CACHE FILEPATH "A file from `pentad train` to build in instead")
if(NOT PENTAD_WEIGHTS)
    set(PENTAD_WEIGHTS ${CMAKE_CURRENT_SOURCE_DIR}/gomoku/eval/weights/patterns.txt)
endif()
target_compile_definitions(pentad_eval PRIVATE PENTAD_WEIGHTS="${PENTAD_WEIGHTS}")

pentad_library(search
    SOURCES
        gomoku/search/engine.cpp
        gomoku/search/leaf_search.cpp
        gomoku/search/move_picker.cpp
        gomoku/search/node_search.cpp
        gomoku/search/openings.cpp
        gomoku/search/root_search.cpp
        gomoku/search/swap2.cpp
        gomoku/search/threats.cpp
        gomoku/search/time_plan.cpp
    USES pentad_eval OpenMP::OpenMP_CXX)

pentad_library(gomoku SOURCES gomoku/gomoku_brain.cpp USES pentad_search)

pentad_program(pbrain-pentad SOURCES gomoku/main.cpp USES pentad_gomoku)
