/* The launcher: a card for each game, three or four to a page. The built-in games come first. */
#include "console/cart/owners.h"
#include "console/play.h"

enum { CARDS_IN_1_0 = 3, CARDS_MAX = LAUNCHER_CARDS_MAX };
_Static_assert((int)CARDS_MAX <= (int)CARD_ICONS, "each card of a page needs room for its icon");
enum {
    CARD_WIDTH_MIN = 80,
    TIGHT_GAP = 4,
    CARD_GAP = 8,
    CARD_WIDTH_MAX = 150,
    HEADER_HEIGHT = 50,
    ICON_SIZE = 64
};

enum { SETTINGS_WIDTH = 84, MORE_WIDTH = 58, ALL_WIDTH = 44, NAME_RIGHT = 134 };
enum { RESCUE_TICKS = 5 * TICKS_PER_SECOND, SWIPE_PX = 40, PAGES_WITHOUT_INDEX = 2 };

/* A card's id is its place on the page. */
enum { FIRST_CONTINUE = CARDS_MAX, MORE = 2 * CARDS_MAX };

static int all_games(const console_t *console)
{
    int count = 0;

    while (console->config.games[count] != NULL) {
        count++;
    }
    return count;
}

/* Wick came after 1.0, and is last. A console without it is laid out as then, so that what was
 * written or recorded for 1.0 finds the same cards and the same "More". */
static bool has_wick(const console_t *console)
{
    const int count = all_games(console);

    return count > CARDS_IN_1_0 && text_equal(console->config.games[count - 1]->id, "wick");
}

static int built_in_count(const console_t *console)
{
    return all_games(console) - (has_wick(console) && console->io.plays_as_1_0);
}

static int game_count(const console_t *console)
{
    return built_in_count(console) + console->shelf.count;
}

static int page_size(const console_t *console)
{
    return has_wick(console) && !console->io.plays_as_1_0 ? CARDS_MAX : CARDS_IN_1_0;
}

static int page_count(const console_t *console)
{
    return (game_count(console) + page_size(console) - 1) / page_size(console);
}

static bool has_index(const console_t *console)
{
    return console->shelf.count > 0 && page_count(console) > PAGES_WITHOUT_INDEX;
}

/* On the shelf, or negative for a built-in game. */
static int rank_at(const console_t *console, int place)
{
    return console->state.launcher.first_game + place - built_in_count(console);
}

static const game_t *built_in_at(const console_t *console, int place)
{
    return console->config.games[console->state.launcher.first_game + place];
}

static const char *title_of(const console_t *console, int index)
{
    const int rank = index - built_in_count(console);

    return rank < 0 ? console->config.games[index]->title
                    : cart_head_title(cart_shelf_head(console, rank));
}

static bool can_continue(console_t *console, int place)
{
    const int rank = rank_at(console, place);

    return rank < 0 ? play_can_continue(console, built_in_at(console, place))
                    : save_log_find(&console->log,
                                    cart_owners_find(console, cart_shelf_head(console, rank)),
                                    GAME_KEY_PROGRESS) != NULL;
}

static void read_label(console_t *console, int place)
{
    const int rank = rank_at(console, place);
    cart_header_t *header = &console->state.launcher.headers[place];

    *header = (cart_header_t){.color = UI_EDGE};
    console->state.launcher.is_unread[place] = rank >= 0 && cart_shelf_card_at(console, rank) >= 0;
    if (rank >= 0 && !console->state.launcher.is_unread[place]) {
        cart_shelf_read_stored(console, cart_shelf_stored_at(console, rank), header);
        if (cart_take_icon(header, cart_shelf_head(console, rank) + header->icon_at) == NULL) {
            header->icon.rows = NULL;
        }
    }
}

static void add_cards(console_t *console)
{
    const rect_t screen = console->io.board->screen;
    const int count =
        int_min(page_size(console), game_count(console) - console->state.launcher.first_game);
    const bool is_tight = screen.width <= count * CARD_WIDTH_MIN;
    const int margin = is_tight ? TIGHT_GAP : UI_MARGIN, gap = is_tight ? TIGHT_GAP : CARD_GAP;
    const int width = int_min(screen.width - 2 * margin, count * (CARD_WIDTH_MAX + CARD_GAP));
    const rect_t row = rect_at((screen.width - width) / 2, HEADER_HEIGHT, width,
                               screen.height - HEADER_HEIGHT - UI_MARGIN);

    for (int place = 0; place < count; place++) {
        const char *title = title_of(console, console->state.launcher.first_game + place);
        ui_control_t *card = ui_add_button(&console->screens.menu, place, title,
                                           rect_cell(row, count, 1, gap, place));

        card->plain = true;
        read_label(console, place);
        if (can_continue(console, place)) {
            card->rect.height -= UI_BUTTON_HEIGHT + UI_GAP;
            ui_add_button(&console->screens.menu, FIRST_CONTINUE + place, "Continue",
                          rect_at(card->rect.x, rect_bottom(card->rect) + UI_GAP, card->rect.width,
                                  UI_BUTTON_HEIGHT))
                ->primary = true;
        }
    }
}

/* Fills the menu, without the wait that a new screen has, so that pages turn as fast as they are
 * asked to. The focus is on the game. */
static void show_game(console_t *console, int index)
{
    enum { TOP = (HEADER_HEIGHT - UI_BUTTON_HEIGHT) / 2 };
    ui_menu_t *menu = &console->screens.menu;
    const int left = console->io.board->screen.width - UI_MARGIN - SETTINGS_WIDTH;
    const int more_left = left - UI_GAP - MORE_WIDTH, place = index % page_size(console);

    console->launcher_place = console->shelf.count > 0 ? index : 0;
    console->state.launcher.first_game = index - place;
    console->state.launcher.focus = place;
    memset(console->state.launcher.is_unread, false, sizeof console->state.launcher.is_unread);
    *menu = (ui_menu_t){.touched = -1, .show_focus = menu->show_focus};
    add_cards(console);
    if (menu->count > 0) {
        ui_menu_focus(menu, place);
    }
    ui_add_link(menu, "Settings", rect_at(left, TOP, SETTINGS_WIDTH, UI_BUTTON_HEIGHT),
                &settings_screen);
    if (page_count(console) > 1) {
        ui_add_button(menu, MORE, "More", rect_at(more_left, TOP, MORE_WIDTH, UI_BUTTON_HEIGHT));
    }
    if (has_index(console)) {
        ui_add_link(menu, "All",
                    rect_at(more_left - UI_GAP - ALL_WIDTH, TOP, ALL_WIDTH, UI_BUTTON_HEIGHT),
                    &all_games_screen);
    }
    if (console->shelf.count > 0) {
        gfx_forget_screen(&console->gfx); /* each page's icons lie in the same memory */
    }
}

static void enter(void *state, game_io_t *io)
{
    console_t *console = state;
    int index = console->launcher_place;

    (void)io;
    cart_card_interrupt(console);
    cart_shelf_sort(console, true);
    for (int other = 0; other < built_in_count(console); other++) {
        index = console->config.games[other] == console->game ? other : index;
    }
    show_game(console, int_max(0, int_min(index, game_count(console) - 1)));
}

void launcher_show_cartridge(console_t *console, int rank)
{
    console->launcher_place = built_in_count(console) + rank;
    screen_show(console, &launcher_screen);
}

void launcher_refresh(console_t *console)
{
    ui_menu_t *menu = &console->screens.menu;

    console->shelf.is_sorted = false;
    if (console->screens.current == &all_games_screen) {
        screen_show(console, &launcher_screen);
    } else if (console->screens.current == &launcher_screen) {
        const int focus = menu->controls[menu->focus].id;
        const int index =
            console->state.launcher.first_game + (focus < MORE ? focus % CARDS_MAX : 0);

        cart_shelf_sort(console, true);
        show_game(console, int_max(0, int_min(index, game_count(console) - 1)));
    }
}

bool launcher_has_game(const console_t *console, const char *title)
{
    const bool is_open =
        console->screens.current == &launcher_screen && !console->screens.dialog.is_open;

    for (int index = 0; is_open && index < game_count(console); index++) {
        if (text_equal(title_of(console, index), title)) {
            return true;
        }
    }
    return false;
}

static void play(console_t *console, int index, game_start_t how)
{
    const int rank = index - built_in_count(console);

    console->launcher_place = console->shelf.count > 0 ? index : 0;
    if (rank < 0) {
        play_start(console, console->config.games[index], how);
    } else if (cart_shelf_card_at(console, rank) >= 0) {
        cart_card_play(console, cart_shelf_card_at(console, rank), how);
    } else {
        play_start_cartridge(console, cart_shelf_head(console, rank), how);
    }
}

void launcher_play(console_t *console, game_start_t how)
{
    play_start_cartridge(
        console, cart_shelf_head(console, console->launcher_place - built_in_count(console)), how);
}

/* The stick turns the page from the card at either end, and a finger by a swipe. */
static void turn_by_hand(console_t *console, input_t *input)
{
    const int first = console->state.launcher.first_game, count = game_count(console);
    const int last = int_min(first + page_size(console), count) - 1;
    const int focus = console->state.launcher.focus;
    const int focused = focus < MORE && !(input->repeated & (BUTTON_UP | BUTTON_DOWN))
                            ? first + focus % CARDS_MAX
                            : -1;
    const int swipe = input->touch.down ? input->touch.x - input->touch.start_x : 0;

    if (swipe < -SWIPE_PX || (focused == last && input->repeated & BUTTON_RIGHT)) {
        show_game(console, last + 1 < count ? last + 1 : 0);
    } else if (swipe > SWIPE_PX || (focused == first && input->repeated & BUTTON_LEFT)) {
        show_game(console, (first > 0 ? first : count) - 1);
    } else {
        return;
    }
    audio_play(console->io.audio, &ui_sound_move);
    if (swipe != 0) {
        input_swallow(input);
    }
}

/* The way out of wrong axes or a wrong calibration needs neither stick nor touch. */
static void forget_axes(console_t *console)
{
    console->settings.stick = console->settings.touch = (axes_t){0};
    settings_store(&console->log, &console->settings);
    if (console->io.board->touch_needs_calibration) {
        screen_show(console, &calibration_screen);
    } else {
        ui_toast_show(&console->screens.toast, "The axes are reset");
    }
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    console_t *console = state;
    ui_menu_t *menu = &console->screens.menu;
    int *menu_ticks = &console->state.launcher.menu_ticks;

    *menu_ticks = console->record.menu ? int_min(*menu_ticks, RESCUE_TICKS) + 1 : 0;
    if (*menu_ticks == RESCUE_TICKS && !io->plays_as_1_0) {
        forget_axes(console);
    } else if (chosen == MORE) {
        const int next = console->state.launcher.first_game + page_size(console);
        if (console->shelf.count == 0) {
            ui_menu_open(menu, io);
        }
        show_game(console, next < game_count(console) ? next : 0);
        ui_menu_focus(menu, MORE);
    } else if (chosen >= 0) {
        play(console, console->state.launcher.first_game + chosen % CARDS_MAX,
             chosen < FIRST_CONTINUE ? GAME_START_FRESH : GAME_START_CONTINUE);
        return NULL;
    } else if (console->shelf.count > 0 && page_count(console) > 1) {
        turn_by_hand(console, &io->input);
    }
    if (console->screens.current == &launcher_screen) {
        console->state.launcher.focus = menu->controls[menu->focus].id;
    }
    return NULL;
}

bool launcher_think(console_t *console)
{
    if (console->screens.current != &launcher_screen) {
        return false;
    }
    for (int place = 0; place < CARDS_MAX; place++) {
        if (console->state.launcher.is_unread[place]) {
            console->state.launcher.is_unread[place] = false;
            cart_card_read_label(console, cart_shelf_card_at(console, rank_at(console, place)),
                                 place, &console->state.launcher.headers[place]);
            return true;
        }
    }
    return cart_card_search(console);
}

/* Whether a title takes two lines of bold letters at most, with no word broken. */
static bool wraps_well(const char *title, int width)
{
    char word[CART_TITLE_BYTES];

    for (const char *at = title; *at != '\0'; at += strspn(at, " ")) {
        const int length = (int)strcspn(at, " ");

        if (font_text_width(&font_bold, text_format(word, sizeof word, "%.*s", length, at)) >
            width) {
            return false;
        }
        at += length;
    }
    return font_paragraph_height(&font_bold, width, title) <= 2 * font_bold.line_height;
}

static void draw_card(gfx_t *gfx, const game_t *game, rect_t card, bool lit, bool is_cartridge)
{
    enum { WORDS_HEIGHT = 62, HALO_RADIUS = 43 };
    const font_t *font =
        font_text_width(&font_heading, game->title) < card.width - 2 * UI_MARGIN && card.width > 120
            ? &font_heading
            : &font_bold;
    const rect_t picture = rect_at(card.x, card.y, card.width, card.height - WORDS_HEIGHT);
    const rect_t icon = rect_centred(picture, ICON_SIZE, ICON_SIZE);
    const int edge = card.width < CARD_WIDTH_MIN ? 1 : 3;
    const rect_t title =
        rect_at(card.x + edge, rect_bottom(picture) + 3, card.width - 2 * edge, 24);

    gfx_round_rect(gfx, card, UI_RADIUS, lit ? UI_CONTROL : UI_PANEL);
    gfx_clip(gfx, picture);
    gfx_round_rect(gfx, card, UI_RADIUS, color_mix(UI_NIGHT, game->color, lit ? 120 : 80));
    gfx_circle(gfx, rect_middle_x(icon), rect_middle_y(icon),
               int_min(HALO_RADIUS, card.width / 2 - 1),
               color_mix(UI_NIGHT, game->color, lit ? 170 : 115));
    gfx_unclip(gfx);
    gfx_rect(gfx, rect_at(card.x, rect_bottom(picture) - 2, card.width, 2), game->color);
    if (is_cartridge) {
        gfx_clip(gfx, card); /* its icon and words can be of any size */
    }
    if (game->icon != NULL) {
        const rect_t place = rect_centred(icon, game->icon->width, game->icon->height);
        gfx_sprite(gfx, game->icon, place.x, place.y);
    }
    const bool is_wide = is_cartridge && font_text_width(font, game->title) > title.width;
    if (is_wide && strchr(game->title, ' ') != NULL) {
        gfx_paragraph(gfx, wraps_well(game->title, title.width) ? &font_bold : &font_small,
                      rect_at(title.x, title.y + 2, title.width, 3 * font_bold.line_height),
                      ALIGN_CENTRE, UI_TEXT, game->title);
    } else {
        gfx_label(gfx, is_wide ? &font_small : font, is_wide ? rect_inset(title, -edge) : title,
                  ALIGN_CENTRE, UI_TEXT, game->title);
        if (game->tagline != NULL) {
            gfx_paragraph(
                gfx, &font_small,
                rect_at(title.x, rect_bottom(title), title.width, 2 * font_small.line_height),
                ALIGN_CENTRE, UI_TEXT_DIM, game->tagline);
        }
    }
    gfx_unclip(gfx);
}

/* Among many pages, their number matters more than the console's name. */
static void draw_heading(const console_t *console, gfx_t *gfx, int left)
{
    const ui_menu_t *menu = &console->screens.menu;
    const int right = menu->controls[menu->count - 1].rect.x - UI_GAP;
    char text[16];

    if (!has_index(console) || right > NAME_RIGHT + ALL_WIDTH) {
        gfx_text(gfx, &font_heading, left, HEADER_HEIGHT / 2 - font_heading.line_height / 2,
                 ALIGN_LEFT, UI_TEXT, "Discade");
    }
    if (has_index(console)) {
        text_format(text, sizeof text, "%d of %d",
                    console->state.launcher.first_game / page_size(console) + 1,
                    page_count(console));
        gfx_label(gfx, &font_small, rect_at(left - UI_GAP, 0, right - left + UI_GAP, HEADER_HEIGHT),
                  ALIGN_RIGHT, UI_TEXT_DIM, text);
    }
}

static void draw(const void *state, gfx_t *gfx)
{
    const console_t *console = state;
    enum { DISC_RADIUS = 14, DISC_X = UI_MARGIN + DISC_RADIUS, DISC_Y = HEADER_HEIGHT / 2 };
    const ui_menu_t *menu = &console->screens.menu;

    ui_draw_page(gfx, NULL);
    gfx_ring(gfx, DISC_X, DISC_Y, DISC_RADIUS, 5, UI_ACCENT);
    gfx_circle(gfx, DISC_X, DISC_Y, 5, UI_FOCUS);
    draw_heading(console, gfx, DISC_X + DISC_RADIUS + 8);
    for (int i = 0; i < menu->count; i++) {
        const ui_control_t *control = &menu->controls[i];
        if (control->id >= CARDS_MAX) {
            continue;
        }
        const cart_header_t *header = &console->state.launcher.headers[control->id];
        const game_t cartridge = {.title = control->label,
                                  .tagline = header->tagline,
                                  .icon = header->icon.rows != NULL ? &header->icon : NULL,
                                  .color = header->color};
        const bool is_built_in = rank_at(console, control->id) < 0;
        draw_card(gfx, is_built_in ? built_in_at(console, control->id) : &cartridge, control->rect,
                  i == menu->touched, !is_built_in);
    }
}

const ui_screen_t launcher_screen = {.enter = enter, .update = update, .draw = draw};
