/* text.h - formatted text without the C library's printf, which would link an allocator.
 * Formats: %s %c %d %i %u %o %x %X %f %%, with printf's flags, width and precision. Integers print
 * their low 32 bits; for an int32_t or a uint32_t, use PRId32 or PRIu32 from <inttypes.h>. %f
 * prints up to 9 decimals of a number below 2^31. Anything else, such as %g or %p, is a question
 * mark. */
#ifndef KIT_BASE_TEXT_H
#define KIT_BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "kit/base/linkage.h"

KIT_BEGIN_C

#define TEXT_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

/* Somewhere that text goes: a serial port, a file, a buffer. Lines end in '\n'. */
typedef struct {
    void *context;
    void (*write)(void *context, const char *text, size_t length);
} text_sink_t;

/* Text gathered in the caller's memory: always terminated, cut short when full. */
typedef struct {
    char *text;
    size_t capacity;
    size_t length;
} text_buffer_t;

/* Writes at most `capacity` bytes, terminator included, and returns `out`. */
char *text_format(char *out, size_t capacity, const char *format, ...) TEXT_PRINTF(3);
void text_print(const text_sink_t *sink, const char *format, ...) TEXT_PRINTF(2);
void text_print_list(const text_sink_t *sink, const char *format, va_list *arguments);

/* Empties `text` and returns a sink that appends to it. `buffer` must outlive the sink. */
text_sink_t text_buffer_open(text_buffer_t *buffer, char *text, size_t capacity);

/* Both ignore the case of ASCII letters. */
bool text_equal(const char *a, const char *b);
bool text_contains(const char *text, const char *part);

/* Accepts a whole decimal number from `min` to `max` and nothing else. */
bool text_to_number(const char *text, int64_t min, int64_t max, int64_t *out);

enum { TEXT_REPLACEMENT = 0xFFFD, TEXT_UTF8_BYTES_MAX = 4 };

/* Reads one character and moves `text` past it. Anything malformed is one TEXT_REPLACEMENT. */
uint32_t text_read_utf8(const char **text);

/* Writes one character, without a terminator, and returns its end. */
char *text_write_utf8(char *out, uint32_t code);

/* How much of `text`, up to `most` bytes, ends on a whole character: a precision for %.*s. */
int text_whole_bytes(const char *text, int most);

KIT_END_C

#endif
