/* show_level LIBRARY TICKS PICTURE.ppm - draws the level `my_level` from a shared library with the
 * kit's renderer, and prints what a game can learn of it. */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

#include "kit/gfx/map.h"
#include "tests/gfx/panel.h"

enum { WIDTH = 480, HEIGHT = 272 };

static void print_tags(const map_tags_t *tags)
{
    printf("%s|%s|%d", tags->name, tags->type, tags->tile);
    for (int i = 0; i < tags->property_count; i++) {
        const map_property_t *property = &tags->properties[i];
        printf("|%s=%s#%d", property->name, property->text, (int)property->number);
    }
    puts("");
}

static void print_level(const map_t *map)
{
    const map_level_t *level = map->level;

    print_tags(level->tags);
    for (int i = 0; i < level->object_count; i++) {
        const rect_t rect = level->objects[i].rect;

        printf("%d %d %d %d ", rect.x, rect.y, rect.width, rect.height);
        print_tags(level->objects[i].tags);
    }
    for (int x = 0; x < level->width; x += level->tile_width) {
        putchar(map_is_solid(map, rect_at(x, 0, 1, 1)) ? '#' : '.');
    }
    puts("");
}

static void draw_level(const map_t *map, uint32_t ticks, FILE *file)
{
    static panel_t panel;
    const int width = map->level->width, height = map->level->height;
    uint8_t(*pixels)[3] = calloc((size_t)width * (size_t)height, sizeof *pixels);

    for (int top = 0; top < height; top += HEIGHT) {
        for (int left = 0; left < width; left += WIDTH) {
            gfx_map(panel_open(&panel, WIDTH, HEIGHT), map, left, top, ticks);
            panel_show(&panel);
            for (int i = 0; i < WIDTH * HEIGHT; i++) {
                const int x = left + i % WIDTH, y = top + i / WIDTH, pixel = panel.pixels[i];

                if (x < width && y < height) {
                    pixels[y * width + x][0] = (uint8_t)(pixel >> 11 << 3);
                    pixels[y * width + x][1] = (uint8_t)(pixel >> 5 << 2);
                    pixels[y * width + x][2] = (uint8_t)(pixel << 3);
                }
            }
        }
    }
    fprintf(file, "P6 %d %d 255\n", width, height);
    fwrite(pixels, sizeof *pixels, (size_t)width * (size_t)height, file);
    free(pixels);
}

int main(int argc, char **argv)
{
    static map_t map;
    void *library = argc == 4 ? dlopen(argv[1], RTLD_NOW) : NULL;
    FILE *file = library != NULL ? fopen(argv[3], "wb") : NULL;

    if (file == NULL) {
        return EXIT_FAILURE;
    }
    map_start(&map, dlsym(library, "my_level"));
    print_level(&map);
    draw_level(&map, (uint32_t)strtoul(argv[2], NULL, 10), file);
    return fclose(file);
}
