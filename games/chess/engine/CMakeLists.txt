# net.bin becomes the initialiser of an array of 32-bit words, which every compiler can take.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS net.bin)
file(READ net.bin net HEX)
string(REGEX REPLACE "(..)(..)(..)(..)" "0x\\4\\3\\2\\1,\n" net "${net}")
file(CONFIGURE OUTPUT net_words.inc CONTENT "${net}")

discade_library(chess_engine
    SOURCES book.c endings.c engine.c exchange.c hunches.c levels.c net.c picker.c search.c timing.c
    LIBRARIES chess_rules kit_base)
target_include_directories(chess_engine PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

# Speed is strength, even in an image that is otherwise built for size. Scheduling early only
# makes the compiler run out of registers.
if(DISCADE_PORT STREQUAL "firmware")
    target_compile_options(chess_engine PRIVATE -O2 -fno-schedule-insns)
endif()
