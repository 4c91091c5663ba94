#include "games/asteroids/world/body.h"

#include "kit/base/maths.h"

enum { SOLID_ALPHA = 128 };

vector_t asteroids_vector_towards(int angle, int length)
{
    return (vector_t){angle_cos(angle) * length / SINE_ONE, angle_sin(angle) * length / SINE_ONE};
}

int asteroids_vector_length(vector_t vector)
{
    return int_sqrt((uint32_t)(vector.x * vector.x + vector.y * vector.y));
}

body_t asteroids_body_at(int x, int y)
{
    return (body_t){.at = {x * BODY_PIXEL, y * BODY_PIXEL}};
}

vector_t asteroids_body_pixel(const body_t *body)
{
    return (vector_t){body->at.x / BODY_PIXEL, body->at.y / BODY_PIXEL};
}

void asteroids_body_move(body_t *body, rect_t space)
{
    body->at.x = int_wrap(body->at.x + body->velocity.x, space.width * BODY_PIXEL);
    body->at.y = int_wrap(body->at.y + body->velocity.y, space.height * BODY_PIXEL);
}

static int shortest_way(int from, int to, int size)
{
    return int_wrap(to - from + size / 2, size) - size / 2;
}

vector_t asteroids_body_offset(const body_t *from, const body_t *to, rect_t space)
{
    const vector_t start = asteroids_body_pixel(from);
    const vector_t end = asteroids_body_pixel(to);

    return (vector_t){shortest_way(start.x, end.x, space.width),
                      shortest_way(start.y, end.y, space.height)};
}

/* The second sprite's box, measured from the top left corner of the first. */
static rect_t second_box(sprite_pair_t pair)
{
    return rect_at(pair.first->width / 2 + pair.offset.x - pair.second->width / 2,
                   pair.first->height / 2 + pair.offset.y - pair.second->height / 2,
                   pair.second->width, pair.second->height);
}

static bool boxes_overlap(sprite_pair_t pair)
{
    return rect_overlaps(rect_at(0, 0, pair.first->width, pair.first->height), second_box(pair));
}

bool asteroids_pair_ovals_touch(sprite_pair_t pair)
{
    if (!boxes_overlap(pair)) {
        return false;
    }
    const int reach_x = (pair.first->width + pair.second->width) / 2;
    const int reach_y = (pair.first->height + pair.second->height) / 2;
    const int x = pair.offset.x * reach_y;
    const int y = pair.offset.y * reach_x;
    const int radius = reach_x * reach_y;

    return x * x + y * y < radius * radius;
}

static int first_alpha_at(sprite_pair_t pair, int x, int y)
{
    const sprite_t *sprite = pair.first;

    return pair.first_is_flipped
               ? sprite_alpha_at(sprite, sprite->width - 1 - x, sprite->height - 1 - y)
               : sprite_alpha_at(sprite, x, y);
}

bool asteroids_pair_pixels_touch(sprite_pair_t pair)
{
    if (!boxes_overlap(pair)) {
        return false;
    }
    const rect_t box = second_box(pair);
    const int right = int_min(rect_right(box), pair.first->width);
    const int bottom = int_min(rect_bottom(box), pair.first->height);

    /* Every other pixel, like the squares of one colour on a chessboard, for half the work. */
    for (int y = int_max(box.y, 0); y < bottom; y++) {
        for (int x = int_max(box.x, 0) + y % 2; x < right; x += 2) {
            if (first_alpha_at(pair, x, y) >= SOLID_ALPHA &&
                sprite_alpha_at(pair.second, x - box.x, y - box.y) >= SOLID_ALPHA) {
                return true;
            }
        }
    }
    return false;
}
