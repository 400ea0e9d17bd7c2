#include "search/paths/fronts.h"

bool fronts_add_block(Context *context, Fronts *fronts) {
    if (fronts->points > UINT32_MAX - FRONT_BLOCK) context->status = STATUS_NO_MEMORY;
    void **entry = buffer_room(context, &fronts->blocks, sizeof *entry);
    if (!entry) return false;
    *entry = context_allocate(context, FRONT_BLOCK * fronts->tops.item_size);
    fronts->blocks.size += sizeof *entry;
    return context_ok(context);
}

bool fronts_open(Context *context, Fronts *fronts, const Puzzle *puzzle) {
    const size_t cost_size = stored_cost_size(puzzle);
    const size_t point_size = cost_size + cost_size / 2; /* which keeps the Costs aligned */
    *fronts = (Fronts){.cost_size = cost_size};
    return paged_open(context, &fronts->tops, grid_cells(&puzzle->grid), point_size) &&
           fronts_add_block(context, fronts) &&
           context_fill(context, front_point(fronts, fronts->points++), 0, point_size);
}

void fronts_close(Context *context, Fronts *fronts) {
    void **blocks = fronts->blocks.bytes;
    for (size_t i = 0; i < fronts->blocks.size / sizeof *blocks; i++)
        context_release(context, blocks[i]);
    context_release(context, fronts->blocks.bytes);
    paged_close(context, &fronts->tops);
}

Length front_length_within(const Fronts *fronts, size_t cell, int64_t breaks) {
    Length shortest = 0;
    for (void *point = paged_find(&fronts->tops, cell); point; point = point_below(fronts, point)) {
        const Cost cost = cost_load(point, fronts->cost_size);
        if (!cost.length || cost.breaks > breaks) break;
        shortest = cost.length;
    }
    return shortest;
}
