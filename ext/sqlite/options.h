/* The options of wallbreak_puzzle, which come in pairs of a name and a value. */
#ifndef WALLBREAK_SQLITE_OPTIONS_H
#define WALLBREAK_SQLITE_OPTIONS_H

#include "base/buffer.h"
#include "puzzle/puzzle.h"
#include "read/options.h"
#include "sqlite/value.h"

typedef struct {
    int64_t k, moves, corners; /* MISSING where the input's hold */
    bool octile;
    Span cost_layer; /* a packed puzzle; `at` is NULL if there is none */
    ReadOptions reading;
    Buffer tables[AMOUNT_KINDS]; /* those of reading.amounts */
} Options;

#define NO_OPTIONS ((Options){.k = MISSING, .moves = MISSING, .corners = MISSING})

/* Whether a number given for the option of this name stands for its digits. */
INTERNAL bool option_takes_text(Value name);

/* Call options_release afterwards, whatever the outcome. */
INTERNAL bool options_read(Context *context, size_t count, const Value *values, Options *options);
INTERNAL void options_release(Context *context, Options *options);

/* Takes out of an error's remedies what these options say already. */
INTERNAL void options_drop_given(Context *context, size_t count, const Value *values);

/* Gives a puzzle that has been read its k, its rules and its layer of costs. */
INTERNAL bool options_apply(Context *context, const Options *options, Puzzle *puzzle);

#endif
