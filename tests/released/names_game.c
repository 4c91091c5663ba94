/* A game for version 1.0 could give its own things these names, and still can. */
#include "kit/game.h"

typedef int map_t, canvas_t, music_t, tile_t;

int board_at(tile_t tile), log_print(canvas_t canvas), map_start(map_t map);
int music_play(music_t music), sprite_flip(tile_t tile);

/* The console has cards and cartridges too. These only have to link. */
const int card_count, card_play, card_search, cart_move, chain_next, shelf_sort;

int board_at(tile_t tile)
{
    return tile * 10 + 1;
}

int log_print(canvas_t canvas)
{
    return canvas * 10 + 2;
}

int map_start(map_t map)
{
    return map * 10 + 3;
}

int music_play(music_t music)
{
    return music * 10 + 4;
}

int sprite_flip(tile_t tile)
{
    return tile * 10 + 5;
}

static void start(void *state, game_io_t *io, game_start_t how)
{
    (void)io, (void)how;
    *(int *)state = sprite_flip(music_play(map_start(log_print(board_at(0)))));
}

static void update(void *state, game_io_t *io)
{
    (void)state, (void)io;
}

static void draw(const void *state, gfx_t *gfx)
{
    char words[16];

    gfx_text(gfx, &font_body, 0, 0, ALIGN_LEFT, UI_TEXT,
             text_format(words, sizeof words, "%d", *(const int *)state));
}

const game_t names_game = {
    .id = "names", .title = "Names", .start = start, .update = update, .draw = draw};
