#include "console/screen_reader.h"

#include "console/state.h"
#include "kit/base/crc32.h"
#include "kit/input/guard.h"

typedef struct {
    const text_sink_t *words_out; /* or NULL */
    const char *label;            /* or NULL */
    screen_search_t search;
} reader_t;

static void hear_words(void *context, const char *text)
{
    const reader_t *reader = context;

    if (reader->words_out != NULL && *text != '\0') {
        text_print(reader->words_out, "%s\n", text);
    }
}

static void hear_control(void *context, const char *label, rect_t rect, bool focused)
{
    reader_t *reader = context;
    screen_search_t *search = &reader->search;

    if (!search->found && reader->label != NULL && text_equal(label, reader->label)) {
        search->found = true;
        search->control = rect;
    }
    if (focused) {
        search->has_focus = true;
        search->focus = rect;
        text_format(search->focus_label, sizeof search->focus_label, "%s", label);
    }
}

static void hear_cover(void *context)
{
    reader_t *reader = context;
    reader->search = (screen_search_t){0};
}

void screen_listen(console_t *console, const gfx_listener_t *listener)
{
    gfx_listen(&console->gfx, listener);
    screen_draw_all(console, &console->gfx);
    gfx_listen(&console->gfx, NULL);
}

rect_t screen_rect_for_hands(const console_t *console, rect_t drawn)
{
    const board_t *board = console->config.board;
    const settings_t *settings = &console->settings;
    const axes_t axes =
        board->has_touch ? axes_turned(settings->touch, settings->turned) : settings->stick;

    return axes_source_of(axes, board->screen, drawn);
}

static void read_screen(console_t *console, reader_t *reader)
{
    const gfx_listener_t listener = {.context = reader,
                                     .words = hear_words,
                                     .control = hear_control,
                                     .cover_controls = hear_cover};

    screen_listen(console, &listener);
}

void screen_read_words(console_t *console, const text_sink_t *out)
{
    read_screen(console, &(reader_t){.words_out = out});
}

bool screen_is_too_soon_for(const console_t *console, rect_t drawn)
{
    const input_t *input = &console->io.input;

    return console->io.board->has_touch
               ? guard_bars_touch(input, rect_middle_x(drawn), rect_middle_y(drawn))
               : guard_bars_button(input);
}

screen_search_t screen_find(console_t *console, const char *label)
{
    reader_t reader = {.label = label};

    read_screen(console, &reader);
    reader.search.is_on_another_page = !reader.search.found && launcher_has_game(console, label);
    reader.search.is_too_soon =
        reader.search.found && screen_is_too_soon_for(console, reader.search.control);
    reader.search.control = screen_rect_for_hands(console, reader.search.control);
    reader.search.focus = screen_rect_for_hands(console, reader.search.focus);
    return reader.search;
}

uint32_t screen_hash(const console_t *console)
{
    const rect_t screen = console->config.board->screen;
    const bool turned = console->settings.turned;
    _Alignas(uint32_t) uint16_t row[BOARD_WIDTH_MAX];
    uint32_t crc = 0;

    for (int y = 0; y < screen.height; y++) {
        gfx_paint_rows(&console->gfx, turned ? screen.height - 1 - y : y, 1, row);
        for (int left = 0, right = screen.width - 1; turned && left < right; left++, right--) {
            const uint16_t pixel = row[left];
            row[left] = row[right];
            row[right] = pixel;
        }
        /* Every target keeps the low byte first. */
        crc = crc32_add(crc, row, (size_t)screen.width * sizeof row[0]);
    }
    return crc;
}
