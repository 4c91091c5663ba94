// What authors bring from elsewhere: classes, the standard library, floats and recursion.
#include "orbit_assets.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <new>

#include "kit/base/log.h"
#include "sums.h"

namespace
{

struct Shape {
    virtual ~Shape() = default;
    virtual void draw(gfx_t *gfx) const = 0;
};

struct Moon : Shape {
    float x = 60, y = 0, speed_x = 0, speed_y = 1.1f;

    void fall()
    {
        const float distance = std::sqrt(x * x + y * y);
        const float pull = 90 / (distance * distance * distance);

        x += speed_x -= pull * x;
        y += speed_y -= pull * y;
    }

    void draw(gfx_t *gfx) const override
    {
        gfx_circle(gfx, 160 + int(x), 120 + int(y), 6, COLOR(0xFFCC00));
    }
};

struct Table {
    std::array<int, 5> numbers;

    Table()
    {
        random_t random = random_seeded(7);

        std::generate(numbers.begin(), numbers.end(),
                      [&] { return random_between(&random, 100, 999); });
        std::sort(numbers.begin(), numbers.end());
    }
    ~Table()
    {
        numbers.fill(0);
    }
};

const Table made_before_the_start;

struct State {
    Moon moon;
    const Shape *shape = &moon;
    ui_menu_t menu = {};
    char words[96] = "";
};

enum { SHALLOW = 1, DEEP, BEYOND };

void start(void *memory, game_io_t *io, game_start_t)
{
    static const Table made_at_first_use;
    State &state = *new (memory) State;
    int numbers[] = {9, 1, 5, 7, 3};
    const float zero = float(io->board->screen.x); // which the compiler cannot know

    for (int i = 0; i < 5000; i++) {
        state.moon.fall();
    }
    text_format(state.words, sizeof state.words, "Median %d, sine %.4f, tables %s",
                median(numbers, COUNT_OF(numbers)), sinf(zero + 1),
                made_before_the_start.numbers == made_at_first_use.numbers ? "agree" : "differ");
    log_print("sums %08x\nmoon %f %f\n", exact_sums(uint32_t(zero)), state.moon.x, state.moon.y);
    ui_menu_open(&state.menu, io);
    ui_add_button(&state.menu, SHALLOW, "Shallow", rect_at(4, 196, 100, 40));
    ui_add_button(&state.menu, DEEP, "Deep", rect_at(110, 196, 100, 40));
    ui_add_button(&state.menu, BEYOND, "Beyond", rect_at(216, 196, 100, 40));
}

void update(void *memory, game_io_t *io)
{
    State &state = *static_cast<State *>(memory);
    const int chosen = ui_menu_update(&state.menu, io);

    if (chosen == SHALLOW || chosen == DEEP) {
        text_format(state.words, sizeof state.words, "Back from %d",
                    descend(chosen == DEEP ? 100000 : 100));
    } else if (chosen == BEYOND) {
        log_print("%d", made_before_the_start.numbers.at(5 + io->tick % 2));
    }
}

} // namespace

const game_t orbit_game = {
    .id = "orbit",
    .title = "Orbit",
    .icon = &orbit_icon,
    .color = COLOR(0x3060FF),
    .state_bytes = sizeof(State),
    .start = start,
    .update = update,
    .draw =
        [](const void *memory, gfx_t *gfx) {
            const State &state = *static_cast<const State *>(memory);

            gfx_clear(gfx, UI_NIGHT);
            gfx_text(gfx, &font_bold, 4, 4, ALIGN_LEFT, UI_TEXT, state.words);
            state.shape->draw(gfx);
            ui_menu_draw(&state.menu, gfx);
        },
};
