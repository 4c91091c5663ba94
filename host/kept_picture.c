#include "host/kept_picture.h"

#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "host/picture.h"
#include "kit/base/text.h"

enum { DIFFERENCE_BYTES = 128, ANYONE_MAY = 0777 };

/* How the screen differs from the file, or NULL. */
static const char *difference(const char *path, const uint16_t *pixels, rect_t screen,
                              char words[DIFFERENCE_BYTES])
{
    static uint16_t kept[BOARD_WIDTH_MAX * BOARD_HEIGHT_MAX];
    const char *error = picture_load(path, kept, screen.width, screen.height);
    int count = 0, first = 0;

    for (int i = screen.width * screen.height - 1; error == NULL && i >= 0; i--) {
        if (kept[i] != pixels[i]) {
            count++;
            first = i;
        }
    }
    return count == 0 ? error
                      : text_format(words, DIFFERENCE_BYTES, "%d pixels differ, the first at %d %d",
                                    count, first % screen.width, first / screen.width);
}

/* Saving tells of a folder that could not be made. */
static const char *renew(char *path, const uint16_t *pixels, rect_t screen)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/')) != NULL; *slash = '/') {
        *slash = '\0';
        mkdir(path, ANYONE_MAY);
    }
    return picture_save(path, pixels, screen.width, screen.height);
}

const char *kept_picture_compare(kept_place_t place, const char *name, const uint16_t *pixels)
{
    static char cause[3 * PATH_MAX];
    const rect_t screen = place.board->screen;
    char script[PATH_MAX], path[PATH_MAX], shown[PATH_MAX], words[DIFFERENCE_BYTES];
    const char *folder = dirname(text_format(script, sizeof script, "%s", place.script));

    text_format(path, sizeof path, "%s/kept/%s/%s", folder, place.board->id, name);
    const char *error = difference(path, pixels, screen, words);

    if (error != NULL && place.is_firmware) {
        text_format(path, sizeof path, "%s/kept/%s/firmware/%s", folder, place.board->id, name);
        error = difference(path, pixels, screen, words);
    }
    if (error == NULL) {
        return NULL;
    }
    if (getenv("DISCADE_RENEW_PICTURES") != NULL) {
        return renew(path, pixels, screen);
    }
    text_format(script, sizeof script, "now-%s", name);
    const bool is_shown = picture_save(script, pixels, screen.width, screen.height) == NULL &&
                          realpath(script, shown) != NULL;
    return text_format(cause, sizeof cause,
                       "the screen is not as in %s: %s\nThe screen %s%s. If it is right, run: "
                       "make renew-pictures%s",
                       path, error, is_shown ? "is saved as " : "could not be saved",
                       is_shown ? shown : "", place.is_firmware ? " FIRMWARE=1" : "");
}
