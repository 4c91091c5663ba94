#include "ports/desktop/console/window.h"

#include "ports/virtual/sandbox/sandbox.h"

enum { SPEAKER_BUFFER_SAMPLES = 512, US_PER_MS = 1000 };

/* A cartridge mixes between ticks. This lasts the speaker until the next, even if that is late. */
enum { SAMPLES_AHEAD = SPEAKER_BUFFER_SAMPLES + 2 * AUDIO_RATE_HZ / TICKS_PER_SECOND };

/* A game that is slower than this loses ticks, so that the window still answers. */
enum { CATCHING_UP_US_MAX = 250 * US_PER_MS };

static uint64_t now_us(void)
{
    return SDL_GetTicks64() * US_PER_MS;
}

static void fill_speaker(void *mixer, Uint8 *stream, int size)
{
    mixer_render(mixer, (int16_t *)(void *)stream, (size_t)size / sizeof(int16_t));
}

static void open_speaker(window_t *window)
{
    const SDL_AudioSpec wanted = {.freq = AUDIO_RATE_HZ,
                                  .format = AUDIO_S16SYS,
                                  .channels = 1,
                                  .samples = SPEAKER_BUFFER_SAMPLES,
                                  .callback = fill_speaker,
                                  .userdata = &window->machine->console.mixer};

    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        window->speaker = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
    }
    if (window->speaker == 0) {
        fprintf(stderr, "discade: playing without sound: %s\n", SDL_GetError());
    }
    SDL_PauseAudioDevice(window->speaker, false);
}

/* The largest whole scale that leaves a quarter of the desktop free. */
static int first_scale(rect_t screen)
{
    SDL_Rect desktop = {0};

    SDL_GetDisplayUsableBounds(0, &desktop);
    return int_max(int_min(desktop.w / screen.width, desktop.h / screen.height) * 3 / 4, 1);
}

/* The screen speaks of A and B, which are not the keys with those letters. */
static const char *title_for(const board_t *board)
{
    return board->has_stick ? "Discade - arrows: stick, Z: button A, X: button B, Esc: menu"
                            : "Discade - mouse: finger, Esc: menu";
}

const char *window_open(window_t *window, machine_t *machine)
{
    const rect_t screen = machine->config.board->screen;

    *window = (window_t){.machine = machine, .controls = {.screen = screen}};
    if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) != 0) {
        return SDL_GetError();
    }
    /* With no display SDL falls back to a window that nobody can see or close. */
    if (SDL_getenv("SDL_VIDEODRIVER") == NULL &&
        SDL_strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0) {
        return "there is no display to open a window on; --headless needs none";
    }
    const int scale = first_scale(screen);
    if (SDL_CreateWindowAndRenderer(screen.width * scale, screen.height * scale,
                                    SDL_WINDOW_RESIZABLE, &window->window,
                                    &window->renderer) != 0) {
        return SDL_GetError();
    }
    SDL_SetWindowTitle(window->window, title_for(machine->config.board));
    SDL_SetWindowMinimumSize(window->window, screen.width, screen.height);
    SDL_RenderSetLogicalSize(window->renderer, screen.width, screen.height);
    SDL_RenderSetIntegerScale(window->renderer, SDL_TRUE);
    window->texture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB565,
                                        SDL_TEXTUREACCESS_STREAMING, screen.width, screen.height);
    if (window->texture == NULL) {
        return SDL_GetError();
    }
    open_speaker(window);
    window->pacer = pacer_start(now_us());
    return NULL;
}

void window_warn(window_t *window, const char *warning)
{
    char title[256];

    if (warning != NULL && window->window != NULL) {
        SDL_SetWindowTitle(window->window,
                           text_format(title, sizeof title, "Discade - %s", warning));
        console_tell(&window->machine->console, warning);
    }
}

void window_close(window_t *window)
{
    SDL_CloseAudioDevice(window->speaker);
    SDL_DestroyRenderer(window->renderer);
    SDL_DestroyWindow(window->window);
    SDL_Quit();
}

static void present(window_t *window)
{
    const memory_display_t *screen = &window->machine->screen;

    if (window->frames_shown != screen->frames_shown) {
        window->frames_shown = screen->frames_shown;
        SDL_UpdateTexture(window->texture, NULL, screen->pixels,
                          screen->display.width * (int)sizeof screen->pixels[0]);
        SDL_RenderClear(window->renderer);
        SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
        SDL_RenderPresent(window->renderer);
    }
}

static void handle_frame_event(window_t *window, const SDL_Event *event)
{
    if (event->type == SDL_QUIT) {
        window->closed = true;
    } else if (event->type == SDL_WINDOWEVENT) {
        window->frames_shown--; /* it may have been uncovered or resized */
    } else if (event->type == SDL_CONTROLLERDEVICEADDED) {
        SDL_GameControllerOpen(event->cdevice.which);
    } else if (event->type == SDL_KEYDOWN && !event->key.repeat &&
               event->key.keysym.scancode == SDL_SCANCODE_F11) {
        const Uint32 now = SDL_GetWindowFlags(window->window) & SDL_WINDOW_FULLSCREEN_DESKTOP;
        SDL_SetWindowFullscreen(window->window, now ^ SDL_WINDOW_FULLSCREEN_DESKTOP);
    }
}

static void handle_events(window_t *window, void (*drop)(const char *path))
{
    SDL_Event event;

    while (SDL_PollEvent(&event)) {
        handle_frame_event(window, &event);
        controls_handle(&window->controls, &event);
        if (event.type == SDL_DROPFILE) {
            drop(event.drop.file);
            SDL_free(event.drop.file);
        } else if (event.type == SDL_WINDOWEVENT &&
                   event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            console_pause(&window->machine->console);
        }
    }
}

static void sleep_until_next_tick(const window_t *window)
{
    const uint64_t next_us = pacer_next_tick_us(&window->pacer);
    const uint64_t time_us = now_us();

    if (time_us < next_us) {
        SDL_Delay((Uint32)((next_us - time_us + US_PER_MS - 1) / US_PER_MS));
    }
}

void window_play(window_t *window, bool card_present, void (*drop)(const char *path))
{
    console_t *console = &window->machine->console;
    bool complained = false;

    while (!window->closed) {
        window->controls.wants_text = console_wants_text(console);
        handle_events(window, drop);
        const uint64_t began_us = now_us();
        for (int due = pacer_take_ticks(&window->pacer, began_us);
             due > 0 && now_us() - began_us < CATCHING_UP_US_MAX; due--) {
            input_record_t record = controls_take_record(&window->controls);
            record.card_present = card_present;
            console_turn_stick(console, &record);
            const char *error = machine_tick(window->machine, &record, 0);
            if (error != NULL && !complained) {
                fprintf(stderr, "discade: %s\n", error);
                complained = true;
            }
        }
        sandbox_mix_ahead(SAMPLES_AHEAD);
        present(window);
        /* At least one slice, so that a slow desktop still gets an answer. */
        while (console_think(console) && now_us() < pacer_next_tick_us(&window->pacer)) {
        }
        sleep_until_next_tick(window);
    }
    console_pause(console);
}

const char *window_follow_script(window_t *window)
{
    SDL_Event event;

    while (SDL_PollEvent(&event)) {
        handle_frame_event(window, &event);
    }
    sandbox_mix_ahead(SAMPLES_AHEAD);
    present(window);
    sleep_until_next_tick(window);
    pacer_take_ticks(&window->pacer, now_us());
    return window->closed ? "the window was closed" : NULL;
}
