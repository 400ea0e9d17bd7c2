/* Lets a statement read a constant `grid` argument once, without the comparison that the cache
 * of maps makes for each call. SQLite keeps the auxiliary data of a
 * constant argument until the statement ends, and drops that of any other after each call. */
#ifndef WALLBREAK_CONSTANT_H
#define WALLBREAK_CONSTANT_H

#include "core/map_cache.h"
#include "sqlite/value.h"

/* Gives the map that an earlier call has kept, as a copy that owns nothing. */
INTERNAL bool constant_borrow(sqlite3_context *call, size_t argument, Value grid, Map *map);

/* Takes over the map's memory, or a share in it, unless reading the grid again costs no more. */
INTERNAL void constant_keep(sqlite3_context *call, size_t argument, Value grid, Map *map,
                            SharedMap *shared);

#endif
