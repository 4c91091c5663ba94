/* The title screen, and the choice of level. */
#include "games/battleship/screens/screens.h"
#include "games/battleship/view/seascape.h"

enum { CONTINUE, TWO_PLAYERS };

enum {
    MENU_WIDTH = 280,
    MENU_HEIGHT = 2 * UI_BUTTON_HEIGHT + UI_GAP,
    MENU_BOTTOM_PX = 14,
    HORIZON_PX = 18, /* above the menu */
    BACK_WIDTH = 92,
};

static rect_t menu_area(rect_t screen)
{
    return rect_at((screen.width - MENU_WIDTH) / 2, screen.height - MENU_HEIGHT - MENU_BOTTOM_PX,
                   MENU_WIDTH, MENU_HEIGHT);
}

static void enter_title(void *state, game_io_t *io)
{
    battleship_t *game = state;
    const rect_t area = menu_area(io->board->screen);
    rect_t one_player = rect_cell(area, 1, 2, UI_GAP, 0);
    ui_menu_t *menu = &game->screens.menu;

    game->stage = STAGE_MENUS;
    if (saves_exists(&io->saves, GAME_KEY_PROGRESS)) {
        ui_add_button(menu, CONTINUE, "Continue", rect_cell(area, 2, 2, UI_GAP, 0));
        one_player = rect_cell(area, 2, 2, UI_GAP, 1);
    }
    ui_add_link(menu, "One player", one_player, &battleship_levels_screen);
    ui_add_button(menu, TWO_PLAYERS, "Two players", rect_cell(area, 2, 2, UI_GAP, 2));
    ui_add_link(menu, "Statistics", rect_cell(area, 2, 2, UI_GAP, 3),
                &battleship_statistics_screen);
    menu->controls[0].primary = true;
}

static const ui_screen_t *update_title(void *state, game_io_t *io, int chosen)
{
    if (chosen == CONTINUE) {
        return battleship_continue_game(state, io);
    }
    return chosen == TWO_PLAYERS ? battleship_new_game(state, io, OPPONENT_PERSON) : NULL;
}

static void draw_title(const void *state, gfx_t *gfx)
{
    (void)state;
    battleship_seascape_draw(gfx, SKY_SUNSET, menu_area(gfx_screen(gfx)).y - HORIZON_PX, 0,
                             "Battleship");
}

const ui_screen_t battleship_title_screen = {
    .enter = enter_title,
    .update = update_title,
    .draw = draw_title,
};

static rect_t level_rect(rect_t screen, int level)
{
    rect_t area = ui_page_body(screen);

    area.height -= UI_BUTTON_HEIGHT + UI_GAP;
    return rect_cell(area, 1, GUN_LEVELS, UI_GAP, level);
}

static void enter_levels(void *state, game_io_t *io)
{
    battleship_t *game = state;
    const rect_t body = ui_page_body(io->board->screen);

    for (int level = 0; level < GUN_LEVELS; level++) {
        ui_add_button(&game->screens.menu, level, battleship_gun_level_names[level],
                      level_rect(io->board->screen, level))
            ->plain = true;
    }
    ui_add_back(&game->screens.menu, rect_at(body.x, rect_bottom(body) - UI_BUTTON_HEIGHT,
                                             BACK_WIDTH, UI_BUTTON_HEIGHT));
    ui_menu_focus(&game->screens.menu,
                  game->next_opponent < GUN_LEVELS ? game->next_opponent : GUN_NORMAL);
}

static const ui_screen_t *update_levels(void *state, game_io_t *io, int chosen)
{
    return chosen == UI_NOTHING ? NULL : battleship_new_game(state, io, chosen);
}

static void draw_level(gfx_t *gfx, int level, bool touched)
{
    enum { STRIPE_WIDTH = 5, STRIPE_STEP = 9, TEXT_X = 48 };
    static const char *const descriptions[GUN_LEVELS] = {
        "Fires at random, then around a hit",
        "Wastes few shells, but has no plan",
        "Plays the odds and learns your habits",
    };
    const rect_t rect = level_rect(gfx_screen(gfx), level);
    const int foot_y = rect_middle_y(rect) + GUN_LEVELS * STRIPE_STEP / 2;

    gfx_round_rect(gfx, rect, UI_RADIUS, touched ? UI_EDGE : UI_CONTROL);
    for (int stripe = 0; stripe < GUN_LEVELS; stripe++) {
        const int height = STRIPE_STEP * (stripe + 1);

        gfx_round_rect(gfx,
                       rect_at(rect.x + UI_MARGIN + stripe * STRIPE_STEP, foot_y - height,
                               STRIPE_WIDTH, height),
                       2, stripe <= level ? UI_ACCENT : UI_PANEL);
    }
    gfx_text(gfx, &font_bold, rect.x + TEXT_X, rect_middle_y(rect) - font_bold.line_height,
             ALIGN_LEFT, UI_TEXT, battleship_gun_level_names[level]);
    gfx_text(gfx, &font_small, rect.x + TEXT_X, rect_middle_y(rect) + 2, ALIGN_LEFT, UI_TEXT_DIM,
             descriptions[level]);
}

static void draw_levels(const void *state, gfx_t *gfx)
{
    const battleship_t *game = state;

    for (int level = 0; level < GUN_LEVELS; level++) {
        draw_level(gfx, level, game->screens.menu.touched == level);
    }
}

const ui_screen_t battleship_levels_screen = {
    .heading = "Choose your enemy",
    .enter = enter_levels,
    .update = update_levels,
    .draw = draw_levels,
    .back = &battleship_title_screen,
};
