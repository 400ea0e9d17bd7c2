/* The options of wallbreak_puzzle, which come in pairs of a name and a value. */
#ifndef WALLBREAK_SQLITE_OPTIONS_H
#define WALLBREAK_SQLITE_OPTIONS_H

#include "puzzle/rules.h"
#include "read/options.h"
#include "sqlite/value.h"

typedef struct {
    int64_t k, moves; /* MISSING where the input's hold */
    ReadOptions reading;
} Options;

#define NO_OPTIONS ((Options){.k = MISSING, .moves = MISSING})

/* Whether a number given for the option of this name stands for its digits. */
INTERNAL bool option_takes_text(Value name);

INTERNAL bool options_read(Context *context, size_t count, const Value *values, Options *options);

#endif
