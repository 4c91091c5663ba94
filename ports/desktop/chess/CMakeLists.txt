discade_program(discade-chess SOURCES fen_command.c main.c relay.c session.c
    LIBRARIES chess_notation chess_uci)
