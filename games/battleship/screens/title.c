/* The title screen, and the choice of level. */
#include "games/battleship/flow.h"
#include "games/battleship/view/seascape.h"

enum { CONTINUE, ONE_PLAYER, TWO_PLAYERS, STATISTICS };
enum { BACK = GUN_LEVELS };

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

static void enter_title(battleship_t *game, game_io_t *io)
{
    const rect_t area = menu_area(io->board->screen);
    rect_t one_player = rect_cell(area, 1, 2, UI_GAP, 0);
    ui_menu_t *menu = &game->menu;

    ui_menu_open(menu, io);
    if (saves_exists(&io->saves, GAME_KEY_PROGRESS)) {
        ui_add_button(menu, CONTINUE, "Continue", rect_cell(area, 2, 2, UI_GAP, 0));
        one_player = rect_cell(area, 2, 2, UI_GAP, 1);
    }
    ui_add_button(menu, ONE_PLAYER, "One player", one_player);
    ui_add_button(menu, TWO_PLAYERS, "Two players", rect_cell(area, 2, 2, UI_GAP, 2));
    ui_add_button(menu, STATISTICS, "Statistics", rect_cell(area, 2, 2, UI_GAP, 3));
    menu->controls[0].primary = true;
}

static phase_t update_title(battleship_t *game, game_io_t *io)
{
    switch (ui_menu_update(&game->menu, io)) {
    case CONTINUE:
        return battleship_flow_resume(game, io);
    case ONE_PLAYER:
        return PHASE_LEVELS;
    case TWO_PLAYERS:
        return battleship_flow_new_game(game, io, OPPONENT_PERSON);
    case STATISTICS:
        return PHASE_STATISTICS;
    default:
        return PHASE_SAME;
    }
}

static void draw_title(const battleship_t *game, gfx_t *gfx)
{
    battleship_seascape_draw(gfx, SKY_SUNSET, menu_area(gfx_screen(gfx)).y - HORIZON_PX, 0,
                             "Battleship");
    ui_menu_draw(&game->menu, gfx);
}

const phase_handlers_t battleship_title_phase = {enter_title, update_title, draw_title};

static rect_t level_rect(rect_t screen, int level)
{
    rect_t area = ui_page_body(screen);

    area.height -= UI_BUTTON_HEIGHT + UI_GAP;
    return rect_cell(area, 1, GUN_LEVELS, UI_GAP, level);
}

static void enter_levels(battleship_t *game, game_io_t *io)
{
    const rect_t body = ui_page_body(io->board->screen);

    ui_menu_open(&game->menu, io);
    for (int level = 0; level < GUN_LEVELS; level++) {
        ui_add_button(&game->menu, level, battleship_gun_level_names[level],
                      level_rect(io->board->screen, level))
            ->plain = true;
    }
    ui_add_button(
        &game->menu, BACK, "Back",
        rect_at(body.x, rect_bottom(body) - UI_BUTTON_HEIGHT, BACK_WIDTH, UI_BUTTON_HEIGHT));
    ui_menu_focus(&game->menu, game->next_opponent < GUN_LEVELS ? game->next_opponent : GUN_NORMAL);
}

static phase_t update_levels(battleship_t *game, game_io_t *io)
{
    const int chosen = ui_menu_update(&game->menu, io);

    if (chosen == BACK || chosen == UI_BACK) {
        return PHASE_TITLE;
    }
    return chosen == UI_NOTHING ? PHASE_SAME : battleship_flow_new_game(game, io, chosen);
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

static void draw_levels(const battleship_t *game, gfx_t *gfx)
{
    ui_draw_page(gfx, "Choose your enemy");
    for (int level = 0; level < GUN_LEVELS; level++) {
        draw_level(gfx, level, game->menu.touched == level);
    }
    ui_menu_draw(&game->menu, gfx);
}

const phase_handlers_t battleship_levels_phase = {enter_levels, update_levels, draw_levels};
