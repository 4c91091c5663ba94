#include "kit/base/log.h"

#include <string.h>

void log_print(const char *format, ...)
{
    char text[LOG_BYTES_MAX + TEXT_UTF8_BYTES_MAX];
    text_buffer_t buffer;
    const text_sink_t sink = text_buffer_open(&buffer, text, sizeof text);
    va_list arguments;

    va_start(arguments, format);
    text_print_list(&sink, format, &arguments);
    va_end(arguments);
    text[text_whole_bytes(text, LOG_BYTES_MAX)] = '\0';

    char *line = text;
    do {
        char *end = line + strcspn(line, "\r\n");
        char *next = end + strspn(end, "\r\n");

        *end = '\0';
        log_write_line(line);
        line = next;
    } while (*line != '\0');
}
