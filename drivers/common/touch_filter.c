#include "drivers/common/touch_filter.h"

#include <stdlib.h>

/* A pixel is 11 to 15 counts. */
enum { AGREEMENT_COUNTS = 64, NOISE_COUNTS = 32 };

static int16_t median(int16_t a, int16_t b, int16_t c)
{
    const int16_t low = a < b ? a : b, high = a < b ? b : a;
    return c < low ? low : c > high ? high : c;
}

static bool within(int counts, touch_sample_t sample, int x, int y)
{
    return abs(sample.x - x) <= counts && abs(sample.y - y) <= counts;
}

static void settle(touch_filter_t *filter, touch_sample_t point)
{
    if (!filter->down || !within(NOISE_COUNTS, point, filter->x, filter->y)) {
        filter->x = point.x;
        filter->y = point.y;
    }
    filter->down = true;
}

void touch_filter_add(touch_filter_t *filter, touch_sample_t sample)
{
    if (sample.state == TOUCH_LIFTED) {
        const bool may_be_a_bounce = filter->down && !filter->lifting;
        *filter = (touch_filter_t){.down = may_be_a_bounce, .x = filter->x, .y = filter->y};
    }
    filter->lifting = sample.state == TOUCH_LIFTED;
    if (sample.state != TOUCH_MEASURED) {
        return;
    }
    const touch_sample_t a = filter->before_previous, b = filter->previous;
    if (a.state == TOUCH_MEASURED) {
        settle(filter,
               (touch_sample_t){.x = median(a.x, b.x, sample.x), .y = median(a.y, b.y, sample.y)});
    } else if (b.state == TOUCH_MEASURED && within(AGREEMENT_COUNTS, sample, b.x, b.y)) {
        settle(filter, (touch_sample_t){.x = (int16_t)((b.x + sample.x) / 2),
                                        .y = (int16_t)((b.y + sample.y) / 2)});
    }
    filter->before_previous = b;
    filter->previous = sample;
}
