discade_library(drivers_h7 SOURCES cache.c clock.c i2c.c i2s.c sai.c internal_flash.c sdmmc.c usart.c
    LIBRARIES drivers_stm32)
