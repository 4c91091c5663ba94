/* score_writer.h - a module's performance as the C of a music_t (kit/audio/score.h). */
#ifndef TOOLS_ASSETS_SCORE_WRITER_H
#define TOOLS_ASSETS_SCORE_WRITER_H

#include "tools/assets/module.h"

/* Returns the bytes that it takes on a board. */
size_t score_write(const performance_t *performance, const char *symbol, const output_t *output);

#endif
