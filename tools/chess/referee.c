#include "tools/chess/referee.h"

#include "games/chess/rules/fen.h"
#include "games/chess/rules/moves.h"
#include "games/chess/rules/notation.h"
#include "tools/chess/tally.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

/* The fifty-move rule ends every game sooner. */
enum { MAX_PLIES = 12000 };

typedef struct {
    chess_position_t position;
    char start_fen[CHESS_FEN_SIZE];
    uint64_t keys[MAX_PLIES];
    int plies;
    long clock_ms[2], increment_ms[2];
    bool timed[2];
} game_t;

static long now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static bool is_third_time(const game_t *game)
{
    int times = 1;
    for (int ply = game->plies - 2; ply >= 0; ply -= 2) {
        times += game->keys[ply] == game->position.key;
    }
    return times >= 3;
}

/* Sets the reason, and the result, if the game is over. */
static void judge(const game_t *game, game_result_t *result)
{
    const chess_position_t *position = &game->position;
    chess_move_t moves[CHESS_MAX_MOVES];
    const bool can_move = chess_legal_moves(position, moves) > 0;

    if (!can_move && chess_in_check(position)) {
        result->reason = "mate";
        result->white_result = position->side == CHESS_WHITE ? TALLY_LOSS : TALLY_WIN;
    } else if (!can_move) {
        result->reason = "stalemate";
    } else if (position->halfmove_clock >= CHESS_FIFTY_MOVES_PLIES) {
        result->reason = "fifty-moves";
    } else if (chess_is_dead_material(position)) {
        result->reason = "dead-material";
    } else if (is_third_time(game)) {
        result->reason = "repetition";
    }
}

static void set_clock(game_t *game, chess_colour_t colour, const char *limit)
{
    static const char prefix[] = "clock ";
    game->timed[colour] = strncmp(limit, prefix, strlen(prefix)) == 0;
    if (game->timed[colour]) {
        char *rest = NULL;
        game->clock_ms[colour] = strtol(limit + strlen(prefix), &rest, 10);
        game->increment_ms[colour] = strtol(rest, NULL, 10);
    }
}

static void take_turn(game_t *game, contestant_t *mover, game_result_t *result)
{
    const chess_colour_t side = game->position.side;
    const long asked_ms = now_ms();
    char text[CHESS_MOVE_TEXT_SIZE];

    player_say(&mover->player, "position fen %s moves%s", game->start_fen, result->moves);
    if (game->timed[side]) {
        player_say(&mover->player, "go wtime %ld btime %ld winc %ld binc %ld",
                   game->clock_ms[CHESS_WHITE], game->clock_ms[CHESS_BLACK],
                   game->increment_ms[CHESS_WHITE], game->increment_ms[CHESS_BLACK]);
    } else {
        player_say(&mover->player, "go %s", mover->limit);
    }
    const chess_move_t move = player_await(&mover->player, &game->position).move;

    game->clock_ms[side] -= now_ms() - asked_ms;
    if (game->timed[side] && game->clock_ms[side] < 0) {
        result->reason = "time";
        result->white_result = side == CHESS_WHITE ? TALLY_LOSS : TALLY_WIN;
        return;
    }
    game->clock_ms[side] += game->increment_ms[side];
    game->keys[game->plies++] = game->position.key;
    chess_play(&game->position, move);
    snprintf(strchr(result->moves, '\0'), 1 + CHESS_MOVE_TEXT_SIZE, " %s",
             chess_move_write(move, text));
    judge(game, result);
}

game_result_t referee_play(contestant_t *white, contestant_t *black, const chess_position_t *start)
{
    game_t game = {.position = *start};
    game_result_t result = {.white_result = TALLY_DRAW,
                            .moves = lab_allocate(MAX_PLIES + 1, CHESS_MOVE_TEXT_SIZE)};

    chess_fen_write(start, game.start_fen);
    set_clock(&game, CHESS_WHITE, white->limit);
    set_clock(&game, CHESS_BLACK, black->limit);
    player_new_game(&white->player);
    player_new_game(&black->player);
    judge(&game, &result);
    while (result.reason == NULL) {
        take_turn(&game, game.position.side == CHESS_WHITE ? white : black, &result);
    }
    return result;
}
