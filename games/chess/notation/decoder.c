#include "games/chess/notation/decoder.h"

#include <string.h>

enum {
    BYTE_ORDER_MARK = 0xFEFF,
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATES = 1024
};

/* Windows-1252 is Latin-1 but for these, from 0x80 on. */
static const uint16_t windows_letters[] = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž?\?‘’“”•–—˜™š›œ?žŸ";

static uint32_t unit_at(const chess_decoder_t *decoder, int at)
{
    const int high = decoder->encoding == CHESS_UTF16_LOW_FIRST;

    return (uint32_t)decoder->held[at + high] << 8 | decoder->held[at + !high];
}

static int peek_utf16(const chess_decoder_t *decoder, bool at_end, uint32_t *code)
{
    const uint32_t first = unit_at(decoder, 0) - HIGH_SURROGATE;
    const uint32_t second = unit_at(decoder, 2) - LOW_SURROGATE;

    *code = TEXT_REPLACEMENT;
    if (decoder->count < 2 || (first < SURROGATES && decoder->count < 4)) {
        return at_end ? decoder->count : 0;
    }
    if (first < SURROGATES && second < SURROGATES) {
        *code = 0x10000 + first * SURROGATES + second;
        return 4;
    }
    if (first >= 2 * SURROGATES) {
        *code = unit_at(decoder, 0);
    }
    return 2;
}

static int peek_utf8(const chess_decoder_t *decoder, bool at_end, uint32_t *code)
{
    const uint32_t first = decoder->held[0];
    const int size = 1 + (first >= 0xC0) + (first >= 0xE0) + (first >= 0xF0);
    char text[TEXT_UTF8_BYTES_MAX + 1] = "", again[TEXT_UTF8_BYTES_MAX];

    if (decoder->count < size && !at_end) {
        return 0;
    }
    memcpy(text, decoder->held, (size_t)decoder->count);
    *code = text_read_utf8(&(const char *){text});
    if (text_write_utf8(again, *code) == again + size && memcmp(again, text, (size_t)size) == 0) {
        return size;
    }
    *code = first < 0xA0 ? windows_letters[first - 0x80] : first;
    return 1;
}

int chess_decoder_peek(chess_decoder_t *decoder, bool at_start, bool at_end, uint32_t *code)
{
    if (at_start && decoder->count >= 2) {
        const uint32_t mark = (uint32_t)decoder->held[0] << 8 | decoder->held[1];
        decoder->encoding = mark == BYTE_ORDER_MARK ? CHESS_UTF16_HIGH_FIRST
                            : mark == 0xFFFE        ? CHESS_UTF16_LOW_FIRST
                                                    : CHESS_UTF8;
    }
    if (decoder->count == 0) {
        return 0;
    }
    return decoder->encoding == CHESS_UTF8 ? peek_utf8(decoder, at_end, code)
                                           : peek_utf16(decoder, at_end, code);
}

void chess_decoder_drop(chess_decoder_t *decoder, int count)
{
    decoder->count -= count;
    memmove(decoder->held, decoder->held + count, (size_t)decoder->count);
}

bool chess_is_wide_space(uint32_t code)
{
    return code == 0xA0 || (code >= 0x2000 && code <= 0x200F) || code == 0x202F || code == 0x3000 ||
           code == BYTE_ORDER_MARK;
}
