#include "games/chess/match/words.h"

#include "games/chess/engine/engine.h"
#include "kit/base/maths.h"
#include "kit/base/text.h"

const char *chess_words_side(chess_colour_t side)
{
    return side == CHESS_WHITE ? "White" : "Black";
}

const char *chess_words_turn(chess_colour_t side)
{
    return side == CHESS_WHITE ? "White's turn" : "Black's turn";
}

const char *chess_words_result(pgn_result_t result)
{
    static const char *const words[] = {
        [PGN_UNFINISHED] = "In play",
        [PGN_WHITE_WON] = "White wins",
        [PGN_BLACK_WON] = "Black wins",
        [PGN_DRAWN] = "Draw",
    };
    return words[result];
}

const char *chess_words_reason(const chess_match_t *match, char out[CHESS_WORDS_BYTES])
{
    static const char *const reasons[MATCH_ENDINGS] = {
        [MATCH_UNFINISHED] = "",
        [MATCH_CHECKMATE] = "Checkmate",
        [MATCH_STALEMATE] = "Stalemate",
        [MATCH_DEAD_MATERIAL] = "Insufficient material",
        [MATCH_FIFTY_MOVES] = "Fifty-move rule",
        [MATCH_REPETITION] = "Threefold repetition",
        [MATCH_TOO_LONG] = "The limit of 600 moves",
        [MATCH_AGREEMENT] = "Draw agreed",
        [MATCH_AS_RECORDED] = "As the file records",
    };
    _Static_assert(MATCH_PLIES_MAX == 2 * 600, "the words above name the limit");
    const chess_colour_t to_move = match->now.position.side;

    if (match->ending == MATCH_RESIGNATION) {
        return match->tags.result == PGN_BLACK_WON ? "White resigned" : "Black resigned";
    }
    if (match->ending != MATCH_TIME) {
        return reasons[match->ending];
    }
    if (match->tags.result == PGN_DRAWN) {
        return text_format(out, CHESS_WORDS_BYTES, "Out of time, but %s cannot mate",
                           chess_words_side(chess_opponent(to_move)));
    }
    return text_format(out, CHESS_WORDS_BYTES, "%s ran out of time", chess_words_side(to_move));
}

const char *chess_words_player(const chess_match_t *match, chess_colour_t side,
                               char out[CHESS_WORDS_BYTES])
{
    const char *name = chess_tags_get(&match->tags, chess_words_side(side));

    if (match->terms.computer == side) {
        return text_format(out, CHESS_WORDS_BYTES, "Level %d", match->terms.level);
    }
    if (name[0] != '\0') {
        return name;
    }
    return match->terms.computer == MATCH_NOBODY ? chess_words_side(side) : "You";
}

const char *chess_words_players(chess_terms_t terms, const pgn_tags_t *tags,
                                char out[CHESS_WORDS_PLAYERS_BYTES])
{
    const char *white = chess_tags_get(tags, "White"), *black = chess_tags_get(tags, "Black");
    const char *names[] = {white[0] != '\0' ? white : "?", black[0] != '\0' ? black : "?"};
    const bool has_names = white[0] != '\0' || black[0] != '\0';
    char computer[CHESS_WORDS_BYTES];

    if (!has_names && terms.computer == MATCH_NOBODY) {
        return text_format(out, CHESS_WORDS_PLAYERS_BYTES, "Two players");
    }
    if (!has_names) {
        return text_format(out, CHESS_WORDS_PLAYERS_BYTES, "%s against level %d",
                           chess_words_side(chess_opponent(terms.computer)), terms.level);
    }
    if (terms.computer != MATCH_NOBODY) {
        names[terms.computer] = text_format(computer, sizeof computer, "Level %d", terms.level);
    }
    return text_format(out, CHESS_WORDS_PLAYERS_BYTES, "%.*s – %.*s",
                       text_whole_bytes(names[0], CHESS_WORDS_BYTES), names[0],
                       text_whole_bytes(names[1], CHESS_WORDS_BYTES), names[1]);
}

const char *chess_words_clock(const chess_match_t *match, chess_colour_t side,
                              char out[CHESS_WORDS_BYTES])
{
    enum { TENTH_TICKS = TICKS_PER_SECOND / 10, TENTHS_SHOWN = 100 };
    const bool timed = chess_match_is_timed(match);
    const int ticks = (int)match->clock_ticks[side];
    /* Time left is rounded up, so that a clock shows zero only when it has run out. */
    const int tenths = (ticks + TENTH_TICKS - 1) / TENTH_TICKS;
    const int seconds = (timed ? ticks + TICKS_PER_SECOND - 1 : ticks) / TICKS_PER_SECOND;
    const int minutes = seconds / 60;

    if (timed && tenths < TENTHS_SHOWN) {
        return text_format(out, CHESS_WORDS_BYTES, "0:0%d.%d", tenths / 10, tenths % 10);
    }
    if (minutes >= 100) {
        return text_format(out, CHESS_WORDS_BYTES, "%dh%02d", minutes / 60, minutes % 60);
    }
    return text_format(out, CHESS_WORDS_BYTES, "%02d:%02d", minutes, seconds % 60);
}

const char *chess_words_score(int score, char out[CHESS_WORDS_BYTES])
{
    const int tenths = (int_abs(score) + 5) / 10;
    const char *sign = tenths == 0 ? "" : score > 0 ? "+" : "-";

    if (int_abs(score) > CHESS_MATE_BOUND) {
        return text_format(out, CHESS_WORDS_BYTES, "%sM%d", sign,
                           chess_score_mate_in(int_abs(score)));
    }
    return text_format(out, CHESS_WORDS_BYTES, "%s%d.%d", sign, tenths / 10, tenths % 10);
}
