#include "own_checks.h"

#include "devices/card.h"
#include "drivers/cortex/timebase.h"
#include "drivers/parts/cs42l51.h"
#include "ports/firmware/checks.h"
#include "sound.h"
#include "touch.h"

enum { LISTEN_MS = 30, SECTORS_PER_MB = 1024 * 1024 / CARD_SECTOR_BYTES };

self_test_result_t check_touch_chip(__attribute__((unused)) void *unused)
{
    const uint32_t start = timebase_cycles();
    const char *name = touch_chip_name();
    return check_result(name != NULL, name ? name : "no controller answers", 0, start);
}

self_test_result_t check_codec(__attribute__((unused)) void *unused)
{
    const uint32_t start = timebase_cycles();
    const bool answers = cs42l51_answers(touch_lend_bus());
    touch_return_bus();
    if (!answers || !sound_codec_started()) {
        return check_result(false, "the codec does not answer", 0, start);
    }
    const uint32_t before = sound_samples_sent();
    sleep_ms(LISTEN_MS);
    const uint32_t sent = sound_samples_sent() - before;
    return check_result(sent > 0, "samples in 30 ms", sent, start);
}

self_test_result_t check_card(void *context)
{
    const uint32_t start = timebase_cycles();
    const card_t *card = context;
    uint32_t sectors = 0;
    const card_status_t status = card->start(card->context, &sectors);
    if (status == CARD_ABSENT) {
        return (self_test_result_t){.verdict = SELF_TEST_ABSENT, .detail = "no card"};
    }
    if (status != CARD_OK) {
        return check_result(false, "the card does not start", 0, start);
    }
    uint8_t sector[CARD_SECTOR_BYTES];
    const bool read = card->read(card->context, 0, sector, 1) == CARD_OK &&
                      card->read(card->context, sectors - 1, sector, 1) == CARD_OK;
    return check_result(read, read ? "MB" : "MB, but a read failed", sectors / SECTORS_PER_MB,
                        start);
}
