/* Laying out a fleet, by dragging, by stick or at random. */
#include "games/battleship/screens/screens.h"
#include "games/battleship/screens/spoken.h"
#include "games/battleship/screens/words.h"
#include "games/battleship/sounds.h"
#include "games/battleship/view/sea.h"

enum { SEA, READY, RANDOM };
enum { BUTTONS = 3, SHUFFLE_TICKS = 3, GLOW_ALPHA = 150, NARROW_SCREEN_PX = 320 };

static rect_t sea_rect(rect_t screen)
{
    const int spare = (screen.width - NARROW_SCREEN_PX) / 10;

    return rect_at(SEA_NUMBERS_PX + spare, screen.height - SEA_LARGE_PX - 3 - spare, SEA_LARGE_PX,
                   SEA_LARGE_PX);
}

/* Beside the sea: a hint, and under it the buttons. */
static rect_t side_rect(rect_t screen)
{
    const rect_t sea = sea_rect(screen);
    const int spare = sea.x - SEA_NUMBERS_PX;
    const int x = rect_right(sea) + UI_GAP + spare;

    return rect_at(x, sea.y, screen.width - x - 4 - spare, sea.height);
}

static fleet_t *own_fleet(battleship_t *game)
{
    return &game->progress.match.fleets[game->viewer];
}

static void enter(void *state, game_io_t *io)
{
    battleship_t *game = state;
    enum { HEIGHT = BUTTONS * (UI_BUTTON_HEIGHT + UI_GAP) - UI_GAP };
    const rect_t side = side_rect(io->board->screen);
    const rect_t area = rect_at(side.x, rect_bottom(side) - HEIGHT, side.width, HEIGHT);
    ui_menu_t *menu = &game->screens.menu;

    game->placing = (placing_t){.held = NO_SHIP, .shown = *own_fleet(game)};
    ui_add_grid(menu, SEA, sea_rect(io->board->screen), SEA_SIDE, SEA_SIDE)->value =
        (int16_t)berth_cell(own_fleet(game)->berths[SHIP_CARRIER], 2);
    ui_add_button(menu, RANDOM, "Random", rect_cell(area, 1, BUTTONS, UI_GAP, 0));
    ui_add_button(menu, READY, "Ready", rect_cell(area, 1, BUTTONS, UI_GAP, 1))->primary = true;
    ui_add_link(menu, "Back", rect_cell(area, 1, BUTTONS, UI_GAP, 2), &battleship_title_screen);
}

/* The cells where the ship in hand is over another. */
static cells_t clash(const battleship_t *game)
{
    const placing_t *placing = &game->placing;

    if (placing->held == NO_SHIP) {
        return (cells_t){0};
    }
    const cells_t cells = battleship_berth_cells(placing->berth, placing->held);
    const cells_t others =
        battleship_fleet_cells(&game->progress.match.fleets[game->viewer], placing->held);

    return cells_without(cells, cells_without(cells, others));
}

/* Takes hold of the ship on `cell`, preferring the one in hand. False if there is none. */
static bool pick_up(battleship_t *game, int cell)
{
    placing_t *placing = &game->placing;

    if (placing->held == NO_SHIP ||
        !cells_has(battleship_berth_cells(placing->berth, placing->held), cell)) {
        placing->held = battleship_fleet_ship_at(own_fleet(game), cell);
        if (placing->held == NO_SHIP) {
            return false;
        }
        placing->berth = own_fleet(game)->berths[placing->held];
    }
    for (placing->grip = 0; berth_cell(placing->berth, placing->grip) != cell;) {
        placing->grip++;
    }
    placing->dragged = placing->refused = false;
    return true;
}

/* Brings the grip as near to `cell` as the sea allows. */
static void carry(battleship_t *game, game_io_t *io, int cell, bool down)
{
    placing_t *placing = &game->placing;
    const berth_t berth = battleship_berth_over(cell, placing->grip, down, placing->held);

    if (berth != placing->berth) {
        audio_play(io->audio, &ui_sound_move);
    }
    placing->berth = berth;
    ui_menu_control(&game->screens.menu, SEA)->value = (int16_t)berth_cell(berth, placing->grip);
}

static void turn(battleship_t *game, game_io_t *io)
{
    const placing_t *placing = &game->placing;

    carry(game, io, berth_cell(placing->berth, placing->grip), !berth_is_down(placing->berth));
}

/* A ship that is over another stays in hand. */
static bool put_down(battleship_t *game, game_io_t *io)
{
    placing_t *placing = &game->placing;

    if (!cells_empty(clash(game))) {
        audio_play(io->audio, &ui_sound_refuse);
        return false;
    }
    if (placing->held != NO_SHIP) {
        own_fleet(game)->berths[placing->held] = placing->berth;
        placing->shown.berths[placing->held] = placing->berth;
        battleship_announce_berth(game, io, placing->held);
        placing->held = NO_SHIP;
        audio_play(io->audio, &battleship_sound_place);
    }
    return true;
}

static void follow_stick(battleship_t *game, game_io_t *io)
{
    const placing_t *placing = &game->placing;
    const int pushed = io->input.repeated;
    const int cell = berth_cell(placing->berth, placing->grip);
    const int column = cell_column(cell) + !!(pushed & BUTTON_RIGHT) - !!(pushed & BUTTON_LEFT);
    const int row = cell_row(cell) + !!(pushed & BUTTON_DOWN) - !!(pushed & BUTTON_UP);

    /* The menu has moved its cursor, but the ship may not be able to follow. */
    audio_stop(io->audio, &ui_sound_move);
    ui_menu_focus(&game->screens.menu, SEA);
    carry(game, io, cell_at(int_clamp(column, 0, SEA_SIDE - 1), int_clamp(row, 0, SEA_SIDE - 1)),
          berth_is_down(placing->berth));
    if (io->input.pressed & BUTTON_B) {
        turn(game, io);
    } else if (io->input.pressed & BUTTON_A) {
        put_down(game, io);
    }
}

static void follow_finger(battleship_t *game, game_io_t *io)
{
    placing_t *placing = &game->placing;
    const touch_t *touch = &io->input.touch;
    const rect_t sea = sea_rect(io->board->screen);
    const int cell = battleship_sea_cell_near(sea, touch->x, touch->y);
    const int travel = int_abs(touch->x - touch->start_x) + int_abs(touch->y - touch->start_y);

    if (!(touch->down || touch->ended) || !rect_contains(sea, touch->start_x, touch->start_y) ||
        (touch->began && !pick_up(game, cell)) || placing->held == NO_SHIP) {
        return;
    }
    /* A tap on the line between two cells is still a tap. */
    placing->dragged |= travel >= CELL_LARGE_PX / 2;
    if (placing->dragged) {
        carry(game, io, cell, berth_is_down(placing->berth));
    } else if (touch->ended) {
        turn(game, io);
    }
    /* A refused drag goes back. A refused turn stays in hand, to be dragged clear. */
    if (touch->ended && !put_down(game, io) && placing->dragged) {
        placing->held = NO_SHIP;
        placing->refused = true;
    }
}

static void show_next_ship(battleship_t *game)
{
    for (int ship = 0; ship < SHIPS; ship++) {
        if (game->placing.shown.berths[ship] != own_fleet(game)->berths[ship]) {
            game->placing.shown.berths[ship] = own_fleet(game)->berths[ship];
            return;
        }
    }
}

static const ui_screen_t *obey(battleship_t *game, game_io_t *io, int chosen)
{
    const int cursor = ui_menu_value(&game->screens.menu, SEA);

    switch (chosen) {
    case SEA:
        audio_play(io->audio, pick_up(game, cursor) ? &ui_sound_choose : &ui_sound_refuse);
        break;
    case UI_BACK:
        if (!ui_menu_has_focus(&game->screens.menu, SEA)) {
            ui_menu_focus(&game->screens.menu, SEA);
        } else if (pick_up(game, cursor)) {
            turn(game, io);
            put_down(game, io);
        }
        break;
    case RANDOM:
        *own_fleet(game) = battleship_fleet_random(&io->random);
        game->placing.held = NO_SHIP;
        game->placing.refused = false;
        for (int ship = 0; ship < SHIPS; ship++) {
            battleship_announce_berth(game, io, ship);
        }
        break;
    case READY:
        if (put_down(game, io)) {
            battleship_flow_lay_fleet(game, io);
            return battleship_call_player(game);
        }
        break;
    default:
        follow_finger(game, io);
    }
    return NULL;
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    battleship_t *game = state;

    if (++game->placing.ticks % SHUFFLE_TICKS == 0) {
        show_next_ship(game);
    }
    if (game->placing.held != NO_SHIP && io->input.repeated) {
        follow_stick(game, io);
        return NULL;
    }
    return obey(game, io, chosen);
}

static void draw_held_ship(const battleship_t *game, gfx_t *gfx, rect_t sea)
{
    const placing_t *placing = &game->placing;
    const rect_t rect = battleship_sea_ship_rect(sea, placing->berth, placing->held);
    const cells_t clashing = clash(game);
    const color_t color = cells_empty(clashing) ? UI_GOOD : UI_BAD;

    gfx_round_rect(gfx, rect, 4, color_alpha(color, GLOW_ALPHA));
    battleship_sea_draw_ship(gfx, sea, placing->berth, placing->held, ALPHA_OPAQUE);
    gfx_outline(gfx, rect, 4, 2, color);
    battleship_sea_draw_shots(gfx, sea, clashing, clashing, clashing);
}

static void draw_words(const battleship_t *game, gfx_t *gfx, rect_t sea)
{
    const placing_t *placing = &game->placing;
    const rect_t line = rect_at(sea.x, 0, gfx_screen(gfx).width - sea.x, sea.y - SEA_LETTERS_PX);
    const char *hint = "Drag a ship to move it.\nTap it to turn it.";
    char words[WORDS_BYTES];

    if (placing->refused || !cells_empty(clash(game))) {
        gfx_label(gfx, &font_bold, line, ALIGN_LEFT, UI_BAD, "Ships cannot overlap");
    } else if (placing->held != NO_SHIP) {
        gfx_label(
            gfx, &font_bold, line, ALIGN_LEFT, UI_TEXT,
            text_format(words, sizeof words, "Moving the %s", battleship_ship_name(placing->held)));
    } else if (has_two_players(game)) {
        gfx_label(gfx, &font_bold, line, ALIGN_LEFT, UI_TEXT,
                  text_format(words, sizeof words, "%s, place your fleet",
                              battleship_say_player(game->viewer)));
    } else {
        gfx_label(gfx, &font_bold, line, ALIGN_LEFT, UI_TEXT, "Place your fleet");
    }
    if (game->screens.menu.show_focus) {
        hint = placing->held == NO_SHIP ? "A lifts a ship.\nB turns it."
                                        : "A puts it down.\nB turns it.";
    }
    gfx_paragraph(gfx, gfx_screen(gfx).width > NARROW_SCREEN_PX ? &font_body : &font_small,
                  side_rect(gfx_screen(gfx)), ALIGN_LEFT, UI_TEXT_DIM, hint);
}

static void draw(const void *state, gfx_t *gfx)
{
    const battleship_t *game = state;
    const placing_t *placing = &game->placing;
    const rect_t sea = sea_rect(gfx_screen(gfx));
    const bool focused = ui_menu_has_focus(&game->screens.menu, SEA);
    const int cursor =
        game->screens.menu.show_focus ? ui_menu_value(&game->screens.menu, SEA) : NO_CELL;

    ui_draw_page(gfx, NULL);
    draw_words(game, gfx, sea);
    battleship_sea_draw_water(gfx, sea, true);
    battleship_sea_draw_names(gfx, sea, cursor, focused, battleship_describe_placing_cell, game);
    for (int ship = 0; ship < SHIPS; ship++) {
        if (ship != placing->held) {
            battleship_sea_draw_ship(gfx, sea, placing->shown.berths[ship], ship, ALPHA_OPAQUE);
        }
    }
    if (placing->held != NO_SHIP) {
        draw_held_ship(game, gfx, sea);
    } else if (focused && cursor != NO_CELL) {
        gfx_outline(gfx, rect_inset(battleship_sea_cell_rect(sea, cursor), -1), 4, 2, UI_FOCUS);
    }
}

const ui_screen_t battleship_placing_screen = {.enter = enter, .update = update, .draw = draw};
