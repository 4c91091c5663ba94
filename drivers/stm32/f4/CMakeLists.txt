discade_library(drivers_f4
    SOURCES adc.c clock.c dac.c dma.c i2c.c internal_flash.c sdram.c spi_panel.c usart.c
    LIBRARIES drivers_stm32)
