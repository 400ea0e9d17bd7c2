/* Whether the application wants a running call to stop. */
#ifndef WALLBREAK_INTERRUPT_H
#define WALLBREAK_INTERRUPT_H

#include "base/context.h"
#include "sqlite/api.h"

/* It may say so through sqlite3_interrupt, or through a progress handler. */
INTERNAL Status interrupt_poll(sqlite3 *db);

#endif
