/* Finds a solution's program, and starts it with a judge's limits. */
#ifndef WALLBREAK_CLI_PROGRAM_H
#define WALLBREAK_CLI_PROGRAM_H

#include "base/platform.h"

#include <limits.h>

typedef struct {
    char *const *words; /* ended by NULL */
    char path[PATH_MAX];
} Program;

/* Looks on the PATH for a first word without a slash. Exits if the program is not there. */
Program program_find(char *const *words);

/* For a new process: becomes the program. Returns errno if it cannot. The system ends the program
 * within a second after it has used `cpu_seconds`. */
int program_become(const Program *program, double cpu_seconds);

/* Exits, with the cause, if the program is a script whose first line ends in CRLF. */
void program_check_first_line(const Program *program);

/* Exits, with the cause of an errno from program_become. */
_Noreturn void program_refuse(const Program *program, int error);

#endif
