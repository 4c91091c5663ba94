#include "kit/base/text.h"

#include <assert.h>
#include <stdarg.h>
#include <string.h>

enum { NUMBER_DIGITS_MAX = 18 };

static void put_padded(const text_sink_t *sink, const char *text, size_t length, int width,
                       char fill)
{
    for (int missing = width - (int)length; missing > 0; missing--) {
        sink->write(sink->context, &fill, 1);
    }
    sink->write(sink->context, text, length);
}

static void put_number(const text_sink_t *sink, char conversion, unsigned value, int width,
                       char fill)
{
    const char *numerals = conversion == 'x' ? "0123456789abcdef" : "0123456789ABCDEF";
    const unsigned base = conversion == 'x' || conversion == 'X' ? 16 : 10;
    const bool negative = (conversion == 'd' || conversion == 'i') && (int)value < 0;
    char digits[12];
    char *const end = digits + sizeof digits;
    char *first = end;

    value = negative ? 0u - value : value;
    do {
        *--first = numerals[value % base];
        value /= base;
    } while (value != 0);
    if (negative && fill == '0') {
        sink->write(sink->context, "-", 1);
        width--;
    } else if (negative) {
        *--first = '-';
    }
    put_padded(sink, first, (size_t)(end - first), width, fill);
}

/* A uint32_t is an unsigned long on the boards and an unsigned elsewhere, so PRIu32 and the
 * compiler's advice differ by target. Every length gives the same 32 bits on all of them. */
static unsigned take_number(const char *length, va_list *arguments)
{
    if (length[0] == 'z') {
        return (unsigned)va_arg(*arguments, size_t);
    }
    if (length[0] != 'l') {
        return va_arg(*arguments, unsigned);
    }
    if (length[1] == 'l') {
        return (unsigned)va_arg(*arguments, unsigned long long);
    }
    return (unsigned)va_arg(*arguments, unsigned long);
}

/* Prints the conversion that follows a '%', and returns the format after it. */
static const char *put_conversion(const text_sink_t *sink, const char *format, va_list *arguments)
{
    const char fill = *format == '0' ? '0' : ' ';
    int width = 0;
    size_t longest = SIZE_MAX;

    while (*format >= '0' && *format <= '9') {
        width = width * 10 + (*format++ - '0');
    }
    if (strncmp(format, ".*", 2) == 0) {
        longest = (size_t)va_arg(*arguments, int);
        format += 2;
    }
    if (*format == 's') {
        const char *text = va_arg(*arguments, const char *);
        size_t length = 0;
        while (length < longest && text[length] != '\0') {
            length++;
        }
        put_padded(sink, text, length, width, ' ');
    } else if (*format == 'c' || *format == '%') {
        const char letter = *format == '%' ? '%' : (char)va_arg(*arguments, int);
        put_padded(sink, &letter, 1, width, ' ');
    } else {
        const unsigned value = take_number(format, arguments);
        while (*format == 'l' || *format == 'h' || *format == 'z') {
            format++;
        }
        assert(*format != '\0' && strchr("diuxX", *format) != NULL);
        put_number(sink, *format, value, width, fill);
    }
    return format + 1;
}

static void put_formatted(const text_sink_t *sink, const char *format, va_list *arguments)
{
    while (*format != '\0') {
        const char *plain = format;
        while (*format != '\0' && *format != '%') {
            format++;
        }
        if (format != plain) {
            sink->write(sink->context, plain, (size_t)(format - plain));
        }
        if (*format == '%') {
            format = put_conversion(sink, format + 1, arguments);
        }
    }
}

static void append(void *context, const char *text, size_t length)
{
    text_buffer_t *buffer = context;
    const size_t room = buffer->capacity - 1 - buffer->length;
    const size_t taken = length < room ? length : room;

    memcpy(buffer->text + buffer->length, text, taken);
    buffer->length += taken;
    buffer->text[buffer->length] = '\0';
}

text_sink_t text_buffer_open(text_buffer_t *buffer, char *text, size_t capacity)
{
    assert(capacity > 0);
    *buffer = (text_buffer_t){.text = text, .capacity = capacity};
    text[0] = '\0';
    return (text_sink_t){.context = buffer, .write = append};
}

char *text_format(char *out, size_t capacity, const char *format, ...)
{
    text_buffer_t buffer;
    const text_sink_t sink = text_buffer_open(&buffer, out, capacity);
    va_list arguments;

    va_start(arguments, format);
    put_formatted(&sink, format, &arguments);
    va_end(arguments);
    return out;
}

void text_print(const text_sink_t *sink, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    put_formatted(sink, format, &arguments);
    va_end(arguments);
}

static char lower_case(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? (char)(letter - 'A' + 'a') : letter;
}

static bool starts_with(const char *text, const char *start)
{
    while (*start != '\0' && lower_case(*text) == lower_case(*start)) {
        text++;
        start++;
    }
    return *start == '\0';
}

bool text_equal(const char *a, const char *b)
{
    return starts_with(a, b) && a[strlen(b)] == '\0';
}

bool text_contains(const char *text, const char *part)
{
    while (!starts_with(text, part)) {
        if (*text++ == '\0') {
            return false;
        }
    }
    return true;
}

bool text_to_number(const char *text, int64_t min, int64_t max, int64_t *out)
{
    const bool negative = *text == '-';
    const char *digits = text + (negative || *text == '+');
    const size_t count = strspn(digits, "0123456789");
    int64_t value = 0;

    if (count == 0 || count > NUMBER_DIGITS_MAX || digits[count] != '\0') {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        value = value * 10 + (digits[i] - '0');
    }
    value = negative ? -value : value;
    if (value < min || value > max) {
        return false;
    }
    *out = value;
    return true;
}
