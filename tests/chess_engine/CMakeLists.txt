set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(programs $<TARGET_FILE:discade-chess> $<TARGET_FILE:chess-lab>)

discade_test(chess_rules SOURCES rules_test.c LIBRARIES chess_rules kit_base)
discade_test(chess_evaluation SOURCES evaluation_test.c LIBRARIES chess_engine)
discade_test(chess_hunches SOURCES hunches_test.c LIBRARIES chess_engine)
discade_test(chess_engine SOURCES engine_test.c LIBRARIES chess_engine)
discade_test(chess_uci SOURCES uci_test.c LIBRARIES chess_uci)
discade_test(chess_tally SOURCES tally_test.c ${DISCADE_ROOT}/tools/chess/tally.c LIBRARIES m)
discade_fuzzer(chess_fen LIBRARIES chess_rules)
discade_fuzzer(chess_uci LIBRARIES chess_uci)

discade_check(chess_perft COMMAND ${here}/perft.py $<TARGET_FILE:discade-chess> --most 1000000
    LABELS unsanitized)
discade_check(chess_program COMMAND ${here}/program_test.py ${programs} Program)
discade_check(chess_lab COMMAND ${here}/program_test.py ${programs} Lab LABELS slow)
discade_check(chess_games COMMAND ${here}/program_test.py ${programs} Games LABELS slow unsanitized)

# A search's branches tell a fuzzer of parsers nothing, and counting them takes most of its time.
if(DISCADE_FUZZ)
    target_compile_options(chess_engine PRIVATE -fno-sanitize=fuzzer-no-link)
endif()
