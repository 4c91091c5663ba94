#include "tests/chess_notation/read_all.h"

#include <assert.h>
#include <string.h>

#include "games/chess/notation/pgn_writer.h"
#include "games/chess/rules/fen.h"

chess_read_t read_next(chess_reader_t *reader, const void *file, size_t size, size_t piece_bytes)
{
    chess_read_t event;

    do {
        const size_t left = size - reader->offset;
        event = chess_reader_feed(reader, (const char *)file + reader->offset,
                                  left < piece_bytes ? left : piece_bytes);
    } while (event == CHESS_READ_MORE);
    return event;
}

static void assert_same_game(const chess_record_t *a, const chess_record_t *b)
{
    assert(a->start.key == b->start.key && a->end.key == b->end.key);
    assert(a->end.move_number == b->end.move_number && a->tags.result == b->tags.result);
    assert(a->move_count == b->move_count);
    assert(memcmp(a->moves, b->moves, (size_t)a->move_count * sizeof *a->moves) == 0);
}

static void assert_same_event(chess_read_t event, const chess_reader_t *a, chess_read_t other,
                              const chess_reader_t *b)
{
    assert(event == other);
    if (event == CHESS_READ_GAME) {
        assert_same_game(&a->record, &b->record);
        assert(a->record.tags.size == b->record.tags.size && chess_tags_are_sound(&a->record.tags));
        assert(memcmp(a->record.tags.text, b->record.tags.text, a->record.tags.size) == 0);
    } else {
        assert(a->error.line == b->error.line && strcmp(a->error.cause, b->error.cause) == 0);
    }
}

void write_all(const text_sink_t *sink, const chess_record_t *record)
{
    chess_pgn_writer_t writer;

    chess_pgn_write_tags(&writer, sink, &record->tags, &record->start);
    while (chess_pgn_write_moves(&writer, sink, record->moves, record->move_count,
                                 record->tags.result)) {
    }
}

static void assert_survives_writing(const chess_record_t *record)
{
    static char text[16 * CHESS_RECORD_PLIES_MAX];
    static chess_reader_t again;
    text_buffer_t buffer;
    const text_sink_t sink = text_buffer_open(&buffer, text, sizeof text);

    write_all(&sink, record);
    chess_reader_start(&again, CHESS_READ_MOVES, CHESS_FILE_START);
    assert(read_next(&again, text, buffer.length, SIZE_MAX) == CHESS_READ_GAME);
    assert_same_game(record, &again.record);
}

const char *read_all(const void *file, size_t size)
{
    static chess_reader_t whole, bytewise, index, resumed;
    static char text[8192];
    text_buffer_t buffer;
    const text_sink_t sink = text_buffer_open(&buffer, text, sizeof text);
    char fen[CHESS_FEN_SIZE];

    chess_reader_start(&whole, CHESS_READ_MOVES, CHESS_FILE_START);
    chess_reader_start(&bytewise, CHESS_READ_MOVES, CHESS_FILE_START);
    chess_reader_start(&index, CHESS_READ_INDEX, CHESS_FILE_START);
    for (chess_read_t event; (event = read_next(&whole, file, size, SIZE_MAX)) != CHESS_READ_END;) {
        assert_same_event(event, &whole, read_next(&bytewise, file, size, 1), &bytewise);
        const chess_read_t listed = read_next(&index, file, size, 7);
        if (listed == CHESS_READ_GAME) {
            chess_reader_start(&resumed, CHESS_READ_MOVES, index.record.place);
            assert_same_event(event, &whole, read_next(&resumed, file, size, SIZE_MAX), &resumed);
        } else {
            assert_same_event(event, &whole, listed, &index);
        }
        text_print(&sink, "%s", buffer.length > 0 ? "\n" : "");
        if (event == CHESS_READ_GAME) {
            assert_survives_writing(&whole.record);
            text_print(&sink, "%s", chess_fen_write(&whole.record.end, fen));
        } else {
            text_print(&sink, "%u: %s", (unsigned)whole.error.line, whole.error.cause);
        }
    }
    assert(read_next(&index, file, size, 7) == CHESS_READ_END);
    return text;
}
