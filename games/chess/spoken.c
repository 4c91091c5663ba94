#include "games/chess/spoken.h"

#include "games/chess/match/words.h"
#include "games/chess/rules/moves.h"
#include "games/chess/rules/notation.h"

enum { SQUARE_NAME_BYTES = sizeof "e4" };

static const char *const type_names[CHESS_TYPE_COUNT] = {
    [CHESS_PAWN] = "pawn", [CHESS_KNIGHT] = "knight", [CHESS_BISHOP] = "bishop",
    [CHESS_ROOK] = "rook", [CHESS_QUEEN] = "queen",   [CHESS_KING] = "king",
};

static const char *type_on(const chess_position_t *position, int square)
{
    return type_names[chess_piece_type(position->board[square])];
}

static const char *name_of(int square, char out[SQUARE_NAME_BYTES])
{
    chess_square_write(square, out);
    out[SQUARE_NAME_BYTES - 1] = '\0';
    return out;
}

const char *chess_describe_square(const chess_position_t *position,
                                  const chess_selection_t *selection, int square,
                                  char out[GFX_DESCRIPTION_BYTES])
{
    const chess_piece_t piece = position->board[square];
    const bool is_checked = square == position->king[position->side] && chess_in_check(position);
    const char *remark = square == selection->square        ? ", picked up"
                         : selection->targets >> square & 1 ? ", legal move"
                                                            : "";

    if (piece == CHESS_EMPTY) {
        return text_format(out, GFX_DESCRIPTION_BYTES, "empty%s", remark);
    }
    return text_format(out, GFX_DESCRIPTION_BYTES, "%s %s%s%s",
                       chess_piece_colour(piece) == CHESS_WHITE ? "white" : "black",
                       type_on(position, square), is_checked ? ", in check" : "", remark);
}

static void say_path(const text_sink_t *out, const chess_position_t *before, chess_move_t move)
{
    const int from = chess_move_from(move), to = chess_move_to(move);
    char name[SQUARE_NAME_BYTES];

    if (chess_move_kind(move) == CHESS_MOVE_CASTLE) {
        text_print(out, "castles %s", to > from ? "kingside" : "queenside");
        return;
    }
    text_print(out, "%s %s ", type_on(before, from), name_of(from, name));
    if (chess_move_kind(move) == CHESS_MOVE_EN_PASSANT) {
        text_print(out, "to %s, takes pawn en passant", name_of(to, name));
    } else if (chess_is_capture(before, move)) {
        text_print(out, "takes %s on %s", type_on(before, to), name_of(to, name));
    } else {
        text_print(out, "to %s", name_of(to, name));
    }
}

void chess_announce_move(const text_sink_t *out, const char *preface,
                         const chess_position_t *before, chess_move_t move)
{
    chess_position_t after = *before;

    text_print(out, "%s%s ", preface, chess_words_side(before->side));
    say_path(out, before, move);
    if (chess_move_promotion(move) != CHESS_NO_TYPE) {
        text_print(out, ", promotes to %s", type_names[chess_move_promotion(move)]);
    }
    chess_play(&after, move);
    text_print(out, "%s\n", chess_in_check(&after) ? ", check" : "");
}

void chess_announce_ply(const text_sink_t *out, const chess_match_t *match, int ply)
{
    char preface[sizeof "Move 99999: "];
    chess_moment_t before;

    if (ply == 0) {
        text_print(out, "The first position\n");
        return;
    }
    chess_match_recall(match, ply - 1, &before);
    text_format(preface, sizeof preface, "Move %d: ", before.position.move_number);
    chess_announce_move(out, preface, &before.position, match->moves[ply - 1]);
}

void chess_announce_state(const text_sink_t *out, const chess_match_t *match)
{
    char reason[CHESS_WORDS_BYTES];

    if (chess_match_is_over(match)) {
        text_print(out, "%s. %s\n", chess_words_reason(match, reason),
                   chess_words_result(match->tags.result));
    } else {
        text_print(out, "%s\n", chess_words_turn(match->now.position.side));
    }
}

void chess_announce_gesture(const text_sink_t *out, const chess_position_t *position,
                            const chess_hand_t *hand, chess_gesture_t gesture)
{
    const chess_selection_t *selection = &hand->selection;
    char name[SQUARE_NAME_BYTES];

    if (gesture != HAND_LIFTED) {
        text_print(out, "Not a legal move\n");
        return;
    }
    text_print(out, "The %s on %s %s", type_on(position, selection->square),
               name_of(selection->square, name),
               selection->targets != 0 ? "can go to" : "cannot move");
    for (bitboard_t rest = selection->targets; rest != 0;) {
        const int square = bitboard_pop(&rest);
        text_print(out, " %s%s", name_of(square, name), rest != 0 ? "," : "");
    }
    text_print(out, "\n");
}
