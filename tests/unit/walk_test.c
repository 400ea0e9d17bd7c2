/* At any price, a walk that arrives has the plain engine's path. SEED picks the grids. */
#include "search/pricing/walk.h"
#include "search/search.h"
#include "support/core.h"
#include "support/expect.h"
#include "support/grids.h"

#include <string.h>

enum { GREEDY, DEPTH_FIRST, WALKS };

static uint64_t seed;
static long arrivals[WALKS];

static void check_prices(Context *context, const Puzzle *puzzle, const char *text) {
    Path best;
    Tolls tolls;
    EXPECT(search_path(context, puzzle, (Plan){ENGINE_PLAIN, 0, 0}, &best) &&
               tolls_open(context, &tolls, puzzle),
           "failed");
    for (int32_t price = 1; price <= 12 && tolls_pass(context, &tolls, price); price++) {
        const int64_t base = tolls.start_toll - price * puzzle->rules.k;
        if (base <= 0) continue;
        Move *const walks[WALKS] = {walk_greedily(context, &tolls),
                                    walk_depth_first(context, &tolls)};
        for (size_t i = 0; i < WALKS; i++) {
            EXPECT(!walks[i] || (base == best.cost.length - 1 &&
                                 !memcmp(walks[i], best.moves, (size_t)base)),
                   "walk %zu at price %d with k %lld in\n%s", i, price, (long long)puzzle->rules.k,
                   text);
            arrivals[i] += walks[i] != NULL;
            free(walks[i]);
        }
    }
    tolls_close(context, &tolls);
    free(best.moves);
}

/* `mix` has a bit each for hard walls, several goals and eight moves. */
static void check_shape(Shape shape, int mix) {
    char *text = make_grid(shape, &seed);
    if (mix & 1) harden_walls(text, 20, &seed);
    text[0] = 'S';
    text[cell_offset(shape, shape.rows - 1, shape.cols - 1)] = 'E';
    if (mix & 2) text[cell_offset(shape, 0, shape.cols - 1)] = 'E';
    Context *context = fresh_context(isa_detect());
    Puzzle puzzle;
    EXPECT(read_text(context, text, strlen(text), NULL, &puzzle), "%s", context->message);
    for (int64_t k = 1; k <= 6; k++) {
        puzzle.rules = (Rules){k, mix & 4 ? EIGHT_MOVES : FOUR_MOVES};
        check_prices(context, &puzzle, text);
    }
    puzzle_release(context, &puzzle);
    free(text);
}

int main(void) {
    seed = first_seed();
    for (int i = 0; i < 2000; i++) {
        const int rows = 4 + random_below(&seed, 10);
        const int cols = 10 + random_below(&seed, 20);
        check_shape(i % 5 ? (Shape){RANDOM, rows, cols, 45, 0} : (Shape){COMB, rows, cols, 2, 0},
                    i % 8);
    }
    EXPECT(arrivals[GREEDY] > 1000 && arrivals[DEPTH_FIRST] > arrivals[GREEDY],
           "only %ld and %ld walks arrived", arrivals[GREEDY], arrivals[DEPTH_FIRST]);
    return 0;
}
