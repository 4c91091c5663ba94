#include "games/chess/view/graph.h"

#include "kit/base/maths.h"
#include "kit/ui/theme.h"

enum { DOT_RADIUS = 3, ATTRACTION_PX = 5, BLACKS = COLOR(0x454B5C), WHITES = COLOR(0xDDE2F0) };

color_t chess_mark_color(chess_mark_t mark)
{
    static const uint16_t colors[MARK_KINDS] = {UI_TEXT, COLOR(0x56B4E9), COLOR(0xF29A1F), UI_BAD};

    return colors[mark];
}

/* The ends leave room for a dot. */
static int span_of(rect_t area)
{
    return area.width - 2 * DOT_RADIUS;
}

static int x_of(rect_t area, int ply_count, int ply)
{
    return area.x + DOT_RADIUS + span_of(area) * ply / int_max(ply_count, 1);
}

static int y_of(rect_t area, const chess_review_t *review, int ply)
{
    return rect_middle_y(area) - chess_chances(chess_review_score(review, ply)) *
                                     (area.height / 2 - DOT_RADIUS + 1) / CHANCES_WON;
}

/* A column at a time, even where nothing is known yet, so that a new score repaints little. */
static void draw_chances(gfx_t *gfx, rect_t area, int column_px, const chess_review_t *review,
                         int ply_count)
{
    const int span = span_of(area);

    for (int x = 0; x < area.width; x += column_px) {
        const int along = int_clamp(x + column_px / 2 - DOT_RADIUS, 0, span) * ply_count;
        const int ply = along / span;
        const bool is_known = chess_review_knows(review, ply);
        const int from = y_of(area, review, ply);
        const int to = y_of(area, review, int_min(ply + 1, ply_count));
        const int y = is_known ? from + (to - from) * (along % span) / span : area.y;

        gfx_rect(gfx,
                 rect_at(area.x + x, y, int_min(column_px, area.width - x), rect_bottom(area) - y),
                 is_known ? (color_t)WHITES : (color_t)UI_PANEL);
    }
}

/* Of marks that crowd together, the worst is shown. */
static void draw_marks(gfx_t *gfx, rect_t area, const chess_review_t *review, int ply_count)
{
    const int crowd = 2 * DOT_RADIUS * ply_count / span_of(area) + 1;

    for (int first = 0; first < ply_count; first += crowd) {
        chess_mark_t worst = MARK_NONE;
        int ply = 0;

        for (int i = first; i < first + crowd && worst != MARK_BLUNDER; i++) {
            const chess_mark_t mark = i < ply_count ? chess_review_mark(review, i) : MARK_NONE;

            ply = mark > worst ? i + 1 : ply;
            worst = mark > worst ? mark : worst;
        }
        if (worst != MARK_NONE) {
            gfx_circle(gfx, x_of(area, ply_count, ply), y_of(area, review, ply), DOT_RADIUS,
                       chess_mark_color(worst));
        }
    }
}

void chess_graph_draw(gfx_t *gfx, rect_t area, int column_px, const chess_review_t *review,
                      int ply_count, int ply)
{
    gfx_rect(gfx, area, BLACKS);
    draw_chances(gfx, area, column_px, review, ply_count);
    gfx_rect(gfx, rect_at(area.x, rect_middle_y(area), area.width, 1), COLOR(0x8A92A8));
    gfx_rect(gfx, rect_at(x_of(area, ply_count, ply) - 1, area.y, 2, area.height), UI_ACCENT);
    draw_marks(gfx, area, review, ply_count);
}

int chess_graph_ply_at(rect_t area, const chess_review_t *review, int ply_count, int x)
{
    const int span = span_of(area);
    const int ply = (int_clamp(x - area.x - DOT_RADIUS, 0, span) * ply_count + span / 2) / span;

    for (int i = 0; i <= 2 * (ATTRACTION_PX * ply_count / span); i++) {
        const int near = ply + (i % 2 == 0 ? i / 2 : -i / 2 - 1);

        if (near > 0 && near <= ply_count && chess_review_mark(review, near - 1) != MARK_NONE) {
            return near;
        }
    }
    return ply;
}
