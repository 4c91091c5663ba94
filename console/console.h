/* console.h - the console as a port sees it. The port owns the loop:
 *
 *     console_start(&console, &config);
 *     for each tick:
 *         console_update(&console, &record);      never dropped
 *         console_draw(&console);                 dropped when the loop is behind
 *         while (time is left && console_think(&console)) {}
 *
 * Its sound interrupt or thread calls mixer_render(&console.mixer, ...). */
#ifndef CONSOLE_CONSOLE_H
#define CONSOLE_CONSOLE_H

#include "console/state.h"

/* Starts a console that is all zeros, or restarts one. Copies `config`; the arena and the devices
 * must outlive the console. */
void console_start(console_t *console, const console_config_t *config);

void console_update(console_t *console, const input_record_t *record);

/* Sends what changed to the display. */
gfx_frame_stats_t console_draw(console_t *console);

/* One slice of the game's long work. False when there is none: the port may sleep. */
bool console_think(console_t *console);

bool console_led(const console_t *console);
bool console_is_calibrating(const console_t *console);

/* While this is true, a port with a keyboard passes the keys that type something as
 * input_record_t.typed, and neither they nor Shift are buttons. */
bool console_wants_text(const console_t *console);

/* For a port whose screen cannot be turned round to suit a turned picture: makes the record's
 * stick, which is as the player sees the screen, point the same way in the picture. */
void console_turn_stick(const console_t *console, input_record_t *record);

/* Leaves the running game, if there is one, as Quit does: it saves what it must. */
void console_leave_game(console_t *console);

/* Opens the pause menu over a running game, as when the player looks away or the port is closing.
 */
void console_pause(console_t *console);

/* Shows a line for a few seconds. */
void console_tell(console_t *console, const char *text);

/* Keeps a line about a hardware fault on the screen, until it is called with NULL. */
void console_set_notice(console_t *console, const char *text);

/* Checks a cartridge's file whole, and refuses it with nothing changed; or else leaves any game,
 * installs it, and shows it in the launcher. Returns NULL, or a sentence that gives the cause. */
const char *console_install(console_t *console, const files_t *files, const char *path);

/* Straight after console_install: starts that game. */
void console_play_installed(console_t *console);

/* Call it when the store has changed behind the console's back. Leave a cartridge's game first. */
void console_load_cartridges(console_t *console);

/* Installs a cartridge, or hands a file to the game that takes its ending, or tells the player that
 * none does. */
void console_open_file(console_t *console, const files_t *files, const char *path);

/* Adds a script command to the recording, if one is being made, after the ticks so far. */
void console_record_line(console_t *console, const char *line);

/* Reads the stored settings and calibration again, and applies them. */
void console_load_settings(console_t *console);
/* Passes console->settings on to the mixer and the display. */
void console_apply_settings(console_t *console);

#endif
