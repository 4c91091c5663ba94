/* Cuts the bytes of a file into tokens. pgn_games.c makes games of them. */
#include "games/chess/notation/reader.h"

#include <string.h>

#include "games/chess/notation/pgn_games.h"
#include "games/chess/notation/pgn_tag.h"

_Static_assert(sizeof(chess_reader_t) <= 8 * 1024, "the reader shares the arena with the engine");

enum { FIRST_WIDE_BYTE = 0x80 };

/* How much of "12. N" a comment has shown. */
enum { NUMBERED_NOT, NUMBERED_DIGIT, NUMBERED_DOT, NUMBERED_MOVE };

static const bool ends_word[FIRST_WIDE_BYTE] = {
    ['{'] = true, ['}'] = true, ['('] = true, [')'] = true, ['['] = true,
    [']'] = true, [';'] = true, [','] = true, ['"'] = true, ['$'] = true,
    ['*'] = true, ['%'] = true, ['`'] = true, ['|'] = true, ['>'] = true,
};

/* Bytes that are still to be read: the caller's own, or one that the decoder has made. A step is
 * given at least one, and stops before any outside ASCII unless it passes over them. */
typedef struct {
    const uint8_t *at;
    const uint8_t *end;
    uint32_t offset; /* of `at`, in the file */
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
    piece->offset++;
}

/* Consumes the bytes before `stop`, none of which ends a line. */
static void consume_run(chess_reader_t *reader, piece_t *piece, const uint8_t *stop)
{
    if (stop != piece->at) {
        reader->previous_byte = stop[-1];
        piece->offset += (uint32_t)(stop - piece->at);
        piece->at = stop;
    }
}

static void begin_token(chess_reader_t *reader, uint32_t offset)
{
    chess_token_t *token = &reader->token;

    token->place = (chess_file_place_t){offset, reader->line, reader->decoder.encoding};
    token->length = 0;
    token->is_quoted = token->may_close = token->is_escaping = token->begins_line = false;
    token->has_square = false;
    token->touches_word = reader->previous_byte > ' ';
    token->numbered = NUMBERED_NOT;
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

static chess_read_t take_word(chess_reader_t *reader)
{
    const chess_read_t event = chess_pgn_take_word(reader);

    if (reader->lex == CHESS_LEX_FEN_LINE) {
        reader->token.length = strlen(reader->token.text);
    }
    return event;
}

static chess_read_t end_word(chess_reader_t *reader)
{
    if (end_token(&reader->token) == 0) {
        return CHESS_READ_MORE;
    }
    reader->found_text = true;
    return take_word(reader);
}

static void step_punctuation(chess_reader_t *reader, piece_t *piece)
{
    const uint8_t byte = *piece->at;

    reader->bracket = reader->token.place;
    if (reader->lex == CHESS_LEX_PROSE) {
        reader->lex = byte == '(' ? CHESS_LEX_BRACKETED_PROSE : CHESS_LEX_PROSE;
    } else if (byte == '{' && !reader->found_text) {
        reader->lex = CHESS_LEX_JSON_OR_COMMENT;
        reader->json.length = 0;
        chess_game_txt_add(&reader->json, '{');
    } else if (byte == '{' || byte == '[') {
        reader->lex = byte == '{' ? CHESS_LEX_COMMENT : CHESS_LEX_TAG;
        reader->game.follows_comment |= byte == '{';
    } else if (byte == '}') {
        chess_pgn_take_stray_brace(reader);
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
            reader->lex = ends_line(*piece->at) ? CHESS_LEX_WORDS : reader->lex;
            consume(reader, piece);
        }
        begin_token(reader, piece->offset);
    }
    const uint8_t *at = piece->at;
    for (; at < piece->end && is_plain_word_byte(*at); at++) {
        append(token, *at);
    }
    consume_run(reader, piece, at);

    if (at == piece->end || *at >= FIRST_WIDE_BYTE) {
        return CHESS_READ_MORE;
    }
    if (*at == '*' && token->length == 1 && token->text[0] == '*') {
        token->length = 0; /* Markdown's bold type, and no result */
        consume(reader, piece);
        return CHESS_READ_MORE;
    }
    if (token->length > 0) {
        return end_word(reader);
    }
    step_punctuation(reader, piece);
    return CHESS_READ_MORE;
}

/* A comment that holds moves may be one that was never meant to hold them. */
static void look_for_moves(chess_reader_t *reader, const uint8_t *at, const uint8_t *end)
{
    chess_token_t *token = &reader->token;

    for (uint8_t before = reader->previous_byte; at < end; before = *at++) {
        const bool is_letter = (*at | ('a' - 'A')) >= 'a' && (*at | ('a' - 'A')) <= 'z';

        token->has_square |= before >= 'a' && before <= 'h' && *at >= '1' && *at <= '8';
        if (*at == '{' && reader->lex == CHESS_LEX_COMMENT &&
            (token->has_square || token->numbered == NUMBERED_MOVE)) {
            chess_pgn_take_open_comment(reader);
        }
        if (token->numbered == NUMBERED_MOVE) {
            continue;
        }
        if (*at >= '0' && *at <= '9') {
            token->numbered = NUMBERED_DIGIT;
        } else if (token->numbered != NUMBERED_NOT && *at == '.') {
            token->numbered = NUMBERED_DOT;
        } else if (token->numbered != NUMBERED_DOT || *at != ' ') {
            token->numbered =
                token->numbered == NUMBERED_DOT && is_letter ? NUMBERED_MOVE : NUMBERED_NOT;
        }
    }
    if (reader->lex == CHESS_LEX_SKIPPED_LINE &&
        (token->numbered == NUMBERED_MOVE || (token->has_square && token->touches_word))) {
        chess_pgn_take_hidden_moves(reader);
    }
}

/* Passes over a comment, which ends at '}', or the rest of a line. */
static void step_skipping(chess_reader_t *reader, piece_t *piece)
{
    chess_token_t *token = &reader->token;
    const bool is_comment = reader->lex == CHESS_LEX_COMMENT;
    const uint8_t *at = piece->at;

    if (token->begins_line && (*at == '[' || *at == ' ' || *at == '\t')) {
        if (*at == '[') {
            begin_token(reader, piece->offset);
            reader->lex = CHESS_LEX_TAG_IN_COMMENT;
        }
        consume(reader, piece);
        return;
    }
    while (at < piece->end && *at != '}' && !ends_line(*at)) {
        at++;
    }
    if (reader->mode == CHESS_READ_MOVES) {
        look_for_moves(reader, piece->at, at);
    }
    consume_run(reader, piece, at);
    token->begins_line = is_comment && at < piece->end && *at != '}';
    if (at < piece->end) {
        if (is_comment == (*at == '}')) {
            reader->lex = CHESS_LEX_WORDS;
        }
        consume(reader, piece);
    }
}

static void step_bracketed_prose(chess_reader_t *reader, piece_t *piece)
{
    if (*piece->at == ')') {
        chess_pgn_resume_line(reader);
    } else if (ends_line(*piece->at)) {
        reader->lex = CHESS_LEX_WORDS;
    }
    consume(reader, piece);
}

static chess_read_t end_tag(chess_reader_t *reader)
{
    end_token(&reader->token);
    if (reader->lex == CHESS_LEX_TAG_IN_COMMENT) {
        if (!chess_pgn_tag_is_exact(reader->token.text)) {
            reader->lex = CHESS_LEX_COMMENT;
            return CHESS_READ_MORE;
        }
        chess_pgn_take_open_comment(reader);
    }
    reader->lex = CHESS_LEX_WORDS;
    return chess_pgn_take_tag(reader);
}

/* A tag ends at a ] outside its quotes or else with its line, so a stray quote harms no other. */
static chess_read_t step_tag(chess_reader_t *reader, piece_t *piece)
{
    chess_token_t *token = &reader->token;
    const uint8_t *at = piece->at;

    for (; at < piece->end && !ends_line(*at) && *at < FIRST_WIDE_BYTE; at++) {
        if (*at == '}' && reader->lex == CHESS_LEX_TAG_IN_COMMENT) {
            reader->lex = CHESS_LEX_COMMENT;
            token->length = 0;
            break;
        }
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
    if (at == piece->end || *at >= FIRST_WIDE_BYTE || *at == '}') {
        return CHESS_READ_MORE;
    }
    if (*at == ']') {
        consume(reader, piece);
    } else if (token->length > 0 && token->text[token->length - 1] == ']') {
        token->length--;
    }
    return end_tag(reader);
}

static void end_fen_line(chess_reader_t *reader)
{
    end_token(&reader->token);
    reader->lex = CHESS_LEX_WORDS;
    chess_pgn_take_fen_line(reader);
}

static void step_fen_line(chess_reader_t *reader, piece_t *piece)
{
    chess_token_t *token = &reader->token;
    const uint8_t byte = *piece->at;

    if (ends_line(byte)) {
        end_fen_line(reader);
        return;
    }
    append(token, byte < ' ' ? ' ' : byte);
    consume(reader, piece);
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
    return chess_pgn_take_position(reader, &position, line, cause);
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
    case CHESS_LEX_PROSE:
        return step_words(reader, piece);
    case CHESS_LEX_BRACKETED_PROSE:
        step_bracketed_prose(reader, piece);
        return CHESS_READ_MORE;
    case CHESS_LEX_COMMENT:
    case CHESS_LEX_SKIPPED_LINE:
        step_skipping(reader, piece);
        return CHESS_READ_MORE;
    case CHESS_LEX_TAG:
    case CHESS_LEX_TAG_IN_COMMENT:
        return step_tag(reader, piece);
    case CHESS_LEX_FEN_LINE:
        step_fen_line(reader, piece);
        return CHESS_READ_MORE;
    case CHESS_LEX_JSON_OR_COMMENT:
    case CHESS_LEX_JSON:
        return step_json(reader, piece);
    case CHESS_LEX_ENDED:
        break;
    }
    return CHESS_READ_END;
}

static bool needs_no_decoding(const chess_reader_t *reader, uint8_t byte)
{
    return reader->decoder.encoding == CHESS_UTF8 &&
           (byte < FIRST_WIDE_BYTE || reader->lex == CHESS_LEX_COMMENT ||
            reader->lex == CHESS_LEX_SKIPPED_LINE);
}

/* A step on one character from the decoder. Returns whether that is used up. */
static bool step_character(chess_reader_t *reader, uint32_t code, uint32_t offset,
                           chess_read_t *event)
{
    chess_token_t *token = &reader->token;
    const bool in_word = reader->lex == CHESS_LEX_WORDS || reader->lex == CHESS_LEX_PROSE;
    const bool in_tag = reader->lex == CHESS_LEX_TAG || reader->lex == CHESS_LEX_TAG_IN_COMMENT;
    const bool is_space = chess_is_wide_space(code);
    const bool is_kept = is_space ? in_tag && token->is_quoted
                                  : in_tag || in_word || reader->lex == CHESS_LEX_FEN_LINE;

    if (code < FIRST_WIDE_BYTE || !is_kept) {
        const uint8_t byte = code < FIRST_WIDE_BYTE ? (uint8_t)code : is_space ? ' ' : '?';
        piece_t piece = {&byte, &byte + 1, offset};
        *event = step(reader, &piece);
        return piece.at == piece.end;
    }
    if (in_word && token->length == 0) {
        begin_token(reader, offset);
    }
    if (token->length + TEXT_UTF8_BYTES_MAX < CHESS_READ_TOKEN_BYTES) {
        token->length = (size_t)(text_write_utf8(token->text + token->length, code) - token->text);
    }
    token->may_close = token->is_escaping = false;
    reader->previous_byte = FIRST_WIDE_BYTE;
    return true;
}

static chess_read_t end_file(chess_reader_t *reader)
{
    if (reader->lex == CHESS_LEX_WORDS || reader->lex == CHESS_LEX_PROSE) {
        const chess_read_t event = end_word(reader);
        if (event != CHESS_READ_MORE) {
            return event;
        }
    }
    const chess_lex_t inside = reader->lex;
    if (inside == CHESS_LEX_FEN_LINE) {
        end_fen_line(reader);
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
    reader->decoder.encoding = (chess_encoding_t)place.encoding;
    reader->found_text = place.offset > 0; /* so a '{' there begins a comment, never JSON */
}

chess_read_t chess_reader_feed(chess_reader_t *reader, const void *bytes, size_t size)
{
    chess_decoder_t *decoder = &reader->decoder;
    chess_read_t event = CHESS_READ_MORE;

    if (reader->tag_is_waiting) {
        reader->tag_is_waiting = false;
        chess_pgn_take_tag(reader);
    }
    if (reader->word_is_waiting) {
        reader->word_is_waiting = false;
        take_word(reader);
    }
    piece_t piece = {bytes, size > 0 ? (const uint8_t *)bytes + size : bytes, reader->offset};
    while (event == CHESS_READ_MORE && (piece.at < piece.end || decoder->count > 0)) {
        if (decoder->count == 0 && needs_no_decoding(reader, *piece.at)) {
            event = step(reader, &piece);
            continue;
        }
        const uint32_t offset = piece.offset - (uint32_t)decoder->count;
        uint32_t code;
        const int count = chess_decoder_peek(decoder, offset == 0, size == 0, &code);
        if (count > 0) {
            chess_decoder_drop(decoder, step_character(reader, code, offset, &event) ? count : 0);
        } else if (piece.at < piece.end) {
            decoder->held[decoder->count++] = *piece.at++;
            piece.offset++;
        } else {
            break;
        }
    }
    reader->offset = piece.offset;
    return size == 0 && event == CHESS_READ_MORE ? end_file(reader) : event;
}
