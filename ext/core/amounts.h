/* A JSON object from lists to costs or strengths -> the table of an Amounts. */
#ifndef WALLBREAK_CORE_AMOUNTS_H
#define WALLBREAK_CORE_AMOUNTS_H

#include "base/buffer.h"
#include "read/options.h"

/* Release the table's bytes afterwards, whatever the outcome. */
INTERNAL bool amounts_from_json(Context *context, AmountKind kind, Span json, Buffer *table);

#endif
