discade_test(assets SOURCES test_assets.c LIBRARIES gfx_test_support)
discade_assets(test_assets NAME sample
    SPRITE arrow arrow.svg WIDTH 40
    SPRITE shape arrow.svg HEIGHT 20 STENCIL
    SPRITE turned arrow.svg TURNS 8
    SPRITE sheet sheet.svg WIDTH 6 FRAMES 4 ROWS 2)

discade_check(asset_tool LABELS slow COMMAND /usr/bin/python3
    ${CMAKE_CURRENT_SOURCE_DIR}/test_tool.py $<TARGET_FILE:discade-assets> ${DISCADE_INTER_DIR})
