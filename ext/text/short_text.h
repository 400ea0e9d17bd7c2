/* A message that is put together from pieces, without allocating. */
#ifndef WALLBREAK_SHORT_TEXT_H
#define WALLBREAK_SHORT_TEXT_H

#include "base/context.h"

/* It starts zeroed. What does not fit is cut off. */
typedef struct {
    char text[4 * MESSAGE_SIZE];
} ShortText;

INTERNAL void short_text_add(ShortText *text, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
