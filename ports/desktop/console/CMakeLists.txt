find_package(SDL2 REQUIRED GLOBAL)

discade_library(desktop_controls SOURCES controls.c LIBRARIES kit_base SDL2::SDL2)

discade_program(discade SOURCES empty_slot.c main.c options.c player_saves.c window.c
    LIBRARIES desktop_controls host_files host_storage port_games port_virtual)
