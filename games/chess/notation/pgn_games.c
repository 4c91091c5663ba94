#include "games/chess/notation/pgn_games.h"

#include <string.h>

#include "games/chess/notation/pgn_moves.h"
#include "games/chess/notation/pgn_prose.h"
#include "games/chess/notation/pgn_tag.h"
#include "games/chess/rules/fen.h"
#include "games/chess/rules/moves.h"

/* Fewer moves than this among prose are taken for a title or a sentence. */
enum { MOVES_OF_A_GAME = 4 };

#define BROKEN_FEN "write the FEN on one line, with only blanks between its parts"

static void fail(chess_reader_t *reader, uint32_t line, const char *cause)
{
    chess_pgn_fail(reader, line, "", cause);
}

static void begin_game(chess_reader_t *reader, chess_file_place_t place)
{
    chess_record_t *record = &reader->record;

    reader->game = (chess_progress_t){.is_open = true};
    record->place = place;
    record->tags.result = PGN_UNFINISHED;
    record->tags.is_cut = false;
    record->tags.size = 0;
    record->move_count = record->operations_at = 0;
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
    if (reader->game.hidden_line > 0) {
        fail(reader, reader->game.hidden_line, "a ; or % makes a comment of the last moves");
    }
    /* A longer game that is legal from the usual position was surely played from there. */
    if (reader->game.needs_fen && !(reader->game.tags_seen >> PGN_TAG_FEN & 1) &&
        reader->game.move_words < MOVES_OF_A_GAME) {
        fail(reader, reader->game.last_tag_line, "the SetUp tag has no FEN tag to go with it");
    }
    chess_pgn_end_moves(reader);
    const bool refused = reader->game.has_failed && reader->mode == CHESS_READ_MOVES;

    reader->game = (chess_progress_t){0};
    reader->found_game = true;
    return refused ? CHESS_READ_ERROR : CHESS_READ_GAME;
}

static void begin_at(chess_reader_t *reader, chess_file_place_t place,
                     const chess_position_t *position, uint32_t line, const char *cause)
{
    begin_game(reader, place);
    if (cause != NULL) {
        fail(reader, line, cause);
    } else {
        reader->record.start = reader->record.end = *position;
    }
}

chess_read_t chess_pgn_take_position(chess_reader_t *reader, const chess_position_t *position,
                                     uint32_t line, const char *cause)
{
    begin_at(reader, CHESS_FILE_START, position, line, cause);
    return end_game(reader);
}

/* The game stays open, since the next line may have its moves. */
void chess_pgn_take_fen_line(chess_reader_t *reader)
{
    chess_position_t position;
    char *text = reader->token.text;
    const char *rest = text;

    _Static_assert(sizeof reader->record.fen_line == sizeof reader->token.text, "it is a copy");
    memcpy(reader->record.fen_line, text, sizeof reader->record.fen_line);
    /* Quotes and commas end the FEN, as the semicolon of EPD does. */
    for (char *mark = text; (mark = strpbrk(mark, "\",")) != NULL;) {
        *mark = ';';
    }
    chess_position_error_t error = chess_fen_parse(&position, text, &rest);

    if (error == CHESS_POSITION_OK && chess_pgn_begins_with_moves(rest)) {
        error = CHESS_POSITION_EXTRA_TEXT;
    }
    begin_at(reader, reader->token.place, &position, reader->line,
             error != CHESS_POSITION_OK             ? chess_position_error_text(error)
             : chess_pgn_begins_with_castling(rest) ? BROKEN_FEN
                                                    : NULL);
    reader->record.operations_at = (int)(rest - text);
    reader->game.is_position = reader->game.has_words = true;
    reader->game.tags_seen = 1u << PGN_TAG_FEN;
}

static bool is_only_position(const chess_progress_t *game)
{
    return game->is_position && game->move_words == 0;
}

static bool is_between_games(const chess_progress_t *game)
{
    return !game->is_open || is_only_position(game);
}

/* Whether, if it ends here, what began as a game was only part of a sentence. */
static bool was_only_mentioned(const chess_progress_t *game)
{
    return game->is_mention && game->move_words < (game->began_unnumbered ? MOVES_OF_A_GAME : 1);
}

/* As in a list of openings, which has a game on each line and no results. */
static bool begins_again(const chess_progress_t *game, const pgn_word_t *word)
{
    return word->number == 1 &&
           (game->is_in_aside ? word->dots > 0 : game->move_words > 1 && !game->has_prose) &&
           (word->kind == PGN_WORD_NUMBER ||
            (chess_pgn_is_move(word) && strchr(word->text, '/') == NULL));
}

/* Ends a game that has no result, because the next begins. */
static chess_read_t give_way(chess_reader_t *reader)
{
    if (reader->game.is_in_aside) {
        reader->game.has_failed = reader->game.had_failed;
    }
    return end_game(reader);
}

static chess_read_t give_way_to_word(chess_reader_t *reader)
{
    reader->word_is_waiting = true;
    return give_way(reader);
}

static void begin_prose(chess_reader_t *reader)
{
    reader->game = (chess_progress_t){0};
    reader->lex = CHESS_LEX_PROSE;
    reader->follows_label = chess_pgn_is_label(reader->token.text);
}

/* Without tags, nothing but the words tells a game from the text around it. Returns whether the
 * word is such text. */
static bool takes_for_text(chess_reader_t *reader, const pgn_word_t *word)
{
    chess_progress_t *game = &reader->game;

    if (game->is_in_aside) {
        game->is_in_aside = !chess_pgn_is_move(word);
        game->has_prose |= !game->is_in_aside;
        return game->is_in_aside;
    }
    if (!chess_pgn_is_prose(word)) {
        return false;
    }
    const bool begins_line = reader->line > game->last_move_line && !game->ends_in_number;
    if (game->move_words == 0 || was_only_mentioned(game) ||
        (game->is_mention && game->move_words < MOVES_OF_A_GAME && !begins_line)) {
        begin_prose(reader); /* "1. Introduction" */
        return true;
    }
    game->is_in_aside = begins_line;
    game->has_prose |= !begins_line;
    game->had_failed = game->has_failed;
    chess_pgn_fail(reader, reader->line, word->text, "is not a move");
    return true;
}

static chess_read_t take_result(chess_reader_t *reader, pgn_result_t result)
{
    if (was_only_mentioned(&reader->game)) {
        begin_prose(reader);
        return CHESS_READ_MORE;
    }
    if (result != PGN_UNFINISHED) {
        reader->record.tags.result = result;
    }
    reader->game.hidden_line = 0;
    return end_game(reader);
}

static chess_read_t take_game_word(chess_reader_t *reader, const pgn_word_t *word)
{
    chess_progress_t *game = &reader->game;

    if (word->kind == PGN_WORD_RESULT) {
        return take_result(reader, word->result);
    }
    if (game->move_words == 0 && (game->has_tags || game->is_position) &&
        chess_pgn_is_label(word->text)) {
        return CHESS_READ_MORE; /* "Moves:" */
    }
    if (is_only_position(game) && chess_pgn_begins_with_castling(word->text)) {
        fail(reader, reader->line, BROKEN_FEN);
    }
    if (is_only_position(game) && word->kind == PGN_WORD_OTHER && !chess_pgn_is_move(word)) {
        return give_way_to_word(reader);
    }
    if (begins_again(game, word)) {
        if (!game->has_tags) {
            return give_way_to_word(reader);
        }
        fail(reader, reader->line, "the moves start again at 1 before the game's result");
    }
    if (!game->has_tags && takes_for_text(reader, word)) {
        return CHESS_READ_MORE;
    }
    /* After a move, a lone N marks a novelty. In a move's place it is a knight that came apart. */
    if (word->kind == PGN_WORD_REMARK && text_equal(word->text, "N") &&
        (game->ends_in_number || word->number > 0)) {
        chess_pgn_fail(reader, reader->line, word->text, "is not a move");
    }
    game->ends_in_number = word->kind == PGN_WORD_NUMBER;
    game->has_ending |= word->kind == PGN_WORD_ENDING;
    if (word->kind == PGN_WORD_OTHER || word->kind == PGN_WORD_PASS) {
        game->move_words++;
        game->last_move_line = reader->line;
        game->hidden_line = 0;
        game->has_ending = game->follows_comment = false;
    }
    chess_pgn_follow(reader, word);
    return CHESS_READ_MORE;
}

/* Between games, a line's first word tells a position, a game without tags, or prose. Further on
 * in prose, only a whole board, a "1." or a plain move begins anything. */
static chess_read_t take_first_word(chess_reader_t *reader)
{
    char *text = reader->token.text;
    const bool in_prose = reader->lex == CHESS_LEX_PROSE;

    if (chess_pgn_word_is_fen_board(text, in_prose)) {
        reader->lex = CHESS_LEX_FEN_LINE;
        return CHESS_READ_MORE;
    }
    if (!in_prose && chess_pgn_is_introduction(text)) {
        return CHESS_READ_MORE;
    }
    const pgn_word_t word = chess_pgn_word_read(text);
    const bool is_first = word.number == 1 && word.dots > 0;
    const bool may_be_game = word.kind == PGN_WORD_NUMBER || chess_pgn_is_move(&word);
    const bool is_unnumbered =
        word.number == 0 && may_be_game && chess_pgn_is_plainly_move(word.text);
    if (in_prose ? !(is_first && may_be_game) && !is_unnumbered
                 : !(is_first || (may_be_game && (word.number <= 1 || word.dots > 0)))) {
        begin_prose(reader);
        return CHESS_READ_MORE;
    }
    begin_game(reader, reader->token.place);
    reader->game.has_words = true;
    reader->game.began_unnumbered = in_prose && is_unnumbered;
    reader->game.is_mention =
        word.number > 1 || (in_prose && (is_unnumbered || !reader->follows_label));
    reader->lex = CHESS_LEX_WORDS;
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

    if (game->is_open && !game->has_tags && game->variation_depth == 0 &&
        chess_pgn_word_is_fen_board(reader->token.text, !is_only_position(game))) {
        if (game->is_position || (game->move_words > 0 && !was_only_mentioned(game))) {
            return give_way_to_word(reader);
        }
        *game = (chess_progress_t){0}; /* the positions of a list are numbered */
    }
    if (game->began_unnumbered && was_only_mentioned(game) && game->variation_depth == 0 &&
        strncmp(reader->token.text, "1.", 2) == 0) {
        *game = (chess_progress_t){0}; /* a title such as "Why I play e4" */
    }
    if (!game->is_open) {
        return take_first_word(reader);
    }
    game->has_words = true;
    if (game->variation_depth > 0 ||
        (game->has_tags && !pgn_checks_moves(reader) && !may_be_result(reader->token.text))) {
        return CHESS_READ_MORE;
    }
    const pgn_word_t word = chess_pgn_word_read(reader->token.text);
    return take_game_word(reader, &word);
}

void chess_pgn_open_variation(chess_reader_t *reader)
{
    char cause[CHESS_READ_CAUSE_BYTES];

    if (is_between_games(&reader->game)) {
        reader->lex = CHESS_LEX_BRACKETED_PROSE;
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
    } else if (!is_between_games(&reader->game) && !reader->game.ends_in_number) { /* "1) e4" */
        fail(reader, reader->line, "a ) closes no variation");
    }
}

void chess_pgn_take_stray_brace(chess_reader_t *reader)
{
    const chess_progress_t *game = &reader->game;

    if (game->move_words > 0 && !game->follows_comment && game->variation_depth == 0) {
        fail(reader, reader->line, "a } closes no comment");
    }
}

void chess_pgn_resume_line(chess_reader_t *reader)
{
    reader->lex = reader->game.is_open ? CHESS_LEX_WORDS : CHESS_LEX_PROSE;
    reader->follows_label = false;
}

void chess_pgn_take_open_comment(chess_reader_t *reader)
{
    if (!is_between_games(&reader->game)) {
        fail(reader, reader->bracket.line, "a comment has no } to close its {");
        reader->game.has_words = true;
    }
}

void chess_pgn_take_hidden_moves(chess_reader_t *reader)
{
    if (reader->game.move_words > 0 && reader->game.last_move_line == reader->line) {
        reader->game.hidden_line = reader->line;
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
        if (is_between_games(game)) {
            chess_pgn_resume_line(reader);
        } else if (game->has_words && text[0] != '%' && text[0] != '#') {
            chess_pgn_fail(reader, reader->line, text, "in square brackets is not a tag");
        }
        return CHESS_READ_MORE;
    }
    const bool was_text_above_tags =
        !game->has_tags && !game->is_position &&
        game->move_words < (game->has_prose || game->is_mention ? MOVES_OF_A_GAME : 1);
    if (was_text_above_tags) {
        begin_game(reader, reader->token.place);
    } else if (tag_ends_game(reader, tag)) {
        if (game->ends_in_number && !is_only_position(game) && pgn_checks_moves(reader)) {
            fail(reader, reader->line, "the game above is cut off before its result");
        }
        reader->tag_is_waiting = true;
        return give_way(reader);
    }
    game->has_tags = true;
    game->tags_seen |= 1u << tag;
    game->last_tag_line = reader->line;
    if (tag != PGN_TAG_OTHER || reader->mode == CHESS_READ_MOVES) {
        chess_pgn_tag_apply(reader, tag, text);
    }
    return CHESS_READ_MORE;
}

/* Programs end a game with its result and people often do not, so a Result tag promises one. */
static bool is_cut_off(const chess_reader_t *reader)
{
    const chess_progress_t *game = &reader->game;
    const bool ends_line = reader->previous_byte == '\n' || reader->previous_byte == '\r';
    chess_move_t moves[CHESS_MAX_MOVES];

    if (is_only_position(game) || game->has_ending) {
        return false;
    }
    if (game->ends_in_number || (game->move_words == 0 && !(game->tags_seen >> PGN_TAG_FEN & 1))) {
        return true;
    }
    return (game->tags_seen >> PGN_TAG_RESULT & 1) &&
           (reader->record.tags.result != PGN_UNFINISHED || !ends_line) &&
           chess_legal_moves(&reader->record.end, moves) > 0;
}

chess_read_t chess_pgn_take_end(chess_reader_t *reader, chess_lex_t inside)
{
    const bool inside_token = inside == CHESS_LEX_COMMENT || inside == CHESS_LEX_TAG ||
                              inside == CHESS_LEX_TAG_IN_COMMENT;
    const bool ends_line = reader->previous_byte == '\n' || reader->previous_byte == '\r';

    if (was_only_mentioned(&reader->game) && !inside_token) {
        reader->game = (chess_progress_t){0};
    }
    if (!reader->game.is_open && !inside_token) {
        if (reader->found_game) {
            return CHESS_READ_END;
        }
        fail(reader, 1,
             reader->found_text ? "the file holds no game or position" : "the file is empty");
        return CHESS_READ_ERROR;
    }
    if (!reader->game.is_open) {
        begin_game(reader, reader->bracket);
    }
    chess_pgn_end_moves(reader);
    if (inside_token) {
        fail(reader, reader->bracket.line,
             inside == CHESS_LEX_TAG ? "the file is cut off in a tag"
                                     : "a comment is cut off before its }");
    } else if (pgn_checks_moves(reader) && reader->game.variation_depth == 0 &&
               is_cut_off(reader)) {
        fail(reader, reader->line - ends_line, "the file is cut off before the game's result");
    }
    return end_game(reader);
}
