#include "emulator/runner/terminal.h"

#include <fcntl.h>
#include <stdlib.h>
#include <termios.h>

bool terminal_open(int *master, int *slave)
{
    const int flags = O_RDWR | O_NOCTTY | O_CLOEXEC;
    struct termios settings;

    if ((*master = posix_openpt(flags)) < 0 || grantpt(*master) != 0 || unlockpt(*master) != 0 ||
        (*slave = open(ptsname(*master), flags)) < 0 || tcgetattr(*slave, &settings) != 0) {
        return false;
    }
    cfmakeraw(&settings);
    return tcsetattr(*slave, TCSANOW, &settings) == 0;
}
