/* window.h - a machine's picture, sound and controls, through SDL. */
#ifndef PORTS_DESKTOP_CONSOLE_WINDOW_H
#define PORTS_DESKTOP_CONSOLE_WINDOW_H

#include "ports/desktop/console/controls.h"
#include "ports/virtual/machine.h"
#include "ports/virtual/pacer.h"

typedef struct {
    machine_t *machine;
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    SDL_AudioDeviceID speaker;
    controls_t controls;
    pacer_t pacer;
    uint32_t frames_shown;
    bool closed; /* by the player */
} window_t;

/* For a machine that has started. Returns NULL, or the cause of an error. */
const char *window_open(window_t *window, machine_t *machine);
/* Shows a lasting warning in the title bar, where it covers nothing, and for a moment in the
 * picture. NULL shows none. */
void window_warn(window_t *window, const char *warning);
void window_close(window_t *window);

/* Lets the player play until the window is closed. */
void window_play(window_t *window, bool card_present, void (*drop)(const char *path));

/* Shows a script's tick, at the speed of play. */
const char *window_follow_script(window_t *window);

#endif
