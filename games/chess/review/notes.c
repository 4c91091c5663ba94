/* What a review has found, as marks, words and PGN. */
#include "games/chess/match/words.h"
#include "games/chess/notation/san.h"
#include "games/chess/review/entry.h"
#include "kit/base/maths.h"

enum {
    SHORT_MATE_MOVES = 3,   /* to miss or allow one is a slip, however the game stands */
    COUNTED_MATE_MOVES = 4, /* a longer one may not be the shortest */
};

const char *chess_mark_name(chess_mark_t mark)
{
    static const char *const names[MARK_KINDS] = {"", "Inaccuracy", "Mistake", "Blunder"};

    return names[mark];
}

const char *chess_mark_sign(chess_mark_t mark)
{
    static const char signs[MARK_KINDS][3] = {"", "?!", "?", "??"};

    return signs[mark];
}

static bool is_short_mate(int score)
{
    return score >= CHESS_MATE - 2 * SHORT_MATE_MOVES;
}

static chess_mark_t mark_of(int best, int played)
{
    if (played >= best) {
        return MARK_NONE;
    }
    const bool slips = (is_short_mate(best) && played < CHESS_MATE_BOUND) ||
                       (is_short_mate(-played) && best > -CHESS_MATE_BOUND);

    return (chess_mark_t)int_clamp((chess_chances(best) - chess_chances(played)) / CHANCES_A_MARK,
                                   slips, MARK_BLUNDER);
}

chess_mark_t chess_review_mark(const chess_review_t *review, int ply)
{
    const chess_review_entry_t *entry = &review->entries[ply];

    return chess_review_knows(review, ply) && ply < review->ply_count
               ? mark_of(entry->score, review_score_of_move(entry[1].score))
               : MARK_NONE;
}

int chess_review_count(const chess_review_t *review, chess_colour_t side, chess_mark_t mark)
{
    int count = 0;

    for (int ply = chess_match_side_at(review->match, 0) != side; ply < review->ply_count;
         ply += 2) {
        count += chess_review_mark(review, ply) == mark;
    }
    return count;
}

int chess_review_score(const chess_review_t *review, int ply)
{
    const int score = review->entries[ply].score;

    return chess_match_side_at(review->match, ply) == CHESS_WHITE ? score : -score;
}

chess_move_t chess_review_best(const chess_review_t *review, int ply)
{
    const chess_review_entry_t *entry = &review->entries[ply];

    return chess_review_knows(review, ply) && ply < review->ply_count &&
                   entry->score == review_score_of_move(entry[1].score)
               ? review->match->moves[ply]
               : entry->rival;
}

static void say_mate(chess_review_note_t *note, const char *verb, int score)
{
    const int moves = chess_score_mate_in(score);

    text_format(note->words, sizeof note->words,
                moves <= COUNTED_MATE_MOVES ? "%s mate in %d" : "%s a forced mate", verb, moves);
}

static void say_trade(chess_review_note_t *note, const char *verb, int prize, int price)
{
    static const char *const names[] = {"",       "a pawn",  "a knight", "a bishop",
                                        "a rook", "a queen", "two pawns"};

    text_format(note->words, sizeof note->words, "%s %s%s%s", verb, names[prize],
                price != CHESS_NO_TYPE ? " for " : "", names[price]);
}

static bool is_prize(int prize)
{
    return prize != CHESS_NO_TYPE && prize != TRADE_UNCLEAR;
}

void chess_review_judge(const chess_review_entry_t *entry, int score_after, bool is_stalemate,
                        chess_review_note_t *note)
{
    note->mark = mark_of(entry->score, review_score_of_move(score_after));
    note->words[0] = '\0';
    if (note->mark == MARK_NONE) {
        return;
    }
    if (is_stalemate) {
        text_format(note->words, sizeof note->words, "gives stalemate");
    } else if (score_after > CHESS_MATE_BOUND) {
        say_mate(note, "allows", score_after);
    } else if (entry->score > CHESS_MATE_BOUND) {
        say_mate(note, "misses", entry->score);
    } else if (is_prize(entry->reply_prize) && entry->rival_prize != TRADE_UNCLEAR) {
        say_trade(note, "loses", entry->reply_prize, entry->reply_price);
    } else if (is_prize(entry->rival_prize) && entry->reply_prize != TRADE_UNCLEAR) {
        say_trade(note, "misses winning", entry->rival_prize, entry->rival_price);
    }
}

void chess_review_note(const chess_review_t *review, int ply, chess_review_note_t *note)
{
    const chess_review_entry_t *entry = &review->entries[ply];
    const chess_move_t best = chess_review_best(review, ply);

    note->score = chess_review_score(review, ply + 1);
    note->better = best != review->match->moves[ply] ? best : CHESS_NO_MOVE;
    note->reply = chess_review_best(review, ply + 1);
    chess_review_judge(entry, entry[1].score,
                       ply + 1 == review->ply_count && review->match->ending == MATCH_STALEMATE,
                       note);
}

static void write_eval(const text_sink_t *sink, int score)
{
    const int mate = chess_score_mate_in(score), size = int_abs(score);

    if (mate != 0) {
        text_print(sink, "[%%eval #%d]", mate);
    } else if (size != CHESS_MATE) {
        text_print(sink, "[%%eval %s%d.%02d]", score < 0 ? "-" : "", size / 100, size % 100);
    }
}

static int write_note(const void *context, int ply, const chess_position_t *position,
                      const text_sink_t *comment)
{
    static const uint8_t glyphs[MARK_KINDS] = {0, 6, 2, 4};
    const chess_review_t *review = context;
    chess_review_note_t note;
    char san[CHESS_SAN_SIZE];

    if (!chess_review_knows(review, int_max(ply, 0))) {
        return 0;
    }
    if (ply == CHESS_PGN_BEFORE_MOVES) {
        write_eval(comment, chess_review_score(review, 0));
        for (chess_colour_t side = CHESS_WHITE; side <= CHESS_BLACK; side++) {
            if (review->accuracy[side] != CHESS_REVIEW_NO_ACCURACY) {
                text_print(comment, " %s's accuracy is %d%%.", chess_words_side(side),
                           review->accuracy[side]);
            }
        }
        return 0;
    }
    chess_review_note(review, ply, &note);
    write_eval(comment, note.score);
    if (note.mark != MARK_NONE) {
        text_print(comment, " %s%s%s. %s was better.", chess_mark_name(note.mark),
                   note.words[0] != '\0' ? ": " : "", note.words,
                   chess_san_write(position, note.better, san));
    }
    return glyphs[note.mark];
}

chess_pgn_notes_t chess_review_pgn_notes(const chess_review_t *review)
{
    return (chess_pgn_notes_t){.context = review, .write = write_note};
}
