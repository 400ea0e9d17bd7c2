/* A Context on malloc, so that sanitizers see the edges of every block. */
#ifndef TESTS_CONTEXT_H
#define TESTS_CONTEXT_H

#include "base/context.h"

/* There is only one, which each call begins again. */
Context *fresh_context(Isa isa);

#endif
