/* Messages on stderr, and giving up. */
#ifndef WALLBREAK_CLI_REPORT_H
#define WALLBREAK_CLI_REPORT_H

#include "base/platform.h"

#include <stdlib.h>

enum { EXIT_USAGE = 2 };

/* Sets the name with which each message starts. */
void report_as(const char *name);

/* Prints one line. A control character in it, which could steer the terminal, shows as '?'. */
void report(const char *format, ...) PRINTF_LIKE(1, 2);

/* Reports, and exits. Only for the main thread, while it is the only one. */
_Noreturn void fail(int code, const char *format, ...) PRINTF_LIKE(2, 3);

/* Returns the block, or fails if an allocation gave none. */
void *must_have(void *block);

#endif
