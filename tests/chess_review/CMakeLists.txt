discade_test(chess_reviewer SOURCES test_reviewer.c LIBRARIES chess_review chess_staging m)

set(script /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/test_command.py
    $<TARGET_FILE:discade-chess> ${CMAKE_CURRENT_BINARY_DIR}/judge)
discade_check(chess_review_command COMMAND ${script} Command LABELS slow unsanitized)
discade_check(chess_review_real_files COMMAND ${script} RealFiles LABELS long unsanitized)
