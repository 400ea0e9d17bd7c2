/* Ends a solution together with all that it has started. */
#ifndef WALLBREAK_CLI_FAMILY_H
#define WALLBREAK_CLI_FAMILY_H

#include <sys/types.h>

/* On Linux, a process whose parent has ended becomes the command's child. So even one that has left
 * its process group is found. */
void family_adopt_orphans(void);

/* The child leads a process group. All are reaped when this returns. */
void family_end(pid_t child);

#endif
