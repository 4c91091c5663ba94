/* board.h - the commands of discade-cart that talk to a board. Each returns the exit status. */
#ifndef DESKTOP_CART_BOARD_H
#define DESKTOP_CART_BOARD_H

#include <stdbool.h>

int cart_board_install(const char *device, char *const *paths, int count);
int cart_board_list(const char *device);
int cart_board_remove(const char *device, char *const *names, int count, bool with_saves);

#endif
