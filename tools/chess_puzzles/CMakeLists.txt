target_sources(chess-lab PRIVATE
    candidate.c choose.c line.c mine.c pack.c shipped.c stockfish.c themes.c)
target_link_libraries(chess-lab PRIVATE chess_puzzles)
