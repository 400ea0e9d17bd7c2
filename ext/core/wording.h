/* An error in the words of SQL. A score table stores it, so both clients need it. */
#ifndef WALLBREAK_CORE_WORDING_H
#define WALLBREAK_CORE_WORDING_H

#include "text/short_text.h"

/* The function's name, the cause, and each remedy. */
INTERNAL ShortText error_in_sql(const Context *context, const char *function);

/* The same as data, for a client that has words of its own. */
INTERNAL ShortText error_in_json(const Context *context);

/* Adds `before`, and then the value as a string of JSON. NULL is the empty string. */
INTERNAL void write_json_string(ShortText *text, const char *before, const char *value);

/* Adds an object. An option that the user must fill in is null. */
INTERNAL void write_options_as_json(ShortText *text, const Remedy *remedy);

#endif
