/* At any multiplier, a walk that arrives has the general search's path. SEED picks the grids. */
#include "search/lagrange/walk.h"
#include "support/core.h"
#include "support/expect.h"
#include "support/grids.h"

#include <string.h>

static uint64_t seed;
static long arrivals;

static void check_multipliers(Context *context, const Puzzle *puzzle, const char *text) {
    const Path best = answer_to(context, puzzle, WANT_PATH, (Plan){.engine = ENGINE_GENERAL}).path;
    Relaxation relaxed;
    EXPECT(relaxation_open(context, &relaxed, puzzle), "failed");
    for (int32_t lambda = 1; lambda <= 12 && relaxation_solve(context, &relaxed, lambda);
         lambda++) {
        const int64_t dual = relaxed.at_start - lambda * puzzle->rules.k;
        if (dual <= 0) continue;
        Move *const walk = walk_greedily(context, &relaxed);
        EXPECT(!walk || (best.moves && (size_t)dual == best.move_count &&
                         !memcmp(walk, best.moves, (size_t)dual)),
               "multiplier %d with k %lld in\n%s", lambda, (long long)puzzle->rules.k, text);
        arrivals += walk != NULL;
        free(walk);
    }
    relaxation_close(context, &relaxed);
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
        puzzle.rules = (Rules){k, .moves = mix & 4 ? EIGHT_MOVES : FOUR_MOVES};
        check_multipliers(context, &puzzle, text);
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
    EXPECT(arrivals > 1000, "only %ld walks arrived", arrivals);
    return 0;
}
