discade_library(drivers_stm32 SOURCES dma2d.c gpio.c ltdc.c rng.c watchdog.c
    ${DISCADE_FAMILY}/rng_restart.c
    LIBRARIES drivers_common drivers_cortex)
add_subdirectory(${DISCADE_FAMILY})
