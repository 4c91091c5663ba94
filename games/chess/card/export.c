#include "games/chess/card/export.h"

#include <string.h>

#include "games/chess/match/pgn.h"
#include "games/chess/notation/game_txt.h"

enum { ENTRIES_A_SLICE = 8, DIGITS_AT = 4, DIGITS = 4 };

files_status_t chess_export_open(chess_export_t *card, const files_t *files)
{
    memset(card, 0, sizeof *card);
    card->files = files;
    return files->open_folder(files->context, "");
}

static const char *numbered_name(int number, char out[EXPORT_NAME_BYTES])
{
    return text_format(out, EXPORT_NAME_BYTES, "GAME%04d.PGN", number);
}

static void note_name(chess_export_t *card, const char *name)
{
    char text[EXPORT_NAME_BYTES];
    int64_t number;

    card->has_game_txt |= text_equal(name, EXPORT_GAME_TXT);
    if (strlen(name) == EXPORT_NAME_BYTES - 1 &&
        text_to_number(text_format(text, sizeof text, "%.*s", DIGITS, name + DIGITS_AT), 1,
                       EXPORT_NUMBER_MAX, &number) &&
        text_equal(name, numbered_name((int)number, text))) {
        card->numbers_taken[number / 8] |= (uint8_t)(1u << number % 8);
    }
}

files_status_t chess_export_survey(chess_export_t *card)
{
    for (int i = 0; i < ENTRIES_A_SLICE; i++) {
        const files_status_t status = card->files->next_entry(card->files->context, &card->next);

        if (status != FILES_OK) {
            return status;
        }
        note_name(card, card->next.name);
    }
    return FILES_OK;
}

/* A failure shows when the file is committed. */
static void write_text(void *context, const char *text, size_t length)
{
    const files_t *files = ((const chess_export_t *)context)->files;

    files->write(files->context, text, length);
}

files_status_t chess_export_pgn(chess_export_t *card, const chess_match_t *match)
{
    const files_t *files = card->files;
    int number = 1;

    while (number <= EXPORT_NUMBER_MAX && (card->numbers_taken[number / 8] >> number % 8 & 1)) {
        number++;
    }
    if (number > EXPORT_NUMBER_MAX) {
        return FILES_CARD_FULL;
    }
    const files_status_t status = files->create(files->context, numbered_name(number, card->name));
    if (status != FILES_OK) {
        return status;
    }
    chess_match_write_pgn(match, &(text_sink_t){.context = card, .write = write_text});
    return files->commit(files->context);
}

files_status_t chess_export_game_txt(chess_export_t *card, const chess_match_t *match)
{
    const files_t *files = card->files;
    const files_status_t status =
        files->create(files->context, text_format(card->name, sizeof card->name, EXPORT_GAME_TXT));

    if (status != FILES_OK) {
        return status;
    }
    chess_game_txt_write(&(text_sink_t){.context = card, .write = write_text},
                         &match->now.position);
    return files->commit(files->context);
}
