discade_library(test_board_rig SOURCES board_rig.c
    LIBRARIES cart_flash cart_sender made_cart test_probe_game test_rig)
set_target_properties(test_board_rig PROPERTIES EXCLUDE_FROM_ALL ON)

discade_test(cart_flash_store SOURCES test_flash_store.c
    LIBRARIES cart_flash made_cart test_tearing_flash LABELS slow)
discade_test(cart_installing SOURCES test_installing.c LIBRARIES test_board_rig)
discade_test(cart_shelf SOURCES test_shelf.c LIBRARIES host_storage test_board_rig)
