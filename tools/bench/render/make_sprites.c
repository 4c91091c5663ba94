/* Writes one of the benchmark's sprites: an ellipse of noise with a half-clear rim. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#ifndef __clang_analyzer__
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#include <stb/stb_image_write.h>

enum { SIDE_MAX = 64, CHANNELS = 4 };

int main(int argc, char **argv)
{
    static uint8_t pixels[SIDE_MAX][SIDE_MAX][CHANNELS];
    const int width = argc == 4 ? atoi(argv[2]) : 0, height = argc == 4 ? atoi(argv[3]) : 0;

    if (width < 1 || width > SIDE_MAX || height < 1 || height > SIDE_MAX) {
        fputs("usage: bench_sprites FILE.png WIDTH HEIGHT\n", stderr);
        return 2;
    }
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const unsigned rgb565 = (unsigned)(x * 2113 + y * 977 + 1);
            const double across = (2.0 * x + 1) / width - 1, down = (2.0 * y + 1) / height - 1;
            const double square = across * across + down * down;

            pixels[y][x][0] = rgb565 >> 8 & 0xF8;
            pixels[y][x][1] = rgb565 >> 3 & 0xFC;
            pixels[y][x][2] = rgb565 << 3 & 0xF8;
            pixels[y][x][3] = square <= 0.9 * 0.9 ? 255 : square <= 1 ? 128 : 0;
        }
    }
    return !stbi_write_png(argv[1], width, height, CHANNELS, pixels, sizeof pixels[0]);
}
