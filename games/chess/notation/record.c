#include "games/chess/notation/record.h"

const char *chess_pgn_result_text(pgn_result_t result)
{
    static const char *const texts[] = {
        [PGN_UNFINISHED] = "*",
        [PGN_WHITE_WON] = "1-0",
        [PGN_BLACK_WON] = "0-1",
        [PGN_DRAWN] = "1/2-1/2",
    };
    return texts[result];
}
