/* Any text is refused, or gives a position that can be played on and written back. */
#include "games/chess/rules/fen.h"
#include "games/chess/rules/moves.h"
#include "tests/fuzz/fuzz.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static void check_round_trip(const chess_position_t *position)
{
    char fen[CHESS_FEN_SIZE];
    chess_position_t again;
    const chess_position_error_t error =
        chess_fen_parse(&again, chess_fen_write(position, fen), NULL);
    assert(error == CHESS_POSITION_OK && again.key == position->key);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = strndup((const char *)data, size);
    chess_position_t position;

    if (chess_fen_parse(&position, text, NULL) == CHESS_POSITION_OK) {
        chess_move_t moves[CHESS_MAX_MOVES];
        check_round_trip(&position);
        for (int i = chess_legal_moves(&position, moves) - 1; i >= 0; i--) {
            chess_position_t next = position;
            chess_play(&next, moves[i]);
            check_round_trip(&next);
        }
    }
    free(text);
    return 0;
}
