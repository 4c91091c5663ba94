# The board, whose id is this folder's name. cmake/Boards.cmake says what each line means.
set(DISCADE_NAME "STM32F407 handheld")
set(DISCADE_SCREEN 320 240)
set(DISCADE_ARENA_KB 96)
set(DISCADE_HAS stick)
set(DISCADE_CORTEX_M 4)
set(DISCADE_FAMILY f4)
set(DISCADE_MODEL f407)
