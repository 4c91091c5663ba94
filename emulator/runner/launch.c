#include "emulator/runner/launch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "kit/base/crc32.h"

#define RENODE_VERSION "1.16.1"

enum { FOLDER_BYTES = PATH_MAX / 2 };

static void find_cache(char cache[FOLDER_BYTES], const char *fallback)
{
    const char *named = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");

    if (named != NULL && *named != '\0') {
        snprintf(cache, FOLDER_BYTES, "%s/discade", named);
    } else {
        snprintf(cache, FOLDER_BYTES, "%s/.cache/discade", home != NULL ? home : fallback);
    }
}

const char *launch_name_compiled(char path[PATH_MAX], const char *folder, const char *models)
{
    char cache[FOLDER_BYTES];
    const size_t size = strlen(models);

    find_cache(cache, folder);
    snprintf(path, PATH_MAX, "%s/models/" RENODE_VERSION "-%zu-%08x.dll", cache, size,
             (unsigned)crc32_add(0, models, size));
    return path;
}

void launch_renode(const char *folder, const char *compiled, const char *terminal)
{
    char cache[FOLDER_BYTES], path[PATH_MAX];
    char *arguments[] = {"renode", "--console", "--disable-gui", "--plain", NULL};

    find_cache(cache, folder);
    if (access(compiled, R_OK) == 0) {
        setenv("DOTNET_STARTUP_HOOKS", compiled, 1);
    }
    setenv("DISCADE_TERMINAL", terminal, 1);
    setenv("XDG_CONFIG_HOME", folder, 1);
    setenv("TMPDIR", folder, 1);
    setenv("DOTNET_EnableDiagnostics", "0", 1);
    /* Runs are short, so .NET is told to spend less on starting. */
    setenv("DOTNET_TieredPGO", "0", 0);
    setenv("DOTNET_EnableWriteXorExecute", "0", 0);
    setenv("DOTNET_gcConcurrent", "0", 0);
    setenv("DOTNET_TC_CallCountThreshold", "800", 0);
    execvp(arguments[0], arguments);

    /* What conda's activation would set. */
    snprintf(path, sizeof path, "%s/renode-" RENODE_VERSION, cache);
    setenv("CONDA_PREFIX", path, 1);
    snprintf(path, sizeof path, "%s/renode-" RENODE_VERSION "/lib/dotnet", cache);
    setenv("DOTNET_ROOT", path, 1);
    snprintf(path, sizeof path, "%s/renode-" RENODE_VERSION "/bin/renode", cache);
    execv(path, arguments);
    fprintf(stderr,
            "Renode is not on PATH. Install it with:\n"
            "    micromamba create -y -p %s/renode-" RENODE_VERSION
            " -c conda-forge renode-cli=" RENODE_VERSION "\n",
            cache);
}
