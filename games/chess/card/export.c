#include "games/chess/card/export.h"

#include <string.h>

#include "games/chess/notation/game_txt.h"

enum { ENTRIES_A_SLICE = 32, DIGITS_AT = 4, DIGITS = 4 };

void chess_export_begin(chess_export_t *card, const files_t *files, bool is_game_txt)
{
    memset(card, 0, sizeof *card);
    card->files = files;
    card->is_game_txt = is_game_txt;
    card->number = 1;
}

static const char *numbered_name(int number, char out[EXPORT_NAME_BYTES])
{
    return text_format(out, EXPORT_NAME_BYTES, "GAME%04d.PGN", number);
}

static void note_name(chess_export_t *card)
{
    const char *name = card->next.name;
    char text[EXPORT_NAME_BYTES];
    int64_t number;

    card->has_game_txt |= !card->next.is_folder && text_equal(name, EXPORT_GAME_TXT);
    if (strlen(name) == EXPORT_NAME_BYTES - 1 &&
        text_to_number(text_format(text, sizeof text, "%.*s", DIGITS, name + DIGITS_AT), 1,
                       EXPORT_NUMBER_MAX, &number) &&
        text_equal(name, numbered_name((int)number, text))) {
        card->numbers_taken[number / 8] |= (uint8_t)(1u << number % 8);
    }
}

files_status_t chess_export_survey(chess_export_t *card)
{
    const files_t *files = card->files;
    files_status_t status = FILES_OK;

    if (card->stage == EXPORT_OPEN) {
        status = files_briefly(files)->open_folder(files->context, "");
        card->stage = status == FILES_OK ? EXPORT_SURVEY : EXPORT_OPEN;
        return status == FILES_OK ? FILES_BUSY : status;
    }
    for (int i = 0; i < ENTRIES_A_SLICE && status == FILES_OK; i++) {
        status = files_briefly(files)->next_entry(files->context, &card->next);
        if (status == FILES_OK) {
            note_name(card);
        }
    }
    if (status == FILES_END) {
        card->stage = EXPORT_CREATE;
        return FILES_OK;
    }
    return status == FILES_OK ? FILES_BUSY : status;
}

/* A failure shows when the file is committed. */
static void write_text(void *context, const char *text, size_t length)
{
    const files_t *files = ((const chess_export_t *)context)->files;

    files->write(files->context, text, length);
}

static files_status_t create(chess_export_t *card)
{
    const files_t *files = card->files;

    if (card->is_game_txt) {
        return files_briefly(files)->create(
            files->context, text_format(card->name, sizeof card->name, EXPORT_GAME_TXT));
    }
    while (card->number <= EXPORT_NUMBER_MAX &&
           (card->numbers_taken[card->number / 8] >> card->number % 8 & 1)) {
        card->number++;
    }
    if (card->number > EXPORT_NUMBER_MAX) {
        return FILES_TOP_FOLDER_FULL;
    }
    const files_status_t status =
        files_briefly(files)->create(files->context, numbered_name(card->number, card->name));
    if (status == FILES_BAD_NAME) { /* something that the folder does not list has the name */
        card->number++;
        return FILES_BUSY;
    }
    return status;
}

files_status_t chess_export_write(chess_export_t *card, const chess_match_t *match)
{
    const text_sink_t sink = {.context = card, .write = write_text};

    if (card->stage == EXPORT_CREATE) {
        const files_status_t status = create(card);
        if (status != FILES_OK) {
            return status;
        }
        card->stage = EXPORT_WRITE;
    }
    if (card->stage == EXPORT_WRITE) {
        if (files_find_room(card->files) == FILES_BUSY) {
            return FILES_BUSY;
        }
        if (card->is_game_txt) {
            chess_game_txt_write(&sink, &match->now.position);
        } else if (chess_match_write_pgn(&card->writer, match, &sink)) {
            return FILES_BUSY;
        }
        card->stage = EXPORT_COMMIT;
    }
    return files_briefly(card->files)->commit(card->files->context);
}
