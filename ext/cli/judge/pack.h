/* A test pack: each case's input and answer, as files. */
#ifndef WALLBREAK_CLI_PACK_H
#define WALLBREAK_CLI_PACK_H

#include "cli/judge/cases.h"

/* It makes the folder if need be. Exits on failure, and before it writes anything if a name is
 * taken. */
void pack_write(const Cases *cases, const char *folder);

#endif
