set(helpers read_all.c ../storage/scratch.c)
discade_test(chess_reader SOURCES test_reader.c ${helpers} LIBRARIES chess_notation host_storage)
discade_test(chess_writers SOURCES test_writers.c ${helpers} LIBRARIES chess_notation)

set(script /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/test_fen_command.py
    $<TARGET_FILE:discade-chess>)
discade_check(chess_fen_command COMMAND ${script} Command)
discade_check(chess_real_files COMMAND ${script} RealFiles)

discade_fuzzer(pgn SOURCES read_all.c LIBRARIES chess_notation)
discade_fuzzer(game_txt LIBRARIES chess_notation)
