/* The drawing functions go by words. Here they are held to a model that goes a pixel at a time. */
#include <setjmp.h>
#include <string.h>

#include "kit/base/crc32.h"
#include "kit/base/maths.h"
#include "tests/support/test.h"
#include "wasm4/machine/font.h"
#include "wasm4/machine/imports.h"
#include "wasm4/machine/instructions.h"

enum { ROUNDS = 3000, DATA = 0x2000 };

static wasm4_machine_t machine;
static uint8_t *const memory = machine.memory;
static uint8_t model[WASM4_MEMORY_BYTES];
static random_t chance;

static int between(int low, int high)
{
    return random_between(&chance, low, high);
}

static int start(__attribute__((unused)) void **cmocka_state)
{
    chance = random_seeded(4);
    memset(&machine, 0, sizeof machine);
    for (int i = 0; i < WASM4_MEMORY_BYTES; i++) {
        memory[i] = model[i] = (uint8_t)random_next(&chance);
    }
    return 0;
}

static int color(int index)
{
    return model[WASM4_DRAW_COLORS + index / 2] >> 4 * (index % 2) & 15;
}

static void plot(int x, int y, int index)
{
    if (color(index) != 0 && x >= 0 && x < WASM4_SIDE && y >= 0 && y < WASM4_SIDE) {
        uint8_t *byte = &model[WASM4_FRAMEBUFFER + (y * WASM4_SIDE + x) / 4];
        *byte = (uint8_t)((*byte & ~(3 << x % 4 * 2)) | ((color(index) - 1) & 3) << x % 4 * 2);
    }
}

/* Checks the last round, and picks colours and a place for the next. */
static rect_t next_round(void)
{
    assert_true(memcmp(memory, model, sizeof model) == 0);
    for (int i = WASM4_DRAW_COLORS; i < WASM4_DRAW_COLORS + 2; i++) {
        memory[i] = model[i] = (uint8_t)(between(0, 5) << 4 | between(0, 5));
    }
    const int most = between(0, 9) == 0 ? 200 : between(0, 3) == 0 ? 2 : 30;
    const int x = between(-most, WASM4_SIDE + 2), y = between(-most, WASM4_SIDE + 2);
    const int width = between(1, most);

    return rect_at(x, y, width, between(1, most));
}

TEST(rectangles_and_straight_lines)
{
    for (int round = 0; round < ROUNDS; round++) {
        const rect_t at = next_round();

        wasm4_rect(memory, at.x, at.y, at.width, at.height);
        for (int y = at.y; y < rect_bottom(at); y++) {
            for (int x = at.x; x < rect_right(at); x++) {
                plot(x, y, !rect_contains(rect_inset(at, 1), x, y) && color(1) != 0);
            }
        }
        wasm4_hline(memory, at.y, at.x, at.width);
        wasm4_vline(memory, at.y, at.x, at.width);
        for (int i = 0; i < at.width; i++) {
            plot(at.y + i, at.x, 0);
            plot(at.y, at.x + i, 0);
        }
    }
    next_round();
}

TEST(a_line_has_the_nearest_pixels_whichever_way_it_is_drawn)
{
    for (int round = 0; round < ROUNDS; round++) {
        const rect_t at = next_round();
        const int sign = between(0, 1) * 2 - 1, steps = int_max(at.width, at.height);
        const int end_x = at.x + sign * at.width, end_y = rect_bottom(at);

        round % 2 ? wasm4_line(memory, at.x, at.y, end_x, end_y)
                  : wasm4_line(memory, end_x, end_y, at.x, at.y);
        for (int i = 0; i <= steps; i++) {
            plot(at.x + sign * ((i * at.width + (steps - 1) / 2) / steps),
                 at.y + (i * at.height + (steps - 1) / 2) / steps, 0);
        }
    }
    next_round();
}

TEST(sprites_of_both_depths_flipped_and_rotated)
{
    for (int round = 0; round < ROUNDS; round++) {
        const rect_t at = next_round();
        const int flags = between(0, 15), left = between(0, 30), top = between(0, 9);
        const int stride = between(0, 250), depth = 1 + (flags & WASM4_BLIT_2BPP);
        const int sprite = between(round % 8 == 0 ? WASM4_FRAMEBUFFER : DATA, DATA + 9);

        wasm4_blitSub(memory, sprite, at.x, at.y, at.width, at.height, left, top, stride, flags);
        for (int y = 0; y < at.height; y++) {
            for (int x = 0; x < at.width; x++) {
                const bool rotates = flags & WASM4_BLIT_ROTATE;
                const int column =
                    (bool)(flags & WASM4_BLIT_FLIP_X) != rotates ? at.width - 1 - x : x;
                const int row = flags & WASM4_BLIT_FLIP_Y ? at.height - 1 - y : y;
                const int bit = ((top + row) * stride + left + column) * depth;

                plot(at.x + (rotates ? y : x), at.y + (rotates ? x : y),
                     model[sprite + bit / 8] >> (8 - depth - bit % 8) & (2 * depth - 1));
            }
        }
    }
    next_round();
}

TEST(text_in_three_forms)
{
    for (int round = 0; round < ROUNDS; round++) {
        const rect_t at = next_round();
        const uint8_t text[] = {(uint8_t)between(32, 255), '\t', 0x80, '\n', 0xE9, 0, 'x'};
        const int places[][3] = {{0, 0, 0}, {2, 16, 0}, {4, 0, 8}}, unit = round % 3 == 2 ? 2 : 1;

        for (int i = 0; i < unit * COUNT_OF(text); i++) {
            memory[DATA + i] = model[DATA + i] = i % unit == 0 ? text[i / unit] : 0;
        }
        round % 3 == 0   ? wasm4_text(memory, DATA, at.x, at.y)
        : round % 3 == 1 ? wasm4_textUtf8(memory, DATA, 5, at.x, at.y)
                         : wasm4_textUtf16(memory, DATA, 10, at.x, at.y);
        for (int i = 0; i < COUNT_OF(places) * 64; i++) {
            const int *place = places[i / 64], x = i % 8, y = i / 8 % 8;

            plot(at.x + place[1] + x, at.y + place[2] + y,
                 !(wasm4_font[text[place[0]] - WASM4_FIRST_GLYPH][y] << x & 0x80));
        }
    }
    next_round();
}

TEST(every_printable_character_has_a_glyph_of_its_own)
{
    for (int code = '!'; code < 256; code++) {
        const bool is_button = code == 0x80 || code == 0x81 || (code >= 0x84 && code <= 0x87);

        for (int other = ' '; (code < 0x80 || is_button || code > 0xA0) && other < code; other++) {
            assert_memory_not_equal(wasm4_font[code - ' '], wasm4_font[other - ' '],
                                    WASM4_GLYPH_SIDE);
        }
    }
}

/* The documentation does not give an oval's pixels. WASM-4's runtime gives this checksum. */
TEST(ovals_have_the_pixels_of_wasm4)
{
    uint32_t crc = 0;

    memset(memory, 0, WASM4_MEMORY_BYTES);
    for (int i = 0; i < 2000; i++) {
        memory[WASM4_DRAW_COLORS] = (uint8_t)(i % 5 << 4 | i / 5 % 5);
        wasm4_oval(memory, i * 7 % 190 - 30, i * 13 % 190 - 30, i % 47, i % 53);
        crc = crc32_add(crc, memory + WASM4_FRAMEBUFFER, i % 20 == 0 ? WASM4_FRAME_BYTES : 0);
    }
    assert_int_equal(crc, 0xCA14E866);
}

TEST(copies_may_overlap)
{
    for (int round = 0; round < ROUNDS; round++) {
        const int to = between(0, 90), from = between(0, 90), count = between(0, 90);

        wasm4_memory_copy(memory, DATA + to, DATA + from, count);
        memmove(model + DATA + to, model + DATA + from, count);
        wasm4_memory_fill(memory, DATA + count, 256 + round, from / 2);
        memset(model + DATA + count, round, from / 2);
        next_round();
    }
}

static void draw_anything(int kind, const int *n)
{
    switch (kind) {
    case 0:
        wasm4_rect(memory, n[0], n[1], n[2], n[3]);
        wasm4_hline(memory, n[0], n[1], n[2]);
        wasm4_vline(memory, n[0], n[1], n[2]);
        wasm4_line(memory, n[0], n[1], n[2], n[3]);
        wasm4_oval(memory, n[0], n[1], n[2], n[3]);
        break;
    case 1:
        wasm4_textUtf16(memory, n[0], n[1] % 99, n[2], n[3]);
        break;
    default:
        wasm4_blitSub(memory, n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7], n[8]);
    }
}

TEST(wild_numbers_trap_or_stay_in_the_frame_buffer)
{
    static const int wild[] = {INT32_MIN, -65536, -161, -1,    0,     0,        1,
                               7,         159,    160,  65535, 65536, INT32_MAX};
    enum { END = WASM4_FRAMEBUFFER + WASM4_FRAME_BYTES };
    static int traps, round;
    jmp_buf escape;

    machine.escape = &escape;
    if (setjmp(escape) != 0) {
        traps++;
    }
    while (round++ < 10 * ROUNDS) {
        int n[9];

        for (int i = 0; i < COUNT_OF(n); i++) {
            n[i] = between(0, 2) == 0 ? between(0, 15) : wild[between(0, COUNT_OF(wild) - 1)];
        }
        draw_anything(round % 16, n);
    }
    machine.escape = NULL;
    assert_in_range(traps, 100, 10 * ROUNDS);
    assert_memory_equal(memory, model, WASM4_FRAMEBUFFER);
    assert_memory_equal(memory + END, model + END, WASM4_MEMORY_BYTES - END);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(rectangles_and_straight_lines, start),
        cmocka_unit_test_setup(a_line_has_the_nearest_pixels_whichever_way_it_is_drawn, start),
        cmocka_unit_test_setup(sprites_of_both_depths_flipped_and_rotated, start),
        cmocka_unit_test_setup(text_in_three_forms, start),
        cmocka_unit_test(every_printable_character_has_a_glyph_of_its_own),
        cmocka_unit_test(ovals_have_the_pixels_of_wasm4),
        cmocka_unit_test_setup(copies_may_overlap, start),
        cmocka_unit_test_setup(wild_numbers_trap_or_stay_in_the_frame_buffer, start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
