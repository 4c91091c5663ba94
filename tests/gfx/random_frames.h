/* random_frames.h - random display lists that change at random. It needs no test library, so that
 * it also runs on an emulated Cortex-M4, where the renderer has instructions of its own. */
#ifndef TESTS_GFX_RANDOM_FRAMES_H
#define TESTS_GFX_RANDOM_FRAMES_H

#include <stdbool.h>

/* Shows a list of about `length` calls for `frames` frames, asserting that each equals a full
 * repaint. Returns how many pixels of the last differ from the reference's; if the list was too
 * long to be drawn, and so to be compared, 0. */
int random_frames(int seed, int length, int frames, bool with_maps);

#endif
