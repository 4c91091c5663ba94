# Cross-compiles for the board that DISCADE_BOARD names: a folder in ports/firmware/boards/.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR arm)
set(CMAKE_C_COMPILER arm-none-eabi-gcc)
set(CMAKE_CXX_COMPILER arm-none-eabi-g++)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES DISCADE_BOARD DISCADE_CARTRIDGE)
set(DISCADE_PORT firmware CACHE STRING "desktop, web or firmware")

get_filename_component(discade_root ${CMAKE_CURRENT_LIST_DIR}/../.. ABSOLUTE)
set(boards ${discade_root}/ports/firmware/boards)
if(DISCADE_CARTRIDGE)
    set(DISCADE_CORTEX_M 4) # whose code an M7 runs too
elseif(EXISTS ${boards}/${DISCADE_BOARD}/board.cmake)
    include(${boards}/${DISCADE_BOARD}/board.cmake)
else()
    message(FATAL_ERROR "DISCADE_BOARD is '${DISCADE_BOARD}'; set it to the name of a board's "
        "folder in ${boards}")
endif()

# The FPU does the sums, but arguments pass in ordinary registers, so code without it still links.
# The checks of an image read its debugging information, so every build type has it.
set(CMAKE_C_FLAGS_INIT "-mcpu=cortex-m${DISCADE_CORTEX_M} -mthumb -mfloat-abi=softfp \
-ffunction-sections -fdata-sections -g")
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT} -fno-exceptions -fno-rtti -fno-threadsafe-statics \
-fno-use-cxa-atexit")
