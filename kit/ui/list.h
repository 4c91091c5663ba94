/* list.h - a scrolling list of any length, with a Back button. It holds no text: drawing asks for
 * the rows in view, so they can be fetched a page at a time. */
#ifndef KIT_UI_LIST_H
#define KIT_UI_LIST_H

#include "kit/base/linkage.h"
#include "kit/ui/menu.h"

KIT_BEGIN_C

enum { UI_LIST_LABEL_BYTES = 96, UI_LIST_DETAIL_BYTES = 24, UI_LIST_ROWS_MAX = 6 };

typedef struct {
    char label[UI_LIST_LABEL_BYTES];
    char detail[UI_LIST_DETAIL_BYTES]; /* dim, on the right */
} ui_list_row_t;

typedef struct {
    int count; /* may grow while the list is open */
    int first; /* the top row in view */
    int rows;  /* in view at once */
    int drag_first;
    bool dragged;
    bool has_page_buttons; /* for a finger; a stick turns pages with left and right */
    rect_t area;
    ui_menu_t menu;
} ui_list_t;

/* `area` takes the rows, and the buttons under them. */
void ui_list_open(ui_list_t *list, game_io_t *io, rect_t area, int count);
/* The row that was chosen, else UI_BACK or UI_NOTHING. */
int ui_list_update(ui_list_t *list, game_io_t *io);
void ui_list_draw(const ui_list_t *list, gfx_t *gfx,
                  void (*describe)(const void *context, int index, ui_list_row_t *row),
                  const void *context);

KIT_END_C

#endif
