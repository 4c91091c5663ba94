discade_library(chess_staging SOURCES staging.c LIBRARIES game_chess test_rig)
set_target_properties(chess_staging PROPERTIES EXCLUDE_FROM_ALL ON)

discade_test(chess_match SOURCES test_match.c LIBRARIES chess_staging)
discade_test(chess_play SOURCES test_play.c LIBRARIES chess_staging)
discade_test(chess_analysis SOURCES test_analysis.c LIBRARIES chess_staging)
discade_test(chess_review_screens SOURCES test_review.c ../soak/monkey.c ../storage/scratch.c
    LIBRARIES chess_staging host_storage LABELS slow)
discade_test(chess_computer SOURCES test_computer.c LIBRARIES chess_staging LABELS slow)
discade_test(chess_spoken SOURCES test_spoken.c LIBRARIES chess_staging)
discade_test(chess_saves SOURCES test_saves.c LIBRARIES chess_staging)
discade_test(chess_card SOURCES test_card.c ../storage/scratch.c
    LIBRARIES chess_staging host_storage LABELS slow)
discade_test(chess_panel SOURCES test_panel.c LIBRARIES chess_staging LABELS slow)
discade_fuzzer(chess_save LIBRARIES chess_match)

discade_program(chess-random-games SOURCES random_games.c LIBRARIES chess_match)
set_target_properties(chess-random-games PROPERTIES EXCLUDE_FROM_ALL ON)
add_dependencies(tests chess-random-games)
discade_check(chess_against_chess_js LABELS slow unsanitized
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/judge/run.sh $<TARGET_FILE:chess-random-games>
        ${CMAKE_CURRENT_BINARY_DIR}/judge 40)
