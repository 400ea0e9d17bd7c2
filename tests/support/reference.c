#include "support/reference.h"

#include "support/expect.h"

#include <string.h>

/* A state is a cell times `layers`, plus the breaks spent. */
typedef struct {
    const Puzzle *puzzle;
    int32_t layers;
    int32_t *lengths; /* 0 where unreached */
    int32_t *parents;
    Move *moves;
} Reference;

static int32_t state_of(const Reference *reference, Cell cell, int32_t breaks) {
    return (cell.row * reference->puzzle->grid.cols + cell.col) * reference->layers + breaks;
}

/* A shortest path visits no cell twice, and going straight breaks fewer than rows + cols. */
static Reference explore(const Puzzle *puzzle) {
    const Grid *grid = &puzzle->grid;
    const int32_t most = grid->rows + grid->cols;
    const int32_t layers = (puzzle->rules.k < most ? (int32_t)puzzle->rules.k : most) + 1;
    const size_t states = grid_cells(grid) * (size_t)layers;
    Reference found = {puzzle, layers, zeros(states, 4), zeros(states, 4), zeros(states, 1)};
    int32_t *queue = zeros(states, sizeof *queue);
    queue[0] = state_of(&found, puzzle->start, 0);
    found.lengths[queue[0]] = 1;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        const int32_t from = queue[head];
        const Cell cell = {from / layers / grid->cols, from / layers % grid->cols};
        for (Move move = 0; move < MOVE_COUNT; move++) {
            const Cell next = cell_after(cell, move);
            if (!grid_holds(grid, next.row, next.col)) continue;
            const int32_t breaks = from % layers + grid_wall(grid, next);
            const int32_t to = state_of(&found, next, breaks);
            if (breaks == layers || found.lengths[to]) continue;
            found.lengths[to] = found.lengths[from] + 1;
            found.parents[to] = from;
            found.moves[to] = move;
            queue[tail++] = to;
        }
    }
    free(queue);
    return found;
}

/* The best path to a cell with fewer breaks than `below`. */
static Cost best_cost(const Reference *reference, Cell cell, int32_t below) {
    Cost best = {0, 0};
    for (int32_t breaks = 0; breaks < below; breaks++) {
        const int32_t length = reference->lengths[state_of(reference, cell, breaks)];
        if (length && (!best.length || length < best.length)) best = (Cost){length, breaks};
    }
    return best;
}

#define EXPECT_COST(got, want, puzzle, plan)                                                       \
    EXPECT((got).length == (want).length && (got).breaks == (want).breaks,                         \
           "got %d with %d breaks, want %d with %d: %dx%d, k %lld, engine %d", (got).length,       \
           (got).breaks, (want).length, (want).breaks, (puzzle)->grid.rows, (puzzle)->grid.cols,   \
           (long long)(puzzle)->rules.k, (int)(plan).engine)

static void expect_path(Context *context, const Reference *reference, const Puzzle *puzzle,
                        Plan plan) {
    const Cost want = best_cost(reference, puzzle->goal, reference->layers);
    int32_t length = 0;
    Path path;
    EXPECT(search_length(context, puzzle, plan, &length) &&
               search_path(context, puzzle, plan, &path),
           "failed");
    EXPECT(length == want.length, "length %d, want %d", length, want.length);
    EXPECT_COST(path.cost, want, puzzle, plan);
    EXPECT(!path.moves == !length, "moves go with a path");
    int32_t state = state_of(reference, puzzle->goal, want.breaks);
    for (int32_t i = length - 2; i >= 0; i--, state = reference->parents[state]) {
        EXPECT(path.moves[i] == reference->moves[state], "move %d, engine %d", i + 1,
               (int)plan.engine);
    }
    free(path.moves);
}

static void expect_tradeoff(Context *context, const Reference *reference, const Puzzle *puzzle,
                            Plan plan) {
    Buffer costs = {0};
    EXPECT(search_tradeoff(context, puzzle, plan, &costs), "failed");
    int32_t below = reference->layers;
    for (size_t i = 0; i < costs.size / sizeof(Cost); i++) {
        const Cost want = best_cost(reference, puzzle->goal, below);
        EXPECT_COST(((const Cost *)costs.bytes)[i], want, puzzle, plan);
        below = want.breaks;
    }
    EXPECT(!best_cost(reference, puzzle->goal, below).length, "the curve ends too soon");
    int32_t fewest = 0;
    EXPECT(search_min_breaks(context, puzzle, &fewest), "failed");
    EXPECT(costs.size ? fewest == below : fewest > puzzle->rules.k, "min breaks %d", fewest);
    free(costs.bytes);
}

static void expect_distances(Context *context, const Reference *reference, const Puzzle *puzzle,
                             Plan plan) {
    Cost *table = search_distances(context, puzzle, plan);
    EXPECT(table, "failed");
    const int32_t cols = puzzle->grid.cols;
    for (int32_t i = 0; i < puzzle->grid.rows * cols; i++) {
        const Cost want = best_cost(reference, (Cell){i / cols, i % cols}, reference->layers);
        EXPECT_COST(table[i], want, puzzle, plan);
    }
    free(table);
}

void expect_reference_answers(Context *context, const Puzzle *puzzle, const Plan *plans,
                              size_t plan_count) {
    const Reference reference = explore(puzzle);
    const Isa isas[] = {ISA_PORTABLE, isa_detect()};
    for (size_t i = 0; i < 2 * plan_count; i++) {
        const Plan plan = plans[i / 2];
        const bool has_kernel = plan.engine == ENGINE_ANY || plan.engine == ENGINE_SWEEP;
        if (!has_kernel && i % 2) continue;
        context->host->isa = isas[i % 2];
        expect_path(context, &reference, puzzle, plan);
        if (plan.engine == ENGINE_PROBE) continue;
        expect_tradeoff(context, &reference, puzzle, plan);
        if (plan.engine != ENGINE_SWEEP && !plan.trail_bytes) {
            expect_distances(context, &reference, puzzle, plan);
        }
    }
    free(reference.lengths);
    free(reference.parents);
    free(reference.moves);
}
