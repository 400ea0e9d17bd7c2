/* Files that people take for maps, and that wallbreak does not decode. */
#ifndef WALLBREAK_FOREIGN_H
#define WALLBREAK_FOREIGN_H

#include "read/source.h"

/* Fails on such a file with its name and a way to use it. Returns true for any other text. */
INTERNAL bool foreign_check(const Source *source);

#endif
