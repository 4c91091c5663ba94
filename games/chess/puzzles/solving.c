/* The screen on which a puzzle is solved. */
#include "games/chess/puzzles/sidebar.h"
#include "games/chess/rules/notation.h"
#include "games/chess/screens/browser.h"
#include "games/chess/screens/errands.h"
#include "games/chess/sounds.h"
#include "games/chess/spoken.h"
#include "games/chess/table.h"
#include "kit/input/guard.h"

enum { HINT, NEXT, LEAVE }; /* once the puzzle is done, HINT analyses it */
enum { FIRST_MOVE_TICKS = 20, REPLY_TICKS = 8, WRONG_TICKS = 24 };
enum { HINT_PIECE = 1, HINT_MOVE, HINT_PLAY };

static void go_to(chess_attempt_t *attempt, chess_trainer_step_t step)
{
    attempt->step = step;
    attempt->rest_ticks = 0;
}

static void remark(chess_attempt_t *attempt, game_io_t *io, const char *words, color_t color)
{
    attempt->remark = words;
    attempt->remark_color = color;
    text_print(&io->announcer, "%s\n", words);
}

/* Puts the line on the table as far as it has come. The picture follows a few squares a tick. */
static void lay(chess_t *game)
{
    const chess_trainer_t *trainer = &game->trainer;
    const int ply = trainer->attempt.ply;
    chess_scene_t *scene = &game->scene;

    chess_board_settle(&scene->board);
    chess_puzzle_position(&trainer->puzzle, ply, &scene->shown.position);
    chess_table_clear(scene, ply > 0 ? trainer->puzzle.line[ply - 1] : CHESS_NO_MOVE);
    scene->board.turned = chess_puzzle_player(&trainer->puzzle) == CHESS_BLACK;
}

const ui_screen_t *chess_trainer_begin(void *state, game_io_t *io)
{
    chess_t *game = state;
    chess_trainer_t *trainer = &game->trainer;

    trainer->attempt = (chess_attempt_t){
        .is_rated = trainer->file.files == NULL && trainer->topic == 0, .remark = ""};
    text_print(&io->announcer, "Puzzle %d\n", trainer->number);
    lay(game);
    return &chess_puzzle_screen;
}

const ui_screen_t *chess_trainer_deal(void *state, game_io_t *io)
{
    chess_t *game = state;
    chess_trainer_t *trainer = &game->trainer;

    trainer->file.files = NULL;
    trainer->number =
        1 + chess_standing_deal(&trainer->standing, io, chess_topic_themes(trainer->topic));
    chess_set_unpack(chess_set(), trainer->number - 1, &trainer->puzzle);
    return chess_trainer_begin(game, io);
}

/* Only the first outcome counts: a puzzle that was missed stays missed. */
static void settle(chess_trainer_t *trainer, game_io_t *io, bool is_solved)
{
    chess_attempt_t *attempt = &trainer->attempt;

    if (attempt->is_rated && !attempt->is_missed) {
        attempt->change = chess_standing_settle(&trainer->standing, &io->saves, is_solved);
        text_print(&io->announcer, "Your rating is now %d\n", trainer->standing.rating);
    }
    attempt->is_missed |= !is_solved;
}

static void label_buttons(chess_t *game)
{
    const bool is_done = game->trainer.attempt.step == TRAINER_DONE;
    ui_menu_t *menu = &game->scene.menu;
    ui_control_t *next = ui_menu_control(menu, NEXT);

    ui_menu_control(menu, HINT)->label = is_done ? "Analyse" : "Hint";
    next->label = is_done ? "Next" : "Skip";
    next->primary = is_done;
    if (is_done) {
        ui_menu_focus(menu, NEXT);
    }
}

static void enter(void *state, game_io_t *io)
{
    chess_t *game = state;
    chess_scene_t *scene = &game->scene;

    if (scene->host != &chess_puzzle_screen || scene->line != NULL) {
        lay(game);
        chess_table_set(game, &scene->shown.position, scene->last_move, scene->board.turned);
    }
    chess_table_open(game, io);
    for (int button = HINT; button <= LEAVE; button++) {
        ui_add_button(&scene->menu, button, "Back", chess_puzzle_button(scene->layout, button));
    }
    label_buttons(game);
}

/* A toast would hide the pieces that the player has to think about. */
static void play(chess_t *game, game_io_t *io, chess_move_t move, bool slides)
{
    chess_table_play(game, io, move, slides);
    game->scene.announces_check = false;
}

static void finish(chess_t *game, game_io_t *io)
{
    chess_trainer_t *trainer = &game->trainer;
    const bool is_missed = trainer->attempt.is_missed;

    remark(&trainer->attempt, io, is_missed ? "That's it" : "Solved!", UI_GOOD);
    settle(trainer, io, true);
    audio_play(io->audio, is_missed ? &chess_sound_draw : &chess_sound_victory);
    go_to(&trainer->attempt, TRAINER_DONE);
    label_buttons(game);
    guard_new_screen(&io->input, GUARD_DIALOG);
}

static const ui_screen_t *try_move(chess_t *game, game_io_t *io, chess_move_t move, bool slides)
{
    chess_trainer_t *trainer = &game->trainer;
    chess_puzzle_t *puzzle = &trainer->puzzle;
    chess_attempt_t *attempt = &trainer->attempt;
    const bool is_right = chess_puzzle_answer(puzzle, attempt->ply, move);

    play(game, io, move, slides);
    if (!is_right) {
        remark(attempt, io, "Try again", UI_BAD);
        settle(trainer, io, false);
        audio_play(io->audio, &ui_sound_refuse);
        go_to(attempt, TRAINER_WRONG);
    } else if (++attempt->ply == puzzle->ply_count) {
        finish(game, io);
    } else {
        remark(attempt, io, "Good. Go on", UI_GOOD);
        attempt->hints = 0;
        go_to(attempt, TRAINER_REPLY);
    }
    return NULL;
}

static void give_hint(chess_t *game, game_io_t *io)
{
    chess_trainer_t *trainer = &game->trainer;
    chess_attempt_t *attempt = &trainer->attempt;
    chess_scene_t *scene = &game->scene;
    const chess_move_t move = trainer->puzzle.line[attempt->ply];
    const int from = chess_move_from(move);
    char square[sizeof "e4"] = "";

    settle(trainer, io, false);
    if (++attempt->hints == HINT_PLAY) {
        try_move(game, io, move, true);
        return;
    }
    audio_play(io->audio, &chess_sound_hint);
    ui_menu_control(&scene->menu, TABLE_BOARD)->value =
        (int16_t)chess_board_cell(&scene->board, from);
    if (attempt->hints == HINT_PIECE) {
        remark(attempt, io, chess_puzzle_motif(&trainer->puzzle), UI_FOCUS);
        chess_square_write(from, square);
        text_print(&io->announcer, "Hint: move the piece on %s\n", square);
    } else {
        chess_announce_move(&io->announcer, "Hint: ", &scene->shown.position, move);
    }
}

static const ui_screen_t *go_on(void *state, game_io_t *io)
{
    chess_t *game = state;
    chess_trainer_t *trainer = &game->trainer;

    if (trainer->attempt.step != TRAINER_DONE) {
        settle(trainer, io, false);
    }
    return trainer->file.files != NULL ? chess_browse_next_puzzle(game, io)
                                       : chess_trainer_deal(game, io);
}

static const ui_screen_t *analyse(chess_t *game, game_io_t *io)
{
    chess_position_t position;

    game->trainer.file.is_forgotten = true;
    chess_puzzle_position(&game->trainer.puzzle, 1, &position);
    return chess_analyse_from(game, io, &position, game->scene.board.turned, &chess_puzzle_screen);
}

/* The opponent's moves and the taking back of a wrong one wait until the eye has caught up. */
static void pass_time(chess_t *game, game_io_t *io)
{
    chess_attempt_t *attempt = &game->trainer.attempt;
    const chess_puzzle_t *puzzle = &game->trainer.puzzle;
    chess_scene_t *scene = &game->scene;
    const bool is_first = attempt->ply == 0;
    char goal[PUZZLE_GOAL_BYTES];

    attempt->rest_ticks += chess_table_animate(game, io);
    if (attempt->step == TRAINER_WRONG && attempt->rest_ticks == WRONG_TICKS) {
        const chess_move_t wrong = scene->last_move;

        lay(game);
        chess_board_slide(&scene->board, &scene->shown.position, wrong, true);
        go_to(attempt, TRAINER_PLAYER);
    } else if (attempt->step == TRAINER_REPLY &&
               attempt->rest_ticks == (is_first ? FIRST_MOVE_TICKS : REPLY_TICKS)) {
        if (puzzle->line[attempt->ply] != CHESS_NO_MOVE) {
            play(game, io, puzzle->line[attempt->ply], true);
        }
        if (is_first) {
            text_print(&io->announcer, "%s. %s\n", chess_words_turn(chess_puzzle_player(puzzle)),
                       chess_puzzle_goal(puzzle, goal));
        }
        attempt->ply++;
        go_to(attempt, TRAINER_PLAYER);
    }
    if (attempt->step == TRAINER_PLAYER && attempt->hints > 0) {
        const chess_move_t move = puzzle->line[attempt->ply];

        /* The kind is not looked at, and keeps a1 from reading as no move. */
        scene->hint = chess_move(chess_move_from(move), chess_move_from(move), CHESS_MOVE_CASTLE);
        scene->arrow = attempt->hints == HINT_MOVE ? move : CHESS_NO_MOVE;
    }
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    chess_t *game = state;
    const chess_attempt_t *attempt = &game->trainer.attempt;
    ui_menu_t *menu = &game->scene.menu;
    const ui_screen_t *next = NULL;

    chosen = chess_table_update(game, io);
    if (chosen == LEAVE) {
        return game->trainer.file.files != NULL ? chess_browse_puzzles(game, io)
                                                : &chess_topics_screen;
    }
    if (chosen == NEXT) {
        return attempt->is_rated && !attempt->is_missed && attempt->step != TRAINER_DONE
                   ? ui_ask(&game->screens, io, "Skip this puzzle?", "It counts as a miss.", "Skip",
                            go_on, "Cancel", NULL)
                   : go_on(game, io);
    }
    if (chosen == UI_BACK) {
        ui_menu_focus(menu, ui_menu_has_focus(menu, TABLE_BOARD) ? HINT : TABLE_BOARD);
    } else if (chosen == HINT && attempt->step == TRAINER_DONE) {
        return analyse(game, io);
    } else if (chosen == HINT && attempt->step == TRAINER_PLAYER) {
        give_hint(game, io);
    } else if (attempt->step == TRAINER_PLAYER) {
        next = chess_table_handle(game, io, chosen, try_move);
    }
    pass_time(game, io);
    return next;
}

static void draw(const void *state, gfx_t *gfx)
{
    const chess_t *game = state;
    const chess_trainer_step_t step = game->trainer.attempt.step;

    chess_puzzle_sidebar_draw(&game->trainer, gfx, game->scene.layout);
    chess_table_draw(game, gfx, step == TRAINER_PLAYER || step == TRAINER_DONE);
}

const ui_screen_t chess_puzzle_screen = {.enter = enter, .update = update, .draw = draw};
