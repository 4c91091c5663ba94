#include "kit/base/text.h"

#include <assert.h>
#include <string.h>

#include "kit/base/maths.h"

enum { NUMBER_DIGITS_MAX = 18, WIDTH_MAX = 9999 };

/* In the order of their signs in read_field(). */
enum { FLAG_LEFT = 1, FLAG_PLUS = 2, FLAG_SPACE = 4, FLAG_BASE = 8, FLAG_ZEROS = 16 };

/* What stands between a '%' and its conversion. */
typedef struct {
    unsigned flags;
    int width;
    int precision; /* negative if there is none */
    const char *length;
} field_t;

static void put_repeated(const text_sink_t *sink, char letter, int count)
{
    for (; count > 0; count--) {
        sink->write(sink->context, &letter, 1);
    }
}

static void put_padded(const text_sink_t *sink, const field_t *field, const char *prefix, int zeros,
                       const char *text, size_t length)
{
    const int spaces = field->width - (int)strlen(prefix) - zeros - (int)length;

    put_repeated(sink, ' ', field->flags & FLAG_LEFT ? 0 : spaces);
    if (*prefix != '\0') {
        sink->write(sink->context, prefix, strlen(prefix));
    }
    put_repeated(sink, '0', zeros);
    sink->write(sink->context, text, length);
    put_repeated(sink, ' ', field->flags & FLAG_LEFT ? spaces : 0);
}

static const char *prefix_of(unsigned flags, char conversion, unsigned value)
{
    if (conversion == 'd' || conversion == 'i') {
        return (int)value < 0 ? "-" : flags & FLAG_PLUS ? "+" : flags & FLAG_SPACE ? " " : "";
    }
    if (!(flags & FLAG_BASE) || value == 0 || conversion == 'u') {
        return "";
    }
    return conversion == 'o' ? "0" : conversion == 'x' ? "0x" : "0X";
}

/* Writes backwards from `end`, and returns the first digit. */
static char *write_digits(char *end, unsigned value, unsigned base, char conversion, int least)
{
    const char *numerals = conversion == 'x' ? "0123456789abcdef" : "0123456789ABCDEF";

    for (; value != 0 || least > 0; value /= base, least--) {
        *--end = numerals[value % base];
    }
    return end;
}

static void put_number(const text_sink_t *sink, const field_t *field, char conversion,
                       unsigned value)
{
    const unsigned base = conversion == 'x' || conversion == 'X' ? 16 : conversion == 'o' ? 8 : 10;
    const char *prefix = prefix_of(field->flags, conversion, value);
    const bool fills =
        field->precision < 0 && (field->flags & (FLAG_ZEROS | FLAG_LEFT)) == FLAG_ZEROS;
    const int least = fills ? field->width - (int)strlen(prefix) : field->precision;
    char digits[12];
    char *const end = digits + sizeof digits;
    const char *first = write_digits(end, *prefix == '-' ? 0u - value : value, base, conversion,
                                     field->precision != 0);
    const int count = (int)(end - first);

    put_padded(sink, field, prefix, least > count ? least - count : 0, first, (size_t)count);
}

/* From the bits of a double, so that no image needs floating point for it. */
static void put_fraction(const text_sink_t *sink, const field_t *field, uint64_t bits)
{
    enum { STORED_BITS = 52, BIAS = 1023, WHOLE_BITS = 31, POINT = 60, DECIMALS_MAX = 9 };
    const uint64_t one = (uint64_t)1 << POINT;
    const int exponent = (int)(bits << 1 >> (STORED_BITS + 1)) - BIAS;
    const uint64_t mantissa = bits << (63 - STORED_BITS) | (uint64_t)1 << 63;

    if (exponent >= WHOLE_BITS) {
        put_padded(sink, field, "", 0, "?", 1);
        return;
    }
    const int decimals = field->precision < 0 ? 6 : int_min(field->precision, DECIMALS_MAX);
    const int shift = 63 - POINT - exponent;
    uint64_t rest = shift < 0 ? mantissa << -shift : shift < 64 ? mantissa >> shift : 0;
    unsigned whole = exponent < 0 ? 0 : (unsigned)(mantissa >> (63 - exponent));
    unsigned part = 0, scale = 1;

    for (int i = 0; i < decimals; i++, scale *= 10) {
        rest = rest % one * 10;
        part = part * 10 + (unsigned)(rest / one);
    }
    part += rest % one + (decimals > 0 ? part : whole) % 2 > one / 2; /* a tie goes to even */
    whole += part / scale;

    char digits[sizeof "2147483648." + DECIMALS_MAX];
    const char *sign = prefix_of(field->flags, 'd', (unsigned)(bits >> 32));
    char *first = digits + sizeof digits;

    first = write_digits(first, part % scale, 10, 'd', decimals);
    if (decimals > 0 || field->flags & FLAG_BASE) {
        *--first = '.';
    }
    first = write_digits(first, whole, 10, 'd', 1);
    const int count = (int)(digits + sizeof digits - first);
    const bool fills = (field->flags & (FLAG_ZEROS | FLAG_LEFT)) == FLAG_ZEROS;
    put_padded(sink, field, sign, fills ? int_max(field->width - (int)strlen(sign) - count, 0) : 0,
               first, (size_t)count);
}

/* A uint32_t is an unsigned long on the boards and an unsigned elsewhere, so PRIu32 and the
 * compiler's advice differ by target. Every length gives the same 32 bits on all of them. */
static unsigned take_number(const char *length, bool is_signed, va_list *arguments)
{
    if (length[0] == 'h') {
        const unsigned sign = length[1] == 'h' ? 0x80 : 0x8000;
        const unsigned value = va_arg(*arguments, unsigned) & (2 * sign - 1);
        return is_signed ? (value ^ sign) - sign : value;
    }
    if (length[0] == 'z' || length[0] == 't') {
        return (unsigned)va_arg(*arguments, size_t);
    }
    if (length[0] == 'j' || (length[0] == 'l' && length[1] == 'l')) {
        return (unsigned)va_arg(*arguments, unsigned long long);
    }
    if (length[0] != 'l') {
        return va_arg(*arguments, unsigned);
    }
    return (unsigned)va_arg(*arguments, unsigned long);
}

static int read_count(const char **format, va_list *arguments)
{
    int count = 0;

    if (**format == '*') {
        ++*format;
        return va_arg(*arguments, int);
    }
    for (; **format >= '0' && **format <= '9'; ++*format) {
        count = count > WIDTH_MAX ? count : count * 10 + (**format - '0');
    }
    return count;
}

/* Returns the format from the conversion on. */
static const char *read_field(const char *format, field_t *field, va_list *arguments)
{
    static const char signs[] = "-+ #0";

    *field = (field_t){.precision = -1};
    if (*format == 's' || *format == 'd') { /* most formats are no more than this */
        field->length = format;
        return format;
    }
    for (; *format != '\0' && strchr(signs, *format) != NULL; format++) {
        field->flags |= 1u << (strchr(signs, *format) - signs);
    }
    field->width = read_count(&format, arguments);
    if (field->width < 0) {
        field->flags |= FLAG_LEFT;
        field->width = field->width < -WIDTH_MAX ? WIDTH_MAX : -field->width;
    }
    if (*format == '.') {
        format++;
        field->precision = read_count(&format, arguments);
    }
    field->length = format;
    return format + strspn(format, "hlzjtL");
}

/* What is not printed must still be stepped over. */
static void skip_argument(const field_t *field, char conversion, va_list *arguments)
{
    /* NOLINTBEGIN(bugprone-branch-clone): the types differ */
    if (conversion == 'p' || conversion == 'n') {
        (void)va_arg(*arguments, void *);
    } else if (field->length[0] == 'L') {
        (void)va_arg(*arguments, long double);
    } else if (strchr("aAeEfFgG", conversion) != NULL) {
        (void)va_arg(*arguments, double);
    }
    /* NOLINTEND(bugprone-branch-clone) */
}

/* Prints the conversion that follows a '%', and returns the format after it. */
static const char *put_conversion(const text_sink_t *sink, const char *format, va_list *arguments)
{
    field_t field;

    format = read_field(format, &field, arguments);
    if (*format == '\0') {
        return format;
    }
    if (*format == 's') {
        const char *text = va_arg(*arguments, const char *);
        size_t length = 0;
        while (text != NULL && length < (size_t)field.precision && text[length] != '\0') {
            length++;
        }
        put_padded(sink, &field, "", 0, text != NULL ? text : "", length);
    } else if (*format == 'c' || *format == '%') {
        const char letter = *format == '%' ? '%' : (char)va_arg(*arguments, int);
        put_padded(sink, &field, "", 0, &letter, 1);
    } else if (strchr("diuxXo", *format) != NULL) {
        const bool is_signed = *format == 'd' || *format == 'i';
        put_number(sink, &field, *format, take_number(field.length, is_signed, arguments));
    } else if (*format == 'f' && field.length[0] != 'L') {
        const union {
            double value;
            uint64_t bits;
        } number = {va_arg(*arguments, double)};
        put_fraction(sink, &field, number.bits);
    } else {
        skip_argument(&field, *format, arguments);
        put_padded(sink, &field, "", 0, "?", 1);
    }
    return format + 1;
}

void text_print_list(const text_sink_t *sink, const char *format, va_list *arguments)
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
    text_print_list(&sink, format, &arguments);
    va_end(arguments);
    return out;
}

void text_print(const text_sink_t *sink, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    text_print_list(sink, format, &arguments);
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

uint32_t text_read_utf8(const char **text)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const uint32_t first = (uint8_t) * (*text)++;

    if (first < 0x80) {
        return first;
    }
    if (first < 0xC0 || first >= 0xF8) {
        return TEXT_REPLACEMENT;
    }
    const int following = first >= 0xF0 ? 3 : first >= 0xE0 ? 2 : 1;
    uint32_t code = first & (0x3Fu >> following);

    for (int i = 0; i < following; i++) {
        if (((uint8_t) * *text & 0xC0) != 0x80) {
            return TEXT_REPLACEMENT;
        }
        code = code << 6 | ((uint8_t) * (*text)++ & 0x3F);
    }
    const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < smallest[following] || code > 0x10FFFF || is_surrogate ? TEXT_REPLACEMENT : code;
}

char *text_write_utf8(char *out, uint32_t code)
{
    static const uint8_t marks[] = {0x00, 0xC0, 0xE0, 0xF0};
    int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);

    *out++ = (char)(marks[following] | code >> 6 * following);
    while (following-- > 0) {
        *out++ = (char)(0x80 | (code >> 6 * following & 0x3F));
    }
    return out;
}

int text_whole_bytes(const char *text, int most)
{
    int bytes = 0;

    while (bytes < most && text[bytes] != '\0') {
        bytes++;
    }
    while (bytes > 0 && ((uint8_t)text[bytes] & 0xC0) == 0x80) {
        bytes--;
    }
    return bytes;
}
