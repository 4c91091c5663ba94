# The board, whose id is this folder's name. cmake/Boards.cmake says what each line means.
set(DISCADE_NAME "STM32H7B3I-DK")
set(DISCADE_SCREEN 480 272)
set(DISCADE_ARENA_KB 384)
set(DISCADE_HAS touch card)
set(DISCADE_SOUND I2S6 SAI1)
set(DISCADE_CORTEX_M 7)
set(DISCADE_FAMILY h7)
set(DISCADE_MODEL h7b3)
