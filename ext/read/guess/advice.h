/* The way out that a message offers when the text must be declared. */
#ifndef WALLBREAK_ADVICE_H
#define WALLBREAK_ADVICE_H

#include "read/source.h"

/* What the advice depends on. */
typedef struct {
    const uint8_t *first_row;
    bool separated, by_bars, indexed;
} Layout;

typedef struct {
    char text[160];
} DeclaredCall;

/* The call of wallbreak_puzzle that reads such rows, but for its list of walls, and what must be
 * done to the text first. */
INTERNAL DeclaredCall declared_call(const Source *source, Layout layout);

#endif
