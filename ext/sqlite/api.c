#include "sqlite/api.h"

#ifndef WALLBREAK_AMALGAMATION
SQLITE_EXTENSION_INIT1
#endif
