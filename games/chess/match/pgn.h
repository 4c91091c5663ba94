/* pgn.h - games to and from files. */
#ifndef CHESS_MATCH_PGN_H
#define CHESS_MATCH_PGN_H

#include "games/chess/match/match.h"
#include "games/chess/notation/pgn_writer.h"

/* Zero it to begin. */
typedef struct {
    bool is_as_1_0;          /* may be set first: TimeControl and Termination are not added */
    chess_pgn_notes_t notes; /* so may this */
    bool has_begun;
    chess_pgn_writer_t writer;
    pgn_tags_t tags;
} chess_match_writer_t;

/* Writes one slice, of at most 4 KB. True while there is more. */
bool chess_match_write_pgn(chess_match_writer_t *writing, const chess_match_t *match,
                           const text_sink_t *sink);

/* The clocks count up from zero. A game that we wrote gets its computer back; any other is for two
 * players, with `level` ready in case the computer is asked to join. */
void chess_match_from_record(chess_match_t *match, const chess_record_t *record, int level);

#endif
