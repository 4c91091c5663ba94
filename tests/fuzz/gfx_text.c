/* Any bytes can be drawn as text, and each frame then equals a full repaint. */
#include <stdlib.h>
#include <string.h>

#include "tests/fuzz/fuzz.h"
#include "tests/gfx/panel.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static panel_t panel;
    const color_t white = 0xFFFF;
    char *text = calloc(size + 1, 1);
    gfx_t *gfx = panel_open(&panel, 96, 64);

    memcpy(text, data, size);
    /* Each string in the input is a frame. */
    for (const char *words = text; words < text + size; words += strlen(words) + 1) {
        const rect_t box = rect_at(4, 4, (uint8_t)words[0], 20);

        gfx_text(gfx, &font_title, 90, 20, ALIGN_RIGHT, white, words);
        gfx_label(gfx, &font_body, box, ALIGN_CENTRE, white, words);
        gfx_paragraph(gfx, &font_small, box, ALIGN_LEFT, white, words);
        panel_show(&panel);
        panel_next_frame(&panel);
    }
    free(text);
    return 0;
}
