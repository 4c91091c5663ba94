#include "games/chess/puzzles/epd.h"

#include <string.h>

#include "games/chess/notation/pgn_word.h"
#include "games/chess/notation/san.h"

static bool begins_with(const char *text, const char *mark)
{
    return *text == *mark && strncmp(text, mark, strlen(mark)) == 0;
}

/* What follows an operation's name, or NULL. Text in quotes names no operation. */
static const char *operands_of(const chess_record_t *record, const char name[3])
{
    enum { SMALL = 'a' - 'A' };
    bool is_quoted = false;

    for (const char *at = record->fen_line + record->operations_at;
         record->operations_at > 0 && *at != '\0'; at++) {
        /* A spreadsheet doubles the quotes in a cell, and a word processor curls them. */
        if (*at == '"' || begins_with(at, "“") || begins_with(at, "”")) {
            is_quoted = is_quoted ? at[-1] == '"' && at[1] != ';' : at[-1] == ' ';
        }
        if (!is_quoted && strchr(" ;,\"", at[-1]) != NULL && (at[0] | SMALL) == name[0] &&
            (at[1] | SMALL) == name[1] && strchr(" ;,:", at[2]) != NULL) {
            at += 2 + strspn(at + 2, " ,:\"");
            return begins_with(at, "“") ? at + strlen("“") : at;
        }
    }
    return NULL;
}

bool chess_epd_is_puzzle(const chess_record_t *record)
{
    return operands_of(record, "bm") != NULL;
}

void chess_epd_name(const chess_record_t *record, char out[EPD_NAME_BYTES])
{
    const char *id = operands_of(record, "id");

    text_format(out, EPD_NAME_BYTES, "%.*s",
                id != NULL ? text_whole_bytes(id, EPD_NAME_BYTES - 1) : 0, id != NULL ? id : "");
    while (*out != '\0' && *out != '"' && *out != ';' && !begins_with(out, "”")) {
        out++;
    }
    *out = '\0';
}

static bool fail(chess_reader_t *reader, const char *word, const char *cause)
{
    reader->error.line = reader->record.place.line;
    text_format(reader->error.cause, sizeof reader->error.cause,
                word[0] != '\0' ? "the best move \"%s\" %s" : "%s%s", word, cause);
    return false;
}

bool chess_epd_read(chess_reader_t *reader, chess_puzzle_t *puzzle)
{
    static const char *const causes[] = {
        [CHESS_SAN_NOT_A_MOVE] = "is not a move",
        [CHESS_SAN_ILLEGAL] = "is illegal",
        [CHESS_SAN_AMBIGUOUS] = "is ambiguous",
        [CHESS_SAN_NO_PROMOTION] = "names no piece to promote to",
    };
    const char *at = operands_of(&reader->record, "bm");
    int count = 0;

    *puzzle = (chess_puzzle_t){.start = reader->record.start, .ply_count = 2};
    for (size_t length; at != NULL && (length = strcspn(at, " ,;\"")) > 0;
         at += length + strspn(at + length, " ,\"")) {
        char word[2 * CHESS_SAN_SIZE];

        text_format(word, sizeof word, "%.*s",
                    text_whole_bytes(at, length < sizeof word ? (int)length : (int)sizeof word - 1),
                    at);
        if (text_equal(word, "id")) { /* the semicolon is often forgotten */
            break;
        }
        if (count == PUZZLE_ANSWERS_MAX) {
            return fail(reader, word, "is one too many");
        }
        const chess_san_error_t error = chess_san_parse(
            &puzzle->start, chess_pgn_word_read(word).text, &puzzle->answers[count++]);
        if (error != CHESS_SAN_OK) {
            return fail(reader, word, causes[error]);
        }
    }
    puzzle->line[1] = puzzle->answers[0];
    return count > 0 || fail(reader, "", "no best move (bm) is given");
}
