set(DISCADE_SPI_MHZ 21 CACHE STRING "The F407 panel's SPI clock: 21, 37.5, 10.5 or 5.25")

function(f407_board_objects name spi_mhz)
    # Each rate of the panel's SPI clock, in MHz, as the core's clock and a divider of half of that.
    set(plan_21 168 4)
    set(plan_37.5 150 2) # the original handheld's
    set(plan_10.5 168 8)
    set(plan_5.25 168 16) # the only one within the ILI9341's rating of 10 MHz

    if(NOT DEFINED plan_${spi_mhz})
        message(FATAL_ERROR "The SPI clock can be 21, 37.5, 10.5 or 5.25, not '${spi_mhz}'")
    endif()
    list(GET plan_${spi_mhz} 0 core_mhz)
    list(GET plan_${spi_mhz} 1 divider)

    set(here ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    discade_firmware_objects(${name} SOURCES ${here}/board.c ${here}/../f4_family/family.c
        LIBRARIES drivers_f4)
    target_compile_definitions(${name} PRIVATE CORE_MHZ=${core_mhz} SPI_DIVIDER=${divider})
endfunction()

f407_board_objects(firmware_board "${DISCADE_SPI_MHZ}")
