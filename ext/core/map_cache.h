/* Lets the calls of one statement share a map that comes back, so that it is read once. */
#ifndef WALLBREAK_MAP_CACHE_H
#define WALLBREAK_MAP_CACHE_H

#include "core/core.h"

/* A copy of an input, and its map. It ends with its last user. */
typedef struct {
    size_t users;
    Value input; /* which points into `bytes` */
    Map map;
    bool is_read;
    uint8_t bytes[];
} SharedMap;

typedef struct {
    uint64_t fingerprint; /* of the last input that came to this slot */
    SharedMap *shared;    /* NULL until that input has come twice */
} CacheSlot;

/* A zeroed one is empty. */
typedef struct {
    CacheSlot *slots;
    size_t bytes; /* of all the inputs that it keeps */
} MapCache;

/* Each of these two gives its caller a share to release. They return NULL on failure. The second
 * does so for an input that is new or small too, so a batch of different grids is never copied. */
INTERNAL SharedMap *shared_map_open(Context *context, Value input);
INTERNAL SharedMap *map_cache_find(Context *context, MapCache *cache, Value input);

/* Reads the input with no options, if that has not been done. `map` gets a copy that owns
 * nothing. */
INTERNAL bool shared_map_read(Context *context, SharedMap *shared, Map *map);

/* `shared` may be NULL. */
INTERNAL void shared_map_release(Context *context, SharedMap *shared);

INTERNAL void map_cache_clear(Context *context, MapCache *cache);

#endif
