# The puzzles themselves, which need no screen.
discade_library(chess_puzzles SOURCES puzzle.c set.c LIBRARIES chess_notation kit_base)
discade_assets(chess_puzzles NAME chess_puzzles DATA set set.bin)
