discade_library(kit_gfx
    SOURCES color.c damage.c display_list.c font.c gfx.c gfx_text.c item_damage.c paint_line.c
        paint_rect.c paint_round.c paint_sprite.c paint_text.c renderer.c sprite.c
        optional/canvas.c optional/map.c optional/map_damage.c optional/map_item.c optional/memo.c
        optional/packed_canvas.c optional/paint_tile.c optional/posed_sprite.c optional/slide.c
    LIBRARIES kit_base)
include(${DISCADE_ROOT}/assets/fonts.cmake)
