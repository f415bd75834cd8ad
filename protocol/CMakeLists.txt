pentad_library(protocol
    SOURCES
        text.cpp
        gomocup/command.cpp
        gomocup/command_reader.cpp
        gomocup/console.cpp
        gomocup/game_state.cpp
        gomocup/inbox.cpp
        gomocup/reply.cpp
        gomocup/session.cpp
        gomocup/settings.cpp
        records/game_file.cpp
        records/notation.cpp
        records/pgn.cpp
        records/psq.cpp
        records/sgf.cpp
        records/text_file.cpp
    USES fmt::fmt spdlog::spdlog Threads::Threads)
