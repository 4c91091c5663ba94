#include "kit/base/maths.h"
#include "kit/base/text.h"
#include "kit/gfx/font_format.h"
#include "tests/gfx/panel.h"
#include "tests/support/test.h"

enum { WHITE = 0xFFFF, WIDTH = 160, HEIGHT = 80 };

static const font_t *const fonts[] = {&font_small, &font_body, &font_bold, &font_heading,
                                      &font_title};
static panel_t panel, expected;

/* The frame begun on `panel` must look like these lines, drawn one by one. */
static void assert_shows(const char *first, const char *second, const char *third)
{
    const char *lines[] = {first, second, third};
    gfx_t *gfx = panel_open(&expected, WIDTH, HEIGHT);

    for (int i = 0; i < COUNT_OF(lines); i++) {
        gfx_text(gfx, &font_body, 0, i * font_body.line_height, ALIGN_LEFT, WHITE, lines[i]);
    }
    panel_show(&expected);
    panel_show(&panel);
    assert_memory_equal(panel.pixels, expected.pixels, sizeof(uint16_t[WIDTH * HEIGHT]));
    panel_next_frame(&panel);
}

static rect_t box_for(const char *text)
{
    return rect_at(0, 0, font_text_width(&font_body, text), font_body.line_height);
}

TEST(fonts_are_kerned_and_their_digits_equally_wide)
{
    static const int line_heights[] = {14, 17, 18, 24, 36};

    for (int i = 0; i < COUNT_OF(fonts); i++) {
        const font_t *font = fonts[i];

        assert_int_equal(font->line_height, line_heights[i]);
        assert_true(font_text_width(font, "To") <
                    font_text_width(font, "T") + font_text_width(font, "o"));
        for (int number = 0; number < 100; number++) {
            char text[16];
            text_format(text, sizeof text, "T%02d.", number);
            assert_int_equal(font_text_width(font, text), font_text_width(font, "T00."));
        }
    }
}

TEST(fonts_have_the_characters_that_are_promised)
{
    for (int i = 0; i < COUNT_OF(fonts); i++) {
        for (const char *marks = "…·½×–"; *marks != '\0';) {
            assert_true(font_find_glyph(fonts[i], font_read_utf8(&marks)) >= FONT_ASCII_COUNT);
        }
    }
    for (uint32_t code = 0xC0; code <= 0xFF; code++) {
        assert_true(font_find_glyph(&font_small, code) >= FONT_ASCII_COUNT);
        assert_true(font_find_glyph(&font_body, code) >= FONT_ASCII_COUNT);
    }
}

TEST(unknown_and_malformed_characters_are_question_marks)
{
    gfx_t *gfx = panel_open(&panel, WIDTH, HEIGHT);

    /* Missing, too long a form, a stray continuation, never valid, Latin-1, and cut short. */
    gfx_text(gfx, &font_body, 0, 0, ALIGN_LEFT, WHITE,
             "♞ 😀 \xC1\x81 \x80 \xFF M\xFCll \xE9t\t\xE2\x80");
    assert_shows("? ? ? ? ? M?ll ?t ?", "", "");
}

TEST(a_label_ends_in_an_ellipsis_only_if_it_must)
{
    gfx_t *gfx = panel_open(&panel, WIDTH, HEIGHT);

    gfx_label(gfx, &font_body, box_for("Déjà vu"), ALIGN_LEFT, WHITE, "Déjà vu");
    assert_shows("Déjà vu", "", "");
    gfx_label(gfx, &font_body, box_for("Déjà …"), ALIGN_LEFT, WHITE, "Déjà vu again");
    assert_shows("Déjà…", "", "");
    gfx_label(gfx, &font_body, box_for("Déjà vu again"), ALIGN_LEFT, WHITE, "Déjà\nvu");
    assert_shows("Déjà…", "", "");
}

TEST(a_paragraph_breaks_at_spaces_newlines_and_inside_long_words)
{
    gfx_t *gfx = panel_open(&panel, WIDTH, HEIGHT);

    gfx_paragraph(gfx, &font_body, box_for("one two"), ALIGN_LEFT, WHITE, "one two  three\nsix");
    assert_shows("one two", "three", "six");
    gfx_paragraph(gfx, &font_body, box_for("three"), ALIGN_LEFT, WHITE, "one two three");
    assert_shows("one", "two", "three");
    gfx_paragraph(gfx, &font_body, box_for("ééé"), ALIGN_LEFT, WHITE, "\néééé");
    assert_shows("", "ééé", "é");
    assert_int_equal(font_paragraph_height(&font_body, 0, "aé b"), 3 * font_body.line_height);
    assert_int_equal(font_paragraph_height(&font_body, 99, ""), 0);
}

static void hear_words(void *sink, const char *text)
{
    text_print(sink, "'%s' ", text);
}

static void hear_control(void *sink, const char *label, rect_t rect, bool focused)
{
    text_print(sink, "%s@%d,%d%s ", label, rect.x, rect.y, focused ? "*" : "");
}

static void hear_cover(void *sink)
{
    text_print(sink, "| ");
}

static void draw_screen(gfx_t *gfx)
{
    gfx_clear(gfx, 0x1234);
    gfx_label(gfx, &font_body, rect_at(0, 0, 20, 20), ALIGN_LEFT, WHITE, "Far too long");
    gfx_paragraph(gfx, &font_body, rect_at(0, 20, 30, 40), ALIGN_RIGHT, WHITE, "two lines");
    gfx_text(gfx, &font_body, 0, HEIGHT, ALIGN_LEFT, WHITE, "scrolled away");
    gfx_control_grid(gfx, rect_at(10, 10, 40, 60), "ab", 2, 10, -1, 2);
    gfx_cover_controls(gfx);
    gfx_control(gfx, "OK", rect_at(1, 2, 3, 4), false);
}

TEST(a_listener_hears_everything_and_changes_nothing)
{
    char heard[200];
    text_buffer_t buffer;
    text_sink_t sink = text_buffer_open(&buffer, heard, sizeof heard);
    const gfx_listener_t listener = {&sink, hear_words, hear_control, hear_cover, NULL};
    gfx_t *gfx = panel_open(&panel, WIDTH, HEIGHT);

    draw_screen(gfx);
    panel_show(&panel);
    gfx_listen(gfx, &listener);
    draw_screen(gfx);
    gfx_listen(gfx, NULL);
    assert_string_equal(
        heard, "'Far too long' 'two lines' a10@10,10 b10@30,10 a9@10,40* b9@30,40 | OK@1,2 ");
    draw_screen(panel_next_frame(&panel));
    assert_int_equal(panel_show(&panel).panel_bytes, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fonts_are_kerned_and_their_digits_equally_wide),
        cmocka_unit_test(fonts_have_the_characters_that_are_promised),
        cmocka_unit_test(unknown_and_malformed_characters_are_question_marks),
        cmocka_unit_test(a_label_ends_in_an_ellipsis_only_if_it_must),
        cmocka_unit_test(a_paragraph_breaks_at_spaces_newlines_and_inside_long_words),
        cmocka_unit_test(a_listener_hears_everything_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
