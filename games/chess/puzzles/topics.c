/* The way in to the puzzles: the player's rating, and a choice of theme. */
#include "games/chess/state.h"

enum { START, TOPIC };

static void count_fresh(chess_trainer_t *trainer)
{
    trainer->fresh = chess_standing_fresh(&trainer->standing, chess_topic_themes(trainer->topic));
}

static void enter(void *state, game_io_t *io)
{
    chess_t *game = state;
    const rect_t screen = io->board->screen;
    ui_menu_t *menu = &game->screens.menu;

    chess_standing_load(&game->trainer.standing, &io->saves);
    ui_add_button(menu, START, "Start", chess_page_cell(screen, 4, 2, 1))->primary = true;
    ui_add_back(menu, chess_page_cell(screen, 4, 2, 0));
    ui_add_choice(menu, TOPIC, "Theme", chess_page_cell(screen, 2, 1, 0), chess_topic_names,
                  COUNT_OF(chess_topic_names), game->trainer.topic);
    count_fresh(&game->trainer);
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    chess_t *game = state;
    chess_trainer_t *trainer = &game->trainer;

    trainer->topic = ui_menu_value(&game->screens.menu, TOPIC);
    if (chosen == TOPIC) {
        count_fresh(trainer);
    }
    return chosen == START ? chess_trainer_deal(game, io) : NULL;
}

static void draw_figure(gfx_t *gfx, int column, const char *name, int figure, color_t color)
{
    const rect_t cell = chess_page_cell(gfx_screen(gfx), 0, 3, column);
    char text[sizeof "65535"];

    gfx_text(gfx, &font_body, rect_middle_x(cell), cell.y + 4, ALIGN_CENTRE, UI_TEXT_DIM, name);
    gfx_text(gfx, &font_heading, rect_middle_x(cell), cell.y + 24, ALIGN_CENTRE, color,
             text_format(text, sizeof text, "%d", figure));
}

static void draw(const void *state, gfx_t *gfx)
{
    static const char *const notes[1 + THEMES] = {
        "Rated. A hint or a wrong move is a miss.",
        [1 + THEME_BACK_RANK] = "Mate a king that its own men shut in.",
        [1 + THEME_DISCOVERY] = "Move one piece to unmask another.",
        [1 + THEME_SKEWER] = "Chase a piece, and take what is behind it.",
        [1 + THEME_FORK] = "Attack two pieces with one.",
        [1 + THEME_PIN] = "A piece that shields a greater one is stuck.",
        [1 + THEME_LOST_GUARD] = "Take a defender, or draw it away.",
        [1 + THEME_PROMOTION] = "Get a pawn to the last rank.",
        [1 + THEME_SACRIFICE] = "Give something up to get more.",
        [1 + THEME_QUIET_MOVE] = "Begin with neither a check nor a capture.",
        [1 + THEME_LOOSE_PIECE] = "Take what nobody defends.",
        [1 + THEME_ENDGAME] = "Win with few pieces left.",
        [1 + THEME_MATE] = "Trap the king, in one move or more.",
    };
    const chess_trainer_t *trainer = &((const chess_t *)state)->trainer;
    const rect_t row = chess_page_cell(gfx_screen(gfx), 3, 1, 0);

    draw_figure(gfx, 0, "Solved", trainer->standing.solved, UI_TEXT);
    draw_figure(gfx, 1, "Your rating", trainer->standing.rating, UI_ACCENT);
    draw_figure(gfx, 2, "Not yet seen", trainer->fresh, UI_TEXT);
    gfx_label(gfx, &font_body, rect_cell(row, 1, 2, 0, 0), ALIGN_CENTRE, UI_TEXT,
              notes[trainer->topic]);
    if (trainer->topic > 0) {
        gfx_label(gfx, &font_body, rect_cell(row, 1, 2, 0, 1), ALIGN_CENTRE, UI_TEXT_DIM,
                  "Practice leaves your rating alone.");
    }
}

const ui_screen_t chess_topics_screen = {.heading = "Puzzles",
                                         .enter = enter,
                                         .update = update,
                                         .draw = draw,
                                         .back = &chess_title_screen};
