/* The title screen. */
#include "chess_assets.h"
#include "games/chess/state.h"

enum {
    MENU_WIDTH = 280,
    MENU_HEIGHT = 2 * UI_BUTTON_HEIGHT + UI_GAP,
    MENU_BOTTOM_PX = 12,
    MENU_TOP_PX = 10,
    CORNER_WIDTH = 80,
    CORNER_TOP_PX = 14,
};
enum { SET_UP };

static rect_t menu_area(rect_t screen)
{
    return rect_at((screen.width - MENU_WIDTH) / 2, screen.height - MENU_HEIGHT - MENU_BOTTOM_PX,
                   MENU_WIDTH, MENU_HEIGHT);
}

static void enter(void *state, game_io_t *io)
{
    chess_t *game = state;
    const rect_t area = menu_area(io->board->screen);
    rect_t one_player = rect_cell(area, 1, 2, UI_GAP, 0);
    ui_menu_t *menu = &game->screens.menu;

    if (game->has_match && !chess_match_is_over(&game->match)) {
        ui_add_link(menu, "Continue", rect_cell(area, 2, 2, UI_GAP, 0), &chess_play_screen);
        one_player = rect_cell(area, 2, 2, UI_GAP, 1);
    }
    ui_add_link(menu, "One player", one_player, &chess_one_player_screen);
    ui_add_link(menu, "Two players", rect_cell(area, 2, 2, UI_GAP, 2), &chess_two_players_screen);
    ui_add_link(menu, "Load", rect_cell(area, 2, 2, UI_GAP, 3), &chess_load_screen);
    menu->controls[0].primary = true;
    /* Straight above the others, so that only Up leads here, and all else is as in version 1.0. */
    if (!io->plays_as_1_0) {
        rect_t corner = rect_at(area.x, CORNER_TOP_PX, CORNER_WIDTH, UI_BUTTON_HEIGHT);

        ui_add_link(menu, "Puzzles", corner, &chess_topics_screen);
        corner.x = (int16_t)(rect_right(area) - CORNER_WIDTH);
        ui_add_button(menu, SET_UP, "Set up", corner);
    }
}

/* The editor goes on where it was left, and at first takes the game's position. */
static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    chess_t *game = state;
    chess_position_t position = game->match.now.position;

    if (chosen != SET_UP) {
        return NULL;
    }
    if (!game->has_match) {
        chess_position_start(&position);
    }
    return chess_editor_open(game, io, game->editor.back == NULL ? &position : NULL,
                             game->is_turned, &chess_title_screen);
}

/* Rows of squares that widen towards the viewer. Returns where the pieces stand. */
static int draw_floor(gfx_t *gfx, int bottom)
{
    static const struct {
        uint8_t width, height, light;
    } rows[] = {{34, 5, 90}, {42, 7, 150}, {52, 10, 215}};
    const rect_t screen = gfx_screen(gfx);
    int y = bottom;

    for (int row = COUNT_OF(rows) - 1; row >= 0; row--) {
        const int width = rows[row].width, reach = screen.width / 2 / width + 1;

        y -= rows[row].height;
        for (int i = -reach; i < reach; i++) {
            gfx_rect(gfx, rect_at(screen.width / 2 + i * width, y, width, rows[row].height),
                     color_mix(UI_NIGHT, chess_square_color((i + row) % 2 != 0), rows[row].light));
        }
    }
    return y;
}

/* Two armies face each other, fading into the distance. */
static void draw_statues(gfx_t *gfx, int floor_y)
{
    enum { FOOT_PX = 81, HALF_WIDTH = 45 };
    static const struct {
        int16_t x;
        uint8_t type, light, forward;
    } statues[] = {
        {-212, CHESS_PAWN, 120, 5},  {212, CHESS_PAWN, 140, 5},     {-160, CHESS_ROOK, 150, 8},
        {164, CHESS_ROOK, 180, 8},   {-104, CHESS_BISHOP, 200, 12}, {104, CHESS_KNIGHT, 220, 12},
        {-38, CHESS_QUEEN, 255, 18}, {38, CHESS_KING, 255, 18},
    };
    const int middle = gfx_screen(gfx).width / 2;

    for (int i = 0; i < COUNT_OF(statues); i++) {
        const sprite_t *sprite = &chess_statues[statues[i].type - CHESS_PAWN];
        const color_t color = statues[i].x < 0 ? UI_TEXT : UI_ACCENT;
        const int x = middle + statues[i].x - HALF_WIDTH;
        const int y = floor_y + statues[i].forward - FOOT_PX;

        gfx_stencil(gfx, sprite, x + 2, y + 1, UI_NIGHT);
        gfx_stencil(gfx, sprite, x, y, color_mix(UI_CONTROL, color, statues[i].light));
    }
}

static void draw(const void *state, gfx_t *gfx)
{
    enum { STATUES_HEIGHT = 60 };
    const rect_t screen = gfx_screen(gfx);
    const int edge = menu_area(screen).y - MENU_TOP_PX;

    (void)state;
    gfx_gradient(gfx, rect_at(0, 0, screen.width, edge), UI_NIGHT, COLOR(0x27487A));
    gfx_rect(gfx, rect_at(0, edge, screen.width, screen.height - edge), UI_NIGHT);
    const int floor_y = draw_floor(gfx, edge);
    draw_statues(gfx, floor_y);
    gfx_label(gfx, &font_title, rect_at(0, 0, screen.width, floor_y - STATUES_HEIGHT), ALIGN_CENTRE,
              UI_TEXT, "Chess");
}

const ui_screen_t chess_title_screen = {.enter = enter, .update = update, .draw = draw};
