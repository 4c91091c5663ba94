/* import.h - `discade-cart import`, which makes a cartridge of a WASM-4 game. */
#ifndef PORTS_DESKTOP_CART_IMPORT_H
#define PORTS_DESKTOP_CART_IMPORT_H

/* The first argument is "import". It prints its own errors, and returns the exit status. */
int import_command(int count, char **arguments);

#endif
