discade_test(chess_editor_faults SOURCES test_faults.c LIBRARIES game_chess)
discade_test(chess_editor SOURCES test_editor.c LIBRARIES chess_staging)
