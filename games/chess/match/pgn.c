#include "games/chess/match/pgn.h"

#include <string.h>

#include "games/chess/engine/engine.h"
#include "games/chess/match/words.h"

static const char computer_name[] = "Discade level ";
static const char person_name[] = "Player";

/* These name the computer when it has taken over from a player who has a name. */
static const char *const stand_in_tags[] = {"WhiteStandIn", "BlackStandIn"};

static void name_players(pgn_tags_t *tags, chess_terms_t terms)
{
    char text[CHESS_WORDS_BYTES];

    for (int side = CHESS_WHITE; side <= CHESS_BLACK; side++) {
        const char *tag = chess_words_side(side);
        const bool has_name = chess_tags_get(tags, tag)[0] != '\0';

        if (side == terms.computer) {
            chess_tags_set_own(tags, has_name ? stand_in_tags[side] : tag,
                               text_format(text, sizeof text, "%s%d", computer_name, terms.level));
        } else if (!has_name) {
            chess_tags_set_own(tags, tag, person_name);
        }
    }
}

/* In the standard's words. */
static const char *termination_of(chess_ending_t ending)
{
    switch (ending) {
    case MATCH_UNFINISHED:
        return "unterminated";
    case MATCH_TIME:
        return "time forfeit";
    case MATCH_TOO_LONG:
        return "adjudication";
    case MATCH_AS_RECORDED:
        return "?";
    default:
        return "normal";
    }
}

static void supply(pgn_tags_t *tags, const char *name, const char *value)
{
    if (chess_tags_get(tags, name)[0] == '\0') {
        chess_tags_set_own(tags, name, value);
    }
}

bool chess_match_write_pgn(chess_match_writer_t *writing, const chess_match_t *match,
                           const text_sink_t *sink)
{
    const chess_terms_t terms = match->terms;
    char clock[CHESS_WORDS_BYTES] = "-";

    if (!writing->has_begun) {
        writing->has_begun = true;
        writing->tags = match->tags;
        name_players(&writing->tags, terms);
        if (chess_match_is_timed(match)) {
            text_format(clock, sizeof clock, terms.increment_s > 0 ? "%d+%d" : "%d",
                        terms.minutes * 60, terms.increment_s);
        }
        if (!writing->is_as_1_0) {
            supply(&writing->tags, "TimeControl", clock);
            supply(&writing->tags, "Termination", termination_of(match->ending));
        }
        chess_pgn_write_tags(&writing->writer, sink, &writing->tags, chess_match_start(match));
        writing->writer.notes = writing->notes;
        if (match->tags.size > 0) {
            return true; /* many tags are a slice's work */
        }
    }
    return chess_pgn_write_moves(&writing->writer, sink, match->moves, match->ply_count,
                                 match->tags.result);
}

static void recognise_player(chess_match_t *match, int side, const char *tag)
{
    const size_t length = sizeof computer_name - 1;
    const char *name = chess_tags_get(&match->tags, tag);
    int64_t level;

    if (match->terms.computer == MATCH_NOBODY && strncmp(name, computer_name, length) == 0 &&
        text_to_number(name + length, CHESS_MIN_LEVEL, CHESS_MAX_LEVEL, &level)) {
        match->terms.computer = (uint8_t)side;
        match->terms.level = (uint8_t)level;
    } else if (strcmp(name, person_name) != 0) {
        return;
    }
    chess_tags_remove(&match->tags, tag);
}

void chess_match_from_record(chess_match_t *match, const chess_record_t *record, int level)
{
    const pgn_result_t recorded = record->tags.result;

    chess_match_begin(match, (chess_terms_t){.computer = MATCH_NOBODY, .level = (uint8_t)level},
                      &record->start);
    match->tags = record->tags;
    for (int side = CHESS_WHITE; side <= CHESS_BLACK; side++) {
        recognise_player(match, side, stand_in_tags[side]);
        recognise_player(match, side, chess_words_side(side));
    }
    for (int ply = 0; ply < record->move_count; ply++) {
        chess_match_add(match, record->moves[ply]);
    }
    chess_match_judge(match);

    /* Elsewhere a draw has to be claimed, so only mate and stalemate overrule the file. */
    if (recorded != PGN_UNFINISHED && recorded != match->tags.result &&
        match->ending != MATCH_CHECKMATE && match->ending != MATCH_STALEMATE) {
        chess_match_end(match, MATCH_AS_RECORDED, recorded);
    }
    if (recorded != match->tags.result) {
        chess_match_forget_outcome(match);
    }
    supply(&match->tags, "TimeControl", "?");
}
