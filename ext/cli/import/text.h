/* Checks that the fields of a file are UTF-8, and counts its lines for the message. */
#ifndef WALLBREAK_CLI_TEXT_H
#define WALLBREAK_CLI_TEXT_H

#include "text/lines.h"

bool utf8_is_valid(Span text);

/* Always returns false. */
bool refuse_encoding(Context *context, size_t line);

/* For a field that is used, which starts on this line. */
bool check_utf8(Context *context, Span text, size_t line);

size_t count_line_ends(Span text);

#endif
