/* What a caller says about how to read an input. */
#ifndef WALLBREAK_OPTIONS_H
#define WALLBREAK_OPTIONS_H

#include "base/span.h"

/* The spans hold UTF-8. `at` is NULL in one that is not given. */
typedef struct {
    Span walls, markers; /* the arguments of wallbreak_grid */
} ReadOptions;

#endif
