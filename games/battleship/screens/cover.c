/* The screen that hides both fleets while two players pass the console. */
#include "games/battleship/screens/screens.h"
#include "games/battleship/screens/spoken.h"
#include "games/battleship/screens/words.h"
#include "games/battleship/sounds.h"
#include "games/battleship/view/seascape.h"

enum { BUTTON_WIDTH = 170, WATER_HEIGHT = 110 };
enum { SHOW };

/* A late press by the player who has just moved must not uncover the other's ships. */
enum { LOCKED_TICKS = 30 };

static void enter(void *state, game_io_t *io)
{
    battleship_t *game = state;
    const rect_t screen = io->board->screen;

    game->viewer = battleship_match_turn(&game->progress.match);
    ui_control_t *show = ui_add_button(&game->screens.menu, SHOW, "Show my sea",
                                       rect_at((screen.width - BUTTON_WIDTH) / 2,
                                               screen.height - UI_BUTTON_HEIGHT - UI_MARGIN,
                                               BUTTON_WIDTH, UI_BUTTON_HEIGHT));
    show->primary = show->disabled = true;
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    battleship_t *game = state;

    ui_menu_control(&game->screens.menu, SHOW)->disabled =
        game->screens.ticks < LOCKED_TICKS || io->input.guard.ticks > 0;
    if (chosen != SHOW) {
        return NULL;
    }
    const int other = other_player(game->viewer);
    const sighting_t *incoming = &game->progress.match.sightings[other];
    const ui_screen_t *next = battleship_take_seat(game);

    /* This player was looking away when the last shell landed. */
    if (!cells_empty(incoming->shots)) {
        battleship_blast_start(&game->battle.blasts[other]);
        battleship_announce_shot(game, io, other);
        battleship_play_outcome(io->audio, incoming->last_answer.outcome);
    }
    return next;
}

static void draw(const void *state, gfx_t *gfx)
{
    const battleship_t *game = state;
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
}

const ui_screen_t battleship_cover_screen = {
    .enter = enter,
    .update = update,
    .draw = draw,
    .lock_ticks = LOCKED_TICKS,
};
