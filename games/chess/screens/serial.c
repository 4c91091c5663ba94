/* The `uci` command: a chess program on the serial port plays the engine, and the screen follows.
 * The player's own game is left as it is. */
#include "games/chess/match/words.h"
#include "games/chess/rules/moves.h"
#include "games/chess/rules/notation.h"
#include "games/chess/state.h"

enum { LINK_BYTES_PER_SECOND = 115200 / 10 };

static void enter(void *state, game_io_t *io)
{
    chess_t *game = state;
    chess_serial_t *serial = &game->serial;
    chess_board_view_t *board = &game->scene.board;

    chess_computer_forget(&game->computer);
    serial->first_tick = io->tick;
    serial->uci = chess_uci_init(&(chess_uci_setup_t){
        .out = io->serial,
        .memory = (uint8_t *)game + CHESS_STATE_BYTES,
        .bytes = io->board->arena_bytes - CHESS_STATE_BYTES,
        .seed = random_next(&io->random),
        .backlog = (char *)&game->offered, /* no game is on offer meanwhile */
        .backlog_bytes = sizeof game->offered,
        .link_bytes_per_second = LINK_BYTES_PER_SECOND,
    });
    serial->shown = *chess_uci_position(serial->uci);
    game->scene.line = NULL;
    board->rect = game->scene.layout->board;
    chess_board_set(board, &serial->shown, CHESS_NO_MOVE);
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    chess_t *game = state;
    chess_serial_t *serial = &game->serial;

    (void)io, (void)chosen;
    serial->shown = *chess_uci_position(serial->uci);
    chess_board_follow(&game->scene.board, &serial->shown, chess_uci_last_move(serial->uci));
    return NULL;
}

static void draw_fact(gfx_t *gfx, const chess_layout_t *layout, int row, const char *name,
                      const char *value)
{
    enum { TOP = 58, HEIGHT = 40 };
    const rect_t card =
        rect_at(layout->far_player.x, TOP + row * (HEIGHT + 4), layout->far_player.width, HEIGHT);

    gfx_round_rect(gfx, card, UI_RADIUS, UI_PANEL);
    gfx_text(gfx, &font_small, rect_middle_x(card), card.y + 3, ALIGN_CENTRE, UI_TEXT_DIM, name);
    gfx_text(gfx, &font_bold, rect_middle_x(card), card.y + 18, ALIGN_CENTRE, UI_TEXT, value);
}

static void draw(const void *state, gfx_t *gfx)
{
    const chess_t *game = state;
    const chess_layout_t *layout = game->scene.layout;
    const chess_position_t *position = &game->serial.shown;
    const chess_report_t *report = chess_uci_report(game->serial.uci);
    const bool has_report = chess_is_legal(position, report->move);
    const int middle = rect_middle_x(layout->far_player);
    char text[CHESS_WORDS_BYTES];

    gfx_rect(gfx, layout->sidebar, UI_NIGHT);
    gfx_text(gfx, &font_heading, middle, 8, ALIGN_CENTRE, UI_ACCENT, "UCI");
    gfx_text(gfx, &font_small, middle, 34, ALIGN_CENTRE, UI_TEXT_DIM, "Serial port");
    draw_fact(gfx, layout, 0, "To move", chess_words_side(position->side));
    draw_fact(gfx, layout, 1, "Best move", has_report ? chess_move_write(report->move, text) : "–");
    draw_fact(gfx, layout, 2, "Score",
              has_report ? chess_words_score(
                               position->side == CHESS_WHITE ? report->score : -report->score, text)
                         : "–");
    draw_fact(gfx, layout, 3, "Depth",
              has_report ? text_format(text, sizeof text, "%d", report->depth) : "–");
    chess_board_draw(&game->scene.board, gfx, NULL, has_report ? report->move : CHESS_NO_MOVE);
}

static bool think(void *state, game_io_t *io)
{
    chess_t *game = state;
    const uint32_t ticks = io->tick - game->serial.first_tick;

    return chess_uci_think(game->serial.uci, (uint32_t)((uint64_t)ticks * 1000 / TICKS_PER_SECOND));
}

static bool ready(const void *state)
{
    const chess_t *game = state;

    return game->screens.current != &chess_serial_screen || chess_uci_ready(game->serial.uci);
}

static bool receive(void *state, game_io_t *io, char byte)
{
    chess_t *game = state;

    if (game->screens.current != &chess_serial_screen) {
        ui_screens_show(&game->screens, game, io, &chess_serial_screen);
    }
    if (chess_uci_receive(game->serial.uci, byte)) {
        return true;
    }
    ui_screens_show(&game->screens, game, io, &chess_title_screen);
    return false;
}

const ui_screen_t chess_serial_screen = {
    .enter = enter, .update = update, .draw = draw, .think = think};

const game_command_t chess_uci_command = {
    .name = "uci",
    .help = "be a UCI chess engine, until quit",
    .ready = ready,
    .receive = receive,
};
