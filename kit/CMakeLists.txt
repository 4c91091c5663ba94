discade_library(kit_base
    SOURCES base/crc32.c base/log.c base/maths.c base/pack.c base/random.c base/text.c board.c)
discade_add_subfolders(.)

add_library(kit INTERFACE)
target_link_libraries(kit INTERFACE kit_base kit_gfx kit_input kit_audio kit_storage kit_ui)
