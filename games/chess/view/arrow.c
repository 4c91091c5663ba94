/* A knight's arrow is bent, so every part runs straight or at 45 degrees. Lines of that kind fill
 * whole pixels, and an arrow is a bundle of them side by side. */
#include "games/chess/view/arrow.h"

#include "kit/base/maths.h"

enum { GREEN = COLOR(0x12803C), ALPHA = 215, SHAFT_PX = 3, HEAD_PX = 10, TAIL_GAP_PX = 6 };

static int sign_of(int value)
{
    return (value > 0) - (value < 0);
}

/* From (x, y), between `first` and `last` steps of (dx, dy). */
static void draw_bundle(gfx_t *gfx, int x, int y, int dx, int dy, int first, int last, bool points)
{
    const bool slants = dx != 0 && dy != 0; /* its lines are then closer, and its steps longer */
    const int shaft = SHAFT_PX + slants, head = HEAD_PX + 4 * slants;
    const int reach = points ? head : shaft;

    for (int lane = -reach; lane <= reach; lane++) {
        const int aside = int_abs(lane), way = sign_of(lane);
        const int lane_x = x + (slants ? -dx * (lane > 0) * aside : way * aside * dy);
        const int lane_y = y + (slants ? -dy * (lane < 0) * aside : way * aside * dx);
        /* A slanting lane starts half a step behind its neighbour. */
        const int lag = slants ? aside / 2 : 0;
        const int from = lag + (aside <= shaft ? first : last - (slants ? head / 2 : head));
        const int to = last - (points && !slants ? aside : 0);

        gfx_line(gfx, lane_x + from * dx, lane_y + from * dy, lane_x + to * dx, lane_y + to * dy,
                 color_alpha(GREEN, ALPHA));
    }
}

void chess_arrow_draw(gfx_t *gfx, const chess_board_view_t *view, chess_move_t move)
{
    const rect_t from = chess_board_square_rect(view, chess_move_from(move));
    const rect_t to = chess_board_square_rect(view, chess_move_to(move));
    int x = rect_middle_x(from), y = rect_middle_y(from);
    int across = to.x - from.x, down = to.y - from.y;
    int first = TAIL_GAP_PX;

    if (across != 0 && down != 0 && int_abs(across) != int_abs(down)) {
        const int dx = across / (2 * from.width), dy = down / (2 * from.width);

        draw_bundle(gfx, x, y, dx, dy, first, 2 * from.width + SHAFT_PX, false);
        x += dx * 2 * from.width;
        y += dy * 2 * from.width;
        across *= dx == 0;
        down *= dy == 0;
        first = SHAFT_PX + 1;
    }
    draw_bundle(gfx, x, y, sign_of(across), sign_of(down), first,
                int_max(int_abs(across), int_abs(down)), true);
}
