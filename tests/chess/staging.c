#include "tests/chess/staging.h"

#include <string.h>

#include "console/play.h"
#include "games/chess/rules/moves.h"

void staged_play(chess_match_t *match, const char *moves)
{
    while (*moves != '\0') {
        const int length = (int)strcspn(moves, " ");
        char san[CHESS_SAN_SIZE];
        chess_move_t move;

        text_format(san, sizeof san, "%.*s", length, moves);
        assert_int_equal(chess_san_parse(&match->now.position, san, &move), CHESS_SAN_OK);
        chess_match_play(match, move);
        moves += length + (moves[length] == ' ');
    }
}

chess_match_t *staged(chess_terms_t terms, const char *fen, const char *moves)
{
    static chess_match_t match;
    chess_position_t start;

    assert_int_equal(chess_fen_parse(&start, fen, NULL), CHESS_POSITION_OK);
    chess_match_begin(&match, terms, &start);
    staged_play(&match, moves);
    return &match;
}

/* Pawn moves and captures are saved up for when the fifty moves are nearly used. */
chess_move_t staged_idle_move(const chess_match_t *match)
{
    enum { PATIENT_PLIES = 70 };
    static chess_match_t trial;
    const bool must_reset = match->now.position.halfmove_clock > PATIENT_PLIES;
    random_t random = random_seeded((uint64_t)match->ply_count);
    chess_move_t moves[CHESS_MAX_MOVES], fallback = CHESS_NO_MOVE;
    const int count = chess_legal_moves(&match->now.position, moves);
    const int first = (int)random_below(&random, (uint32_t)count);

    for (int i = 0; i < count; i++) {
        const chess_move_t move = moves[(first + i) % count];

        trial = *match;
        chess_match_play(&trial, move);
        if (trial.ending == MATCH_UNFINISHED || trial.ending == MATCH_TOO_LONG) {
            fallback = move;
            if ((trial.now.position.halfmove_clock == 0) == must_reset &&
                !chess_in_check(&trial.now.position)) {
                return move;
            }
        }
    }
    assert_int_not_equal(fallback, CHESS_NO_MOVE);
    return fallback;
}

void staged_lengthen(chess_match_t *match, int ply_count)
{
    while (match->ply_count < ply_count) {
        chess_match_play(match, staged_idle_move(match));
    }
}

chess_t *stage_game(rig_t *rig)
{
    return (void *)rig->machine.arena;
}

saves_t stage_saves(rig_t *rig)
{
    return play_saves(&rig->machine.console, &chess_game);
}

void stage_power_cycle(rig_t *rig)
{
    rig->setup.game_id[0] = '\0';
    rig_power_on(rig);
}

void stage_on(rig_t *rig, const chess_match_t *match)
{
    static chess_shelf_t shelf;
    const saves_t saves = stage_saves(rig);

    shelf.base_size = 0;
    chess_shelf_put_progress(&shelf, &saves, match, 0, STORED_BYTES_MAX);
    stage_power_cycle(rig);
    rig_play(rig, "choose \"Continue\"\nwait 2");
    assert_ptr_equal(stage_game(rig)->home, &chess_play_screen);
}

rig_t *stage(const board_t *board, const chess_match_t *match)
{
    rig_t *rig = rig_new(board, &chess_game, 1);

    rig_power_on(rig);
    stage_on(rig, match);
    return rig;
}

const char *stage_fen(rig_t *rig)
{
    static char fen[CHESS_FEN_SIZE];

    return chess_fen_write(&stage_game(rig)->match.now.position, fen);
}

void stage_move(rig_t *rig, const char *moves)
{
    for (; *moves != '\0'; moves += moves[4] == ' ' ? 5 : 4) {
        rig_play(rig, "choose \"%.2s\"\nchoose \"%.2s\"", moves, moves + 2);
    }
}
