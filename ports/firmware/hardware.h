/* hardware.h - everything that a board owes the firmware. See docs/boards/porting.md. */
#ifndef PORTS_FIRMWARE_HARDWARE_H
#define PORTS_FIRMWARE_HARDWARE_H

#include "console/config.h"
#include "devices/input_record.h"
#include "drivers/common/serial.h"
#include "kit/audio/mixer.h"

/* A board lists its handlers by interrupt number, and enables only those:
 *
 *     INTERRUPT_TABLE = {[IRQ_USART1] = usart_interrupt};
 *
 * Each is called through startup.c, which adds the barrier that a handler must end with. */
typedef void (*handler_t)(void);
#define INTERRUPT_TABLE                                                                            \
    __attribute__((section(".handlers.board"), used)) static const handler_t interrupts[]

/* Marks a zeroed variable for the core-coupled RAM, which no DMA can reach. */
#define CORE_RAM __attribute__((section(".bss.core_ram")))

/* Marks the arena, which lies last in RAM: a cartridge's globals follow it. */
#define ARENA_RAM __attribute__((section(".noinit.arena")))

/* Start-up, in the order of the calls. */

/* Straight after reset, when there is a stack but no variable has its value yet. */
void hardware_wake(void);

/* The timebase, clocks, LEDs, watchdog, and a serial port that works on `serial`'s queues.
 * Returns whether the watchdog caused this reset. */
bool hardware_start_core(serial_t *serial);

/* Everything else but sound. Fills in the board, display, flash, arena, card, calibration and
 * self-tests. Returns NULL, or a fault that leaves no screen to report it on. */
const char *hardware_start_devices(console_config_t *config);

/* From now on an interrupt at PRIORITY_SOUND calls mixer_render. */
void hardware_start_sound(mixer_t *mixer);

/* Running. */

/* The watchdog resets the chip when this is not called for five seconds or more. It is for the
 * main loop and for slow work that is making progress, and never for an interrupt. */
void hardware_feed_watchdog(void);

/* 32 bits of true noise, at any time after hardware_start_devices. False if the generator fails. */
bool hardware_random(uint32_t *out);

/* Fills in a zeroed record. Called 60 times a second, in an interrupt at PRIORITY_INPUT. */
void hardware_sample(input_record_t *record);

/* Called by the main loop once a tick, for slow work such as trying a lost part again. Returns
 * NULL, or a line that tells the player what is wrong; a different line is a different pointer. */
const char *hardware_service(void);

/* True while the last frame is not yet on the panel. */
bool hardware_display_busy(void);

/* There are bytes to send: let the serial port's interrupt take them. */
void hardware_wake_serial(void);

typedef enum { LED_GAME, LED_ALARM } hardware_led_t;
void hardware_set_led(hardware_led_t led, bool lit);

/* Counted since the start. */
typedef struct {
    uint32_t sound_gaps; /* times that the mixer came too late */
    uint32_t display_timeouts;
    uint32_t input_failures;
} hardware_faults_t;

hardware_faults_t hardware_faults(void);

#endif
