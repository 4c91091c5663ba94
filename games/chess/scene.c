#include "games/chess/scene.h"

#include "games/chess/autosave.h"
#include "games/chess/engine/book.h"
#include "games/chess/match/words.h"
#include "games/chess/sounds.h"
#include "games/chess/spoken.h"

enum { RESULT_DELAY_TICKS = 75, GAUGE_PX_A_TICK = 3, LOW_TIME_S = 10, SLIDING_PLIES_MAX = 2 };

void chess_scene_show(chess_t *game, int ply)
{
    chess_scene_t *scene = &game->scene;
    const chess_match_t *line = scene->line;

    scene->ply = ply;
    chess_match_recall(line, ply, &scene->shown);
    chess_sheet_fill(&scene->sheet, scene->panel, line,
                     chess_sheet_centre(scene->panel, line, ply));
    chess_book_name(chess_match_start(line), line->moves, ply, scene->opening);
    chess_table_clear(scene, ply > 0 ? line->moves[ply - 1] : CHESS_NO_MOVE);
    scene->has_score = game->study.is_noted = false;
    if (game->computer.job == JOB_HINT || game->computer.job == JOB_GAUGE) {
        game->computer.job = JOB_NONE;
    }
}

void chess_scene_lay_line(chess_t *game, const chess_match_t *line, bool turned)
{
    chess_scene_t *scene = &game->scene;

    scene->ticks_to_result = 0;
    scene->score = 0;
    scene->gauge_px = chess_gauge_px(scene->layout, 0);
    scene->panel = scene->layout;
    scene->line = line;
    chess_scene_show(game, line->ply_count);
    chess_table_set(game, &scene->shown.position, scene->last_move, turned);
    scene->line = line;
}

void chess_scene_lay(chess_t *game, bool turned)
{
    game->screens.toast = (ui_toast_t){0};
    game->is_turned = turned;
    chess_scene_lay_line(game, &game->match, turned);
}

void chess_scene_return(chess_t *game)
{
    chess_board_settle(&game->scene.board);
    chess_scene_show(game, game->match.ply_count);
}

void chess_scene_turn(chess_t *game)
{
    chess_table_turn(game);
    if (!chess_scene_analyses(game) || !game->study.has_no_game) {
        game->is_turned = game->scene.board.turned;
    }
}

static void after_change(chess_t *game, game_io_t *io)
{
    chess_computer_see_change(&game->computer);
    game->is_kept = false;
    game->scene.ticks_to_result = chess_match_is_over(&game->match) ? RESULT_DELAY_TICKS : 0;
    chess_scene_show(game, game->match.ply_count);
    chess_autosave(game, io);
    if (chess_match_is_over(&game->match)) {
        chess_announce_state(&io->announcer, &game->match);
    }
}

void chess_scene_play(chess_t *game, game_io_t *io, chess_move_t move, bool slides)
{
    const bool was_foreseen = chess_computer_foresees(&game->computer, move);

    game->scene.shown = game->match.now;
    chess_table_play(game, io, move, slides);
    chess_match_play(&game->match, move);
    after_change(game, io);
    game->scene.announces_check = chess_in_check(&game->match.now.position);
    if (was_foreseen && chess_match_awaits_computer(&game->match)) {
        chess_computer_think_on(&game->computer);
    }
}

static void slide_to(chess_t *game, game_io_t *io, int ply)
{
    chess_scene_t *scene = &game->scene;
    const int first = int_min(ply, scene->ply), end = int_max(ply, scene->ply);
    chess_moment_t moment;

    chess_board_settle(&scene->board);
    if (end - first > SLIDING_PLIES_MAX) {
        audio_play(io->audio, &ui_sound_move);
        return;
    }
    chess_match_recall(scene->line, first, &moment);
    for (int i = first; i < end; i++) {
        const chess_move_t move = scene->line->moves[i];
        if (i == first) {
            audio_play(io->audio, chess_sound_of_move(&moment.position, move));
        }
        chess_board_slide(&scene->board, &moment.position, move, ply < scene->ply);
        chess_play(&moment.position, move);
    }
}

void chess_scene_step(chess_t *game, game_io_t *io, int ply)
{
    slide_to(game, io, ply);
    chess_scene_show(game, ply);
    chess_announce_ply(&io->announcer, game->scene.line, ply);
}

void chess_scene_take_back(chess_t *game, game_io_t *io, int ply_count)
{
    slide_to(game, io, ply_count);
    chess_match_take_back(&game->match, ply_count);
    text_print(&io->announcer, "Taken back\n");
    chess_announce_ply(&io->announcer, &game->match, ply_count);
    after_change(game, io);
}

void chess_scene_end(chess_t *game, game_io_t *io, chess_ending_t ending, pgn_result_t result)
{
    chess_match_decide(&game->match, ending, result);
    after_change(game, io);
    chess_board_set(&game->scene.board, &game->scene.shown.position, game->scene.last_move);
    game->scene.ticks_to_result = 1;
}

void chess_scene_ask_computer(chess_t *game, game_io_t *io, chess_job_t job)
{
    const bool is_about_show = job == JOB_GAUGE || job == JOB_HINT;

    chess_computer_ask(&game->computer, job,
                       is_about_show ? game->scene.ply : game->match.ply_count,
                       job == JOB_MOVE || job == JOB_PONDER ? random_next(&io->random) : 0);
}

void chess_scene_give_hint(chess_t *game, game_io_t *io, chess_move_t move)
{
    chess_scene_t *scene = &game->scene;

    scene->hint = move;
    chess_san_write(&scene->shown.position, move, scene->hint_name);
    audio_play(io->audio, &chess_sound_hint);
    chess_announce_move(&io->announcer, "Hint: ", &scene->shown.position, move);
}

bool chess_scene_can_go_on(const chess_t *game)
{
    const chess_ending_t ending = game->scene.line->ending;

    return chess_scene_looks_back(game) || (ending != MATCH_CHECKMATE && ending != MATCH_STALEMATE);
}

bool chess_scene_is_studied(const chess_t *game)
{
    return !game->is_as_1_0 && (chess_scene_analyses(game) || chess_scene_looks_back(game) ||
                                chess_match_is_over(&game->match));
}

bool chess_scene_shows_score(const chess_t *game)
{
    /* A glance back must not give away how a game stands that is still being played. The last
     * position has a score only if the board did not decide the game, as after a resignation. */
    const bool is_open_to_study =
        chess_scene_looks_back(game)
            ? game->is_kept || chess_match_is_over(&game->match)
            : game->match.ending >= MATCH_RESIGNATION && game->scene.ticks_to_result == 0;

    return game->preferences.shows_gauge || chess_scene_analyses(game) ||
           (is_open_to_study && !game->is_as_1_0);
}

const chess_review_t *chess_scene_review(const chess_t *game)
{
    const chess_review_t *review = game->computer.review;

    return review != NULL && game->scene.ply <= chess_scene_played_plies(game) &&
                   chess_review_knows(review, game->scene.ply)
               ? review
               : NULL;
}

static void take_score(chess_t *game, game_io_t *io, int score)
{
    char text[CHESS_WORDS_BYTES];

    if (!game->scene.has_score && chess_scene_is_studied(game) && chess_scene_can_go_on(game)) {
        text_print(&io->announcer, "Evaluation %s\n", chess_words_score(score, text));
    }
    game->scene.score = score;
    game->scene.has_score = true;
}

static void play_computers_move(chess_t *game, game_io_t *io)
{
    chess_computer_t *computer = &game->computer;
    const chess_move_t reply = chess_engine_expected_reply(computer->engine);

    chess_scene_play(game, io, chess_computer_move(computer), !chess_scene_looks_back(game));
    computer->expected = game->is_as_1_0 ? CHESS_NO_MOVE : reply;
}

static void hear_computer(chess_t *game, game_io_t *io)
{
    chess_computer_t *computer = &game->computer;

    switch (chess_computer_tick(computer, &game->match)) {
    case JOB_MOVE:
        play_computers_move(game, io);
        break;
    case JOB_HINT:
        chess_scene_give_hint(game, io, chess_computer_move(computer));
        break;
    case JOB_GAUGE:
        take_score(game, io, chess_computer_score(computer));
        break;
    case JOB_OFFER:
        if (chess_computer_accepts_draw(computer, &game->match)) {
            chess_scene_end(game, io, MATCH_AGREEMENT, PGN_DRAWN);
        } else {
            ui_toast_show(&game->screens.toast, "Draw declined");
        }
        break;
    default:
        break;
    }
}

static void give_computer_work(chess_t *game, game_io_t *io)
{
    const chess_job_t job = game->computer.job;
    const bool plays = !chess_scene_analyses(game), shows_score = chess_scene_shows_score(game);
    const chess_review_t *review = chess_scene_review(game);

    if (review != NULL && shows_score) {
        take_score(game, io, chess_review_score(review, game->scene.ply));
    }
    if (plays && chess_match_awaits_computer(&game->match)) {
        if (job != JOB_MOVE && job != JOB_OFFER) {
            chess_scene_ask_computer(game, io, JOB_MOVE);
        }
    } else if (shows_score && !game->scene.has_score) {
        if (job == JOB_NONE || job == JOB_PONDER) {
            chess_scene_ask_computer(game, io, JOB_GAUGE);
        }
    } else if (plays && job == JOB_NONE &&
               chess_computer_would_ponder(&game->computer, &game->match)) {
        chess_scene_ask_computer(game, io, JOB_PONDER);
    }
}

static void run_clock(chess_t *game, game_io_t *io)
{
    chess_match_t *match = &game->match;

    /* Nobody pays for the time in which the computer weighs a draw. */
    if (chess_match_is_over(match) || game->computer.job == JOB_OFFER) {
        return;
    }
    chess_match_tick(match);
    const uint32_t ticks = match->clock_ticks[match->now.position.side];
    if (chess_match_is_over(match)) {
        after_change(game, io);
    } else if (chess_match_is_timed(match) && !chess_match_awaits_computer(match) &&
               match->ply_count > 0 && ticks <= LOW_TIME_S * TICKS_PER_SECOND &&
               ticks % TICKS_PER_SECOND == 0) {
        audio_play(io->audio, &chess_sound_low_time);
        if (ticks == LOW_TIME_S * TICKS_PER_SECOND) {
            text_print(&io->announcer, "%d seconds left\n", LOW_TIME_S);
        }
    }
}

static void animate(chess_t *game, game_io_t *io)
{
    chess_scene_t *scene = &game->scene;

    chess_table_animate(game, io);
    scene->gauge_px += int_clamp(chess_gauge_px(scene->layout, scene->score) - scene->gauge_px,
                                 -GAUGE_PX_A_TICK, GAUGE_PX_A_TICK);
}

bool chess_scene_tick(chess_t *game, game_io_t *io)
{
    chess_scene_t *scene = &game->scene;
    const int ply_count = game->match.ply_count;

    give_computer_work(game, io);
    hear_computer(game, io);
    /* The tick in which the computer moves is charged to nobody. */
    if (game->match.ply_count == ply_count && !chess_scene_analyses(game)) {
        run_clock(game, io);
    }
    animate(game, io);
    io->led = game->computer.job == JOB_MOVE;
    return scene->ticks_to_result > 0 && --scene->ticks_to_result == 0;
}

bool chess_scene_think(void *state, game_io_t *io)
{
    chess_t *game = state;

    (void)io;
    return chess_computer_think(&game->computer, game->scene.line);
}
