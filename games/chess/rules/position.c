#include "games/chess/rules/position.h"

#include "games/chess/rules/repeat.h"

#include <stddef.h>
#include <string.h>

/* A position's key is the XOR of one random number for each fact about it (Zobrist hashing). The
 * numbers come from scrambling a counter. */
#define FOLD(x) ((x) ^ (x) >> 31)
#define SCRAMBLE(n)                                                                                \
    FOLD(FOLD(FOLD(((n) + 1) * UINT64_C(0x9e3779b97f4a7c15)) * UINT64_C(0xbf58476d1ce4e5b9)) *     \
         UINT64_C(0x94d049bb133111eb))
#define KEY(row, n) SCRAMBLE((row)*64 + (n))

static const uint64_t piece_keys[CHESS_PIECE_KINDS][CHESS_SQUARES] = {
    ROW_OF_64(KEY, 0), ROW_OF_64(KEY, 1), ROW_OF_64(KEY, 2),  ROW_OF_64(KEY, 3),
    ROW_OF_64(KEY, 4), ROW_OF_64(KEY, 5), ROW_OF_64(KEY, 6),  ROW_OF_64(KEY, 7),
    ROW_OF_64(KEY, 8), ROW_OF_64(KEY, 9), ROW_OF_64(KEY, 10), ROW_OF_64(KEY, 11)};
static const uint64_t castling_keys[16] = {REPEAT_8(KEY, 12, 0), REPEAT_8(KEY, 12, 8)};
static const uint64_t en_passant_keys[8] = {REPEAT_8(KEY, 13, 0)};
static const uint64_t black_to_move_key = KEY(14, 0);

enum { A1 = 0, E1 = 4, H1 = 7, A8 = 56, E8 = 60, H8 = 63 };

/* The rights lost when a move starts or ends on a square. */
static const uint8_t castling_lost[CHESS_SQUARES] = {
    [A1] = CHESS_WHITE_QUEENSIDE,
    [E1] = CHESS_WHITE_QUEENSIDE | CHESS_WHITE_KINGSIDE,
    [H1] = CHESS_WHITE_KINGSIDE,
    [A8] = CHESS_BLACK_QUEENSIDE,
    [E8] = CHESS_BLACK_QUEENSIDE | CHESS_BLACK_KINGSIDE,
    [H8] = CHESS_BLACK_KINGSIDE};

CHESS_INLINE uint64_t piece_key(chess_piece_t piece, int square)
{
    return piece_keys[piece - CHESS_FIRST_PIECE][square];
}

CHESS_INLINE void toggle(chess_position_t *position, chess_piece_t piece, bitboard_t squares)
{
    position->by_type[CHESS_NO_TYPE] ^= squares;
    position->by_type[chess_piece_type(piece)] ^= squares;
    position->by_colour[chess_piece_colour(piece)] ^= squares;
}

CHESS_INLINE void put(chess_position_t *position, chess_piece_t piece, int square)
{
    toggle(position, piece, bitboard_of(square));
    position->board[square] = piece;
    position->piece_count++;
}

CHESS_INLINE void take(chess_position_t *position, chess_piece_t piece, int square)
{
    toggle(position, piece, bitboard_of(square));
    position->board[square] = CHESS_EMPTY;
    position->piece_count--;
}

CHESS_INLINE void slide(chess_position_t *position, chess_piece_t piece, int from, int to)
{
    toggle(position, piece, bitboard_of(from) | bitboard_of(to));
    position->board[from] = CHESS_EMPTY;
    position->board[to] = piece;
    if (chess_piece_type(piece) == CHESS_KING) {
        position->king[chess_piece_colour(piece)] = (uint8_t)to;
    }
}

bitboard_t chess_attackers(const chess_position_t *position, int square, chess_colour_t by,
                           bitboard_t occupied)
{
    const bitboard_view_t *view = &chess_bitboard_views[square];
    const bitboard_t *type = position->by_type;
    const bitboard_t theirs = position->by_colour[by];
    bitboard_t found =
        theirs & ((view->pawn[chess_opponent(by)] & type[CHESS_PAWN]) |
                  (view->knight & type[CHESS_KNIGHT]) | (view->king & type[CHESS_KING]));

    /* Usually no slider shares a line with the square, and the look-ups can be skipped. */
    const bitboard_t bishops = theirs & (type[CHESS_BISHOP] | type[CHESS_QUEEN]);
    if (bishops & (view->diagonal | view->antidiagonal)) {
        found |= bishops & bitboard_bishop_attacks(square, occupied);
    }
    const bitboard_t rooks = theirs & (type[CHESS_ROOK] | type[CHESS_QUEEN]);
    if (rooks & (view->rank | bitboard_file_of(square))) {
        found |= rooks & bitboard_rook_attacks(square, occupied);
    }
    return found;
}

/* A square that nobody can legally use is not recorded, lest it hide a repetition. */
static void offer_en_passant(chess_position_t *position, int target)
{
    const chess_colour_t us = position->side;
    const chess_colour_t them = chess_opponent(us);
    const bitboard_t victim = bitboard_of(chess_en_passant_victim(target));
    bitboard_t capturers =
        chess_bitboard_views[target].pawn[them] & chess_pieces(position, us, CHESS_PAWN);

    while (capturers) {
        const bitboard_t after = chess_occupied(position) ^ bitboard_of(bitboard_pop(&capturers)) ^
                                 bitboard_of(target) ^ victim;
        if ((chess_attackers(position, position->king[us], them, after) & ~victim) == 0) {
            position->en_passant = (uint8_t)target;
            position->key ^= en_passant_keys[chess_file(target)];
            return;
        }
    }
}

enum { COUNTERS_AT = offsetof(chess_position_t, halfmove_clock) };
_Static_assert(offsetof(chess_position_t, king) == COUNTERS_AT + sizeof(uint64_t), "copied as one");

/* Returns the new key, for the caller to finish and store. */
CHESS_INLINE uint64_t hand_over_turn(chess_position_t *position, chess_undo_t *undo)
{
    uint64_t key = undo->key = position->key;
    memcpy(&undo->counters, (char *)position + COUNTERS_AT, sizeof undo->counters);

    if (position->en_passant != CHESS_NO_SQUARE) {
        key ^= en_passant_keys[chess_file(position->en_passant)];
        position->en_passant = CHESS_NO_SQUARE;
    }
    if (position->halfmove_clock < CHESS_MAX_COUNTER) {
        position->halfmove_clock++;
    }
    if (position->side == CHESS_BLACK && position->move_number < CHESS_MAX_COUNTER) {
        position->move_number++;
    }
    position->side ^= 1u;
    return key ^ black_to_move_key;
}

CHESS_INLINE void take_back_turn(chess_position_t *position, const chess_undo_t *undo)
{
    position->key = undo->key;
    memcpy((char *)position + COUNTERS_AT, &undo->counters, sizeof undo->counters);
}

/* What castling, en passant and promotion do once the moving piece has arrived. */
static void finish_special(chess_position_t *position, chess_move_t move, chess_undo_t *undo)
{
    const int to = chess_move_to(move);
    const chess_piece_t mover = position->board[to];
    const chess_colour_t us = chess_piece_colour(mover);

    if (chess_move_kind(move) == CHESS_MOVE_CASTLE) {
        const chess_move_t hop = chess_castling_rook_move(move);
        const chess_piece_t rook = chess_piece(us, CHESS_ROOK);
        slide(position, rook, chess_move_from(hop), chess_move_to(hop));
        position->key ^=
            piece_key(rook, chess_move_from(hop)) ^ piece_key(rook, chess_move_to(hop));
    } else if (chess_move_kind(move) == CHESS_MOVE_EN_PASSANT) {
        undo->captured = chess_piece(chess_opponent(us), CHESS_PAWN);
        take(position, undo->captured, chess_en_passant_victim(to));
        position->key ^= piece_key(undo->captured, chess_en_passant_victim(to));
    } else {
        const chess_piece_t promoted = chess_piece(us, chess_move_promotion(move));
        take(position, mover, to);
        put(position, promoted, to);
        position->key ^= piece_key(mover, to) ^ piece_key(promoted, to);
    }
}

void chess_make(chess_position_t *position, chess_move_t move, chess_undo_t *undo)
{
    const int from = chess_move_from(move);
    const int to = chess_move_to(move);
    const chess_piece_t mover = position->board[from];
    const chess_piece_t captured = position->board[to];

    uint64_t key = hand_over_turn(position, undo);
    undo->captured = captured;
    if (captured != CHESS_EMPTY) {
        take(position, captured, to);
        key ^= piece_key(captured, to);
        position->halfmove_clock = 0;
    }
    position->key = key ^ piece_key(mover, from) ^ piece_key(mover, to);
    slide(position, mover, from, to);

    const unsigned lost = position->castling & (castling_lost[from] | castling_lost[to]);
    if (lost != 0) {
        position->key ^=
            castling_keys[position->castling] ^ castling_keys[position->castling ^ lost];
        position->castling ^= lost;
    }
    if (chess_move_kind(move) != CHESS_MOVE_PLAIN) {
        finish_special(position, move, undo);
    }
    if (chess_piece_type(mover) == CHESS_PAWN) {
        position->halfmove_clock = 0;
        if ((from ^ to) == 16) {
            offer_en_passant(position, (from + to) / 2);
        }
    }
}

void chess_unmake(chess_position_t *position, chess_move_t move, const chess_undo_t *undo)
{
    const int to = chess_move_to(move);
    int captured_on = to;

    if (chess_move_kind(move) == CHESS_MOVE_PLAIN) {
        /* The common case, tested first. */
    } else if (chess_move_kind(move) == CHESS_MOVE_EN_PASSANT) {
        captured_on = chess_en_passant_victim(to);
    } else if (chess_move_kind(move) == CHESS_MOVE_CASTLE) {
        const chess_move_t hop = chess_castling_rook_move(move);
        slide(position, position->board[chess_move_to(hop)], chess_move_to(hop),
              chess_move_from(hop));
    } else {
        take(position, position->board[to], to);
        put(position, chess_piece(chess_opponent(position->side), CHESS_PAWN), to);
    }
    slide(position, position->board[to], to, chess_move_from(move));
    if (undo->captured != CHESS_EMPTY) {
        put(position, undo->captured, captured_on);
    }
    take_back_turn(position, undo);
}

void chess_play(chess_position_t *position, chess_move_t move)
{
    chess_undo_t unused;
    chess_make(position, move, &unused);
}

void chess_make_pass(chess_position_t *position, chess_undo_t *undo)
{
    position->key = hand_over_turn(position, undo);
    undo->captured = CHESS_EMPTY;
}

void chess_unmake_pass(chess_position_t *position, const chess_undo_t *undo)
{
    take_back_turn(position, undo);
}

bool chess_is_dead_material(const chess_position_t *position)
{
    const bitboard_t others = chess_occupied(position) ^ position->by_type[CHESS_KING];
    if (others == position->by_type[CHESS_KNIGHT]) {
        return !bitboard_has_several(others);
    }
    return others == position->by_type[CHESS_BISHOP] &&
           ((others & BITBOARD_LIGHT_SQUARES) == 0 || (others & ~BITBOARD_LIGHT_SQUARES) == 0);
}

uint8_t chess_possible_castling(const chess_piece_t board[CHESS_SQUARES])
{
    unsigned lost = 0;
    for (int square = 0; square < CHESS_SQUARES; square++) {
        const chess_piece_t at_home =
            chess_piece(square < A8 ? CHESS_WHITE : CHESS_BLACK,
                        square == E1 || square == E8 ? CHESS_KING : CHESS_ROOK);
        lost |= board[square] == at_home ? 0u : castling_lost[square];
    }
    return (uint8_t)(~lost & (castling_lost[E1] | castling_lost[E8]));
}

/* Every piece beyond the first set must once have been a pawn. */
static bool army_is_possible(const chess_position_t *position, chess_colour_t colour)
{
    static const int at_start[CHESS_TYPE_COUNT] = {
        [CHESS_KNIGHT] = 2, [CHESS_BISHOP] = 2, [CHESS_ROOK] = 2, [CHESS_QUEEN] = 1};
    int pawns = 0;
    for (chess_type_t type = CHESS_PAWN; type < CHESS_KING; type++) {
        const int extra = bitboard_count(chess_pieces(position, colour, type)) - at_start[type];
        pawns += extra > 0 ? extra : 0;
    }
    return pawns <= 8;
}

static chess_position_error_t place_pieces(chess_position_t *position, const chess_piece_t *board)
{
    for (int square = 0; square < CHESS_SQUARES; square++) {
        const chess_piece_t piece = board[square];
        if (piece == CHESS_EMPTY) {
            continue;
        }
        if (piece < CHESS_FIRST_PIECE || piece >= CHESS_FIRST_PIECE + CHESS_PIECE_KINDS) {
            return CHESS_POSITION_BAD_PIECE;
        }
        put(position, piece, square);
        position->key ^= piece_key(piece, square);
    }
    for (chess_colour_t colour = CHESS_WHITE; colour <= CHESS_BLACK; colour++) {
        const bitboard_t kings = chess_pieces(position, colour, CHESS_KING);
        if (bitboard_count(kings) != 1) {
            return CHESS_POSITION_KING_COUNT;
        }
        if (!army_is_possible(position, colour)) {
            return CHESS_POSITION_TOO_MANY_PIECES;
        }
        position->king[colour] = (uint8_t)bitboard_first(kings);
    }
    const bool stranded = position->by_type[CHESS_PAWN] & (BITBOARD_RANK(0) | BITBOARD_RANK(7));
    return stranded ? CHESS_POSITION_PAWN_ON_BACK_RANK : CHESS_POSITION_OK;
}

static bool pawn_just_passed(const chess_setup_t *setup)
{
    const int target = setup->en_passant;
    if (chess_rank(chess_square_for(setup->side, target)) != 5) {
        return false;
    }
    const int victim = chess_en_passant_victim(target);
    return setup->board[victim] == chess_piece(chess_opponent(setup->side), CHESS_PAWN) &&
           setup->board[target] == CHESS_EMPTY && setup->board[2 * target - victim] == CHESS_EMPTY;
}

static chess_position_error_t check_state(const chess_position_t *built, const chess_setup_t *setup)
{
    if (setup->side != CHESS_WHITE && setup->side != CHESS_BLACK) {
        return CHESS_POSITION_BAD_SIDE;
    }
    if (setup->halfmove_clock > CHESS_MAX_COUNTER || setup->move_number > CHESS_MAX_COUNTER) {
        return CHESS_POSITION_BAD_COUNTER;
    }
    if (chess_attackers(built, built->king[chess_opponent(setup->side)], setup->side,
                        chess_occupied(built))) {
        return CHESS_POSITION_WRONG_SIDE_IN_CHECK;
    }
    if (bitboard_count(chess_checkers(built)) > 2) {
        return CHESS_POSITION_TOO_MANY_CHECKS;
    }
    if (setup->en_passant != CHESS_NO_SQUARE && !pawn_just_passed(setup)) {
        return CHESS_POSITION_IMPOSSIBLE_EN_PASSANT;
    }
    return CHESS_POSITION_OK;
}

chess_position_error_t chess_position_build(chess_position_t *position, const chess_setup_t *setup)
{
    chess_position_t built = {
        .side = (uint8_t)setup->side,
        .castling = setup->castling & chess_possible_castling(setup->board),
        .en_passant = CHESS_NO_SQUARE,
        .halfmove_clock = setup->halfmove_clock,
        .move_number = setup->move_number > 0 ? setup->move_number : 1,
    };
    chess_position_error_t error = place_pieces(&built, setup->board);
    if (error == CHESS_POSITION_OK) {
        error = check_state(&built, setup);
    }
    if (error != CHESS_POSITION_OK) {
        return error;
    }
    built.key ^=
        castling_keys[built.castling] ^ (built.side == CHESS_BLACK ? black_to_move_key : 0);
    if (setup->en_passant != CHESS_NO_SQUARE) {
        offer_en_passant(&built, setup->en_passant);
    }
    *position = built;
    return CHESS_POSITION_OK;
}
