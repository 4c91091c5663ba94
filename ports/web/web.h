/* web.h - what the files of the WebAssembly module share. site/js/machine.js is the page's side of
 * every export and import. Text crosses as UTF-8 that ends in a zero. */
#ifndef PORTS_WEB_WEB_H
#define PORTS_WEB_WEB_H

#include "ports/virtual/machine.h"

/* Begins the definition of a function that the page calls. */
#define WEB_EXPORT(type, name, parameters)                                                         \
    __attribute__((export_name(#name))) type web_##name parameters;                                \
    type web_##name parameters

/* Begins the declaration of a function that the page provides. */
#define WEB_IMPORT(module, name) __attribute__((import_module(#module), import_name(#name)))

extern machine_t web_machine;

/* A card whose files the page holds. */
extern const files_t web_card;

/* Has the page store each change to the cartridges. */
extern const memory_keeper_t web_keeper;

/* Text for the page to gather. */
extern const text_sink_t web_output;

#endif
