/* Reads PNG with stb_image, and SVG by having rsvg-convert make a PNG of it. */
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tools/assets/asset.h"
#include "tools/assets/image.h"

#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#endif
#define STBI_ONLY_PNG
#define STBI_NO_LINEAR
#define STBI_FAILURE_USERMSG
#define STBI_MAX_DIMENSIONS IMAGE_SIDE_MAX
#include <stb/stb_image.h>

extern char **environ;

static const char *check_loaded(stbi_uc *pixels, image_t *out)
{
    out->pixels = (uint8_t(*)[CHANNELS])pixels;
    if (pixels == NULL) {
        return problem("cannot be read as a PNG picture (%s)", stbi_failure_reason());
    }
    return NULL;
}

const char *image_from_png(const bytes_t *file, image_t *out)
{
    return check_loaded(stbi_load_from_memory(file->data, (int)file->size, &out->width,
                                              &out->height, NULL, CHANNELS),
                        out);
}

static const char *run_rsvg(const char *path, int width, int height, FILE *png)
{
    char across[sizeof "--height=-2147483648"], down[sizeof across];
    char *sized[] = {"rsvg-convert", across, down, "--", (char *)path, NULL};
    char *natural[] = {"rsvg-convert", "--", (char *)path, NULL};
    posix_spawn_file_actions_t actions;
    pid_t child;
    int status;

    snprintf(across, sizeof across, "--width=%d", width);
    snprintf(down, sizeof down, "--height=%d", height);
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, fileno(png), STDOUT_FILENO);
    const int error =
        posix_spawnp(&child, sized[0], &actions, NULL, width > 0 ? sized : natural, environ);
    posix_spawn_file_actions_destroy(&actions);

    if (error != 0) {
        return problem("needs rsvg-convert (Debian: librsvg2-bin): %s", strerror(error));
    }
    if (waitpid(child, &status, 0) != child || status != 0) {
        return "cannot be drawn as SVG; rsvg-convert's reason is above";
    }
    return NULL;
}

const char *image_from_svg(const char *path, int width, int height, image_t *out)
{
    if (width > IMAGE_SIDE_MAX || height > IMAGE_SIDE_MAX) {
        return problem("would be drawn over %d pixels across", IMAGE_SIDE_MAX);
    }
    FILE *png = tmpfile();
    if (png == NULL) {
        return "no temporary file can be made to draw it in";
    }
    const char *error = run_rsvg(path, width, height, png);
    if (error == NULL) {
        rewind(png);
        error =
            check_loaded(stbi_load_from_file(png, &out->width, &out->height, NULL, CHANNELS), out);
    }
    fclose(png);
    return error;
}
