pentad_library(common
    SOURCES
        common/board_drawing.cpp
        common/game.cpp
        common/game_files.cpp
        common/journal.cpp
        common/plot.cpp
        common/progress.cpp
        common/rows.cpp
        common/situation.cpp
        common/table.cpp
        common/thinker.cpp
        common/variant.cpp
        common/workers.cpp
    USES pentad_gomoku pentad_tictactoe pentad_boost nlohmann_json::nlohmann_json)

# The opening books are compiled in.
file(GLOB books CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/openings/*.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${books})
foreach(book IN LISTS books)
    get_filename_component(name ${book} NAME_WE)
    file(READ ${book} text)
    string(APPEND PENTAD_BOOKS "    if (name == \"${name}\")\n        return R\"(${text})\";\n")
endforeach()
configure_file(match/built_in_books.cpp.in built_in_books.cpp @ONLY)

# So is the page of `rate --to html`.
file(GLOB page match/page/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
file(READ match/page/page.css PENTAD_STYLE)
file(READ match/page/replay.js PENTAD_SCRIPT)
file(READ match/page/page.html PENTAD_PAGE)
string(CONFIGURE "${PENTAD_PAGE}" PENTAD_PAGE @ONLY)
configure_file(match/page_frame.cpp.in page_frame.cpp @ONLY)

pentad_library(match
    SOURCES
        match/adjudication.cpp
        match/arbiter.cpp
        match/books.cpp
        match/config_file.cpp
        match/handout.cpp
        match/lineup.cpp
        match/match.cpp
        match/match_folder.cpp
        match/names.cpp
        match/player.cpp
        match/ranking.cpp
        match/rate.cpp
        match/ratings.cpp
        match/report.cpp
        match/results_file.cpp
        match/roll_call.cpp
        match/schedule.cpp
        match/settings.cpp
        match/spectator.cpp
        match/sprt.cpp
        match/standings.cpp
        match/stored_standings.cpp
        ${CMAKE_CURRENT_BINARY_DIR}/built_in_books.cpp
        ${CMAKE_CURRENT_BINARY_DIR}/page_frame.cpp
    USES pentad_common pentad_client Eigen3::Eigen)

pentad_library(check
    SOURCES
        check/check.cpp
        check/conformance.cpp
        check/probe.cpp
    USES pentad_common pentad_client)

pentad_library(record_tools
    SOURCES
        records/convert.cpp
        records/opening_maker.cpp
    USES pentad_common)

pentad_library(analysis
    SOURCES
        analysis/analyze.cpp
        analysis/bench.cpp
        analysis/compare.cpp
        analysis/position_argument.cpp
        analysis/solve.cpp
    USES pentad_common)

pentad_library(train
    SOURCES
        train/duel.cpp
        train/float_network.cpp
        train/game_files.cpp
        train/layers.cpp
        train/learn.cpp
        train/lessons.cpp
        train/network_model.cpp
        train/network_trainer.cpp
        train/played_game.cpp
        train/self_player.cpp
        train/selfplay.cpp
        train/starting_weights.cpp
        train/table_model.cpp
        train/table_samples.cpp
        train/table_trainer.cpp
        train/train.cpp
        train/training.cpp
    USES pentad_match Eigen3::Eigen)
# Without this, GCC makes no vector code of a choice between two floats.
target_compile_options(pentad_train PRIVATE -fno-trapping-math)

pentad_library(referee
    SOURCES
        referee/contest.cpp
        referee/outside_solver.cpp
        referee/puzzle/grid.cpp
        referee/puzzle/pattern_databases.cpp
        referee/puzzle/puzzle_task.cpp
        referee/puzzle/solvers.cpp
        referee/puzzle/tiles.cpp
        referee/queens/genetic.cpp
        referee/queens/hill_climbing.cpp
        referee/queens/min_conflicts.cpp
        referee/queens/queens_task.cpp
        referee/wumpus/belief.cpp
        referee/wumpus/explorer.cpp
        referee/wumpus/planner.cpp
        referee/wumpus/trace.cpp
        referee/wumpus/visitors.cpp
        referee/wumpus/world.cpp
        referee/wumpus/wumpus_task.cpp
    USES pentad_common pentad_client)
foreach(task puzzle queens wumpus)
    add_executable(example-${task} referee/examples/${task}.cpp)
endforeach()

pentad_library(play SOURCES play/play.cpp USES pentad_analysis)

# The page is compiled in, too.
file(GLOB assets CONFIGURE_DEPENDS serve/web/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${assets})
foreach(asset IN LISTS assets)
    get_filename_component(name ${asset} NAME)
    file(READ ${asset} text)
    string(APPEND PENTAD_ASSETS
        "    if (name == \"${name}\")\n        return R\"asset(${text})asset\";\n")
endforeach()
configure_file(serve/assets.cpp.in assets.cpp @ONLY)

pentad_library(serve
    SOURCES
        serve/call.cpp
        serve/classic_routes.cpp
        serve/file_routes.cpp
        serve/game_routes.cpp
        serve/http_server.cpp
        serve/match_route.cpp
        serve/outside_engine.cpp
        serve/record_json.cpp
        serve/review.cpp
        serve/serve.cpp
        ${CMAKE_CURRENT_BINARY_DIR}/assets.cpp
    USES pentad_analysis pentad_match pentad_referee)

pentad_program(pentad
    SOURCES
        main.cpp
        analysis/commands.cpp
        check/commands.cpp
        match/commands.cpp
        play/commands.cpp
        records/commands.cpp
        referee/commands.cpp
        serve/commands.cpp
        train/commands.cpp
    USES
        pentad_analysis
        pentad_check
        pentad_match
        pentad_play
        pentad_record_tools
        pentad_referee
        pentad_serve
        pentad_train
        CLI11::CLI11)
