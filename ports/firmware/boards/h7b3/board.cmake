set(DISCADE_CORTEX_M 7)
set(DISCADE_FAMILY h7) # a folder in drivers/stm32/
set(DISCADE_OPENOCD_BOARD stm32h7b3i-disco)
