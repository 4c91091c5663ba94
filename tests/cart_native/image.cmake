discade_library(later_games SOURCES ${CMAKE_CURRENT_LIST_DIR}/later_image.c LIBRARIES kit)
_discade_link_firmware(later firmware_board later_games)
target_link_options(later PRIVATE LINKER:--sort-section=name)
set_target_properties(later later_games PROPERTIES EXCLUDE_FROM_ALL ON)
add_dependencies(test-images later)

# Only a cartridge's build compiles these. They are here too, so that the lint sees them.
add_library(thumb_glue OBJECT EXCLUDE_FROM_ALL ${DISCADE_ROOT}/cartridge/thumb/kit_names.c
    ${DISCADE_ROOT}/cartridge/thumb/start.c)
discade_configure_target(thumb_glue)
target_compile_definitions(thumb_glue PRIVATE DISCADE_GAME_TABLE=any_game)
