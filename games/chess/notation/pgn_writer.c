#include "games/chess/notation/pgn_writer.h"

#include <string.h>

#include "games/chess/notation/san.h"
#include "games/chess/rules/fen.h"

enum { LINE_COLUMNS = 79, NUMBERED_MOVE_BYTES = sizeof "9999... " + CHESS_SAN_SIZE };

enum { PLIES_A_SLICE = 40 };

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

    *writer = (chess_pgn_writer_t){.position = *start};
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

/* Returns the column after `text`. */
static size_t write_wrapped(const text_sink_t *sink, size_t column, const char *text)
{
    const bool wraps = column + 1 + strlen(text) > LINE_COLUMNS;

    text_print(sink, "%s%s", wraps ? "\n" : (column > 0 ? " " : ""), text);
    return (wraps || column == 0 ? 0 : column + 1) + strlen(text);
}

bool chess_pgn_write_moves(chess_pgn_writer_t *writer, const text_sink_t *sink,
                           const chess_move_t *moves, int move_count, pgn_result_t result)
{
    chess_position_t *position = &writer->position;

    for (int i = 0; i < PLIES_A_SLICE && writer->ply < move_count; i++, writer->ply++) {
        const bool is_white = position->side == CHESS_WHITE;
        char san[CHESS_SAN_SIZE];
        char numbered[NUMBERED_MOVE_BYTES];
        const char *text = chess_san_write(position, moves[writer->ply], san);

        if (is_white || writer->ply == 0) {
            text = text_format(numbered, sizeof numbered, "%d%s %s", position->move_number,
                               is_white ? "." : "...", san);
        }
        writer->column = write_wrapped(sink, writer->column, text);
        chess_play(position, moves[writer->ply]);
    }
    if (writer->ply < move_count) {
        return true;
    }
    write_wrapped(sink, writer->column, chess_pgn_result_text(result));
    text_print(sink, "\n\n");
    return false;
}
