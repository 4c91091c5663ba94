discade_program(discade-chess SOURCES file_commands.c main.c relay.c session.c
    LIBRARIES chess_review chess_uci host_files)
