/* The cells of the shortest paths: those of the bundle with the least length and k breaks. */
#include "search/questions.h"

#include "search/bundle/bundle.h"
#include "search/frame.h"
#include "search/search.h"

uint8_t *find_best_cells(Context *context, const Puzzle *puzzle, Plan plan) {
    const Grid *grid = &puzzle->grid;
    const PricedLength best = search_priced_length(context, puzzle, plan);
    if (!context_ok(context) || !best.length) return NULL;
    uint8_t *cells = context_allocate_zeros(context, plane_bytes(grid_cells(grid)));
    Bundle bundle;
    bundle_open(context, &bundle, puzzle,
                (Cost){best.length, rules_k_up_to(puzzle->rules, best.length)}, best.price);
    for (const Wave *wave = &bundle.wave; wave->count; bundle_advance(context, &bundle)) {
        for (size_t i = 0; i < wave->count; i++) {
            set_bit(cells, grid_index(grid, frame_cell(grid, wave->labels[i].place)));
        }
    }
    bundle_close(context, &bundle);
    if (context_ok(context)) return cells;
    context_release(context, cells);
    return NULL;
}
