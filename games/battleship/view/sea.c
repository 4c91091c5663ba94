#include "games/battleship/view/sea.h"

#include "battleship_assets.h"
#include "kit/base/maths.h"
#include "kit/base/text.h"
#include "kit/ui/theme.h"

enum {
    ENEMY_WATER_TOP = COLOR(0x17659E),
    ENEMY_WATER_BOTTOM = COLOR(0x0D3F73),
    OWN_WATER_TOP = COLOR(0x14707E),
    OWN_WATER_BOTTOM = COLOR(0x0C4A5E),
    SHORE = COLOR(0x4F8FC0),
    GRID_ALPHA = 34,
};

typedef struct {
    const sprite_t *ships[SHIPS][2]; /* across, down */
    const sprite_t *miss, *hit, *wreck;
} sea_art_t;

static const sea_art_t large_art = {
    {
        {&battleship_carrier, &battleship_carrier_down},
        {&battleship_battleship, &battleship_battleship_down},
        {&battleship_cruiser, &battleship_cruiser_down},
        {&battleship_submarine, &battleship_submarine_down},
        {&battleship_destroyer, &battleship_destroyer_down},
    },
    &battleship_miss,
    &battleship_hit,
    &battleship_wreck,
};

static const sea_art_t small_art = {
    {
        {&battleship_small_carrier, &battleship_small_carrier_down},
        {&battleship_small_battleship, &battleship_small_battleship_down},
        {&battleship_small_cruiser, &battleship_small_cruiser_down},
        {&battleship_small_submarine, &battleship_small_submarine_down},
        {&battleship_small_destroyer, &battleship_small_destroyer_down},
    },
    &battleship_small_miss,
    &battleship_small_hit,
    &battleship_small_wreck,
};

static const sea_art_t *art_for(rect_t sea)
{
    return sea.width == SEA_LARGE_PX ? &large_art : &small_art;
}

rect_t battleship_sea_cell_rect(rect_t sea, int cell)
{
    return rect_cell(sea, SEA_SIDE, SEA_SIDE, 0, cell);
}

rect_t battleship_sea_ship_rect(rect_t sea, berth_t berth, int ship)
{
    const rect_t first = battleship_sea_cell_rect(sea, berth_cell(berth, 0));
    const rect_t last =
        battleship_sea_cell_rect(sea, berth_cell(berth, battleship_ship_length(ship) - 1));

    return rect_at(first.x, first.y, rect_right(last) - first.x, rect_bottom(last) - first.y);
}

int battleship_sea_cell_near(rect_t sea, int x, int y)
{
    return cell_at(int_clamp((x - sea.x) * SEA_SIDE / sea.width, 0, SEA_SIDE - 1),
                   int_clamp((y - sea.y) * SEA_SIDE / sea.height, 0, SEA_SIDE - 1));
}

void battleship_sea_draw_water(gfx_t *gfx, rect_t sea, bool own)
{
    const int side = sea.width / SEA_SIDE;
    const color_t grid = color_alpha(UI_TEXT, GRID_ALPHA);

    gfx_rect(gfx, rect_inset(sea, -1), SHORE);
    gfx_gradient(gfx, sea, own ? OWN_WATER_TOP : ENEMY_WATER_TOP,
                 own ? OWN_WATER_BOTTOM : ENEMY_WATER_BOTTOM);
    for (int at = side; at < sea.width; at += side) {
        gfx_rect(gfx, rect_at(sea.x + at, sea.y, 1, sea.height), grid);
        gfx_rect(gfx, rect_at(sea.x, sea.y + at, sea.width, 1), grid);
    }
}

void battleship_sea_draw_names(gfx_t *gfx, rect_t sea, int cursor, bool focused,
                               gfx_describe_cell_t *describe, const void *context)
{
    static const char *const numbers[SEA_SIDE] = {"1", "2", "3", "4", "5",
                                                  "6", "7", "8", "9", "10"};

    for (int i = 0; i < SEA_SIDE; i++) {
        const rect_t cell = battleship_sea_cell_rect(sea, cell_at(i, i));
        const char letter[] = {SEA_COLUMN_NAMES[i], '\0'};
        const bool in_column = cursor != NO_CELL && cell_column(cursor) == i;
        const bool in_row = cursor != NO_CELL && cell_row(cursor) == i;

        gfx_text(gfx, &font_small, rect_middle_x(cell), sea.y - SEA_LETTERS_PX, ALIGN_CENTRE,
                 in_column ? UI_ACCENT : UI_TEXT_DIM, letter);
        gfx_text(gfx, &font_small, sea.x - SEA_NUMBERS_PX / 2 - 1,
                 rect_middle_y(cell) - font_small.line_height / 2, ALIGN_CENTRE,
                 in_row ? UI_ACCENT : UI_TEXT_DIM, numbers[i]);
    }
    gfx_described_grid(gfx, sea, SEA_COLUMN_NAMES, SEA_SIDE, 1, 1, focused ? cursor : NO_CELL,
                       describe, context);
}

void battleship_sea_draw_ship(gfx_t *gfx, rect_t sea, berth_t berth, int ship, int alpha)
{
    const rect_t first = battleship_sea_cell_rect(sea, berth_cell(berth, 0));

    gfx_sprite_faded(gfx, art_for(sea)->ships[ship][berth_is_down(berth)], first.x, first.y, alpha);
}

const sprite_t *battleship_sea_ship_badge(int ship)
{
    return small_art.ships[ship][0];
}

void battleship_sea_draw_shots(gfx_t *gfx, rect_t sea, cells_t shots, cells_t hits,
                               cells_t wreckage)
{
    const sea_art_t *art = art_for(sea);

    for (int cell = 0; cell < SEA_CELLS; cell++) {
        const cells_t only = cells_only(cell);

        if (cells_meet(shots, only)) {
            const rect_t rect = battleship_sea_cell_rect(sea, cell);
            const sprite_t *damage = cells_meet(wreckage, only) ? art->wreck : art->hit;

            gfx_sprite(gfx, cells_meet(hits, only) ? damage : art->miss, rect.x, rect.y);
        }
    }
}
