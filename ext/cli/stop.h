/* Ctrl-C, SIGTERM and a hangup as a request to stop, for work that can end in good order. */
#ifndef WALLBREAK_CLI_STOP_H
#define WALLBREAK_CLI_STOP_H

#include "base/platform.h"

#include <sqlite3.h>

/* From now on a signal is a request to stop. It also interrupts the connection, which may be NULL.
 */
void stop_watch(sqlite3 *db);

/* Call it before that closes, once the other threads have ended. */
void stop_watch_none(void);

/* The signal that came, or 0. */
int stop_signal(void);

/* The exit code for the signal that came, or 0. */
int stop_code(void);

#endif
