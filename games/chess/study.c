#include "games/chess/study.h"

#include "games/chess/scene.h"
#include "games/chess/sounds.h"
#include "games/chess/spoken.h"

const ui_screen_t *chess_study_open(chess_t *game, const ui_screen_t *back)
{
    chess_study_t *study = &game->study;

    study->back = back;
    study->has_no_game = study->ends_with_line = false;
    study->retry = RETRY_NONE;
    game->computer.job = JOB_NONE;
    game->scene.ticks_to_result = 0;
    return &chess_analysis_screen;
}

/* Makes the first `ply` plies on the table a line that can be changed. */
static void cut_line(chess_t *game, int ply)
{
    chess_match_t *line = &game->offered;
    chess_study_t *study = &game->study;

    if (!chess_scene_tries(game)) {
        *line = game->match;
        line->has_departed = true; /* its tags are never written */
        game->scene.line = line;
        study->branch_ply = ply;
    }
    if (ply < study->branch_ply) {
        study->branch_ply = ply;
        study->retry = RETRY_NONE;
    }
    chess_match_end(line, MATCH_UNFINISHED, PGN_UNFINISHED);
    chess_match_take_back(line, ply);
}

const ui_screen_t *chess_study_try(chess_t *game, game_io_t *io, chess_move_t move, bool slides)
{
    chess_scene_t *scene = &game->scene;
    chess_study_t *study = &game->study;
    const int ply = scene->ply;
    const bool answers =
        chess_scene_tries(game) && study->retry != RETRY_NONE && ply == study->branch_ply;
    const ui_screen_t *next = NULL;

    if (ply == MATCH_PLIES_MAX) {
        ui_toast_show(&game->screens.toast, "No more moves fit");
        return NULL;
    }
    chess_table_play(game, io, move, slides);
    if (!chess_scene_looks_back(game) || scene->line->moves[ply] != move) {
        if (!chess_scene_analyses(game)) {
            next = chess_study_open(game, &chess_play_screen);
            study->ends_with_line = true;
        }
        if (!chess_scene_tries(game)) {
            text_print(&io->announcer, "Trying moves\n");
        }
        cut_line(game, ply);
        /* A draw by the rules does not stop the trying. */
        chess_match_add(&game->offered, move);
        chess_match_judge(&game->offered);
        if (chess_match_is_over(&game->offered)) {
            chess_announce_state(&io->announcer, &game->offered);
        }
    }
    chess_scene_show(game, ply + 1);
    scene->announces_check = chess_in_check(&scene->shown.position);
    if (answers) {
        study->retry = RETRY_WAITS;
        chess_review_try(game->computer.review, ply, move);
    }
    return next;
}

static void cut_and_show(chess_t *game, game_io_t *io, int ply)
{
    chess_scene_step(game, io, ply);
    cut_line(game, ply);
    chess_sheet_fill(&game->scene.sheet, game->scene.panel, &game->offered,
                     game->scene.sheet.top_row);
}

void chess_study_take_back(chess_t *game, game_io_t *io)
{
    text_print(&io->announcer, "Taken back\n");
    cut_and_show(game, io, game->scene.ply - 1);
}

static int ply_in_game(const chess_t *game)
{
    return chess_scene_tries(game) ? game->study.branch_ply + (game->study.retry != RETRY_NONE)
                                   : game->scene.ply;
}

void chess_study_go_to(chess_t *game, game_io_t *io, int ply)
{
    if (chess_scene_tries(game)) {
        game->scene.line = &game->match;
        game->scene.ply = ply; /* nothing slides */
        game->study.retry = RETRY_NONE;
        text_print(&io->announcer, "Back to the game\n");
    }
    chess_scene_step(game, io, ply);
}

void chess_study_return(chess_t *game, game_io_t *io)
{
    chess_study_go_to(game, io, ply_in_game(game));
}

bool chess_study_go_to_mark(chess_t *game, game_io_t *io, int way)
{
    const int plies = game->match.ply_count + 1, from = ply_in_game(game);

    for (int i = 1; i <= plies; i++) {
        const int ply = int_wrap(from + way * i, plies);

        if (ply > 0 && chess_review_mark(game->computer.review, ply - 1) != MARK_NONE) {
            chess_study_go_to(game, io, ply);
            return true;
        }
    }
    return false;
}

void chess_study_retry(chess_t *game, game_io_t *io)
{
    cut_and_show(game, io, ply_in_game(game) - 1);
    game->study.retry = RETRY_ASKS;
}

const char *chess_study_words(const chess_t *game, char out[CHESS_WORDS_BYTES])
{
    const chess_study_t *study = &game->study;
    const chess_review_note_t *note = &study->note;
    const int moves_tried = game->scene.ply - study->branch_ply;

    if (note->mark != MARK_NONE) {
        return text_format(out, CHESS_WORDS_BYTES, "%s%s%s", chess_mark_name(note->mark),
                           note->words[0] != '\0' ? ": " : "", note->words);
    }
    if (study->retry != RETRY_NONE && moves_tried == 0) {
        return text_format(out, CHESS_WORDS_BYTES, "Find a better move for %s",
                           chess_words_side(game->scene.shown.position.side));
    }
    if (study->retry == RETRY_JUDGED && moves_tried == 1) {
        return note->better == CHESS_NO_MOVE ? "That is the best move!" : "That is a good move";
    }
    return NULL;
}

/* Returns whether it is a verdict on a second try. */
static bool read_note(chess_t *game, game_io_t *io, chess_review_note_t *note)
{
    const chess_review_t *review = game->computer.review;
    chess_study_t *study = &game->study;
    const int ply = game->scene.ply;

    if (study->retry == RETRY_WAITS && chess_review_verdict(review) != NULL) {
        study->retry = RETRY_JUDGED;
        study->is_noted = false;
        audio_play(io->audio, chess_review_verdict(review)->mark == MARK_NONE ? &chess_sound_hint
                                                                              : &ui_sound_refuse);
    }
    if (study->retry == RETRY_JUDGED && ply == study->branch_ply + 1) {
        *note = *chess_review_verdict(review);
        return true;
    }
    if (ply > 0 && !chess_scene_tries(game) && chess_review_knows(review, ply - 1)) {
        chess_review_note(review, ply - 1, note);
    }
    return false;
}

void chess_study_follow(chess_t *game, game_io_t *io)
{
    chess_scene_t *scene = &game->scene;
    chess_study_t *study = &game->study;
    chess_review_note_t note = {0};
    const bool is_verdict = read_note(game, io, &note);
    const bool is_same =
        study->is_noted && note.mark == study->note.mark && note.better == study->note.better;
    char text[CHESS_WORDS_BYTES];
    chess_moment_t before;

    study->note = note;
    study->is_noted = true;
    scene->arrow = note.mark != MARK_NONE && !is_verdict ? note.better : CHESS_NO_MOVE;
    if (is_same) {
        return;
    }
    const char *words = chess_study_words(game, text);
    if (words != NULL) {
        text_print(&io->announcer, "%s\n", words);
    }
    text_format(study->move_name, sizeof study->move_name, "Start");
    if (scene->ply == 0) {
        return;
    }
    chess_match_recall(scene->line, scene->ply - 1, &before);
    chess_sheet_label(2 * before.position.move_number + before.position.side,
                      chess_san_write(&before.position, scene->last_move, text), study->move_name);
    if (scene->arrow != CHESS_NO_MOVE) {
        chess_san_write(&before.position, scene->arrow, study->better_name);
        chess_announce_move(&io->announcer, "Better: ", &before.position, scene->arrow);
    }
}

bool chess_study_think(void *state, game_io_t *io)
{
    chess_t *game = state;

    return chess_scene_think(game, io) ||
           (game->study.back == &chess_review_screen &&
            (!game->study.is_stopped || chess_review_verdict(game->computer.review) == NULL) &&
            chess_computer_review(&game->computer));
}
