/* An error in the words of SQL. A score table stores it, so both clients need it. */
#ifndef WALLBREAK_CORE_WORDING_H
#define WALLBREAK_CORE_WORDING_H

#include "text/short_text.h"

/* The function's name, the cause, and each remedy. */
INTERNAL ShortText error_in_sql(const Context *context, const char *function);

#endif
