set(DISCADE_CORTEX_M 4)
set(DISCADE_FAMILY f4) # a folder in drivers/stm32/
set(DISCADE_OPENOCD_BOARD stm32f429disc1)
