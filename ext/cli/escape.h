/* The two escapes that `export` writes and `import` undoes.
 *
 * In CSV, text that a spreadsheet would take for a formula gets a leading apostrophe. So does text
 * that looks escaped already: =1 is written '=1, and '=1 is written ''=1.
 *
 * In both CSV and JSON, a value that text cannot hold is written in hex, as in SQL: X'8957'. */
#ifndef WALLBREAK_CLI_ESCAPE_H
#define WALLBREAK_CLI_ESCAPE_H

#include "base/buffer.h"
#include "base/span.h"

bool needs_apostrophe(Span text);
Span without_apostrophe(Span field);

/* Whether it holds a NUL or is not UTF-8, or would be taken for hex or for an empty field. */
bool needs_hex(Span bytes);

bool is_hex(Span field);

/* Each appends to the buffer. */
bool hex_encode(Context *context, Span bytes, Buffer *field);
bool hex_decode(Context *context, Span field, Buffer *bytes);

#endif
