/* Writing the game to the card. */
#include "games/chess/autosave.h"
#include "games/chess/screens/errands.h"

static void enter(void *state, game_io_t *io)
{
    chess_t *game = state;

    chess_export_begin(&game->writing.card, io->card, game->writing.is_game_txt);
    game->writing.card.writer.is_as_1_0 = io->plays_as_1_0;
    if (game->computer.review != NULL && !game->errand.has_position) {
        game->writing.card.writer.notes = chess_review_pgn_notes(game->computer.review);
    }
    game->writing.step = WRITING_SURVEY;
    game->writing.status = FILES_OK;
}

static bool think(void *state, game_io_t *io)
{
    chess_t *game = state;
    chess_writing_t *writing = &game->writing;
    chess_export_t *card = &writing->card;
    files_status_t status = FILES_NO_CARD;

    if (writing->status != FILES_OK || writing->step == WRITING_ASK ||
        writing->step == WRITING_DONE) {
        return false;
    }
    if (io->card_present && writing->step == WRITING_SURVEY) {
        status = chess_export_survey(card);
    } else if (io->card_present) {
        do { /* a recording of version 1.0 has one slice for all of it */
            status = chess_export_write(card, chess_errand_match(game));
        } while (status == FILES_BUSY && io->plays_as_1_0);
    }
    if (status != FILES_BUSY) {
        writing->status = status;
        writing->step = writing->step == WRITING_WRITE            ? WRITING_DONE
                        : card->is_game_txt && card->has_game_txt ? WRITING_ASK
                                                                  : WRITING_WRITE;
    }
    return true;
}

static const ui_screen_t *overwrite(void *state, game_io_t *io)
{
    chess_t *game = state;

    (void)io;
    game->writing.step = WRITING_WRITE;
    return NULL;
}

static const ui_screen_t *give_up(void *state, game_io_t *io)
{
    chess_t *game = state;

    (void)io;
    return game->writing.slot_number > 0 ? chess_errand_end(game) : &chess_save_screen;
}

static const ui_screen_t *tell_failure(chess_t *game, game_io_t *io)
{
    const chess_writing_t *writing = &game->writing;
    char text[UI_DIALOG_TEXT_BYTES];

    if (writing->slot_number == 0) {
        return ui_tell(&game->screens, io, "Not saved", files_explain(writing->status), give_up);
    }
    text_format(text, sizeof text, "%s\nThe game is safe in slot %d.",
                files_explain(writing->status), writing->slot_number);
    return ui_tell(&game->screens, io, "Not saved on the card", text, give_up);
}

static const ui_screen_t *finish(chess_t *game, game_io_t *io)
{
    const chess_writing_t *writing = &game->writing;
    char text[UI_TOAST_TEXT_BYTES];

    if (!writing->is_game_txt) {
        chess_mark_kept(game, io);
    }
    if (writing->slot_number > 0) {
        text_format(text, sizeof text, "Saved in slot %d and %s", writing->slot_number,
                    writing->card.name);
    } else {
        text_format(text, sizeof text, "Saved as %s", writing->card.name);
    }
    ui_toast_show(&game->screens.toast, text);
    return chess_errand_end(game);
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    chess_t *game = state;

    (void)chosen;
    if (game->writing.status != FILES_OK) {
        return tell_failure(game, io);
    }
    switch (game->writing.step) {
    case WRITING_ASK:
        return ui_ask(&game->screens, io, "Overwrite?",
                      "The card already has a " EXPORT_GAME_TXT ".", "Overwrite", overwrite,
                      "Cancel", give_up);
    case WRITING_DONE:
        return finish(game, io);
    default:
        return NULL;
    }
}

static void draw(const void *state, gfx_t *gfx)
{
    const chess_t *game = state;

    if (!game->screens.dialog.is_open) {
        gfx_label(gfx, &font_body, gfx_screen(gfx), ALIGN_CENTRE, UI_TEXT_DIM,
                  "Writing. Leave the card in.");
    }
}

const ui_screen_t chess_writing_screen = {
    .heading = "Save the game", .enter = enter, .update = update, .draw = draw, .think = think};
