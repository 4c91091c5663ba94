/* Gives each name of the kit its address in the table. They are weak, as a game that is older than
 * a name may use it for something of its own. */
#include "cartridge/kit_table.h"

#define TEXT_OF(number) #number
#define START_AT(address) ".set .Lplace, " TEXT_OF(address) "\n"
#define NAME(name, how, bytes)                                                                     \
    ".weak " #name "\n" how " " #name ", .Lplace\n.set .Lplace, .Lplace + " #bytes "\n"

#define KIT_OBJECT(name, bytes) __asm__(NAME(name, ".set", bytes));
__asm__(START_AT(KIT_OBJECTS_AT));
#include "cartridge/kit_table.h"
#undef KIT_OBJECT

#define KIT_FUNCTION(name) __asm__(".type " #name ", %function\n" NAME(name, ".thumb_set", 4));
__asm__(START_AT(KIT_FUNCTIONS_AT));
#include "cartridge/kit_table.h"
