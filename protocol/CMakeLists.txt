pentad_library(basics HOT SOURCES basics/cell_names.cpp basics/text.cpp USES fmt::fmt)
if(NOT PENTAD_TOOLS)
    return()
endif()

pentad_library(protocol WARM
    SOURCES
        gomocup/command.cpp
        gomocup/command_reader.cpp
        gomocup/game_state.cpp
        gomocup/reply.cpp
        gomocup/settings.cpp
        records/blanks.cpp
        records/encoding.cpp
        records/formats.cpp
        records/game_file.cpp
        records/game_record.cpp
        records/move_lists.cpp
        records/notation.cpp
        records/pgn.cpp
        records/positions.cpp
        records/psq.cpp
        records/sgf_properties.cpp
        records/sgf_reader.cpp
        records/sgf_writer.cpp
        records/text_file.cpp
    USES pentad_basics)

# A brain's end.
pentad_library(session COLD
    SOURCES
        console.cpp
        gomocup/inbox.cpp
        gomocup/session.cpp
        yixin/session.cpp
    USES pentad_protocol spdlog::spdlog Threads::Threads)

# The manager's end. No brain links it.
pentad_library(client COLD
    SOURCES
        client/assessment.cpp
        client/child_process.cpp
        client/contestant.cpp
        client/entries.cpp
        client/process_family_$<IF:$<BOOL:${WIN32}>,windows,posix>.cpp
        client/remote_brain.cpp
    USES pentad_protocol pentad_boost)
