discade_library(kit_base
    SOURCES base/crc32.c base/maths.c base/pack.c base/random.c base/text.c board.c)
discade_add_subfolders(.)

add_library(kit INTERFACE)
foreach(part base gfx input audio storage ui)
    target_link_libraries(kit INTERFACE $<TARGET_NAME_IF_EXISTS:kit_${part}>)
endforeach()
