discade_program(discade-chess SOURCES main.c relay.c session.c LIBRARIES chess_uci)
