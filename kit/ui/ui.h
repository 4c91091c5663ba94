/* ui.h - controls that work by touch and by stick, in the console's own style. */
#ifndef KIT_UI_UI_H
#define KIT_UI_UI_H

#include "kit/ui/dialog.h"
#include "kit/ui/list.h"
#include "kit/ui/menu.h"
#include "kit/ui/screen.h"
#include "kit/ui/theme.h"
#include "kit/ui/toast.h"

#endif
