/* The screen that hides both fleets while two players pass the console. */
#include "games/battleship/flow.h"
#include "games/battleship/screens/words.h"
#include "games/battleship/sounds.h"
#include "games/battleship/view/seascape.h"

enum { BUTTON_WIDTH = 170, WATER_HEIGHT = 110 };
enum { SHOW };

/* A late press by the player who has just moved must not uncover the other's ships. */
enum { LOCKED_TICKS = 30 };

static void enter(battleship_t *game, game_io_t *io)
{
    const rect_t screen = io->board->screen;

    game->viewer = battleship_match_turn(&game->progress.match);
    ui_menu_open(&game->menu, io);
    ui_control_t *show = ui_add_button(&game->menu, SHOW, "Show my sea",
                                       rect_at((screen.width - BUTTON_WIDTH) / 2,
                                               screen.height - UI_BUTTON_HEIGHT - UI_MARGIN,
                                               BUTTON_WIDTH, UI_BUTTON_HEIGHT));
    show->primary = show->disabled = true;
}

static phase_t update(battleship_t *game, game_io_t *io)
{
    ui_menu_control(&game->menu, SHOW)->disabled = game->phase_ticks < LOCKED_TICKS;
    if (ui_menu_update(&game->menu, io) != SHOW) {
        return PHASE_SAME;
    }
    const int other = other_player(game->viewer);
    const sighting_t *incoming = &game->progress.match.sightings[other];
    const phase_t next = battleship_flow_take_seat(game, io);

    /* This player was looking away when the last shell landed. */
    if (!cells_empty(incoming->shots)) {
        battleship_blast_start(&game->battle.blasts[other]);
        battleship_play_outcome(io->audio, incoming->last_answer.outcome);
    }
    return next;
}

static void draw(const battleship_t *game, gfx_t *gfx)
{
    const rect_t screen = gfx_screen(gfx);
    const int horizon_y = screen.height - WATER_HEIGHT;
    const int other = other_player(game->viewer);
    const sighting_t *incoming = &game->progress.match.sightings[other];
    char words[WORDS_BYTES];
    char shot[WORDS_BYTES];

    battleship_seascape_draw(gfx, SKY_NIGHT, horizon_y, 0, battleship_say_player(game->viewer));
    gfx_text(gfx, &font_bold, rect_middle_x(screen), horizon_y + 18, ALIGN_CENTRE, UI_TEXT,
             text_format(words, sizeof words, "Pass the console to %s",
                         battleship_say_player(game->viewer)));
    if (cells_empty(incoming->shots)) {
        text_format(words, sizeof words, "%s, look away", battleship_say_player(other));
    } else {
        text_format(words, sizeof words, "%s fired at %s", battleship_say_player(other),
                    battleship_say_last_shot(incoming, shot));
    }
    gfx_text(gfx, &font_body, rect_middle_x(screen), horizon_y + 40, ALIGN_CENTRE, UI_TEXT_DIM,
             words);
    ui_menu_draw(&game->menu, gfx);
}

const phase_handlers_t battleship_cover_phase = {enter, update, draw};
