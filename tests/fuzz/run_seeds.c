/* Runs a fuzz target on each file of a folder, for builds without libFuzzer. */
#include <assert.h>
#include <glob.h>
#include <stdio.h>

#include "tests/fuzz/fuzz.h"

int main(int argc, char **argv)
{
    static uint8_t bytes[1 << 20];
    char pattern[4096];
    glob_t seeds;

    assert(argc == 2);
    snprintf(pattern, sizeof pattern, "%s/*", argv[1]);
    if (glob(pattern, 0, NULL, &seeds) != 0) {
        fprintf(stderr, "no seeds in %s\n", argv[1]);
        return 1;
    }
    for (size_t i = 0; i < seeds.gl_pathc; i++) {
        FILE *file = fopen(seeds.gl_pathv[i], "rb");
        assert(file != NULL);
        const size_t size = fread(bytes, 1, sizeof bytes, file);
        fclose(file);
        puts(seeds.gl_pathv[i]);
        LLVMFuzzerTestOneInput(bytes, size);
    }
    globfree(&seeds);
    return 0;
}
