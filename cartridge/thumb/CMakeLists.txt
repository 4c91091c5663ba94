# The kit, as a cartridge's Thumb code sees it. These parts are pure, and so short that the way
# through the table would show, so each cartridge has its own.
set(kit ${DISCADE_ROOT}/kit)
discade_library(kit_base SOURCES ${kit}/base/maths.c ${kit}/base/random.c ${kit}/gfx/color.c)
foreach(name kit kit_audio kit_gfx kit_input kit_storage kit_ui)
    add_library(${name} ALIAS kit_base)
endforeach()

discade_library(kit_names SOURCES kit_names.c)
# Its lines count up an address, so they must reach the assembler in order.
target_compile_options(kit_names PRIVATE -fno-lto)
