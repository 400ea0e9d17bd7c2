/* Every engine, kernel and budget width gives the textbook search's answers, under each mix of
 * rules. SEED picks the grids. */
#include "support/core.h"
#include "support/expect.h"
#include "support/grids.h"
#include "support/reference.h"

#include <string.h>

static const Plan plans[] = {
    {ENGINE_ANY, 0, 0},
    {ENGINE_GENERAL, 0, 0},
    {ENGINE_PROBE, 0, 0},
    {ENGINE_BFS, 0, 0},
    {ENGINE_LAGRANGE_CELLS, 1, 0},
    {ENGINE_LAGRANGE_CELLS, 2, 0},
    {ENGINE_QUEUE, 1, 0},
    {ENGINE_QUEUE, 2, 0},
    {ENGINE_SWEEP, 1, 0},
    {ENGINE_SWEEP, 2, 0},
    {ENGINE_SWEEP, 4, 0},
    {ENGINE_EACH_GOAL, 0, 0},
    /* Tracebacks so short that a path takes several searches. */
    {ENGINE_GENERAL, 0, 512},
    {ENGINE_QUEUE, 0, 512},
    {ENGINE_LAGRANGE_CELLS, 0, 512},
    {ENGINE_SWEEP, 0, 512},
    {ENGINE_ANY, 0, 2048},
};

enum { FULL_TRACEBACK_PLANS = 11 };

static uint64_t seed;

/* The rules that the puzzles have now. */
static struct { bool hard_walls, several_goals, eight_moves; } mix;

static int pick(const int *choices, size_t count) {
    return choices[random_below(&seed, (int)count)];
}

static Cell random_cell(Shape shape) {
    const int row = random_below(&seed, shape.rows);
    return (Cell){row, random_below(&seed, shape.cols)};
}

static void check_text(const char *text, int64_t k, const Cell *ends) {
    Context *context = fresh_context(isa_detect());
    Puzzle puzzle;
    EXPECT(read_text(context, text, strlen(text), NULL, &puzzle), "%s", context->message);
    puzzle.rules = (Rules){k, .moves = mix.eight_moves ? EIGHT_MOVES : FOUR_MOVES};
    if (ends) {
        puzzle.start = ends[0];
        if (!mix.several_goals || !puzzle.goal_count) puzzle_set_goal(&puzzle, ends[1]);
    }
    Plan scaled[COUNT(plans)];
    for (size_t i = 0; i < COUNT(plans); i++) {
        scaled[i] = plans[i];
        if (scaled[i].traceback_bytes) scaled[i].traceback_bytes += grid_cells(&puzzle.grid) / 2;
    }
    expect_reference_answers(context, &puzzle, scaled, COUNT(plans));
    puzzle_release(context, &puzzle);
}

/* Half of the puzzles have random ends, and then the goal may be a wall. */
static void check_shape(Shape shape, int64_t k) {
    char *text = make_grid(shape, &seed);
    Cell ends[2];
    ends[0] = random_cell(shape);
    ends[1] = random_cell(shape);
    static const int hard_shares[] = {3, 20, 50, 95};
    if (mix.hard_walls) harden_walls(text, pick(hard_shares, COUNT(hard_shares)), &seed);
    static const int goal_counts[] = {2, 2, 3, 4, 5, 8, 9, 12, 30};
    for (int goals = mix.several_goals ? pick(goal_counts, COUNT(goal_counts)) : 0; goals;
         goals--) {
        const Cell goal = random_cell(shape);
        text[cell_offset(shape, goal.row, goal.col)] = 'E';
    }
    text[cell_offset(shape, ends[0].row, ends[0].col)] = '0';
    check_text(text, k, mix.several_goals || random_below(&seed, 2) ? ends : NULL);
    free(text);
}

static void check_sizes_around_the_vectors(int count) {
    static const int sides[] = {1, 2, 3, 7, 8, 9, 15, 16, 17, 31, 32, 33, 55, 56, 57, 63, 64, 65};
    static const int densities[] = {0, 20, 35, 40, 45, 60, 90};
    static const int budgets[] = {0, 0, 1, 1, 2, 3, 5, 10, 13};
    while (count--) {
        Shape shape = {.kind = RANDOM, .rows = pick(sides, COUNT(sides))};
        shape.cols = pick(sides, COUNT(sides));
        shape.amount = pick(densities, COUNT(densities));
        check_shape(shape, pick(budgets, COUNT(budgets)));
    }
}

static void check_every_kind(int count) {
    for (int i = 0; i < count; i++) {
        const int k = random_below(&seed, 8);
        const GridKind kind = (GridKind)random_below(&seed, GRID_KINDS);
        const int rows = 41 + 2 * random_below(&seed, 50);
        check_shape(
            (Shape){kind, rows, 182 - rows, grid_kind_takes_percent(kind) ? 38 : 1 + i % 3, k}, k);
    }
}

/* Large enough that the engines hand over to each other, and that multipliers matter. */
static void check_corridors(int count) {
    static const GridKind kinds[] = {MAZE,   MAZE,  WIDE_MAZE, SERPENTINE,
                                     SPIRAL, RINGS, COMB,      DIAGONALS};
    for (int i = 0; i < count; i++) {
        const int k = 4 + random_below(&seed, 12);
        const int side = 121 + 2 * random_below(&seed, 20);
        check_shape((Shape){kinds[random_below(&seed, COUNT(kinds))], side, side + 40,
                            1 + random_below(&seed, 3), k},
                    k);
    }
}

/* In regular grids many paths tie at one multiplier, so the Lagrangian search walks one of them. */
static void check_ties(int count) {
    static const GridKind kinds[] = {COMB, COMB, SERPENTINE, DIAGONALS, RINGS};
    for (int i = 0; i < count; i++) {
        const int k = 1 + random_below(&seed, 5);
        Shape shape = {kinds[random_below(&seed, COUNT(kinds))], 15 + random_below(&seed, 20),
                       .k = k};
        shape.cols = 30 + random_below(&seed, 40);
        shape.amount = 1 + random_below(&seed, 3);
        check_shape(shape, k);
    }
}

static void check_large_budgets(void) {
    static const int64_t budgets[] = {125, 126, 253, 254, 255, 256, INT64_MAX};
    for (size_t i = 0; i < COUNT(budgets); i++) {
        check_shape((Shape){RANDOM, 3, 290, 93, 0}, budgets[i]);
        check_shape((Shape){RANDOM, 290, 4, 95, 0}, budgets[i]);
        check_shape((Shape){RANDOM, 1, 1, 0, 0}, budgets[i]);
    }
    check_shape((Shape){RANDOM, 35, 240, 97, 0}, 255);
}

/* A corridor of walls, where the answer is known without a reference. */
static void check_budgets_around(int middle) {
    for (int walls = middle - 2; walls <= middle + 2; walls++) {
        char *text = make_grid((Shape){RANDOM, 1, walls + 2, 100, 0}, &seed);
        Context *context = fresh_context(isa_detect());
        Puzzle puzzle;
        EXPECT(read_text(context, text, strlen(text), NULL, &puzzle), "%s", context->message);
        for (size_t i = 0; i < 2 * FULL_TRACEBACK_PLANS; i++) {
            puzzle.rules.k = walls - (int)i % 2;
            const Path path = answer_to(context, &puzzle, WANT_PATH, plans[i / 2]).path;
            EXPECT((int)path.cost.length == (i % 2 ? 0 : walls + 2), "length %d",
                   (int)path.cost.length);
            free(path.moves);
        }
        puzzle_release(context, &puzzle);
        free(text);
    }
}

static void check_long_thin_grids(void) {
    check_shape((Shape){RANDOM, 1, 9000, 0, 0}, 2);
    check_shape((Shape){RANDOM, 9000, 1, 1, 0}, 3);
    check_shape((Shape){RANDOM, 4, 7000, 12, 0}, 6);
    check_shape((Shape){RANDOM, 7000, 5, 15, 0}, 6);
    check_shape((Shape){RANDOM, 40, 900, 30, 0}, 3);
}

/* The flood stays within a fence around such ends, if it can prove that enough. */
static void check_near_ends(int count) {
    while (count--) {
        const Shape shape = {RANDOM, 200, 260, 38 + random_below(&seed, 40), 0};
        char *text = make_grid(shape, &seed);
        if (mix.hard_walls) harden_walls(text, 30 + random_below(&seed, 50), &seed);
        const Cell start = random_cell(shape);
        const Cell step = random_cell((Shape){.rows = 21, .cols = 21});
        text[cell_offset(shape, start.row, start.col)] = 'S';
        Context *context = fresh_context(isa_detect());
        Puzzle puzzle;
        EXPECT(read_text(context, text, strlen(text), NULL, &puzzle), "%s", context->message);
        puzzle.rules.moves = mix.eight_moves ? EIGHT_MOVES : FOUR_MOVES;
        puzzle_set_goal(&puzzle, (Cell){abs(start.row + step.row - 20), abs(start.col - step.col)});
        expect_min_breaks(context, &puzzle);
        puzzle_release(context, &puzzle);
        free(text);
    }
}

/* A plan falls back on the general search, which would hide an engine that never runs. */
static void expect_engines_ran(int rules) {
    for (size_t i = 1; i < COUNT(plans); i++) {
        const Engine engine = plans[i].engine;
        const bool knows = engine == ENGINE_EACH_GOAL
                               ? rules / 2 == 1
                               : (engine != ENGINE_PROBE && engine != ENGINE_SWEEP) || rules <= 1;
        EXPECT(!engine || !knows || answered_as_planned[engine] >= rounds(10),
               "engine %d answered %ld times in mix %d", (int)engine, answered_as_planned[engine],
               rules);
    }
    EXPECT(answered_as_planned[ENGINE_FLOOD] >= rounds(10), "the flood hardly ran in mix %d",
           rules);
    memset(answered_as_planned, 0, sizeof answered_as_planned);
}

int main(void) {
    seed = first_seed();
    /* The first wall that saves steps is the wrong one to break. */
    check_text("01000/01010/00011/11110", 1, NULL);
    check_text("00000/11110/00000/01111/00011/11110", 1, NULL);
    check_sizes_around_the_vectors(rounds(400));
    check_every_kind(rounds(45));
    check_corridors(rounds(16));
    check_ties(rounds(150));
    check_large_budgets();
    check_budgets_around(INT16_MAX - 1);
    check_budgets_around(UINT16_MAX);
    check_long_thin_grids();
    check_near_ends(rounds(100));
    expect_engines_ran(0);
    for (int rules = 1; rules < 8; rules++) {
        mix.hard_walls = rules & 1;
        mix.several_goals = rules & 2;
        mix.eight_moves = rules & 4;
        check_sizes_around_the_vectors(rounds(rules == 1 ? 300 : 60));
        check_every_kind(rounds(6));
        check_corridors(rounds(2));
        check_ties(rounds(25));
        for (int i = 0; i < 8; i++)
            check_shape((Shape){RANDOM, 9 + 2 * i, 25 - 2 * i, 85, 0}, INT64_MAX);
        for (int i = 0; i < rounds(10); i++) check_shape((Shape){RANDOM, 19, 23, 15, 0}, 0);
        check_shape((Shape){RANDOM, 3, 290, 97, 0}, 255);
        if (!mix.several_goals) check_near_ends(rounds(100));
        if (rules == 1) check_long_thin_grids();
        expect_engines_ran(rules);
    }
    return 0;
}
