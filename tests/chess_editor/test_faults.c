/* Why a position is impossible. */
#include <string.h>

#include "games/chess/editor/fault.h"
#include "games/chess/rules/fen.h"
#include "games/chess/rules/moves.h"
#include "games/chess/rules/notation.h"
#include "kit/base/maths.h"
#include "kit/base/random.h"
#include "tests/support/test.h"

/* From a FEN's first four fields, unchecked. */
static chess_setup_t setup_of(const char *fen)
{
    chess_setup_t setup = {0};

    for (int cell = 0; *fen != ' '; fen++) {
        if (*fen >= '1' && *fen <= '8') {
            cell += *fen - '0';
        } else if (*fen != '/') {
            setup.board[cell++ ^ CHESS_FLIP_RANK] = chess_piece_from_letter(*fen);
        }
    }
    setup.side = fen[1] == 'w' ? CHESS_WHITE : CHESS_BLACK;
    for (int right = 0; right < 4; right++) {
        setup.castling |= (uint8_t)((strchr(fen, "KQkq"[right]) != NULL) << right);
    }
    setup.en_passant = (uint8_t)chess_square_parse(strrchr(fen, ' ') + 1);
    return setup;
}

static const char *fault_of(const chess_setup_t *setup)
{
    static chess_fault_t fault;

    chess_fault_find(&fault, setup, &(chess_position_t){0});
    return fault.text;
}

TEST(each_kind_of_fault_has_its_reason)
{
    static const char impossible_check[] = "No last move could have given Black this check.";
    static const char *const cases[][2] = {
        {"8/8/8/8/8/8/8/8 w - -", "White has no king."},
        {"k6k/8/8/8/8/8/8/K7 w - -", "Black has more than one king."},
        {"8/8/8/3kK3/8/8/8/8 w - -", "The kings stand side by side."},
        {"k7/8/8/8/8/8/8/K6p w - -", "Black has a pawn on the first or last rank."},
        {"k7/8/8/8/8/P7/PPPPPPPP/K7 w - -", "White has more than 8 pawns."},
        {"k7/8/8/8/8/7N/PPPPPPPP/RNBQKBNR w - -", "White has more than 16 pieces."},
        {"k7/8/8/8/8/8/PPPPPPPP/2QQK3 w - -", "White has more promoted pieces than missing pawns."},
        {"k7/8/8/8/8/8/PPPPPPPP/B1B1K3 w - -",
         "White has more promoted pieces than missing pawns."},
        {"k7/8/8/8/8/8/1PPPPPPP/B1B1K3 w - -", ""},
        {"k7/8/8/8/8/8/8/R3K3 w - -", "Black is in check, but it is the other side's turn."},
        {"4k3/8/3N1N2/8/8/8/8/K3R3 b - -", "Black is in check from more than two pieces."},
        {"4k3/8/3N1N2/8/8/8/8/K7 b - -", impossible_check},
        {"4k3/3P4/5N2/8/8/8/8/K7 b - -", impossible_check},
        {"R3k2R/8/8/8/8/8/8/K7 b - -", impossible_check},
        {"8/8/8/8/8/3k4/4P3/K7 b - -", impossible_check},
        {"4k3/8/5N2/8/8/8/8/K3R3 b - -", ""},
        {"3Rk3/8/8/1B6/8/8/8/K7 b - -", ""},    /* d7-d8=R */
        {"8/4k3/3P4/8/8/8/8/K3R3 b - -", ""},   /* e5xd6 */
        {"8/5k2/4P3/8/8/1B6/8/K4R2 b - -", ""}, /* f5xe6 */
        {"8/8/4Pk2/8/8/8/1B6/K4R2 b - -", ""},  /* f5xe6 en passant opened both lines */
        {"8/8/8/8/8/8/8/k4RK1 b - -", ""},      /* by castling */
        {"4k3/8/8/8/8/8/8/4K1R1 w K -",
         "White cannot castle unless its king and that rook are at home."},
        {"r2k4/8/8/8/8/8/8/4K3 w q -",
         "Black cannot castle unless its king and that rook are at home."},
        {"4k3/8/8/3pP3/8/8/8/4K3 w - d6", ""},
        {"4k3/3n4/8/3pP3/8/8/8/4K3 w - d6",
         "En passant: Black has not just moved a pawn two squares there."},
        {"4k3/8/8/3pP3/8/8/8/r3K3 w - d6",
         "En passant: White was in check before that pawn moved."},
        {"2b1k3/8/8/3pP3/8/7K/8/8 w - d6", ""},
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        const chess_setup_t setup = setup_of(cases[i][0]);

        if (strcmp(fault_of(&setup), cases[i][1]) != 0) {
            fail_msg("%s: \"%s\"", cases[i][0], fault_of(&setup));
        }
    }
}

TEST(nothing_that_a_game_reaches_is_refused)
{
    random_t random = random_seeded(1);
    int double_checks = 0;

    for (int game = 0; game < 100; game++) {
        chess_position_t position;
        chess_move_t moves[CHESS_MAX_MOVES];

        chess_position_start(&position);
        for (int ply = 0, count; ply < 250 && (count = chess_legal_moves(&position, moves)) > 0;
             ply++) {
            for (int i = 0; i < count; i++) {
                chess_position_t after = position;
                char fen[CHESS_FEN_SIZE];

                chess_play(&after, moves[i]);
                chess_setup_t setup = {
                    .side = after.side, .castling = after.castling, .en_passant = after.en_passant};
                memcpy(setup.board, after.board, sizeof setup.board);
                if ((chess_in_check(&after) || i == 0) && fault_of(&setup)[0] != '\0') {
                    fail_msg("%s: %s", chess_fen_write(&after, fen), fault_of(&setup));
                }
                double_checks += bitboard_has_several(chess_checkers(&after));
            }
            chess_play(&position, moves[random_below(&random, (uint32_t)count)]);
        }
    }
    assert_true(double_checks > 50);
}

/* Tries every earlier square for every piece, with and without a capture, and plays forwards. */
static bool follows_a_move(const chess_setup_t *setup)
{
    const chess_colour_t mover = chess_opponent(setup->side);

    for (int way = 0; way < 2 * CHESS_SQUARES * CHESS_SQUARES * CHESS_KING; way++) {
        const int to = way % CHESS_SQUARES, from = way / CHESS_SQUARES % CHESS_SQUARES;
        const bool promotes = way / (CHESS_SQUARES * CHESS_SQUARES) % 2;
        const chess_type_t taken = (chess_type_t)(way / (2 * CHESS_SQUARES * CHESS_SQUARES));
        const chess_piece_t piece = setup->board[to];

        if (piece == CHESS_EMPTY || chess_piece_colour(piece) != mover ||
            setup->board[from] != CHESS_EMPTY) {
            continue;
        }
        chess_setup_t earlier = *setup;
        chess_position_t position;
        earlier.side = mover;
        earlier.board[from] = promotes ? chess_piece(mover, CHESS_PAWN) : piece;
        earlier.board[to] = taken != CHESS_NO_TYPE ? chess_piece(setup->side, taken) : CHESS_EMPTY;
        if (chess_position_build(&position, &earlier) == CHESS_POSITION_OK &&
            chess_find_move(&position, from, to,
                            promotes ? chess_piece_type(piece) : CHESS_NO_TYPE) != CHESS_NO_MOVE) {
            return true;
        }
    }
    return false;
}

TEST(a_check_is_refused_just_when_no_move_leads_to_it)
{
    random_t random = random_seeded(2);

    for (int refused = 0, passed = 0; refused < 150;) {
        chess_setup_t setup = {.side = (chess_colour_t)(refused % 2),
                               .en_passant = CHESS_NO_SQUARE};
        chess_position_t position;
        char fen[CHESS_FEN_SIZE];

        setup.board[random_below(&random, CHESS_SQUARES)] = chess_piece(setup.side, CHESS_KING);
        for (int i = 0; i < 7; i++) {
            setup.board[random_below(&random, CHESS_SQUARES)] =
                chess_piece(chess_opponent(setup.side),
                            i == 0 ? CHESS_KING : random_between(&random, CHESS_PAWN, CHESS_QUEEN));
        }
        if (chess_position_build(&position, &setup) != CHESS_POSITION_OK ||
            !chess_in_check(&position)) {
            continue;
        }
        const bool is_refused = fault_of(&setup)[0] != '\0';
        if (is_refused == follows_a_move(&setup)) {
            fail_msg("after %d, %s: \"%s\"", passed, chess_fen_write(&position, fen),
                     fault_of(&setup));
        }
        *(is_refused ? &refused : &passed) += 1;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_fault_has_its_reason),
        cmocka_unit_test(nothing_that_a_game_reaches_is_refused),
        cmocka_unit_test(a_check_is_refused_just_when_no_move_leads_to_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
