#include "games/chess/notation/pgn_writer.h"

#include <string.h>

#include "games/chess/notation/san.h"
#include "games/chess/rules/fen.h"
#include "kit/base/maths.h"

enum { LINE_COLUMNS = 79, NUMBERED_MOVE_BYTES = sizeof "9999... " + CHESS_SAN_SIZE };

enum { PLIES_A_SLICE = 40, NOTED_PLIES_A_SLICE = 10 };

static bool is_plain(char letter)
{
    return (uint8_t)letter >= ' ' && letter != '\x7F' && letter != '"' && letter != '\\';
}

static void write_tag(const text_sink_t *sink, const char *name, const char *value)
{
    text_print(sink, "[%s \"", name);
    while (*value != '\0') {
        size_t plain = 0;
        while (is_plain(value[plain])) {
            plain++;
        }
        sink->write(sink->context, value, plain);
        value += plain;
        if (*value != '\0') {
            text_print(sink, "%s", *value == '"' ? "\\\"" : *value == '\\' ? "\\\\" : " ");
            value++;
        }
    }
    text_print(sink, "\"]\n");
}

void chess_pgn_write_tags(chess_pgn_writer_t *writer, const text_sink_t *sink,
                          const pgn_tags_t *tags, const chess_position_t *start)
{
    char fen[CHESS_FEN_SIZE];

    *writer = (chess_pgn_writer_t){.position = *start, .needs_number = true};
    for (int i = 0; i < PGN_ROSTER_TAGS; i++) {
        const char *name = chess_roster_tags[i], *value = chess_tags_get(tags, name);
        write_tag(sink, name,
                  value[0] != '\0'           ? value
                  : text_equal(name, "Date") ? "????.??.??"
                                             : "?");
    }
    write_tag(sink, "Result", chess_pgn_result_text(tags->result));
    if (strcmp(chess_fen_write(start, fen), CHESS_START_FEN) != 0) {
        write_tag(sink, "SetUp", "1");
        write_tag(sink, "FEN", fen);
    }
    for (const char *name = NULL; (name = chess_tags_next(tags, name)) != NULL;) {
        if (!chess_tags_is_roster(name)) {
            write_tag(sink, name, chess_tags_value_of(name));
        }
    }
    text_print(sink, "\n");
}

static void write_wrapped(chess_pgn_writer_t *writer, const text_sink_t *sink, const char *text,
                          size_t length)
{
    if (writer->column > 0) {
        const bool wraps = writer->column + 1 + length > LINE_COLUMNS;

        sink->write(sink->context, wraps ? "\n" : " ", 1);
        writer->column = wraps ? 0 : writer->column + 1;
    }
    sink->write(sink->context, text, length);
    writer->column += length;
}

static void write_note(chess_pgn_writer_t *writer, const text_sink_t *sink, int ply)
{
    char comment[CHESS_PGN_COMMENT_BYTES];
    char text[CHESS_PGN_COMMENT_BYTES + sizeof "{  }"];
    text_buffer_t buffer;
    const text_sink_t gather = text_buffer_open(&buffer, comment, sizeof comment);
    const int glyph = writer->notes.write(writer->notes.context, ply, &writer->position, &gather);

    if (glyph != 0) {
        write_wrapped(writer, sink, text, strlen(text_format(text, sizeof text, "$%d", glyph)));
    }
    if (buffer.length == 0) {
        return;
    }
    /* A [%command] stays whole and beside the brace: a line that began with it would pass for a
     * tag. */
    size_t length = strlen("{ ") + strcspn(comment, comment[0] == '[' ? "]" : " ");
    text_format(text, sizeof text, "{ %s }", comment);
    for (const char *word = text; *word != '\0'; length = 0) {
        length += strcspn(word + length, " ");
        length += word[length] == ' ' && word[length + 1] == '}' ? strlen(" }") : 0;
        write_wrapped(writer, sink, word, length);
        word += length + (word[length] == ' ');
    }
    writer->needs_number = true;
}

bool chess_pgn_write_moves(chess_pgn_writer_t *writer, const text_sink_t *sink,
                           const chess_move_t *moves, int move_count, pgn_result_t result)
{
    chess_position_t *position = &writer->position;
    const bool has_notes = writer->notes.write != NULL;
    const int end =
        int_min(writer->ply + (has_notes ? NOTED_PLIES_A_SLICE : PLIES_A_SLICE), move_count);

    if (has_notes && writer->ply == 0) {
        write_note(writer, sink, CHESS_PGN_BEFORE_MOVES);
    }
    for (; writer->ply < end; writer->ply++) {
        const bool is_white = position->side == CHESS_WHITE;
        char san[CHESS_SAN_SIZE];
        char numbered[NUMBERED_MOVE_BYTES];
        const char *text = chess_san_write(position, moves[writer->ply], san);

        if (is_white || writer->needs_number) {
            text = text_format(numbered, sizeof numbered, "%d%s %s", position->move_number,
                               is_white ? "." : "...", san);
        }
        write_wrapped(writer, sink, text, strlen(text));
        writer->needs_number = false;
        if (has_notes) {
            write_note(writer, sink, writer->ply);
        }
        chess_play(position, moves[writer->ply]);
    }
    if (writer->ply < move_count) {
        return true;
    }
    const char *ending = chess_pgn_result_text(result);
    write_wrapped(writer, sink, ending, strlen(ending));
    text_print(sink, "\n\n");
    return false;
}
