#include "games/chess/notation/pgn_writer.h"

#include <string.h>

#include "games/chess/notation/san.h"
#include "games/chess/rules/fen.h"

enum { LINE_COLUMNS = 79, NUMBERED_MOVE_BYTES = sizeof "9999... " + CHESS_SAN_SIZE };

static void write_tag(const text_sink_t *sink, const char *name, const char *value,
                      const char *unknown)
{
    text_print(sink, "[%s \"", name);
    for (const char *at = value[0] != '\0' ? value : unknown; *at != '\0'; at++) {
        const bool is_control = (unsigned char)*at < ' ' || *at == '\x7F';
        text_print(sink, *at == '"' || *at == '\\' ? "\\%c" : "%c", is_control ? ' ' : *at);
    }
    text_print(sink, "\"]\n");
}

static void write_tags(const text_sink_t *sink, const pgn_tags_t *tags,
                       const chess_position_t *start)
{
    char fen[CHESS_FEN_SIZE];

    write_tag(sink, "Event", tags->event, "?");
    write_tag(sink, "Site", tags->site, "?");
    write_tag(sink, "Date", tags->date, "????.??.??");
    write_tag(sink, "Round", tags->round, "?");
    write_tag(sink, "White", tags->white, "?");
    write_tag(sink, "Black", tags->black, "?");
    write_tag(sink, "Result", chess_pgn_result_text(tags->result), "");
    if (strcmp(chess_fen_write(start, fen), CHESS_START_FEN) != 0) {
        write_tag(sink, "SetUp", "1", "");
        write_tag(sink, "FEN", fen, "");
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

void chess_pgn_write(const text_sink_t *sink, const pgn_tags_t *tags, const chess_position_t *start,
                     const chess_move_t *moves, int move_count)
{
    chess_position_t position = *start;
    size_t column = 0;

    write_tags(sink, tags, start);
    for (int i = 0; i < move_count; i++) {
        const bool is_white = position.side == CHESS_WHITE;
        char san[CHESS_SAN_SIZE];
        char numbered[NUMBERED_MOVE_BYTES];

        chess_san_write(&position, moves[i], san);
        text_format(numbered, sizeof numbered, "%d%s %s", position.move_number,
                    is_white ? "." : "...", san);
        column = write_wrapped(sink, column, is_white || i == 0 ? numbered : san);
        chess_play(&position, moves[i]);
    }
    write_wrapped(sink, column, chess_pgn_result_text(tags->result));
    text_print(sink, "\n\n");
}
