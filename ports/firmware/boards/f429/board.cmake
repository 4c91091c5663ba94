# The board, whose id is this folder's name. cmake/Boards.cmake says what each line means.
set(DISCADE_NAME "STM32F429I-DISC1")
set(DISCADE_SCREEN 320 240)
set(DISCADE_ARENA_KB 160)
set(DISCADE_HAS touch calibration)
set(DISCADE_CORTEX_M 4)
set(DISCADE_FAMILY f4)
set(DISCADE_MODEL f429)
