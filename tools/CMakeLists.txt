pentad_library(common
    SOURCES
        common/board_drawing.cpp
        common/game.cpp
        common/journal.cpp
        common/progress.cpp
        common/variant.cpp
        common/workers.cpp
    USES pentad_gomoku pentad_boost nlohmann_json::nlohmann_json)

pentad_library(analysis SOURCES analysis/analyze.cpp analysis/bench.cpp USES pentad_common)

pentad_library(train
    SOURCES
        train/model.cpp
        train/played_game.cpp
        train/samples.cpp
        train/selfplay.cpp
        train/starting_weights.cpp
        train/train.cpp
    USES pentad_common)

add_executable(pentad main.cpp analysis/commands.cpp train/commands.cpp)
target_link_libraries(pentad PRIVATE pentad_analysis pentad_train CLI11::CLI11)
