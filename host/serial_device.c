#include "host/serial_device.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <termios.h>
#include <unistd.h>

/* It opens without waiting for a carrier. */
int serial_device_open(const char *path, bool alone)
{
    struct termios settings;
    const int port = open(path, O_RDWR | O_NOCTTY | O_NONBLOCK);

    if (port < 0 || tcgetattr(port, &settings) != 0 ||
        flock(port, (alone ? LOCK_EX : LOCK_SH) | LOCK_NB) != 0) {
        return -1;
    }
    cfmakeraw(&settings);
    cfsetspeed(&settings, B115200);
    settings.c_cflag = (settings.c_cflag | CLOCAL | CREAD) & ~(tcflag_t)(CSTOPB | CRTSCTS);
    const bool ready = tcsetattr(port, TCSANOW, &settings) == 0 && tcflush(port, TCIFLUSH) == 0 &&
                       fcntl(port, F_SETFL, 0) == 0;
    return ready ? port : -1;
}

const char *serial_device_explain(int error)
{
    switch (error) {
    case ENOTTY:
        return "not a serial port";
    case EWOULDBLOCK:
    case EBUSY:
        return "another program is using this port";
    case EACCES:
        return "Permission denied; add yourself to the group dialout";
    default:
        return strerror(error);
    }
}

bool serial_device_write(int port, const char *bytes, size_t length)
{
    while (length > 0) {
        const ssize_t written = write(port, bytes, length);
        if (written < 0) {
            return false;
        }
        bytes += written;
        length -= (size_t)written;
    }
    return true;
}
