# The board, whose id is this folder's name. cmake/Boards.cmake says what each line means.
set(DISCADE_NAME "STM32H7B3I-DK")
set(DISCADE_SCREEN 480 272)
set(DISCADE_ARENA_KB 384)
set(DISCADE_HAS touch card)
set(DISCADE_CORTEX_M 7)
set(DISCADE_FAMILY h7)
set(DISCADE_MODEL h7b3)
set(DISCADE_OPENOCD_BOARD stm32h7b3i-disco)
