#include "search/lagrange/walk.h"

Move *walk_greedily(Context *context, const Relaxation *relaxed) {
    const Grid *grid = &relaxed->puzzle.grid;
    assert(relaxed->multiplier > 0);
    int64_t breaks_left = relaxed->puzzle.rules.k;
    int64_t length_left = relaxed->at_start;
    const size_t count = (size_t)(length_left - relaxed->multiplier * breaks_left);
    Move *const taken = context_allocate(context, count + 1);
    size_t index = padded_index(grid, relaxed->puzzle.start);
    size_t bit = grid_bit(grid, relaxed->puzzle.start);
    for (size_t i = 0, tried = 0; i < count && tried == i && context_tick(context, 8); tried++) {
#pragma GCC unroll 8
        for (size_t move = 0; move < EIGHT_MOVES; move++) {
            if (move == relaxed->puzzle.rules.moves) break;
            if (!relaxation_leads_to(relaxed, index, move, (uint16_t)(length_left - 1))) continue;
            const size_t next_bit = bit + (size_t)padded_step(grid->stride, move);
            const bool wall = bit_is_set(grid->walls, next_bit);
            if (wall > breaks_left) continue;
            index += (size_t)padded_step(padded_stride(grid), move);
            bit = next_bit;
            breaks_left -= wall;
            length_left -= 1 + (wall ? relaxed->multiplier : 0);
            taken[i++] = (Move)move;
            break;
        }
    }
    if (!length_left && !breaks_left && context_ok(context)) return taken;
    context_release(context, taken);
    return NULL;
}
