/* Two screens that find a cartridge among any number, as a dictionary's guide words find a page:
 * one to play it, and one that shows the room left and removes it. */
#include "console/cart/owners.h"
#include "console/console.h"

enum { COLUMNS = 3, ROWS = 4, CELLS = COLUMNS * ROWS, BUILT_IN = CELLS, OLD_SAVES };
enum { TEXT_EDGE = 3 };

static bool removes(const console_t *console)
{
    return console->screens.current == &cartridges_screen;
}

/* The last of the cartridges that a cell stands for. */
static int last_of(const console_t *console, int cell)
{
    const screen_range_t *range = &console->state.range;

    return range->first + int_min(range->count, (cell + 1) * range->step) - 1;
}

static int first_of(const console_t *console, int cell)
{
    return console->state.range.first + cell * console->state.range.step;
}

static void show_range(console_t *console, int first, int count)
{
    ui_menu_t *menu = &console->screens.menu;
    const bool is_whole = count == console->shelf.count;
    const int before = is_whole && !removes(console) && console->config.games[0] != NULL;
    const int step = int_max(1, (count + CELLS - before - 1) / (CELLS - before));

    console->state.range = (screen_range_t){.first = first, .count = count, .step = step};
    ui_menu_open(menu, &console->io);
    if (before > 0) {
        ui_add_button(menu, BUILT_IN, "Built in", screen_cell(console, 0, COLUMNS, 0));
    }
    for (int cell = 0; cell * step < count; cell++) {
        const int at = before + cell;
        ui_add_button(menu, cell,
                      cart_head_title(cart_shelf_head(console, first_of(console, cell))),
                      screen_cell(console, at / COLUMNS, COLUMNS, at % COLUMNS))
            ->plain = true;
    }
    ui_control_t *back = ui_add_back(menu, screen_cell(console, ROWS, 1, 0));
    back->primary = true;
    if (is_whole && removes(console)) {
        const rect_t place = screen_cell(console, ROWS, COLUMNS, COLUMNS - 1);
        back->rect.width = (int16_t)(place.x - UI_GAP - back->rect.x);
        ui_add_button(menu, OLD_SAVES, "Old saves", place);
    }
}

static void enter(void *state, game_io_t *io)
{
    console_t *console = state;

    (void)io;
    cart_shelf_sort(console, !removes(console));
    show_range(console, 0, console->shelf.count);
}

static const ui_screen_t *remove_chosen(console_t *console, bool with_saves)
{
    const char *cause = cart_install_remove(console, console->state.range.chosen, with_saves);

    screen_show(console, &cartridges_screen);
    return cause == NULL ? NULL
                         : ui_tell(&console->screens, &console->io, "Not removed", cause, NULL);
}

static const ui_screen_t *erase_saves(void *state, game_io_t *io)
{
    (void)io;
    return remove_chosen(state, true);
}

static const ui_screen_t *keep_saves(void *state, game_io_t *io)
{
    (void)io;
    return remove_chosen(state, false);
}

static const ui_screen_t *ask_about_saves(void *state, game_io_t *io)
{
    console_t *console = state;
    const uint8_t *head = cart_shelf_stored(console, console->state.range.chosen);

    return !save_log_has_owner(&console->log, cart_owners_find(console, head))
               ? remove_chosen(console, false)
               : ui_ask(&console->screens, io, "Erase its saves too?",
                        "If you keep them, the game finds them when you install it again.", "Erase",
                        erase_saves, "Keep", keep_saves);
}

/* A game on the card still counts as here, as the console removes those by itself. */
static int list_old_saves(console_t *console, uint32_t owners[SAVE_LOG_INDEX_SIZE])
{
    cart_shelf_sort(console, true);
    const int count = cart_owners_list_absent(console, owners);

    cart_shelf_sort(console, false);
    return count;
}

static const ui_screen_t *erase_old_saves(void *state, game_io_t *io)
{
    console_t *console = state;
    uint32_t owners[SAVE_LOG_INDEX_SIZE];
    const int count = list_old_saves(console, owners);

    (void)io;
    console_tell(console,
                 save_log_remove_owners(&console->log, owners, count) ? "Erased" : "Not erased");
    return NULL;
}

static const ui_screen_t *ask_about_old_saves(console_t *console, game_io_t *io)
{
    uint32_t owners[SAVE_LOG_INDEX_SIZE];
    const int count = list_old_saves(console, owners);
    char text[UI_DIALOG_TEXT_BYTES];

    text_format(text, sizeof text, "The console keeps saves for %d game%s that it does not have.",
                count, count == 1 ? "" : "s");
    return count == 0 ? ui_tell(&console->screens, io, "No old saves",
                                "All saves belong to games that are here.", NULL)
                      : ui_ask(&console->screens, io, "Erase the old saves?", text, "Erase",
                               erase_old_saves, "Keep", NULL);
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    console_t *console = state;

    if (chosen == UI_NOTHING) {
        return NULL;
    }
    if (chosen == UI_BACK) {
        return console->state.range.count < console->shelf.count
                   ? console->screens.current
                   : (removes(console) ? &settings_screen : &launcher_screen);
    }
    if (chosen == OLD_SAVES) {
        return ask_about_old_saves(console, io);
    }
    if (chosen == BUILT_IN) {
        console->launcher_place = 0;
        return &launcher_screen;
    }
    const int first = first_of(console, chosen), count = last_of(console, chosen) - first + 1;
    if (count > (removes(console) ? 1 : 2)) {
        show_range(console, first, count);
    } else if (removes(console)) {
        console->state.range.chosen = cart_shelf_stored_at(console, first);
        ui_ask(&console->screens, io, "Remove this cartridge?",
               cart_head_title(cart_shelf_head(console, first)), "Remove", ask_about_saves,
               "Cancel", NULL);
    } else {
        launcher_show_cartridge(console, first);
    }
    return NULL;
}

static void draw_cell(const console_t *console, gfx_t *gfx, const ui_control_t *cell, bool lit)
{
    const int first = first_of(console, cell->id), last = last_of(console, cell->id);
    rect_t line = rect_inset(cell->rect, TEXT_EDGE);
    char text[CART_TITLE_BYTES + sizeof "to "] = "";
    cart_header_t header;

    if (last > first) {
        text_format(text, sizeof text, "to %s", cart_head_title(cart_shelf_head(console, last)));
    } else if (removes(console)) {
        text_format(text, sizeof text, "%d KB",
                    screen_kb(cart_shelf_read_stored(console, cart_shelf_stored_at(console, first),
                                                     &header)));
    }
    gfx_round_rect(gfx, cell->rect, UI_RADIUS, lit ? UI_EDGE : UI_CONTROL);
    line.height /= text[0] != '\0' ? 2 : 1;
    gfx_label(gfx, &font_small, line, ALIGN_CENTRE, UI_TEXT, cell->label);
    line.y += line.height;
    gfx_label(gfx, &font_small, line, ALIGN_CENTRE, UI_TEXT_DIM, text);
}

static void draw(const void *state, gfx_t *gfx)
{
    const console_t *console = state;
    const ui_menu_t *menu = &console->screens.menu;
    const cart_store_t *store = console->config.cartridges;
    const rect_t body = ui_page_body(gfx_screen(gfx));
    char text[32];

    if (removes(console) && store->room != NULL) {
        text_format(text, sizeof text, "%u KB free",
                    (unsigned)(store->room(store->context) / 1024));
    } else {
        text_format(text, sizeof text, "%d %s", console->shelf.count,
                    removes(console) ? "installed" : "cartridges");
    }
    gfx_label(gfx, &font_body, rect_at(body.x, 0, body.width, UI_HEADER_HEIGHT), ALIGN_RIGHT,
              UI_ACCENT, text);
    if (console->shelf.count == 0) {
        gfx_paragraph(gfx, &font_body, rect_inset(body, 3 * UI_MARGIN), ALIGN_CENTRE, UI_TEXT_DIM,
                      "No cartridge is installed. A cartridge is a game in one file, whose name "
                      "ends in .cart.");
    }
    for (int i = 0; i < menu->count; i++) {
        if (menu->controls[i].plain) {
            draw_cell(console, gfx, &menu->controls[i], i == menu->touched);
        }
    }
}

const ui_screen_t all_games_screen = {
    .heading = "All games", .enter = enter, .update = update, .draw = draw};
const ui_screen_t cartridges_screen = {
    .heading = "Cartridges", .enter = enter, .update = update, .draw = draw};
