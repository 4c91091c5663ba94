#include "games/chess/match/pgn.h"

#include <string.h>

#include "games/chess/engine/engine.h"
#include "games/chess/notation/pgn_writer.h"

static const char computer_name[] = "Discade level ";
static const char person_name[] = "Player";

static char *name_of(pgn_tags_t *tags, int side)
{
    return side == CHESS_WHITE ? tags->white : tags->black;
}

void chess_match_write_pgn(const chess_match_t *match, const text_sink_t *sink)
{
    pgn_tags_t tags = match->tags;

    for (int side = CHESS_WHITE; side <= CHESS_BLACK; side++) {
        char *name = name_of(&tags, side);
        if (side == match->terms.computer) {
            text_format(name, PGN_TAG_BYTES, "%s%d", computer_name, match->terms.level);
        } else if (name[0] == '\0') {
            text_format(name, PGN_TAG_BYTES, "%s", person_name);
        }
    }
    chess_pgn_write(sink, &tags, chess_match_start(match), match->moves, match->ply_count);
}

static void recognise_player(chess_match_t *match, int side)
{
    const size_t length = sizeof computer_name - 1;
    char *name = name_of(&match->tags, side);
    int64_t level;

    if (strncmp(name, computer_name, length) == 0 &&
        text_to_number(name + length, CHESS_MIN_LEVEL, CHESS_MAX_LEVEL, &level)) {
        match->terms.computer = (uint8_t)side;
        match->terms.level = (uint8_t)level;
        name[0] = '\0';
    } else if (strcmp(name, person_name) == 0) {
        name[0] = '\0';
    }
}

void chess_match_from_record(chess_match_t *match, const chess_record_t *record, int level)
{
    const pgn_result_t recorded = record->tags.result;

    chess_match_begin(match, (chess_terms_t){.computer = MATCH_NOBODY, .level = (uint8_t)level},
                      &record->start);
    match->tags = record->tags;
    recognise_player(match, CHESS_WHITE);
    recognise_player(match, CHESS_BLACK);
    for (int ply = 0; ply < record->move_count; ply++) {
        chess_match_add(match, record->moves[ply]);
    }
    chess_match_judge(match);

    /* Elsewhere a draw has to be claimed, so only mate and stalemate overrule the file. */
    if (recorded != PGN_UNFINISHED && recorded != match->tags.result &&
        match->ending != MATCH_CHECKMATE && match->ending != MATCH_STALEMATE) {
        chess_match_end(match, MATCH_AS_RECORDED, recorded);
    }
}
