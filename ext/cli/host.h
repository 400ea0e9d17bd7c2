/* A Context on malloc, for the command's own buffers. */
#ifndef WALLBREAK_CLI_HOST_H
#define WALLBREAK_CLI_HOST_H

#include "base/context.h"

/* Any number of threads may each have one. */
void context_begin_with_malloc(Context *context);

/* Why it failed. */
const char *context_failure(const Context *context);

#endif
