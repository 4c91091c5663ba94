/* The jumps by which a cartridge calls the kit. sections.ld gives them their place. */
#define KIT_FUNCTION(name) "b.w " #name "\n"

__attribute__((naked, used, section(".kit_table"))) static void kit_table(void)
{
    __asm volatile(
#include "cartridge/kit_table.h"
    );
}
