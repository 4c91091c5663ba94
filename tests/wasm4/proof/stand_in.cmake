# Part of the F407's build, so that it has the very libraries of the image.
set(here ${CMAKE_CURRENT_LIST_DIR})
add_executable(wasm4_stand_in ${here}/stand_in.c ${DISCADE_ROOT}/ports/firmware/kit_table.c)
discade_configure_target(wasm4_stand_in)
target_link_libraries(wasm4_stand_in PRIVATE console kit)
target_link_options(wasm4_stand_in PRIVATE -nostartfiles --specs=nano.specs -L${CMAKE_BINARY_DIR}
    -T${here}/stand_in.ld LINKER:--gc-sections)
set_target_properties(wasm4_stand_in PROPERTIES SUFFIX .elf
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR} LINK_DEPENDS ${here}/stand_in.ld)
