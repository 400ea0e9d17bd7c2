/* Ends a solution together with all that it has started. */
#ifndef WALLBREAK_CLI_FAMILY_H
#define WALLBREAK_CLI_FAMILY_H

#include <sys/types.h>

/* On Linux, a descendant whose parent has ended becomes the caller's child. So even a process that
 * has left its process group is found. */
void family_adopt_orphans(void);

/* Ends `child`, which leads a process group, and every other child of the caller. All are reaped
 * when this returns. */
void family_end(pid_t child);

#endif
