/* The count and the best cells agree with an enumeration of all paths, and the shortcuts with a
 * search for each wall, under each mix of rules. SEED picks the grids. */
#include "puzzle/edit.h"
#include "search/search.h"
#include "support/core.h"
#include "support/expect.h"
#include "support/grids.h"

#include <string.h>

enum { MOST_CELLS = 30 };

static uint64_t seed;
static long with_multiplier;
static Plan plan; /* only a multiplier starts the dual test, and few small grids choose one */

/* The walks of one length. A set of cells has a bit for each. */
typedef struct {
    int64_t count;
    uint32_t cells;
} Walks;

/* NOLINTNEXTLINE(misc-no-recursion): as deep as a path is long */
static void enumerate(const Puzzle *puzzle, Cell at, uint32_t visited, int32_t cells_left,
                      int64_t breaks_left, Walks *walks) {
    const Grid *grid = &puzzle->grid;
    if (!grid_can_enter(grid, at) || visited >> grid_index(grid, at) & 1) return;
    if (grid_wall(grid, at) > breaks_left) return;
    visited |= 1U << grid_index(grid, at);
    if (cells_left == 1 && puzzle_is_goal(puzzle, at)) {
        *walks = (Walks){walks->count + 1, walks->cells | visited};
    }
    for (Move move = 0; move < puzzle->rules.moves && cells_left > 1; move++) {
        enumerate(puzzle, cell_after(at, move), visited, cells_left - 1,
                  breaks_left - grid_wall(grid, at), walks);
    }
}

static int32_t length_at(const Answer *answer, size_t cell) {
    return answer->table.count ? (int32_t)table_cost(&answer->table, cell).length : 0;
}

static void expect_all_paths(Context *context, const Puzzle *puzzle, const char *text) {
    const int32_t cells = (int32_t)grid_cells(&puzzle->grid);
    Walks walks = {0, 0};
    for (int32_t length = 1; length <= cells && !walks.count; length++) {
        enumerate(puzzle, puzzle->start, 0, length, puzzle->rules.k, &walks);
    }
    const int64_t count = answer_to(context, puzzle, WANT_COUNT, plan).count;
    EXPECT(count == walks.count, "%lld paths, want %lld:\n%s", (long long)count,
           (long long)walks.count, text);
    Answer best = answer_to(context, puzzle, WANT_BEST_CELLS, plan);
    for (size_t i = 0; i < (size_t)cells; i++)
        EXPECT((length_at(&best, i) > 0) == (walks.cells >> i & 1), "best cell %zu of\n%s", i,
               text);
    with_multiplier += last_notes.multiplier > 0;
    answer_release(context, &best);
}

static int32_t plain_length(Context *context, const Puzzle *puzzle) {
    return (int32_t)answer_to(context, puzzle, WANT_LENGTH, (Plan){ENGINE_GENERAL, 0, 0})
        .path.cost.length;
}

static void expect_shortcuts(Context *context, const Puzzle *puzzle, const char *text) {
    const int32_t now = plain_length(context, puzzle);
    Answer shortcuts = answer_to(context, puzzle, WANT_SHORTCUTS, plan);
    EXPECT((int32_t)shortcuts.path.cost.length == now, "length of\n%s", text);
    for (size_t i = 0; i < grid_cells(&puzzle->grid); i++) {
        const Cell cell = grid_cell(&puzzle->grid, i);
        int32_t then = 0;
        if (grid_kind(&puzzle->grid, cell) == CELL_WALL) {
            Puzzle opened;
            EXPECT(puzzle_edit(context, puzzle, cell, CELL_OPEN, &opened), "%s", context->message);
            then = plain_length(context, &opened);
            puzzle_release(context, &opened);
        }
        EXPECT(length_at(&shortcuts, i) == (then == now ? 0 : then), "cell %zu, k %lld of\n%s", i,
               (long long)puzzle->rules.k, text);
    }
    answer_release(context, &shortcuts);
}

/* Counts the walks of each length, cell and number of breaks, with no pruning at all. */
static int64_t count_by_table(const Puzzle *puzzle, int32_t length) {
    const Grid *grid = &puzzle->grid;
    const size_t layers = (size_t)min_int64(puzzle->rules.k, length) + 1;
    const size_t states = grid_cells(grid) * layers;
    uint64_t *now = zeros(states, sizeof *now);
    now[grid_index(grid, puzzle->start) * layers] = 1;
    for (int32_t step = 1; step < length; step++) {
        uint64_t *next = zeros(states, sizeof *next);
        for (size_t state = 0; state < states; state++) {
            for (Move move = 0; move < puzzle->rules.moves && now[state]; move++) {
                const Cell to = cell_after(grid_cell(grid, state / layers), move);
                if (!grid_can_enter(grid, to)) continue;
                const size_t breaks = state % layers + (size_t)grid_wall(grid, to);
                if (breaks == layers) continue;
                uint64_t *sum = &next[grid_index(grid, to) * layers + breaks];
                *sum = *sum + now[state] < INT64_MAX ? *sum + now[state] : INT64_MAX;
            }
        }
        free(now);
        now = next;
    }
    uint64_t sum = 0;
    for (size_t state = 0; state < states && length && sum < INT64_MAX; state++) {
        if (puzzle_is_goal(puzzle, grid_cell(grid, state / layers))) sum += now[state];
    }
    free(now);
    return sum < INT64_MAX ? (int64_t)sum : INT64_MAX;
}

static Cell any_cell(Shape shape) {
    const int row = random_below(&seed, shape.rows);
    return (Cell){row, random_below(&seed, shape.cols)};
}

/* `mix` has a bit each for hard walls, several goals and eight moves. A lone goal may be a wall. */
static void check_shape(Shape shape, int mix) {
    static const int64_t budgets[] = {0, 1, 1, 2, 3, 5, 9, 20, INT64_MAX};
    char *text = make_grid(shape, &seed);
    if (mix & 1) harden_walls(text, 30, &seed);
    for (int goals = mix & 2 ? 3 : 0; goals; goals--) {
        const Cell goal = any_cell(shape);
        text[cell_offset(shape, goal.row, goal.col)] = 'E';
    }
    const Cell start = any_cell(shape);
    text[cell_offset(shape, start.row, start.col)] = 'S';
    Context *context = fresh_context(isa_detect());
    Puzzle puzzle;
    EXPECT(read_text(context, text, strlen(text), NULL, &puzzle), "%s", context->message);
    if (!puzzle.goal_count) puzzle_set_goal(&puzzle, any_cell(shape));
    puzzle.rules = (Rules){budgets[random_below(&seed, COUNT(budgets))],
                           .moves = mix & 4 ? EIGHT_MOVES : FOUR_MOVES};
    static const Engine engines[] = {ENGINE_ANY, ENGINE_LAGRANGE_CELLS, ENGINE_GENERAL};
    plan.engine = engines[random_below(&seed, COUNT(engines))];
    if (shape.rows * shape.cols <= MOST_CELLS) expect_all_paths(context, &puzzle, text);
    expect_shortcuts(context, &puzzle, text);
    const int64_t count = answer_to(context, &puzzle, WANT_COUNT, plan).count;
    EXPECT(count == count_by_table(&puzzle, plain_length(context, &puzzle)), "%lld paths in\n%s",
           (long long)count, text);
    puzzle_release(context, &puzzle);
    free(text);
}

/* Returns whether every question had a multiplier. The engine gives up on a few grids. */
static bool agrees_with_dual_test(Shape shape, int mix, int64_t k) {
    char *text = make_grid(shape, &seed);
    if (mix & 1) harden_walls(text, 30, &seed);
    Context *context = fresh_context(isa_detect());
    Puzzle puzzle;
    EXPECT(read_text(context, text, strlen(text), NULL, &puzzle), "%s", context->message);
    puzzle.rules = (Rules){k, .moves = mix & 2 ? EIGHT_MOVES : FOUR_MOVES};
    bool always_pruned = true;
    for (Want want = WANT_COUNT; want <= WANT_SHORTCUTS; want *= 2) {
        Answer plain = answer_to(context, &puzzle, want, (Plan){.engine = ENGINE_QUEUE});
        Answer pruned = answer_to(context, &puzzle, want, (Plan){.engine = ENGINE_LAGRANGE_CELLS});
        always_pruned &= last_notes.stats.engine == ENGINE_LAGRANGE_CELLS;
        EXPECT(plain.path.cost.length && plain.count == pruned.count, "kind %d, mix %d, k %lld",
               shape.kind, mix, (long long)k);
        for (size_t i = 0; i < grid_cells(&puzzle.grid); i++)
            EXPECT(length_at(&plain, i) == length_at(&pruned, i), "cell %zu of kind %d", i,
                   shape.kind);
        answer_release(context, &plain);
        answer_release(context, &pruned);
    }
    puzzle_release(context, &puzzle);
    free(text);
    return always_pruned;
}

/* On grids so large that relaxed lengths wrap, the answers with the dual test are those without. */
static void check_dual_test(Shape shape, int mix, int most_k) {
    for (int grids = 1; !agrees_with_dual_test(shape, mix, 1 + random_below(&seed, most_k));
         grids++)
        EXPECT(grids < 3, "no grid of kind %d had a multiplier in mix %d", shape.kind, mix);
}

int main(void) {
    seed = first_seed();
    for (int i = 0; i < 16000; i++) {
        const int mix = i % 8;
        const int rows = 1 + random_below(&seed, 5);
        const int cols = 1 + random_below(&seed, (mix & 4 ? 16 : MOST_CELLS) / rows);
        check_shape((Shape){RANDOM, rows, cols, random_below(&seed, 90), 0}, mix);
    }
    for (int i = 0; i < 480; i++) {
        const GridKind kind = (GridKind)random_below(&seed, GRID_KINDS);
        const int rows = 9 + 2 * random_below(&seed, 9);
        check_shape((Shape){kind, rows, 38 - rows, grid_kind_takes_percent(kind) ? 50 : 1, 2},
                    i % 8);
    }
    for (int mix = 0; mix < 4; mix++) {
        check_dual_test((Shape){SERPENTINE, 401, 401, 0, 0}, mix, 5);
        check_dual_test((Shape){MAZE, 301, 301, 0, 0}, mix, 12);
    }
    EXPECT(with_multiplier > 100, "only %ld searches had a multiplier", with_multiplier);
    return 0;
}
