/* log.h - a line for the game's author to read: on standard error, in the browser's console, or on
 * the board's serial port. It can be called from anywhere, and changes nothing in the game.
 * kit/game.h does not include this header, as an older game may have a log_print of its own. */
#ifndef KIT_BASE_LOG_H
#define KIT_BASE_LOG_H

#include "kit/base/linkage.h"
#include "kit/base/text.h"

KIT_BEGIN_C

#define LOG_SERIAL_MARK "# log: "

enum { LOG_BYTES_MAX = 200 };

/* The firmware prints too, so the linker must not know it by a name that a game may use. */
#define log_print discade_log_print

/* Formats as text_format does, and ends the line. What passes LOG_BYTES_MAX is left out. */
void log_print(const char *format, ...) TEXT_PRINTF(1);

/* Each port defines this. The line holds no '\n'. */
void log_write_line(const char *line);

KIT_END_C

#endif
