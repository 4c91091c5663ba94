#include "console/senses.h"

static void correct_touch(const console_t *console, bool is_raw, int16_t *x, int16_t *y)
{
    const rect_t screen = console->config.board->screen;
    const settings_t *settings = &console->settings;
    point_t touch = {*x, *y};

    if (is_raw) {
        touch = calibration_map(&console->calibration, screen, touch);
    }
    touch.x = int_clamp(touch.x, 0, screen.width - 1);
    touch.y = int_clamp(touch.y, 0, screen.height - 1);
    touch = axes_correct_touch(axes_turned(settings->touch, settings->turned), screen, touch);
    *x = (int16_t)touch.x;
    *y = (int16_t)touch.y;
}

/* The record as the picture sees it: calibrated, and corrected by the settings. */
static input_record_t corrected(const console_t *console, input_record_t record)
{
    const point_t push =
        axes_correct_stick(console->settings.stick, (point_t){record.stick_x, record.stick_y});

    record.stick_x = (int8_t)push.x;
    record.stick_y = (int8_t)push.y;
    correct_touch(console, record.touch == RECORD_TOUCH_RAW, &record.touch_x, &record.touch_y);
    correct_touch(console, false, &record.second_x, &record.second_y);
    return record;
}

/* A board senses only what it has the parts for, whatever a port or a script passes in. */
static input_record_t sensed_by(const board_t *board, input_record_t record)
{
    if (!board->has_stick) {
        record.a = record.b = false;
        record.stick_x = record.stick_y = 0;
    }
    record.touch = board->has_touch ? record.touch : RECORD_TOUCH_NONE;
    record.second_touch = record.second_touch && board->has_touch;
    record.typed = record.typed >= '!' && record.typed <= '~' ? record.typed : '\0';
    record.card_present = record.card_present && board->has_card_slot;
    return record;
}

void senses_take(console_t *console, const input_record_t *record)
{
    game_io_t *io = &console->io;

    console->record = sensed_by(io->board, *record);
    recorder_tick(&console->recorder, &console->record, console->slices);
    console->slices = 0;

    const input_record_t seen = corrected(console, console->record);
    input_filter_step(&console->filter, &seen, &io->input);
    if (io->card != NULL && io->card_present != seen.card_present) {
        io->card_present = seen.card_present;
        io->card->changed(io->card->context);
        cart_card_forget(console);
    }
}
