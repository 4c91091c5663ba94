discade_test(assets SOURCES test_assets.c LIBRARIES gfx_test_support)
discade_assets(test_assets NAME sample
    SPRITE arrow arrow.svg WIDTH 40
    SPRITE shape arrow.svg HEIGHT 20 STENCIL
    SPRITE turned arrow.svg TURNS 8
    SPRITE half_turned arrow.svg TURNS 4 HALFWAY
    SPRITE sheet sheet.svg WIDTH 6 FRAMES 4 ROWS 2)

discade_check(asset_tool LABELS slow COMMAND /usr/bin/python3
    ${CMAKE_CURRENT_SOURCE_DIR}/test_tool.py $<TARGET_FILE:discade-assets> ${DISCADE_INTER_DIR})

discade_program(show_level SOURCES show_level.c
    LIBRARIES gfx_test_support ${CMOCKA_LIBRARY} ${CMAKE_DL_LIBS})
set_target_properties(show_level PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/tests EXCLUDE_FROM_ALL ON)
add_dependencies(tests show_level)
discade_check(asset_maps LABELS slow COMMAND /usr/bin/python3
    ${CMAKE_CURRENT_SOURCE_DIR}/test_maps.py $<TARGET_FILE:discade-assets> $<TARGET_FILE:show_level>)
