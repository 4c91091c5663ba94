/* stored.h - a game as a record in flash. docs/internals/chess.md gives the bytes. */
#ifndef CHESS_STORED_H
#define CHESS_STORED_H

#include "games/chess/match/match.h"
#include "games/chess/rules/fen.h"
#include "kit/base/pack.h"

enum {
    STORED_VERSION = 1,
    STORED_HEAD_BYTES = 17,
    STORED_BYTES_MAX =
        STORED_HEAD_BYTES + CHESS_FEN_SIZE + 3 + PGN_TAGS_BYTES + 2 * MATCH_PLIES_MAX,
};

/* Bits that are stored beside the game. */
enum {
    STORED_TURNED = 1, /* Black is at the bottom */
    STORED_KEPT = 2,   /* the player has a copy, in a slot or a file */
};

/* The start of a record. */
typedef struct {
    chess_terms_t terms;
    uint32_t clock_ticks[2];
    uint8_t flags;
    chess_ending_t ending;
    pgn_result_t result;
    int ply_count;
} chess_stored_head_t;

/* Keeps only what version 1.0 kept of a game's tags. */
void chess_stored_shorten_tags(pgn_tags_t *tags);

/* Returns the size. */
size_t chess_stored_pack(const chess_match_t *match, uint8_t flags, uint8_t out[STORED_BYTES_MAX]);

/* Reads all but the moves. */
bool chess_stored_peek(const uint8_t *bytes, size_t size, chess_stored_head_t *head,
                       pgn_tags_t *tags);

/* Replays the game. False if it is impossible, and *match is then spoiled: give it a spare. */
bool chess_stored_unpack(const uint8_t *bytes, size_t size, chess_match_t *match, uint8_t *flags);

#endif
