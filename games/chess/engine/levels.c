#include "games/chess/engine/levels.h"

#include "games/chess/engine/engine.h"
#include "kit/base/maths.h"

#include <assert.h>

/* `make chess-levels` plays each against the one below. */
static const level_t levels[CHESS_MAX_LEVEL] = {
    {.nodes = 220, .depth = 2, .oversight = 62, .carelessness = 150, .misjudging_cp = 220},
    {.nodes = 400, .depth = 3, .oversight = 24, .carelessness = 40, .misjudging_cp = 200},
    {.nodes = 390, .oversight = 15, .misjudging_cp = 125},
    {.nodes = 590, .oversight = 9, .misjudging_cp = 97},
    {.nodes = 920, .oversight = 3, .misjudging_cp = 66},
    {.nodes = 1300, .misjudging_cp = 28},
    {.nodes = 1950},
    {.nodes = 4800},
    {.nodes = 11000},
    {0},
};

level_t chess_level_numbered(int number)
{
    assert(number >= CHESS_MIN_LEVEL && number <= CHESS_MAX_LEVEL);
    return levels[number - CHESS_MIN_LEVEL];
}

int chess_level_rating(int level)
{
    /* `make chess-ratings`, smoothed. The last is carried on from the rest. */
    static const uint16_t ratings[CHESS_MAX_LEVEL] = {1300, 1500, 1650, 1750, 1850,
                                                      1900, 2000, 2100, 2200, 2450};
    assert(level >= CHESS_MIN_LEVEL && level <= CHESS_MAX_LEVEL);
    return ratings[level - CHESS_MIN_LEVEL];
}

level_t chess_level_when_ahead(level_t level, int lead_cp)
{
    enum { WINNING_CP = 400 };
    level.oversight += level.carelessness * int_clamp(lead_cp, 0, WINNING_CP) / WINNING_CP;
    return level;
}

/* 0 to 255, by multiplicative hashing. */
static int roll(uint32_t seed, uint32_t subject)
{
    const uint32_t mixed = (seed ^ subject) * 0x9e3779b1u;
    return (int)((mixed ^ mixed >> 15) * 0x85ebca6bu >> 24);
}

int chess_level_misjudgement(const level_t *level, uint32_t seed, const chess_position_t *position)
{
    /* Two dice make small errors commoner than large ones. */
    const int error =
        roll(seed, (uint32_t)position->key) - roll(seed, (uint32_t)(position->key >> 32));
    return error * level->misjudging_cp / 256;
}

bool chess_level_overlooks(const level_t *level, uint32_t seed, const chess_position_t *position,
                           chess_move_t move, chess_move_t previous)
{
    enum { FAR_SQUARES = 3 };
    const int from = chess_square_for(position->side, chess_move_from(move));
    const int to = chess_square_for(position->side, chess_move_to(move));
    const int advance = chess_rank(to) - chess_rank(from);
    const bool far =
        int_max(int_abs(advance), int_abs(chess_file(to) - chess_file(from))) >= FAR_SQUARES;
    const bool knight = chess_piece_type(position->board[chess_move_from(move)]) == CHESS_KNIGHT;
    const bool takes_last_mover = chess_move_to(move) == chess_move_to(previous);

    /* People watch the piece that has just moved. They miss retreats, knights and long lines. */
    const int quarters = (takes_last_mover ? 0 : 4) + (advance < 0) + (far || knight ? 2 : 0);
    return roll(seed, move) < level->oversight * quarters / 4;
}
