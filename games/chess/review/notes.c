/* What a review has found, as marks, words and PGN. */
#include "games/chess/match/words.h"
#include "games/chess/notation/san.h"
#include "games/chess/review/entry.h"
#include "kit/base/maths.h"

enum {
    SHORT_MATE_MOVES = 3,   /* to miss or allow one is a slip, however the game stands */
    COUNTED_MATE_MOVES = 4, /* a longer one may not be the shortest */
    LEAST_CP_A_PAWN = 40,
    MATERIAL_CP = 190,
    LOPSIDED_CP = 400, /* past this, lines give material away too freely to prove a small loss */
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

chess_mark_t chess_review_mark_between(int best, int played)
{
    if (played >= best) {
        return MARK_NONE;
    }
    const bool slips = (is_short_mate(best) && played < CHESS_MATE_BOUND) ||
                       (is_short_mate(-played) && best > -LOOK_CP_MAX);
    const chess_mark_t mark = chess_chances_mark(chess_chances(best) - chess_chances(played));

    return mark == MARK_NONE && slips ? MARK_INACCURACY : mark;
}

chess_mark_t chess_review_mark(const chess_review_t *review, int ply)
{
    const chess_review_entry_t *entry = &review->entries[ply];

    return chess_review_knows(review, ply) && ply < review->ply_count
               ? chess_review_mark_between(entry->score, review_score_of_move(entry[1].score))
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
    return review->entries[ply].best;
}

static void say_mate(const text_sink_t *words, const char *verb, int score)
{
    const int moves = chess_score_mate_in(score);

    text_print(words, moves <= COUNTED_MATE_MOVES ? "%s mate in %d" : "%s a forced mate", verb,
               moves);
}

/* Material is named only if the other of the two lines does not share in the loss or the gain, and
 * if it is about what the scores say that the move cost. One pawn is not named: it is too often a
 * gambit, or won back past the search's sight. */
static void say_material(const text_sink_t *words, const chess_review_entry_t *before,
                         const chess_review_entry_t *after)
{
    const int missed = chess_trade_profit(before->gain);
    const int lost = chess_trade_profit(after->punishment);
    const chess_trade_t trade = lost >= missed ? after->punishment : before->gain;
    const int pawns = int_max(missed, lost), cost_cp = before->score + after->score;
    const bool fits = chess_trade_names_piece(trade)
                          ? cost_cp >= int_min(pawns * LEAST_CP_A_PAWN, MATERIAL_CP)
                          : int_abs(before->score) < LOPSIDED_CP && cost_cp >= MATERIAL_CP;

    if (pawns > 1 && 2 * (missed + lost) > pawns && fits) {
        text_print(words, lost >= missed ? "loses " : "misses winning ");
        chess_trade_write(trade, words);
    }
}

void chess_review_judge(const chess_review_entry_t *before, const chess_review_entry_t *after,
                        chess_colour_t side, chess_move_t move, chess_review_note_t *note)
{
    const int played = review_score_of_move(after->score);
    const bool is_best = move == before->best || played >= before->score;
    text_buffer_t buffer;
    const text_sink_t words = text_buffer_open(&buffer, note->words, sizeof note->words);

    note->mark = chess_review_mark_between(before->score, played);
    note->score = side == CHESS_WHITE ? -after->score : after->score;
    note->better = is_best ? CHESS_NO_MOVE : before->best;
    if (note->mark == MARK_NONE) {
        return;
    }
    if (after->best == CHESS_NO_MOVE) {
        text_print(&words, "gives stalemate");
    } else if (after->score > CHESS_MATE_BOUND) {
        say_mate(&words, "allows", after->score);
    } else if (before->score > CHESS_MATE_BOUND) {
        say_mate(&words, "misses", before->score);
    } else {
        say_material(&words, before, after);
    }
}

void chess_review_note(const chess_review_t *review, int ply, chess_review_note_t *note)
{
    chess_review_judge(&review->entries[ply], &review->entries[ply + 1],
                       chess_match_side_at(review->match, ply), review->match->moves[ply], note);
}

static void write_eval(const text_sink_t *sink, int score)
{
    const char *sign = score < 0 ? "-" : "";
    const int size = int_abs(score);

    if (size < CHESS_MATE_BOUND) {
        text_print(sink, "[%%eval %s%d.%02d]", sign, size / 100, size % 100);
    } else if (size != CHESS_MATE) {
        text_print(sink, "[%%eval #%s%d]", sign, chess_score_mate_in(size));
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
