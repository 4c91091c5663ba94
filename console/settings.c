#include "console/settings.h"

#include "kit/audio/mixer.h"
#include "kit/base/pack.h"
#include "kit/storage/save_log.h"

enum { KEY_SETTINGS = 0, KEY_CALIBRATION = 1, KEY_SOUND_OUTPUT = 2, VERSION = 1 };
enum { RECORD_BYTES = 16 };

const settings_t settings_default = {.volume = 7};

/* An unpacker of the record, which fails if there is none of our version. */
static unpack_t read_record(save_log_t *log, uint8_t key, uint8_t bytes[RECORD_BYTES])
{
    const saves_t saves = {.log = log, .owner = SAVE_LOG_CONSOLE_OWNER};
    saves_record_t record;
    const bool known =
        saves_read(&saves, key, bytes, RECORD_BYTES, &record) && record.version == VERSION;

    return (unpack_t){.bytes = bytes, .size = known ? record.size : 0};
}

static bool write_record(save_log_t *log, uint8_t key, const pack_t *pack)
{
    const saves_t saves = {.log = log, .owner = SAVE_LOG_CONSOLE_OWNER};
    return saves_write(&saves, key, VERSION, pack->bytes, pack->size);
}

static axes_t unpack_axes(unpack_t *unpack)
{
    const uint32_t bits = unpack_number(unpack, 1, 7);
    return (axes_t){.swapped = bits & 1, .invert_x = bits & 2, .invert_y = bits & 4};
}

static void pack_axes(pack_t *pack, axes_t axes)
{
    pack_number(pack, (uint32_t)(axes.swapped | axes.invert_x << 1 | axes.invert_y << 2), 1);
}

settings_t settings_load(save_log_t *log)
{
    uint8_t bytes[RECORD_BYTES];
    unpack_t unpack = read_record(log, KEY_SETTINGS, bytes);
    settings_t settings;

    settings.volume = (uint8_t)unpack_number(&unpack, 1, MIXER_VOLUME_MAX);
    settings.turned = unpack_number(&unpack, 1, 1);
    settings.stick = unpack_axes(&unpack);
    settings.touch = unpack_axes(&unpack);
    return unpack_finished(&unpack) ? settings : settings_default;
}

bool settings_store(save_log_t *log, const settings_t *settings)
{
    uint8_t bytes[RECORD_BYTES];
    pack_t pack = {.bytes = bytes, .capacity = sizeof bytes};

    pack_number(&pack, settings->volume, 1);
    pack_number(&pack, settings->turned, 1);
    pack_axes(&pack, settings->stick);
    pack_axes(&pack, settings->touch);
    return write_record(log, KEY_SETTINGS, &pack);
}

static calibration_axis_t unpack_edges(unpack_t *unpack)
{
    const int16_t first = (int16_t)unpack_number(unpack, 2, UINT16_MAX);
    return (calibration_axis_t){first, (int16_t)unpack_number(unpack, 2, UINT16_MAX)};
}

static void pack_edges(pack_t *pack, calibration_axis_t axis)
{
    pack_number(pack, (uint16_t)axis.first, 2);
    pack_number(pack, (uint16_t)axis.last, 2);
}

bool settings_load_calibration(save_log_t *log, calibration_t *calibration)
{
    uint8_t bytes[RECORD_BYTES];
    unpack_t unpack = read_record(log, KEY_CALIBRATION, bytes);
    calibration_t stored;

    stored.x = unpack_edges(&unpack);
    stored.y = unpack_edges(&unpack);
    stored.swapped = unpack_number(&unpack, 1, 1);
    if (!unpack_finished(&unpack) || !calibration_is_usable(&stored)) {
        return false;
    }
    *calibration = stored;
    return true;
}

bool settings_store_calibration(save_log_t *log, const calibration_t *calibration)
{
    uint8_t bytes[RECORD_BYTES];
    pack_t pack = {.bytes = bytes, .capacity = sizeof bytes};

    pack_edges(&pack, calibration->x);
    pack_edges(&pack, calibration->y);
    pack_number(&pack, calibration->swapped, 1);
    return write_record(log, KEY_CALIBRATION, &pack);
}

int settings_load_sound_output(save_log_t *log, int fallback)
{
    uint8_t bytes[RECORD_BYTES];
    unpack_t unpack = read_record(log, KEY_SOUND_OUTPUT, bytes);
    const int index = (int)unpack_number(&unpack, 1, 1);

    return unpack_finished(&unpack) ? index : fallback;
}

bool settings_store_sound_output(save_log_t *log, int index)
{
    uint8_t byte = (uint8_t)index;

    return write_record(log, KEY_SOUND_OUTPUT, &(pack_t){.bytes = &byte, .size = 1});
}
