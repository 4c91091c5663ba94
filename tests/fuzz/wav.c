/* A WAV file gives samples or an error, never both. */
#include "tools/assets/wav.h"

#include <assert.h>
#include <stdlib.h>

#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    bytes_t samples = {0};
    const char *error = wav_convert(data, size, &samples);

    assert((error == NULL) == (samples.size > 0));
    free(samples.data);
    return 0;
}
