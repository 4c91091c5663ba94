#include "drivers/parts/cs42l51.h"

enum { ADDRESS = 0x4A, IDENTITY = 0xD8, REVISION_MASK = 0x07, VOLUME_STEPS_PER_DB = 2 };

enum {
    CHIP_ID = 0x01,
    POWER = 0x02,
    MICROPHONES_AND_SPEED = 0x03,
    INTERFACE = 0x04,
    OUTPUT = 0x08,
    DAC = 0x09,
    ADC_MIX_A = 0x0E,
    ADC_MIX_B = 0x0F,
    PCM_MIX_A = 0x10,
    PCM_MIX_B = 0x11,
    VOLUME_A = 0x16,
    VOLUME_B = 0x17,
    CHANNEL_SWAP = 0x18,
};

enum { POWER_STANDBY = 0x01, POWER_INPUTS_OFF = 0x1E, POWER_DACS_OFF = 0x60 };
enum { SPEED_AUTOMATIC = 0xA0, MICROPHONES_OFF = 0x0E };
enum { INTERFACE_I2S_SLAVE = 0x0C };
enum { OUTPUT_UNITY_GAIN = 0xC0, OUTPUT_MUTED = 0x03 };
enum { DAC_THROUGH_VOLUME = 0x40, DAC_SOFT_RAMP = 0x02 };
enum { MIX_UNITY = 0x00, MIX_MUTED = 0x80, CHANNELS_STRAIGHT = 0x00 };

bool cs42l51_answers(const i2c_bus_t *bus)
{
    const uint8_t index = CHIP_ID;
    uint8_t id = 0;
    return bus->transfer(bus->context, ADDRESS, &index, 1, &id, 1) &&
           (id & ~REVISION_MASK) == IDENTITY;
}

bool cs42l51_start(const i2c_bus_t *bus, int attenuation_db)
{
    const uint8_t volume = (uint8_t)(-attenuation_db * VOLUME_STEPS_PER_DB);
    /* A block may be switched on or off only in standby, so that comes first and ends last. */
    const uint8_t writes[][2] = {
        {POWER, POWER_STANDBY},
        {POWER, POWER_STANDBY | POWER_INPUTS_OFF | POWER_DACS_OFF},
        {MICROPHONES_AND_SPEED, SPEED_AUTOMATIC | MICROPHONES_OFF},
        {INTERFACE, INTERFACE_I2S_SLAVE},
        {OUTPUT, OUTPUT_UNITY_GAIN | OUTPUT_MUTED},
        {DAC, DAC_THROUGH_VOLUME | DAC_SOFT_RAMP},
        {ADC_MIX_A, MIX_MUTED},
        {ADC_MIX_B, MIX_MUTED},
        {PCM_MIX_A, MIX_UNITY},
        {PCM_MIX_B, MIX_UNITY},
        {CHANNEL_SWAP, CHANNELS_STRAIGHT},
        {VOLUME_A, volume},
        {VOLUME_B, volume},
        {OUTPUT, OUTPUT_UNITY_GAIN},
        {POWER, POWER_STANDBY | POWER_INPUTS_OFF},
        {POWER, POWER_INPUTS_OFF},
    };

    bool good = cs42l51_answers(bus);
    for (size_t i = 0; good && i < sizeof writes / sizeof *writes; i++) {
        good = bus->transfer(bus->context, ADDRESS, writes[i], sizeof *writes, NULL, 0);
    }
    return good;
}
