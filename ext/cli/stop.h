/* Ctrl-C and SIGTERM as a request to stop, for work that can end in good order. */
#ifndef WALLBREAK_CLI_STOP_H
#define WALLBREAK_CLI_STOP_H

#include "base/platform.h"

#include <sqlite3.h>

enum { MAX_WATCHED = 1000 };

/* From now on a signal is a request to stop, and interrupts this connection too. */
void stop_watch(sqlite3 *db);

/* Call it before any of them closes, once the other threads have ended. */
void stop_watch_none(void);

/* The exit code for the signal that came, or 0. */
int stop_code(void);

#endif
