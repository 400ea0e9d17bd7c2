/* The command as the Host of the core: malloc, and a signal as the request to stop. */
#ifndef WALLBREAK_CLI_HOST_H
#define WALLBREAK_CLI_HOST_H

#include "base/context.h"

/* Any number of threads may each have one. The first is never stopped. */
void context_begin_with_malloc(Context *context);
void context_begin_stoppable(Context *context);

#endif
