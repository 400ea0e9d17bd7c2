#include "puzzle/terrain.h"

static void store_cost(uint8_t *costs, size_t cell, uint32_t cost) {
    costs[2 * cell] = (uint8_t)cost;
    costs[2 * cell + 1] = (uint8_t)(cost >> 8);
}

bool puzzle_set_cost(Context *context, Puzzle *puzzle, size_t cell, uint32_t cost) {
    Grid *grid = &puzzle->grid;
    assert(cost >= 1 && cost <= MOST_COST);
    if (!puzzle->owned.costs) {
        uint8_t *costs = puzzle->owned.costs = context_allocate(context, 2 * grid_cells(grid));
        for (size_t i = 0; i < grid_cells(grid) && context_tick(context, 2); i++)
            store_cost(costs, i, grid_cost_at(grid, i));
        grid->costs = costs;
        grid->cost_bytes = 2;
    }
    if (context_ok(context)) store_cost(puzzle->owned.costs, cell, cost);
    return context_ok(context);
}

bool puzzle_set_strength(Context *context, Puzzle *puzzle, size_t cell, uint32_t strength) {
    Grid *grid = &puzzle->grid;
    assert(strength >= 1 && strength <= MOST_STRENGTH);
    if (!puzzle->owned.strengths) {
        uint8_t *strengths = puzzle->owned.strengths =
            context_allocate_zeros(context, grid_cells(grid));
        if (grid->strengths) context_copy(context, strengths, grid->strengths, grid_cells(grid));
        grid->strengths = strengths;
    }
    if (context_ok(context)) puzzle->owned.strengths[cell] = (uint8_t)strength;
    return context_ok(context);
}
