discade_library(drivers_stm32 SOURCES dma2d.c gpio.c ltdc.c rng.c watchdog.c
    LIBRARIES drivers_common drivers_cortex)
if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${DISCADE_FAMILY}/CMakeLists.txt)
    add_subdirectory(${DISCADE_FAMILY})
endif()
