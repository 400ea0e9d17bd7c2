/* The tokens of JSON. */
#ifndef WALLBREAK_JSON_H
#define WALLBREAK_JSON_H

#include "base/buffer.h"
#include "base/span.h"

/* Removes a mark such as "{", and the white space around it. Returns whether it was there. */
INTERNAL bool json_take(Span *text, const char *mark);

/* Removes a number, or a word such as null, and returns it. */
INTERNAL Span json_take_word(Span *text);

/* Removes a string and appends what it holds, in UTF-8. Returns false if there is none. */
INTERNAL bool json_take_string(Context *context, Span *text, Buffer *content);

/* Removes \\, \/ or \uXXXX and returns its character. Of any other escape it takes the backslash.
 */
INTERNAL uint32_t json_take_escape(Span *text);

#endif
