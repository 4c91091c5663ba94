/* Any bytes as GAME.TXT. A position that is accepted must be written and read back unchanged. */
#include <assert.h>

#include "games/chess/notation/game_txt.h"
#include "tests/fuzz/fuzz.h"

static bool parse(const void *text, size_t size, chess_position_t *position)
{
    static game_txt_parser_t parser;
    uint32_t line = 1;

    parser.length = 0;
    for (size_t i = 0; i < size; i++) {
        chess_game_txt_add(&parser, ((const char *)text)[i]);
    }
    return chess_game_txt_parse(&parser, position, &line) == NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    chess_position_t position;
    chess_position_t again;
    char text[GAME_TXT_BYTES_MAX];
    text_buffer_t buffer;
    const text_sink_t sink = text_buffer_open(&buffer, text, sizeof text);

    if (parse(data, size, &position)) {
        chess_game_txt_write(&sink, &position);
        assert(parse(text, buffer.length, &again) && again.key == position.key);
    }
    return 0;
}
