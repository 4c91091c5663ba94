set(tools ${DISCADE_ROOT}/tools/chess_puzzles)

discade_test(chess_puzzle_set SOURCES test_set.c ${tools}/line.c ${tools}/themes.c
    LIBRARIES chess_puzzles chess_engine m)
discade_test(chess_puzzle_solving SOURCES test_solving.c LIBRARIES chess_staging)
discade_test(chess_puzzle_files SOURCES test_files.c ../storage/scratch.c
    LIBRARIES chess_staging host_storage)
discade_fuzzer(chess_epd LIBRARIES chess_puzzles)
discade_check(chess_puzzle_tools LABELS slow unsanitized
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tools.sh $<TARGET_FILE:chess-lab>)
