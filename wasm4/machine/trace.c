#include <string.h>

#include "kit/base/log.h"
#include "wasm4/machine/imports.h"
#include "wasm4/machine/machine.h"

typedef struct {
    uint8_t *memory;
    char text[LOG_BYTES_MAX + 1];
    text_buffer_t buffer;
    text_sink_t sink;
} line_t;

static void begin(line_t *line, uint8_t *memory)
{
    line->memory = memory;
    line->sink = text_buffer_open(&line->buffer, line->text, sizeof line->text);
}

/* No game may send commands to the terminal that shows the log. */
static void end(line_t *line)
{
    for (char *at = line->text; *at != '\0'; at++) {
        *at = (uint8_t)*at < ' ' && *at != '\n' ? ' ' : *at;
    }
    if (wasm4_machine_of(line->memory)->trap == WASM4_RUNNING) {
        log_print("%s", line->text);
    }
}

/* Reads `size` bytes, and moves `at` past them. After a trap they are zeros. */
static uint64_t take(line_t *line, uint32_t *at, uint32_t size)
{
    uint64_t value = 0;

    if (wasm4_is_inside(*at, size)) {
        memcpy(&value, line->memory + *at, size);
        *at += size;
    } else {
        wasm4_trap(line->memory, WASM4_TRAP_BOUNDS);
    }
    return value;
}

static void add_bytes(line_t *line, uint32_t text, uint32_t count)
{
    for (char byte; count > 0 && (byte = (char)take(line, &text, 1)) != '\0'; count--) {
        line->sink.write(line->sink.context, &byte, 1);
    }
}

void wasm4_traceUtf8(uint8_t *memory, uint32_t text, uint32_t bytes)
{
    line_t line;

    begin(&line, memory);
    add_bytes(&line, text, bytes);
    end(&line);
}

void wasm4_trace(uint8_t *memory, uint32_t text)
{
    wasm4_traceUtf8(memory, text, UINT32_MAX);
}

void wasm4_traceUtf16(uint8_t *memory, uint32_t text, uint32_t bytes)
{
    enum { HIGH_HALF = 0xD800, LOW_HALF = 0xDC00, HALF_BITS = 10, FIRST_OF_PAIRS = 0x10000 };
    line_t line;

    begin(&line, memory);
    for (uint32_t code, high = 0; bytes >= 2 && (code = (uint32_t)take(&line, &text, 2)) != 0;
         bytes -= 2) {
        char utf8[TEXT_UTF8_BYTES_MAX];

        if (code >> HALF_BITS == HIGH_HALF >> HALF_BITS) {
            high = code - HIGH_HALF;
            continue;
        }
        if (code >> HALF_BITS == LOW_HALF >> HALF_BITS) {
            code = FIRST_OF_PAIRS + (high << HALF_BITS) + (code - LOW_HALF);
        }
        line.sink.write(line.sink.context, utf8, (size_t)(text_write_utf8(utf8, code) - utf8));
    }
    end(&line);
}

static void add_argument(line_t *line, char kind, uint32_t *arguments)
{
    if (kind == 'f') {
        double number;

        *arguments += -*arguments % sizeof number;
        const uint64_t bits = take(line, arguments, sizeof number);
        memcpy(&number, &bits, sizeof number);
        text_print(&line->sink, "%f", number);
    } else if (kind == 's') {
        add_bytes(line, (uint32_t)take(line, arguments, 4), UINT32_MAX);
    } else if (kind == 'c' || kind == 'd' || kind == 'x') {
        text_print(&line->sink,
                   kind == 'c'   ? "%c"
                   : kind == 'd' ? "%d"
                                 : "%x",
                   (int)take(line, arguments, 4));
    } else {
        text_print(&line->sink, kind == '%' ? "%c" : "%%%c", kind);
    }
}

void wasm4_tracef(uint8_t *memory, uint32_t format, uint32_t arguments)
{
    line_t line;
    bool after_percent = false;

    begin(&line, memory);
    for (char byte; (byte = (char)take(&line, &format, 1)) != '\0';) {
        if (after_percent) {
            add_argument(&line, byte, &arguments);
        } else if (byte != '%') {
            line.sink.write(line.sink.context, &byte, 1);
        }
        after_percent = byte == '%' && !after_percent;
    }
    end(&line);
}
