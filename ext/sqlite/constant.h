/* Lets a statement read a constant `grid` argument once. SQLite keeps the auxiliary data of a
 * constant argument until the statement ends, and drops that of any other after each call. */
#ifndef WALLBREAK_CONSTANT_H
#define WALLBREAK_CONSTANT_H

#include "core/core.h"
#include "sqlite/value.h"

/* Gives the map that an earlier call has kept, as a copy that owns nothing. */
INTERNAL bool constant_borrow(sqlite3_context *call, Value grid, Map *map);

/* Takes over the map's memory, unless reading it again costs no more. */
INTERNAL void constant_keep(sqlite3_context *call, Value grid, Map *map);

#endif
