/* linkage.h - lets a game in C++ call the kit. Every public header puts its functions between
 * these. */
#ifndef KIT_BASE_LINKAGE_H
#define KIT_BASE_LINKAGE_H

#ifdef __cplusplus
#define KIT_BEGIN_C extern "C" {
#define KIT_END_C }
#else
#define KIT_BEGIN_C
#define KIT_END_C
#endif

#endif
