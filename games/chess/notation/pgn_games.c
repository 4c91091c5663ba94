#include "games/chess/notation/pgn_games.h"

#include <string.h>

#include "games/chess/notation/pgn_tag.h"
#include "games/chess/notation/pgn_word.h"
#include "games/chess/notation/san.h"
#include "games/chess/rules/fen.h"
#include "games/chess/rules/moves.h"
#include "kit/base/maths.h"

enum { QUOTED_BYTES_MAX = 24 };

/* Keeps a game's first fault. `quoted` is the file's own text, which goes before the cause. */
static void fail_quoting(chess_reader_t *reader, uint32_t line, const char *quoted,
                         const char *cause)
{
    if (reader->game.has_failed) {
        return;
    }
    reader->game.has_failed = true;
    reader->error.line = line;
    text_format(reader->error.cause, sizeof reader->error.cause,
                quoted[0] != '\0' ? "\"%.*s\" %s" : "%.*s%s", QUOTED_BYTES_MAX, quoted, cause);
    for (char *at = reader->error.cause; *at != '\0'; at++) {
        *at = *at < ' ' || *at > '~' ? '?' : *at;
    }
}

static void fail(chess_reader_t *reader, uint32_t line, const char *cause)
{
    fail_quoting(reader, line, "", cause);
}

static bool checks_moves(const chess_reader_t *reader)
{
    return reader->mode == CHESS_READ_MOVES && !reader->game.has_failed;
}

static void begin_game(chess_reader_t *reader, chess_file_place_t place)
{
    chess_record_t *record = &reader->record;

    reader->game = (chess_progress_t){.is_open = true};
    record->place = place;
    memset(&record->tags, 0, sizeof record->tags);
    record->move_count = 0;
    if (reader->mode == CHESS_READ_MOVES) {
        chess_position_start(&record->start);
        record->end = record->start;
    }
}

static chess_read_t end_game(chess_reader_t *reader)
{
    if (reader->game.variation_depth > 0) {
        fail(reader, reader->game.variation_line, "a variation is cut off before its )");
    }
    const bool refused = reader->game.has_failed && reader->mode == CHESS_READ_MOVES;

    reader->game = (chess_progress_t){0};
    reader->found_game = true;
    return refused ? CHESS_READ_ERROR : CHESS_READ_GAME;
}

chess_read_t chess_pgn_take_position(chess_reader_t *reader, chess_file_place_t place,
                                     const chess_position_t *position, uint32_t line,
                                     const char *cause)
{
    begin_game(reader, place);
    if (cause != NULL) {
        fail(reader, line, cause);
    } else {
        reader->record.start = reader->record.end = *position;
    }
    return end_game(reader);
}

chess_read_t chess_pgn_take_fen_line(chess_reader_t *reader)
{
    chess_position_t position;
    const char *rest = "";
    chess_position_error_t error = chess_fen_parse(&position, reader->token.text, &rest);

    /* The operations of EPD change nothing, but moves would. */
    if (error == CHESS_POSITION_OK &&
        (strncmp(rest, "moves", strlen("moves")) == 0 || (rest[0] >= '0' && rest[0] <= '9'))) {
        error = CHESS_POSITION_EXTRA_TEXT;
    }
    return chess_pgn_take_position(reader, reader->token.place, &position, reader->line,
                                   error == CHESS_POSITION_OK ? NULL
                                                              : chess_position_error_text(error));
}

/* A record holds only legal moves, so the game starts afresh from the position after a pass. */
static void play_pass(chess_reader_t *reader, const char *text)
{
    chess_record_t *record = &reader->record;
    const chess_position_t *before = &record->end;
    chess_setup_t setup = {
        .side = chess_opponent(before->side),
        .castling = before->castling,
        .en_passant = CHESS_NO_SQUARE,
        .halfmove_clock = (uint16_t)int_min(before->halfmove_clock + 1, CHESS_MAX_COUNTER),
        .move_number = (uint16_t)int_min(before->move_number + before->side, CHESS_MAX_COUNTER),
    };

    memcpy(setup.board, before->board, sizeof setup.board);
    if (chess_position_build(&record->start, &setup) != CHESS_POSITION_OK) {
        fail_quoting(reader, reader->line, text, "is illegal: a side in check cannot pass");
    }
    record->end = record->start;
    record->move_count = 0;
}

static void play_move(chess_reader_t *reader, const char *text)
{
    static const char *const causes[] = {
        [CHESS_SAN_NOT_A_MOVE] = "is not a move",
        [CHESS_SAN_ILLEGAL] = "is illegal",
        [CHESS_SAN_AMBIGUOUS] = "is ambiguous",
        [CHESS_SAN_NO_PROMOTION] = "does not say what the pawn becomes",
    };
    chess_record_t *record = &reader->record;
    chess_move_t move;
    char cause[CHESS_READ_CAUSE_BYTES];
    const chess_san_error_t error = chess_san_parse(&record->end, text, &move);

    if (error != CHESS_SAN_OK) {
        text_format(cause, sizeof cause, "%s (%s's move %d)", causes[error],
                    record->end.side == CHESS_WHITE ? "White" : "Black", record->end.move_number);
        fail_quoting(reader, reader->line, text, cause);
    } else if (record->move_count == CHESS_RECORD_PLIES_MAX) {
        fail(reader, reader->line,
             text_format(cause, sizeof cause, "the game is longer than the limit of %d plies",
                         CHESS_RECORD_PLIES_MAX));
    } else {
        record->moves[record->move_count++] = move;
        chess_play(&record->end, move);
    }
}

/* A mistyped move nearly always keeps its digit; a word of prose has none. */
static bool is_prose(const pgn_word_t *word)
{
    return word->kind == PGN_WORD_OTHER && strpbrk(word->text, "0123456789") == NULL &&
           !chess_san_looks_like_move(word->text);
}

/* As in a list of openings, which has a game on each line and no results. */
static bool begins_again(const chess_progress_t *game, const pgn_word_t *word)
{
    return word->number == 1 && game->move_words > 1 && !game->has_prose &&
           (word->kind == PGN_WORD_NUMBER ||
            (chess_san_looks_like_move(word->text) && strchr(word->text, '/') == NULL));
}

static chess_read_t take_game_word(chess_reader_t *reader, const pgn_word_t *word)
{
    chess_progress_t *game = &reader->game;

    if (!game->has_tags && is_prose(word)) {
        game->has_prose = true;
        if (game->move_words == 0) { /* "1. Introduction" */
            *game = (chess_progress_t){0};
            reader->lex = CHESS_LEX_SKIPPED_LINE;
            return CHESS_READ_MORE;
        }
    }
    if (begins_again(game, word)) {
        if (!game->has_tags) {
            reader->word_is_waiting = true;
            return end_game(reader);
        }
        fail(reader, reader->line, "the moves start again at 1 before the game's result");
    }
    /* After a move, a lone N marks a novelty. In a move's place it is a knight that came apart. */
    if (word->kind == PGN_WORD_REMARK && strcmp(word->text, "N") == 0 &&
        (game->ends_in_number || word->number > 0)) {
        fail_quoting(reader, reader->line, word->text, "is not a move");
    }
    game->ends_in_number = word->kind == PGN_WORD_NUMBER;
    game->move_words += word->kind == PGN_WORD_OTHER || word->kind == PGN_WORD_PASS;
    if (word->kind == PGN_WORD_RESULT) {
        if (word->result != PGN_UNFINISHED) {
            reader->record.tags.result = word->result;
        }
        return end_game(reader);
    }
    if (word->kind == PGN_WORD_PASS && checks_moves(reader)) {
        play_pass(reader, word->text);
    } else if (word->kind == PGN_WORD_OTHER && checks_moves(reader)) {
        play_move(reader, word->text);
    }
    return CHESS_READ_MORE;
}

/* Between games, a line's first word tells a position, a game without tags, or prose. */
static chess_read_t take_first_word(chess_reader_t *reader)
{
    char *text = reader->token.text;

    if (chess_pgn_word_is_fen_board(text)) {
        reader->lex = CHESS_LEX_FEN_LINE;
        return CHESS_READ_MORE;
    }
    if (text_equal(text, "fen") || text_equal(text, "fen:") || text_equal(text, "position")) {
        return CHESS_READ_MORE;
    }
    const pgn_word_t word = chess_pgn_word_read(text);
    const bool is_move = word.kind == PGN_WORD_OTHER && chess_san_looks_like_move(word.text);
    const bool is_first_number =
        word.number == 1 && (word.kind == PGN_WORD_NUMBER || text[1] == '.');
    if ((!is_move && !is_first_number) || word.number > 1) {
        reader->lex = CHESS_LEX_SKIPPED_LINE;
        return CHESS_READ_MORE;
    }
    begin_game(reader, reader->token.place);
    reader->game.has_words = true;
    return take_game_word(reader, &word);
}

/* Every result has one of these, or a sign outside ASCII. */
static bool may_be_result(const char *text)
{
    for (; *text != '\0'; text++) {
        if (*text == '-' || *text == '*' || *text == '/' || *text == ':' || (uint8_t)*text > '~') {
            return true;
        }
    }
    return false;
}

chess_read_t chess_pgn_take_word(chess_reader_t *reader)
{
    chess_progress_t *game = &reader->game;

    if (!game->is_open) {
        return take_first_word(reader);
    }
    game->has_words = true;
    if (game->variation_depth > 0 ||
        (game->has_tags && !checks_moves(reader) && !may_be_result(reader->token.text))) {
        return CHESS_READ_MORE;
    }
    const pgn_word_t word = chess_pgn_word_read(reader->token.text);
    return take_game_word(reader, &word);
}

void chess_pgn_open_variation(chess_reader_t *reader)
{
    char cause[CHESS_READ_CAUSE_BYTES];

    if (!reader->game.is_open) {
        reader->lex = CHESS_LEX_SKIPPED_LINE;
    } else if (reader->game.variation_depth++ == 0) {
        reader->game.variation_line = reader->line;
    } else if (reader->game.variation_depth > CHESS_READ_NESTING_MAX) {
        fail(reader, reader->line,
             text_format(cause, sizeof cause, "variations are nested deeper than the limit of %d",
                         CHESS_READ_NESTING_MAX));
    }
}

void chess_pgn_close_variation(chess_reader_t *reader)
{
    if (reader->game.variation_depth > 0) {
        reader->game.variation_depth--;
    } else if (reader->game.is_open && !reader->game.ends_in_number) { /* "1) e4" */
        fail(reader, reader->line, "a ) closes no variation");
    }
}

static bool is_standard_variant(const char *name)
{
    static const char *const names[] = {"",       "?",         "standard",      "chess",
                                        "normal", "classical", "from position", "fromposition"};

    for (int i = 0; i < COUNT_OF(names); i++) {
        if (text_equal(name, names[i])) {
            return true;
        }
    }
    return false;
}

static void apply_tag(chess_reader_t *reader, pgn_tag_t tag, char *value)
{
    chess_record_t *record = &reader->record;

    if (tag < PGN_TAG_RESULT) {
        chess_pgn_tag_store(&record->tags, tag, value);
    } else if (tag == PGN_TAG_RESULT) {
        record->tags.result = chess_pgn_word_read(value).result;
    } else if (tag == PGN_TAG_FEN && value[0] != '\0' && checks_moves(reader)) {
        const chess_position_error_t error = chess_fen_parse(&record->start, value, NULL);
        if (error != CHESS_POSITION_OK) {
            fail(reader, reader->line, chess_position_error_text(error));
        }
        record->end = record->start;
    } else if (tag == PGN_TAG_VARIANT && !is_standard_variant(value)) {
        reader->game.has_failed = false; /* this explains any fault in the FEN */
        fail_quoting(reader, reader->line, value,
                     "is another variant; only standard chess is read");
    }
}

/* Tags begin the next game if they follow moves, or repeat a tag after a blank line. */
static bool tag_ends_game(const chess_reader_t *reader, pgn_tag_t tag)
{
    const chess_progress_t *game = &reader->game;
    const bool repeats = tag != PGN_TAG_OTHER && (game->tags_seen >> tag & 1);

    return game->has_words ||
           (repeats && (tag == PGN_TAG_EVENT || reader->line > game->last_tag_line + 1));
}

chess_read_t chess_pgn_take_tag(chess_reader_t *reader)
{
    chess_progress_t *game = &reader->game;
    char *text = reader->token.text;
    const pgn_tag_t tag = chess_pgn_tag_identify(text);

    if (tag == PGN_TAG_NONE) {
        if (!game->is_open) {
            reader->lex = CHESS_LEX_SKIPPED_LINE;
        } else if (game->has_words && text[0] != '%' && text[0] != '#') {
            fail_quoting(reader, reader->line, text, "in square brackets is not a tag");
        }
        return CHESS_READ_MORE;
    }
    const bool was_text_above_tags = !game->has_tags && (game->has_prose || game->move_words == 0);
    if (was_text_above_tags) {
        begin_game(reader, reader->token.place);
    } else if (tag_ends_game(reader, tag)) {
        if (game->ends_in_number && checks_moves(reader)) {
            fail(reader, reader->line, "the game above is cut off before its result");
        }
        reader->tag_is_waiting = true;
        return end_game(reader);
    }
    game->has_tags = true;
    game->tags_seen |= 1u << tag;
    game->last_tag_line = reader->line;
    if (tag != PGN_TAG_OTHER) {
        apply_tag(reader, tag, chess_pgn_tag_value(text));
    }
    return CHESS_READ_MORE;
}

/* Programs end a game with its result and people often do not, so a Result tag promises one. */
static bool is_cut_off(const chess_reader_t *reader)
{
    const chess_progress_t *game = &reader->game;
    const bool ends_line = reader->previous_byte == '\n' || reader->previous_byte == '\r';
    chess_move_t moves[CHESS_MAX_MOVES];

    if (game->ends_in_number || (game->move_words == 0 && !(game->tags_seen >> PGN_TAG_FEN & 1))) {
        return true;
    }
    return (game->tags_seen >> PGN_TAG_RESULT & 1) &&
           (reader->record.tags.result != PGN_UNFINISHED || !ends_line) &&
           chess_legal_moves(&reader->record.end, moves) > 0;
}

chess_read_t chess_pgn_take_end(chess_reader_t *reader, chess_lex_t inside)
{
    const bool inside_token = inside == CHESS_LEX_COMMENT || inside == CHESS_LEX_TAG;
    const bool ends_line = reader->previous_byte == '\n' || reader->previous_byte == '\r';

    if (!reader->game.is_open && !inside_token) {
        if (reader->found_game) {
            return CHESS_READ_END;
        }
        fail(reader, 1,
             reader->found_text ? "the file holds no game or position" : "the file is empty");
        return CHESS_READ_ERROR;
    }
    if (!reader->game.is_open) {
        begin_game(reader, reader->token.place);
    }
    if (inside_token) {
        fail(reader, reader->token.place.line,
             inside == CHESS_LEX_TAG ? "the file is cut off in a tag"
                                     : "a comment is cut off before its }");
    } else if (checks_moves(reader) && reader->game.variation_depth == 0 && is_cut_off(reader)) {
        fail(reader, reader->line - ends_line, "the file is cut off before the game's result");
    }
    return end_game(reader);
}
