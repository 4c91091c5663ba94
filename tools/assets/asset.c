#include "tools/assets/asset.h"

#include <stdarg.h>

enum { NUMBERS_A_LINE = 24, MESSAGE_BYTES = 256 };

void output_bytes(const output_t *output, const char *symbol, const char *part,
                  const bytes_t *bytes, bool is_signed)
{
    fprintf(output->source, "\nstatic const %sint8_t %s_of_%s[] = {", is_signed ? "" : "u", part,
            symbol);
    for (size_t i = 0; i < bytes->size; i++) {
        fprintf(output->source, "%s%d,", i % NUMBERS_A_LINE == 0 ? "\n    " : "",
                is_signed ? (int8_t)bytes->data[i] : bytes->data[i]);
    }
    fputs(bytes->size == 0 ? "0};\n" : "\n};\n", output->source);
}

const char *problem(const char *format, ...)
{
    static char message[MESSAGE_BYTES];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    return message;
}
