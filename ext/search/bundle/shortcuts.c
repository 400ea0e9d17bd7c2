/* Removing a wall gives one more break to the paths through it, and to no other. So the shortcuts
 * are the walls of the bundle that has k + 1 breaks and is shorter than the present path. */
#include "search/questions.h"

#include "search/bundle/bundle.h"
#include "search/frame.h"
#include "search/search.h"

static bool one_more_break_makes_a_path(Context *context, const Puzzle *puzzle) {
    int32_t breaks = 0;
    return search_min_breaks(context, puzzle, &breaks) && breaks - 1 == puzzle->rules.k;
}

static void note_walls(Bundle *bundle, Shortcuts *shortcuts) {
    const Wave *wave = &bundle->wave;
    const Grid *grid = &wave->puzzle->grid;
    for (size_t i = 0; i < wave->count; i++) {
        const WaveLabel label = wave->labels[i];
        if (!label_wall(label)) continue;
        int32_t *least = &shortcuts->without[grid_index(grid, frame_cell(grid, label.place))];
        const int32_t length = bundle_shortest_through(bundle, label);
        if (!*least || length < *least) *least = length;
    }
}

Shortcuts *find_shortcuts(Context *context, const Puzzle *puzzle, Plan plan) {
    const size_t cells = grid_cells(&puzzle->grid);
    const PricedLength best = search_priced_length(context, puzzle, plan);
    if (!context_ok(context)) return NULL;
    const int32_t length = best.length;
    const bool possible =
        length ? puzzle->rules.k < length - 1 : one_more_break_makes_a_path(context, puzzle);
    if (!possible) return NULL;
    Shortcuts *shortcuts =
        context_allocate_zeros(context, sizeof *shortcuts + cells * sizeof(int32_t));
    if (!shortcuts) return NULL;
    shortcuts->length = length;
    Bundle bundle;
    bundle_open(context, &bundle, puzzle,
                (Cost){length ? length - 1 : (int32_t)cells, (int32_t)puzzle->rules.k + 1},
                best.price);
    for (; bundle.wave.count; bundle_advance(context, &bundle)) note_walls(&bundle, shortcuts);
    bundle_close(context, &bundle);
    if (context_ok(context)) return shortcuts;
    context_release(context, shortcuts);
    return NULL;
}
