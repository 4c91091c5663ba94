#include "ports/firmware/serial_port.h"

#include "drivers/cortex/timebase.h"
#include "kit/base/log.h"
#include "ports/firmware/hardware.h"

/* A byte takes 87 us, so a queue that stays full this long will never move. */
enum { STUCK_MS = 5 };

CORE_RAM serial_t serial_port;
static bool answering;

void serial_port_set_answering(bool now)
{
    answering = now;
}

static bool send(char byte)
{
    if (byte_queue_put(&serial_port.to_send, (uint8_t)byte)) {
        return true;
    }
    const deadline_t deadline = deadline_in_ms(STUCK_MS);
    hardware_wake_serial();
    while (!deadline_passed(deadline)) {
        sleep_once();
        if (byte_queue_put(&serial_port.to_send, (uint8_t)byte)) {
            if (answering) {
                hardware_feed_watchdog();
            }
            return true;
        }
    }
    return false;
}

static void send_text(void *context, const char *text, size_t length)
{
    (void)context;
    bool moving = true;
    for (size_t i = 0; moving && i < length; i++) {
        moving = (text[i] != '\n' || send('\r')) && send(text[i]);
    }
    hardware_wake_serial();
}

const text_sink_t serial_port_sink = {.write = send_text};

/* As a comment, so that a terminal's capture of a recording or a backup stays good. */
void log_write_line(const char *line)
{
    text_print(&serial_port_sink, LOG_SERIAL_MARK "%s\n", line);
}
