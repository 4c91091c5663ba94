#include "games/wick/medals.h"

const char *const wick_medal_names[MEDAL_COUNT] = {"Gold", "Silver", "Bronze"};

const char *wick_time_text(char out[TIME_BYTES], int ticks)
{
    return text_format(out, TIME_BYTES, "%d.%02d", ticks / TICKS_PER_SECOND,
                       ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND);
}

int wick_medal_ticks(int level, medal_t medal)
{
    return map_number(wick_levels[level]->tags, wick_medal_names[medal], 0) * TICKS_PER_SECOND;
}

medal_t wick_medal_for(int level, int ticks)
{
    medal_t medal = MEDAL_GOLD;

    while (medal < MEDAL_BRONZE && ticks > wick_medal_ticks(level, medal)) {
        medal++;
    }
    return medal;
}

void wick_medal_draw(gfx_t *gfx, medal_t medal, int x, int y, int radius)
{
    static const color_t colors[MEDAL_COUNT] = {COLOR(0xFFD84A), COLOR(0xD0D8EC), COLOR(0xD08850)};
    const char place[] = {(char)('1' + medal), '\0'};

    gfx_circle(gfx, x, y, radius, colors[medal]);
    gfx_ring(gfx, x, y, radius * 7 / 8, 1, color_mix(colors[medal], UI_NIGHT, 90));
    gfx_label(gfx, radius > font_bold.line_height ? &font_title : &font_small,
              rect_inset(rect_at(x, y, 0, 0), -radius), ALIGN_CENTRE, UI_NIGHT, place);
}
