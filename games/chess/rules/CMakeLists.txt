discade_library(chess_rules SOURCES bitboard.c fen.c moves.c notation.c position.c)

# The search spends half of its time here.
if(DISCADE_PORT STREQUAL "firmware")
    set_source_files_properties(bitboard.c moves.c position.c PROPERTIES COMPILE_OPTIONS
        "-O2;-fno-schedule-insns")
endif()
