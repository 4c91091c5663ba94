/* Cuts the bytes of a file into tokens. pgn_games.c makes games of them. */
#include "games/chess/notation/reader.h"

#include <string.h>

#include "games/chess/notation/pgn_games.h"
#include "games/chess/notation/pgn_word.h"

_Static_assert(sizeof(chess_reader_t) <= 5 * 1024, "the reader shares the arena with the engine");

enum { FIRST_WIDE_BYTE = 0x80, UTF16_MARK_MIN = 0xFE };

static const bool ends_word[FIRST_WIDE_BYTE] = {
    ['{'] = true, ['}'] = true, ['('] = true, [')'] = true, ['['] = true, [']'] = true,
    [';'] = true, [','] = true, ['"'] = true, ['$'] = true, ['*'] = true, ['%'] = true,
};

/* The part of the caller's bytes that is still to be read. It is never empty on entry to a step. */
typedef struct {
    const uint8_t *at;
    const uint8_t *end;
} piece_t;

static bool ends_line(uint8_t byte)
{
    return byte == '\n' || byte == '\r';
}

static bool is_plain_word_byte(uint8_t byte)
{
    return byte > ' ' && byte < FIRST_WIDE_BYTE && !ends_word[byte];
}

/* Lines end in LF, CR LF or CR. */
static void consume(chess_reader_t *reader, piece_t *piece)
{
    const uint8_t byte = *piece->at++;

    reader->line += byte == '\r' || (byte == '\n' && reader->previous_byte != '\r');
    reader->previous_byte = byte;
    reader->offset++;
}

/* Consumes the bytes before `stop`, none of which ends a line. */
static void consume_run(chess_reader_t *reader, piece_t *piece, const uint8_t *stop)
{
    if (stop != piece->at) {
        reader->previous_byte = stop[-1];
        reader->offset += (uint32_t)(stop - piece->at);
        piece->at = stop;
    }
}

static void begin_token(chess_reader_t *reader, chess_lex_t lex)
{
    chess_token_t *token = &reader->token;

    reader->lex = lex;
    token->place = (chess_file_place_t){reader->offset, reader->line};
    token->length = 0;
    token->is_quoted = token->may_close = token->is_escaping = false;
}

static void append(chess_token_t *token, uint8_t byte)
{
    if (token->length < CHESS_READ_TOKEN_BYTES - 1) {
        token->text[token->length++] = (char)byte;
    }
}

/* Returns the token's length, and empties it for the next. Its text stays until then. */
static size_t end_token(chess_token_t *token)
{
    const size_t length = token->length;

    token->text[length] = '\0';
    token->length = 0;
    return length;
}

static chess_read_t end_word(chess_reader_t *reader)
{
    const size_t length = end_token(&reader->token);

    if (length == 0) {
        return CHESS_READ_MORE;
    }
    reader->found_text = true;
    const chess_read_t event = chess_pgn_take_word(reader);
    if (reader->lex == CHESS_LEX_FEN_LINE) {
        reader->token.length = length;
    }
    return event;
}

static chess_read_t step_wide_byte(chess_reader_t *reader, piece_t *piece)
{
    chess_token_t *token = &reader->token;

    if (reader->offset == 0 && *piece->at >= UTF16_MARK_MIN) {
        reader->lex = CHESS_LEX_ENDED;
        return chess_pgn_take_position(reader, CHESS_FILE_START, NULL, 1,
                                       "the file is UTF-16; save it as UTF-8");
    }
    append(token, *piece->at);
    consume(reader, piece);
    const size_t space = chess_pgn_word_trailing_space(token->text, token->length);
    if (space == 0) {
        return CHESS_READ_MORE;
    }
    token->length -= space;
    const chess_read_t event = end_word(reader);
    if (reader->lex == CHESS_LEX_FEN_LINE) {
        append(token, ' ');
    }
    return event;
}

static void step_punctuation(chess_reader_t *reader, piece_t *piece)
{
    const uint8_t byte = *piece->at;

    if (byte == '{' && !reader->found_text) {
        reader->lex = CHESS_LEX_JSON_OR_COMMENT;
        reader->json.length = 0;
        chess_game_txt_add(&reader->json, '{');
    } else if (byte == '{' || byte == '[') {
        reader->lex = byte == '{' ? CHESS_LEX_COMMENT : CHESS_LEX_TAG;
    } else if (byte == ';' || byte == '%') {
        reader->lex = CHESS_LEX_SKIPPED_LINE;
    } else if (byte == '(') {
        chess_pgn_open_variation(reader);
    } else if (byte == ')') {
        chess_pgn_close_variation(reader);
    } else if (byte == '$' || byte == '*') {
        append(&reader->token, byte);
    }
    reader->found_text = true;
    consume(reader, piece);
}

static chess_read_t step_words(chess_reader_t *reader, piece_t *piece)
{
    chess_token_t *token = &reader->token;

    if (token->length == 0) {
        while (piece->at < piece->end && *piece->at <= ' ') {
            consume(reader, piece);
        }
        begin_token(reader, CHESS_LEX_WORDS);
    }
    const uint8_t *at = piece->at;
    for (; at < piece->end && is_plain_word_byte(*at); at++) {
        append(token, *at);
    }
    consume_run(reader, piece, at);

    if (at == piece->end) {
        return CHESS_READ_MORE;
    }
    if (*at >= FIRST_WIDE_BYTE) {
        return step_wide_byte(reader, piece);
    }
    if (token->length > 0) {
        return end_word(reader);
    }
    step_punctuation(reader, piece);
    return CHESS_READ_MORE;
}

/* Passes over a comment, which ends at '}', or the rest of a line. */
static void step_skipping(chess_reader_t *reader, piece_t *piece)
{
    const bool is_comment = reader->lex == CHESS_LEX_COMMENT;
    const uint8_t *at = piece->at;

    while (at < piece->end && *at != '}' && !ends_line(*at)) {
        at++;
    }
    consume_run(reader, piece, at);
    if (at < piece->end) {
        if (is_comment == (*at == '}')) {
            reader->lex = CHESS_LEX_WORDS;
        }
        consume(reader, piece);
    }
}

/* A tag ends at a ] outside its quotes or else with its line, so a stray quote harms no other. */
static chess_read_t step_tag(chess_reader_t *reader, piece_t *piece)
{
    chess_token_t *token = &reader->token;
    const uint8_t *at = piece->at;

    for (; at < piece->end && !ends_line(*at); at++) {
        if (*at == ']' && (token->may_close || !token->is_quoted)) {
            break;
        }
        if (*at == '"' && !token->is_escaping) {
            token->may_close = token->is_quoted;
            token->is_quoted = true;
        } else if (*at > ' ') {
            token->may_close = false;
        }
        token->is_escaping = *at == '\\' && !token->is_escaping;
        append(token, *at != '\0' ? *at : ' ');
    }
    consume_run(reader, piece, at);
    if (at == piece->end) {
        return CHESS_READ_MORE;
    }
    if (*at == ']') {
        consume(reader, piece);
    } else if (token->length > 0 && token->text[token->length - 1] == ']') {
        token->length--;
    }
    end_token(token);
    reader->lex = CHESS_LEX_WORDS;
    return chess_pgn_take_tag(reader);
}

static chess_read_t end_fen_line(chess_reader_t *reader)
{
    end_token(&reader->token);
    reader->lex = CHESS_LEX_WORDS;
    return chess_pgn_take_fen_line(reader);
}

static chess_read_t step_fen_line(chess_reader_t *reader, piece_t *piece)
{
    chess_token_t *token = &reader->token;
    const uint8_t byte = *piece->at;

    if (ends_line(byte)) {
        return end_fen_line(reader);
    }
    /* Quotes and commas end the FEN, as the semicolon of EPD does. */
    append(token, byte == '"' || byte == ',' ? ';' : (byte < ' ' ? ' ' : byte));
    const size_t space = chess_pgn_word_trailing_space(token->text, token->length);
    if (space > 0) {
        token->length -= space;
        append(token, ' ');
    }
    consume(reader, piece);
    return CHESS_READ_MORE;
}

/* JSON and a PGN comment both begin with '{'. Only JSON goes on with a quoted name and a colon. */
static chess_lex_t tell_json_from_comment(chess_token_t *token, uint8_t byte)
{
    if (byte <= ' ') {
        return CHESS_LEX_JSON_OR_COMMENT;
    }
    if (token->may_close) {
        return byte == ':' ? CHESS_LEX_JSON : CHESS_LEX_COMMENT;
    }
    if (byte == '"') {
        token->may_close = token->is_quoted;
        token->is_quoted = true;
    }
    return token->is_quoted && byte != '}' ? CHESS_LEX_JSON_OR_COMMENT : CHESS_LEX_COMMENT;
}

static chess_read_t end_json(chess_reader_t *reader)
{
    chess_position_t position;
    uint32_t line = reader->token.place.line;
    const char *cause = chess_game_txt_parse(&reader->json, &position, &line);

    reader->lex = CHESS_LEX_ENDED;
    return chess_pgn_take_position(reader, CHESS_FILE_START, &position, line, cause);
}

static chess_read_t step_json(chess_reader_t *reader, piece_t *piece)
{
    const uint8_t byte = *piece->at;
    const uint32_t line = reader->line;

    if (reader->lex == CHESS_LEX_JSON_OR_COMMENT) {
        reader->lex = tell_json_from_comment(&reader->token, byte);
    }
    if (reader->lex == CHESS_LEX_COMMENT) {
        return CHESS_READ_MORE;
    }
    consume(reader, piece);
    chess_game_txt_add(&reader->json,
                       reader->line != line ? '\n' : (ends_line(byte) ? ' ' : (char)byte));
    const bool is_full = reader->json.length == GAME_TXT_BYTES_MAX;
    return is_full && reader->lex == CHESS_LEX_JSON ? end_json(reader) : CHESS_READ_MORE;
}

static chess_read_t step(chess_reader_t *reader, piece_t *piece)
{
    switch (reader->lex) {
    case CHESS_LEX_WORDS:
        return step_words(reader, piece);
    case CHESS_LEX_COMMENT:
    case CHESS_LEX_SKIPPED_LINE:
        step_skipping(reader, piece);
        return CHESS_READ_MORE;
    case CHESS_LEX_TAG:
        return step_tag(reader, piece);
    case CHESS_LEX_FEN_LINE:
        return step_fen_line(reader, piece);
    case CHESS_LEX_JSON_OR_COMMENT:
    case CHESS_LEX_JSON:
        return step_json(reader, piece);
    case CHESS_LEX_ENDED:
        break;
    }
    return CHESS_READ_END;
}

static chess_read_t end_file(chess_reader_t *reader)
{
    if (reader->lex == CHESS_LEX_WORDS) {
        const chess_read_t event = end_word(reader);
        if (event != CHESS_READ_MORE) {
            return event;
        }
    }
    const chess_lex_t inside = reader->lex;
    if (inside == CHESS_LEX_FEN_LINE) {
        return end_fen_line(reader);
    }
    if (inside == CHESS_LEX_JSON || inside == CHESS_LEX_JSON_OR_COMMENT) {
        return end_json(reader);
    }
    reader->lex = CHESS_LEX_ENDED;
    return inside == CHESS_LEX_ENDED ? CHESS_READ_END : chess_pgn_take_end(reader, inside);
}

void chess_reader_start(chess_reader_t *reader, chess_read_mode_t mode, chess_file_place_t place)
{
    memset(reader, 0, sizeof *reader);
    reader->mode = mode;
    reader->offset = place.offset;
    reader->line = place.line;
    reader->found_text = place.offset > 0; /* so a '{' there begins a comment, never JSON */
}

chess_read_t chess_reader_feed(chess_reader_t *reader, const void *bytes, size_t size)
{
    chess_read_t event = CHESS_READ_MORE;

    if (reader->tag_is_waiting) {
        reader->tag_is_waiting = false;
        chess_pgn_take_tag(reader);
    }
    if (reader->word_is_waiting) {
        reader->word_is_waiting = false;
        chess_pgn_take_word(reader);
    }
    if (size == 0) {
        return end_file(reader);
    }
    piece_t piece = {bytes, (const uint8_t *)bytes + size};
    while (event == CHESS_READ_MORE && piece.at < piece.end) {
        event = step(reader, &piece);
    }
    return event;
}
