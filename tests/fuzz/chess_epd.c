/* A line that is taken as a puzzle must be one that its best moves solve. */
#include <assert.h>

#include "games/chess/puzzles/epd.h"
#include "games/chess/rules/moves.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static chess_reader_t reader;
    chess_read_t event;

    chess_reader_start(&reader, CHESS_READ_MOVES, CHESS_FILE_START);
    while ((event = chess_reader_feed(&reader, data + reader.offset, size - reader.offset)) !=
           CHESS_READ_END) {
        chess_puzzle_t puzzle;
        char name[EPD_NAME_BYTES];

        if (event == CHESS_READ_GAME && chess_epd_read(&reader, &puzzle)) {
            chess_epd_name(&reader.record, name);
            assert(chess_epd_is_puzzle(&reader.record));
            assert(chess_is_legal(&puzzle.start, puzzle.line[1]));
            const bool solves = chess_puzzle_answer(&puzzle, 1, puzzle.answers[0]);
            assert(solves);
        }
    }
    return 0;
}
