pentad_library(common WARM
    SOURCES
        common/board_drawing.cpp
        common/game.cpp
        common/game_files.cpp
        common/json.cpp
        common/opening_record.cpp
        common/plot.cpp
        common/proof_report.cpp
        common/review.cpp
        common/rows.cpp
        common/situation.cpp
        common/table.cpp
        common/thinker.cpp
        common/variant.cpp
    USES pentad_api pentad_proof pentad_brains pentad_records pentad_boost nlohmann_json::nlohmann_json)
if(NOT EMSCRIPTEN)
    target_sources(pentad_common PRIVATE common/journal.cpp common/progress.cpp common/workers.cpp)
    target_link_libraries(pentad_common PUBLIC spdlog::spdlog)
endif()

# The opening books are compiled in.
file(GLOB books CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/openings/*.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${books})
foreach(book IN LISTS books)
    get_filename_component(name ${book} NAME_WE)
    file(READ ${book} text)
    string(APPEND PENTAD_BOOKS "    if (name == \"${name}\")\n        return R\"(${text})\";\n")
endforeach()
configure_file(match/built_in_books.cpp.in ${PENTAD_GENERATED}/built_in_books.cpp @ONLY)

# So is the page of `rate --to html`.
file(GLOB page match/page/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
file(READ match/page/page.css PENTAD_STYLE)
file(READ match/page/replay.js PENTAD_SCRIPT)
file(READ match/page/page.html PENTAD_PAGE)
string(CONFIGURE "${PENTAD_PAGE}" PENTAD_PAGE @ONLY)
configure_file(match/page_frame.cpp.in ${PENTAD_GENERATED}/page_frame.cpp @ONLY)

pentad_library(match WARM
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
        match/spsa.cpp
        match/standings.cpp
        match/stored_standings.cpp
        match/tune.cpp
        ${PENTAD_GENERATED}/built_in_books.cpp
        ${PENTAD_GENERATED}/page_frame.cpp
    USES pentad_common pentad_client Eigen3::Eigen)

add_executable(pentad-bench EXCLUDE_FROM_ALL analysis/bench.cpp analysis/bench_main.cpp
    common/json.cpp)
target_link_libraries(pentad-bench PRIVATE pentad_search nlohmann_json::nlohmann_json)

pentad_library(fitting HOT
    SOURCES
        train/float_network.cpp
        train/game_files.cpp
        train/layers.cpp
        train/lessons.cpp
        train/network_model.cpp
        train/network_trainer.cpp
        train/played_game.cpp
        train/principal_axes.cpp
        train/starting_weights.cpp
        train/table_model.cpp
        train/table_samples.cpp
        train/table_trainer.cpp
    USES pentad_common Eigen3::Eigen)
# Without this, GCC makes no vector code of a choice between two floats.
target_compile_options(pentad_fitting PRIVATE -fno-trapping-math)
# The matrices are small, and the trainer has threads of its own.
target_compile_definitions(Eigen3::Eigen INTERFACE EIGEN_DONT_PARALLELIZE)

pentad_library(solvers HOT
    SOURCES
        referee/puzzle/grid.cpp
        referee/puzzle/pattern_databases.cpp
        referee/puzzle/solvers.cpp
        referee/puzzle/tiles.cpp
        referee/queens/genetic.cpp
        referee/queens/hill_climbing.cpp
        referee/queens/min_conflicts.cpp
        referee/wumpus/belief.cpp
        referee/wumpus/explorer.cpp
        referee/wumpus/planner.cpp
        referee/wumpus/world.cpp
    USES pentad_common)

# The referee, and the routes that need no server. A browser starts no outside solver, so there
# the linker drops all that would.
pentad_library(portable COLD
    SOURCES
        referee/contest.cpp
        referee/outside_solver.cpp
        referee/puzzle/puzzle_task.cpp
        referee/queens/queens_task.cpp
        referee/wumpus/trace.cpp
        referee/wumpus/visitors.cpp
        referee/wumpus/wumpus_task.cpp
        serve/call.cpp
        serve/classic_routes.cpp
        serve/file_routes.cpp
        serve/game_routes.cpp
        serve/record_json.cpp
        serve/routes.cpp
    USES pentad_solvers $<$<NOT:$<BOOL:${EMSCRIPTEN}>>:pentad_client>)
foreach(task puzzle queens wumpus)
    add_executable(example-${task} referee/examples/${task}.cpp)
endforeach()

# The page is compiled in, too.
file(GLOB assets CONFIGURE_DEPENDS serve/web/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${assets})
foreach(asset IN LISTS assets)
    get_filename_component(name ${asset} NAME)
    file(READ ${asset} text)
    string(APPEND PENTAD_ASSETS
        "    if (name == \"${name}\")\n        return R\"asset(${text})asset\";\n")
endforeach()
configure_file(serve/assets.cpp.in ${PENTAD_GENERATED}/assets.cpp @ONLY)

if(EMSCRIPTEN)
    add_executable(pentad-wasm serve/site/entry.cpp)
    set_property(TARGET pentad-wasm PROPERTY OUTPUT_NAME pentad)
    target_link_options(pentad-wasm PRIVATE --no-entry -sEXPORT_ES6 -sENVIRONMENT=worker
        -sFILESYSTEM=0 -sALLOW_TABLE_GROWTH -sEXPORTED_FUNCTIONS=_runRoute,_free
        -sEXPORTED_RUNTIME_METHODS=addFunction,stringToNewUTF8,UTF8ToString)
    target_link_libraries(pentad-wasm PRIVATE pentad_portable)
    set_property(TARGET pentad-bench PROPERTY SUFFIX .cjs)
    return()
endif()

pentad_library(commands COLD
    SOURCES
        analysis/analyze.cpp
        analysis/annotation.cpp
        analysis/bench.cpp
        analysis/compare.cpp
        analysis/deep_solve.cpp
        analysis/position_argument.cpp
        analysis/proof_file.cpp
        analysis/review_games.cpp
        analysis/verify.cpp
        check/check.cpp
        check/conformance.cpp
        check/probe.cpp
        play/play.cpp
        records/convert.cpp
        records/opening_maker.cpp
        serve/http_server.cpp
        serve/match_route.cpp
        serve/outside_engine.cpp
        serve/serve.cpp
        serve/server_routes.cpp
        train/duel.cpp
        train/learn.cpp
        train/self_player.cpp
        train/selfplay.cpp
        train/train.cpp
        train/training.cpp
        ${PENTAD_GENERATED}/assets.cpp
        analysis/solve.cpp # Last, as the library's names would clash with the engine's.
    USES pentad_fitting pentad_match pentad_portable)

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
    USES pentad_commands CLI11::CLI11)

add_subdirectory(study)
