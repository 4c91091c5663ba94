discade_library(chess_review
    SOURCES accuracy.c chances.c look.c notes.c review.c trade.c
    LIBRARIES chess_match)
