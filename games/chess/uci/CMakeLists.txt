discade_library(chess_uci SOURCES input.c jobs.c options.c reader.c uci.c LIBRARIES chess_engine)
