# The puzzles themselves, which need no screen.
discade_library(chess_puzzles SOURCES epd.c puzzle.c set.c LIBRARIES chess_notation kit_base)
discade_assets(chess_puzzles NAME chess_puzzles DATA set set.bin)

target_sources(game_chess PRIVATE sidebar.c solving.c standing.c topics.c)
target_link_libraries(game_chess PUBLIC chess_puzzles)
