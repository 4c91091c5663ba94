discade_library(chess_rules SOURCES bitboard.c fen.c moves.c notation.c position.c)
