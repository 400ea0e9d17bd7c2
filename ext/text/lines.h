/* Bytes as text, and text as lines. */
#ifndef WALLBREAK_TEXT_LINES_H
#define WALLBREAK_TEXT_LINES_H

#include "base/buffer.h"
#include "base/span.h"

/* Makes `text` UTF-8 without a BOM. It takes UTF-8, or UTF-16 with its BOM, which it writes again
 * in `storage`. No encoding is guessed, and no byte is checked. Release the storage afterwards. */
INTERNAL bool text_decode(Context *context, Span *text, Buffer *storage);

/* The first byte that is one of these two, or the end. */
INTERNAL const uint8_t *find_either(Context *context, Span text, uint8_t one, uint8_t other);

/* Removes a line with its end, which is LF, CRLF or CR, and returns it without. */
INTERNAL Span take_line(Context *context, Span *text);

#endif
