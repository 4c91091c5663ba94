/* The one place where jsmn's code is compiled. */
#define JSMN_STRICT
#include <jsmn.h>
