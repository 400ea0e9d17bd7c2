/* A file's bytes as UTF-8. No encoding is guessed. */
#ifndef WALLBREAK_CLI_TEXT_H
#define WALLBREAK_CLI_TEXT_H

#include "base/buffer.h"
#include "base/span.h"

/* Takes UTF-8, or UTF-16 with its BOM, and fails on the first line that is neither. `text` has no
 * BOM, and lies in `bytes`, which may have been replaced. */
bool decode_text(Context *context, Buffer *bytes, Span *text);

/* Removes a line with its end, which is LF, CRLF or CR, and returns it without. */
Span take_line(Span *text);

#endif
