#include "games/chess/scene.h"

#include "games/chess/autosave.h"
#include "games/chess/match/words.h"
#include "games/chess/sounds.h"
#include "games/chess/spoken.h"

enum { RESULT_DELAY_TICKS = 75, GAUGE_PX_A_TICK = 3, LOW_TIME_S = 10 };

static void show(chess_t *game, int ply)
{
    chess_scene_t *scene = &game->scene;
    const chess_match_t *line = scene->line;

    scene->ply = ply;
    chess_match_recall(line, ply, &scene->shown);
    chess_sheet_fill(&scene->sheet, scene->layout, line, ply);
    chess_table_clear(scene, ply > 0 ? line->moves[ply - 1] : CHESS_NO_MOVE);
    scene->has_score = false;
    if (game->computer.job == JOB_HINT || game->computer.job == JOB_GAUGE) {
        game->computer.job = JOB_NONE;
    }
}

void chess_scene_lay(chess_t *game, bool turned)
{
    chess_scene_t *scene = &game->scene;

    game->screens.toast = (ui_toast_t){0};
    game->is_turned = turned;
    scene->ticks_to_result = 0;
    scene->score = 0;
    scene->gauge_px = chess_gauge_px(scene->layout, 0);
    scene->line = &game->match;
    show(game, game->match.ply_count);
    chess_table_set(game, &scene->shown.position, scene->last_move, turned);
    scene->line = &game->match;
}

void chess_scene_return(chess_t *game)
{
    chess_board_settle(&game->scene.board);
    show(game, game->match.ply_count);
}

void chess_scene_turn(chess_t *game)
{
    chess_table_turn(game);
    game->is_turned = game->scene.board.turned;
}

static void after_change(chess_t *game, game_io_t *io)
{
    game->computer.job = JOB_NONE;
    game->is_kept = false;
    game->scene.ticks_to_result = chess_match_is_over(&game->match) ? RESULT_DELAY_TICKS : 0;
    show(game, game->match.ply_count);
    chess_autosave(game, io);
    if (chess_match_is_over(&game->match)) {
        chess_announce_state(&io->announcer, &game->match);
    }
}

void chess_scene_play(chess_t *game, game_io_t *io, chess_move_t move, bool slides)
{
    game->scene.shown = game->match.now;
    chess_table_play(game, io, move, slides);
    chess_match_play(&game->match, move);
    after_change(game, io);
    game->scene.announces_check = chess_in_check(&game->match.now.position);
}

static void slide_to(chess_t *game, game_io_t *io, int ply)
{
    chess_scene_t *scene = &game->scene;
    const int first = int_min(ply, scene->ply), end = int_max(ply, scene->ply);
    chess_moment_t moment;

    chess_board_settle(&scene->board);
    chess_match_recall(&game->match, first, &moment);
    for (int i = first; i < end; i++) {
        const chess_move_t move = game->match.moves[i];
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
    show(game, ply);
    chess_announce_ply(&io->announcer, &game->match, ply);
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
    chess_computer_ask(&game->computer, job,
                       job == JOB_GAUGE ? game->scene.ply : game->match.ply_count,
                       job == JOB_MOVE ? random_next(&io->random) : 0);
}

static void hear_computer(chess_t *game, game_io_t *io)
{
    chess_computer_t *computer = &game->computer;
    chess_scene_t *scene = &game->scene;

    switch (chess_computer_tick(computer, &game->match)) {
    case JOB_MOVE:
        chess_scene_play(game, io, chess_computer_move(computer), !chess_scene_looks_back(game));
        break;
    case JOB_HINT:
        scene->hint = chess_computer_move(computer);
        chess_san_write(&scene->shown.position, scene->hint, scene->hint_name);
        audio_play(io->audio, &chess_sound_hint);
        chess_announce_move(&io->announcer, "Hint: ", &scene->shown.position, scene->hint);
        break;
    case JOB_GAUGE:
        scene->score = chess_computer_score(computer);
        scene->has_score = true;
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

    if (chess_match_awaits_computer(&game->match)) {
        if (job != JOB_MOVE && job != JOB_OFFER) {
            chess_scene_ask_computer(game, io, JOB_MOVE);
        }
    } else if (job == JOB_NONE && game->preferences.shows_gauge && !game->scene.has_score) {
        chess_scene_ask_computer(game, io, JOB_GAUGE);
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
    if (game->match.ply_count == ply_count) {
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
    return chess_computer_think(&game->computer, &game->match);
}

static const char *status_of(const chess_t *game, char out[CHESS_WORDS_BYTES])
{
    const chess_match_t *match = &game->match;

    if (chess_scene_looks_back(game)) {
        return "Looking back";
    }
    if (chess_match_is_over(match)) {
        return chess_words_result(match->tags.result);
    }
    if (!chess_scene_awaits_player(game) || game->computer.job == JOB_HINT) {
        return "Thinking...";
    }
    if (game->scene.hint != CHESS_NO_MOVE) {
        return text_format(out, CHESS_WORDS_BYTES, "Try %s", game->scene.hint_name);
    }
    return match->terms.computer == MATCH_NOBODY ? chess_words_turn(match->now.position.side)
                                                 : "Your move";
}

static void draw_status(const chess_t *game, gfx_t *gfx)
{
    const chess_scene_t *scene = &game->scene;
    const rect_t status = scene->layout->status;
    char text[CHESS_WORDS_BYTES];

    if (!scene->layout->is_wide) {
        gfx_text(gfx, &font_small, rect_middle_x(status), status.y, ALIGN_CENTRE, UI_FOCUS,
                 status_of(game, text));
        return;
    }
    gfx_text(gfx, &font_bold, status.x, status.y, ALIGN_LEFT, UI_FOCUS, status_of(game, text));
    if (game->preferences.shows_gauge && !chess_match_is_over(&game->match)) {
        gfx_text(gfx, &font_bold, rect_right(status), status.y, ALIGN_RIGHT, UI_TEXT_DIM,
                 chess_words_score(scene->score, text));
    }
}

void chess_scene_draw(const void *state, gfx_t *gfx)
{
    const chess_t *game = state;
    const chess_scene_t *scene = &game->scene;
    const chess_layout_t *layout = scene->layout;

    gfx_rect(gfx, layout->sidebar, UI_NIGHT);
    if (game->preferences.shows_gauge) {
        chess_gauge_draw(gfx, layout, scene->gauge_px, scene->board.turned);
    }
    chess_players_draw(gfx, layout, &game->match, &scene->shown, scene->board.turned);
    draw_status(game, gfx);
    chess_sheet_draw(&scene->sheet, gfx, layout);
    chess_table_draw(game, gfx,
                     chess_scene_awaits_player(game) || chess_scene_looks_back(game) ||
                         chess_match_is_over(&game->match));
}
