#include "games/chess/puzzles/set.h"

#include <assert.h>
#include <string.h>

#include "chess_puzzles_assets.h"
#include "games/chess/rules/moves.h"
#include "kit/base/pack.h"

typedef struct {
    uint8_t bytes[SET_BODY_BYTES_MAX + 1];
    int size;
} number_t;

const uint8_t *chess_set(void)
{
    return chess_puzzles_set;
}

static uint32_t number_at(const uint8_t *bytes, int width)
{
    return unpack_number(&(unpack_t){.bytes = bytes, .size = (size_t)width}, width, UINT32_MAX);
}

int chess_set_count(const uint8_t *set)
{
    return (int)number_at(set, SET_NAME_AT);
}

uint32_t chess_set_name(const uint8_t *set)
{
    return number_at(set + SET_NAME_AT, SET_CHANCES_AT - SET_NAME_AT);
}

chess_set_head_t chess_set_head(const uint8_t *set, int index)
{
    const uint8_t *head = set + SET_HEADS_AT + index * SET_HEAD_BYTES;
    const int bits = head[0] | head[1] << 8 | head[2] << 16;

    return (chess_set_head_t){bits & SET_BODY_BYTES_MAX,
                              (bits >> SET_SIZE_BITS) % (1 << SET_RATING_BITS) * SET_RATING_STEP,
                              (unsigned)bits >> (SET_SIZE_BITS + SET_RATING_BITS)};
}

/* Without `chances`, each of the `ways` is as likely as the next. */
static int take_choice(number_t *number, const uint8_t *chances, int ways)
{
    int way = 0, rest = number->bytes[0], chance = 0;

    while (chance = chances != NULL ? chances[way] : SET_CHANCES / ways, rest >= chance) {
        rest -= chance;
        way++;
    }
    for (int i = 0; i < number->size; i++, rest >>= 8) {
        rest += number->bytes[i + 1] * chance;
        number->bytes[i] = (uint8_t)rest;
    }
    assert(way < ways);
    return way;
}

/* The chances are for a player with White, so Black's boards are stored turned over. */
static void take_position(number_t *number, const uint8_t *set, chess_position_t *position)
{
    const chess_colour_t player = (chess_colour_t)take_choice(number, NULL, 2);
    chess_setup_t setup = {.side = chess_opponent(player), .en_passant = CHESS_NO_SQUARE};

    for (int square = 0; square < CHESS_SQUARES; square++) {
        const int content =
            take_choice(number, set + SET_CHANCES_AT + square * SET_CONTENTS, SET_CONTENTS);
        setup.board[chess_square_for(player, square)] =
            (chess_piece_t)(content > 0 ? (content - 1 + CHESS_FIRST_PIECE) ^ (int)player : 0);
    }
    for (int rights = chess_possible_castling(setup.board); rights != 0; rights &= rights - 1) {
        setup.castling |= (uint8_t)((rights & -rights) * take_choice(number, NULL, 2));
    }
    const chess_position_error_t error = chess_position_build(position, &setup);
    assert(error == CHESS_POSITION_OK);
}

int chess_set_move_rank(const chess_move_t *moves, int count, chess_move_t move)
{
    int rank = 0;

    for (int i = 0; i < count; i++) {
        rank += moves[i] < move;
    }
    return rank;
}

void chess_set_unpack(const uint8_t *set, int index, chess_puzzle_t *puzzle)
{
    const chess_set_head_t head = chess_set_head(set, index);
    const uint8_t *body = set + SET_HEADS_AT + chess_set_count(set) * SET_HEAD_BYTES;
    number_t number = {.size = head.body_bytes};

    for (int i = 0; i < index; i++) {
        body += chess_set_head(set, i).body_bytes;
    }
    memcpy(number.bytes, body, (size_t)number.size);
    *puzzle = (chess_puzzle_t){.rating = head.rating, .themes = head.themes};
    take_position(&number, set, &puzzle->start);
    puzzle->ply_count = 2 * (take_choice(&number, NULL, PUZZLE_MOVES_MAX) + 1);

    chess_position_t position = puzzle->start;
    for (int ply = 0; ply < puzzle->ply_count; ply++) {
        chess_move_t moves[CHESS_MAX_MOVES];
        const int count = chess_legal_moves(&position, moves);
        const int rank = take_choice(&number, NULL, count);
        const chess_move_t *move = moves;

        while (chess_set_move_rank(moves, count, *move) != rank) {
            move++;
        }
        puzzle->line[ply] = *move;
        chess_play(&position, *move);
    }
}
