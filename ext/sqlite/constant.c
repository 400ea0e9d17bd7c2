#include "sqlite/constant.h"

/* Keeping takes three allocations for each row, also where the argument is no constant. That is as
 * long as it takes to read so many bytes of regular text. */
enum { LEAST_BYTES_TO_KEEP = 4096 };

typedef struct {
    Map map;
    SharedMap *shared;    /* which owns the map's memory, unless it is NULL */
    const uint8_t *bytes; /* a packed puzzle points into them, and SQLite may move a value */
} Constant;

bool constant_borrow(sqlite3_context *call, size_t argument, Value grid, Map *map) {
    const Constant *constant = sqlite3_get_auxdata(call, (int)argument);
    if (!constant ||
        (constant->map.packed && !constant->shared && constant->bytes != grid.bytes.at))
        return false;
    *map = constant->map;
    puzzle_disown(&map->puzzle);
    return true;
}

static void free_block(Host *host, void *block) {
    (void)host;
    sqlite3_free(block);
}

static void destroy_constant(void *data) {
    Context context = {.host = &(Host){.release = free_block}};
    map_release(&context, &((Constant *)data)->map);
    shared_map_release(&context, ((Constant *)data)->shared);
    sqlite3_free(data);
}

void constant_keep(sqlite3_context *call, size_t argument, Value grid, Map *map,
                   SharedMap *shared) {
    if ((map->puzzle.from_regular_text || map->packed) &&
        span_size(grid.bytes) < LEAST_BYTES_TO_KEEP)
        return;
    Constant *constant = sqlite3_malloc64(sizeof *constant);
    if (!constant) return;
    *constant = (Constant){*map, shared, grid.bytes.at};
    if (shared) shared->users++;
    puzzle_disown(&map->puzzle);
    sqlite3_set_auxdata(call, (int)argument, constant, destroy_constant);
}
