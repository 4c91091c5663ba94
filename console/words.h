/* words.h - takes a line of a script or of the shell apart, word by word. */
#ifndef CONSOLE_WORDS_H
#define CONSOLE_WORDS_H

#include "kit/base/text.h"

enum { WORD_BYTES = 24 };

/* Copies the next word, cut to fit, and moves `*line` to the word after. False at the end. */
bool words_next(const char **line, char word[WORD_BYTES]);

/* The next word, if it is a whole number from `min` to `max`. */
bool words_number(const char **line, int64_t min, int64_t max, int64_t *out);

/* The rest of the line, without its quotation marks if it has any; inside them \" is a mark and
 * \\ a backslash. Returns NULL, or the cause of an error. */
const char *words_text(const char *line, char *out, size_t capacity);

/* Writes `text` so that words_text gives it back. False if no line can hold it. */
bool words_quote(const text_sink_t *out, const char *text);

/* Cuts off a comment (a # that starts a word outside quotation marks) and the blanks at both ends.
 */
char *words_trim(char *line);

#endif
