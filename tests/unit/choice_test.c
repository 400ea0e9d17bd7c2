/* Which engine answers a typical grid for each, and how much work all of them do on it. No answer
 * shows that, so without these tests an engine could be switched off unseen. The grids are
 * fixed. */
#include "support/core.h"
#include "support/expect.h"
#include "support/level.h"

typedef struct {
    const char *name;
    Shape shape;
    Want want;
    Engine engine;
    struct {
        int most_cost, most_strength; /* less one */
        int open_cost, wall_cost;     /* in place of random ones, unless 0 */
        bool diagonal, octile, two_goals, many_goals, near_ends, open_goal, walled_goal,
            one_strong_wall;
    } rules;
    double most_work[ENGINES]; /* for each cell of the grid; see Stats for its units */
} Choice;

#define WORK(engine, most) [ENGINE_##engine] = (most)

/* The sweep and a short flood make a brief start on any large grid that they know. */
#define FALSE_START WORK(PROBE, 0.003), WORK(SWEEP, 0.01), WORK(FLOOD, 0.002)

static const Choice choices[] = {
    {"open ground",
     {RANDOM, 500, 500, 10, 10},
     WANT_LENGTH,
     ENGINE_PROBE,
     .most_work = {WORK(PROBE, 0.003)}},
    {"scattered walls",
     {RANDOM, 500, 500, 35, 10},
     WANT_PATH,
     ENGINE_SWEEP,
     .most_work = {WORK(PROBE, 0.003), WORK(SWEEP, 0.1), WORK(FLOOD, 0.002)}},
    {"its distances",
     {RANDOM, 500, 500, 20, 10},
     WANT_DISTANCES,
     ENGINE_SWEEP,
     .most_work = {WORK(SWEEP, 0.3)}},
    {"a sealed grid, which the flood ends",
     {SEALED, 500, 500, 20, 10},
     WANT_PATH,
     ENGINE_SWEEP,
     .most_work = {WORK(PROBE, 0.003), WORK(SWEEP, 0.06), WORK(FLOOD, 0.06)}},
    {"its fewest breaks",
     {SEALED, 500, 500, 20, 10},
     WANT_FEWEST_BREAKS,
     ENGINE_FLOOD,
     .most_work = {WORK(FLOOD, 0.06)}},
    {"a maze without breaks",
     {MAZE, 501, 501, 0, 0},
     WANT_PATH,
     ENGINE_BFS,
     .most_work = {FALSE_START, WORK(BFS, 0.51)}},
    {"a maze with one",
     {MAZE, 501, 501, 0, 1},
     WANT_PATH,
     ENGINE_QUEUE,
     .most_work = {FALSE_START, WORK(QUEUE, 1.5)}},
    {"its distances",
     {MAZE, 501, 501, 0, 1},
     WANT_DISTANCES,
     ENGINE_QUEUE,
     .most_work = {FALSE_START, WORK(QUEUE, 2)}},
    {"a maze with many",
     {MAZE, 501, 501, 0, 20},
     WANT_PATH,
     ENGINE_LAGRANGE_CELLS,
     .most_work = {FALSE_START, WORK(QUEUE, 0.2), WORK(LAGRANGE_CELLS, 3)}},
    {"a serpentine",
     {SERPENTINE, 501, 501, 0, 10},
     WANT_PATH,
     ENGINE_LAGRANGE_CELLS,
     .most_work = {FALSE_START, WORK(QUEUE, 0.2), WORK(LAGRANGE_CELLS, 1.1)}},
    {"a serpentine with thick walls",
     {SERPENTINE, 493, 493, 4, 120},
     WANT_LENGTH,
     ENGINE_LAGRANGE_CELLS,
     .most_work = {WORK(PROBE, 0.003), WORK(SWEEP, 0.03), WORK(FLOOD, 0.1), WORK(QUEUE, 2),
                   WORK(LAGRANGE_CELLS, 6)}},
    {"diagonal walls, whose breaks fall along a line",
     {DIAGONALS, 501, 501, 2, 10},
     WANT_LENGTH,
     ENGINE_LAGRANGE_CELLS,
     .most_work = {WORK(PROBE, 0.003), WORK(SWEEP, 0.03), WORK(FLOOD, 0.1), WORK(QUEUE, 0.3),
                   WORK(LAGRANGE_CELLS, 4)}},
    {"more breaks than the queue can count",
     {RANDOM, 2, 40000, 100, 40000},
     WANT_PATH,
     ENGINE_GENERAL,
     .most_work = {WORK(GENERAL, 2.1)},
     .rules = {.diagonal = true}},
    {"the path on open ground",
     {RANDOM, 500, 500, 15, 20},
     WANT_PATH,
     ENGINE_PROBE,
     .rules = {.most_strength = 2},
     .most_work = {WORK(PROBE, 0.003)}},
    {"near ends, of which one is walled in",
     {RANDOM, 500, 500, 10, 0},
     WANT_FEWEST_BREAKS,
     ENGINE_FLOOD,
     .rules = {.near_ends = true},
     .most_work = {WORK(FLOOD, 0.001)}},
    {"two goals",
     {RANDOM, 500, 500, 35, 10},
     WANT_PATH,
     ENGINE_EACH_GOAL,
     .rules = {.two_goals = true},
     .most_work = {WORK(EACH_GOAL, 0.1), WORK(FLOOD, 0.003)}},
    {"many goals, of which few are in range",
     {RANDOM, 500, 500, 35, 10},
     WANT_PATH,
     ENGINE_EACH_GOAL,
     .rules = {.many_goals = true},
     .most_work = {WORK(EACH_GOAL, 0.01), WORK(FLOOD, 0.003)}},
    {"eight moves, and a start that is walled in",
     {RANDOM, 500, 500, 75, 10},
     WANT_LENGTH,
     ENGINE_LAGRANGE_TILES,
     .rules = {.diagonal = true},
     .most_work = {WORK(FLOOD, 0.003)}},
    {"eight moves",
     {RANDOM, 500, 500, 35, 10},
     WANT_PATH,
     ENGINE_LAGRANGE_TILES,
     .rules = {.diagonal = true},
     .most_work = {WORK(LAGRANGE_TILES, 0.3), WORK(FLOOD, 0.003)}},
    {"eight moves in a maze",
     {MAZE, 501, 501, 0, 20},
     WANT_PATH,
     ENGINE_LAGRANGE_CELLS,
     .rules = {.diagonal = true},
     .most_work = {WORK(LAGRANGE_TILES, 0.002), WORK(FLOOD, 0.003), WORK(QUEUE, 0.6),
                   WORK(LAGRANGE_CELLS, 3)}},
    {"costs",
     {CITY, 500, 500, 0, 1},
     WANT_PATH,
     ENGINE_LAYERS,
     .rules = {.most_cost = 8},
     .most_work = {WORK(LAYERS, 0.06)}},
    {"costs, and no path",
     {SEALED, 500, 500, 20, 1},
     WANT_LENGTH,
     ENGINE_LAYERS,
     .rules = {.most_cost = 8},
     .most_work = {WORK(LAYERS, 0.007), WORK(FLOOD, 0.06)}},
    {"a flow with costs",
     {CITY, 500, 500, 0, 1},
     WANT_FLOW,
     ENGINE_LAYERS,
     .rules = {.most_cost = 8},
     .most_work = {WORK(LAYERS, 0.06)}},
    {"costs and many breaks",
     {RANDOM, 500, 500, 30, 10},
     WANT_PATH,
     ENGINE_LAGRANGE_TILES,
     .rules = {.most_cost = 8},
     .most_work = {WORK(LAGRANGE_TILES, 0.2), WORK(FLOOD, 0.01)}},
    {"costs in a maze",
     {MAZE, 501, 501, 0, 2},
     WANT_PATH,
     ENGINE_DIAL,
     .rules = {.most_cost = 8},
     .most_work = {WORK(LAGRANGE_TILES, 0.001), WORK(FLOOD, 0.003), WORK(LAYERS, 0.003),
                   WORK(DIAL, 2)}},
    {"octile moves in a city",
     {CITY, 500, 500, 0, 0},
     WANT_LENGTH,
     ENGINE_JUMP,
     .rules = {.diagonal = true, .octile = true},
     .most_work = {WORK(JUMP, 0.01)}},
    {"octile moves between near ends",
     {RANDOM, 2000, 2000, 10, 0},
     WANT_LENGTH,
     ENGINE_JUMP,
     .rules = {.diagonal = true, .octile = true, .near_ends = true, .open_goal = true},
     .most_work = {WORK(JUMP, 0.00005)}},
    {"costs, and a goal behind two walls",
     {RANDOM, 700, 700, 30, 3},
     WANT_LENGTH,
     ENGINE_LAGRANGE_TILES,
     .rules = {.most_cost = 8, .walled_goal = true},
     .most_work = {WORK(LAGRANGE_TILES, 0.11), WORK(FLOOD, 0.08)}},
    {"costs under which many paths tie",
     {RANDOM, 500, 500, 30, 150},
     WANT_PATH,
     ENGINE_LAGRANGE_TILES,
     .rules = {.open_cost = 3, .wall_cost = 1},
     .most_work = {WORK(LAGRANGE_TILES, 0.25), WORK(FLOOD, 0.002)}},
    {"octile lengths that do not fit in a field",
     {RANDOM, 500, 500, 30, 10},
     WANT_LENGTH,
     ENGINE_LAGRANGE_TILES,
     .rules = {.diagonal = true, .octile = true, .open_cost = 200, .wall_cost = 201},
     .most_work = {WORK(LAGRANGE_TILES, 0.16), WORK(FLOOD, 0.002)}},
    {"the same without breaks",
     {CITY, 500, 500, 0, 0},
     WANT_PATH,
     ENGINE_LAGRANGE_TILES,
     .rules = {.diagonal = true, .octile = true, .most_cost = 60000},
     .most_work = {WORK(LAGRANGE_TILES, 0.08), WORK(FLOOD, 0.002)}},
    {"their flow",
     {RANDOM, 300, 300, 15, 3},
     WANT_FLOW,
     ENGINE_WIDE_LAYERS,
     .rules = {.diagonal = true, .octile = true, .most_cost = 60000},
     .most_work = {WORK(WIDE_LAYERS, 5)}},
    {"distances in a maze, whose first layers alone do not fit",
     {MAZE, 301, 301, 0, 40},
     WANT_DISTANCES,
     ENGINE_LAYERS,
     .rules = {.diagonal = true, .octile = true, .most_cost = 30},
     .most_work = {WORK(LAYERS, 1.3)}},
    {"distances with an ample k and one strong wall",
     {RANDOM, 300, 300, 30, 1000},
     WANT_DISTANCES,
     ENGINE_LAYERS,
     .rules = {.most_cost = 254, .one_strong_wall = true},
     .most_work = {WORK(LAYERS, 0.05)}},
    {"the trade-off with costs, strengths and many goals",
     {RANDOM, 500, 500, 30, 1000000},
     WANT_FRONT,
     ENGINE_LAYERS,
     .rules = {.most_cost = 254, .most_strength = 249, .many_goals = true},
     .most_work = {WORK(LAYERS, 0.35), WORK(FLOOD, 0.1), WORK(GENERAL, 1)}},
    {"the count with costs",
     {RANDOM, 500, 500, 30, 30},
     WANT_COUNT,
     ENGINE_LAGRANGE_TILES,
     .rules = {.most_cost = 8},
     .most_work = {WORK(LAGRANGE_TILES, 0.2), WORK(FLOOD, 0.002), WORK(GENERAL, 0.03)}},
    {"the best cells with costs in a maze",
     {MAZE, 501, 501, 0, 30},
     WANT_BEST_CELLS,
     ENGINE_LAGRANGE_TILES,
     .rules = {.most_cost = 254},
     .most_work = {WORK(LAGRANGE_TILES, 0.7), WORK(FLOOD, 0.03), WORK(GENERAL, 0.13)}},
    {"the shortcuts with one strong wall",
     {MAZE, 501, 501, 10, 10},
     WANT_SHORTCUTS,
     ENGINE_LAGRANGE_TILES,
     .rules = {.most_cost = 8, .one_strong_wall = true},
     .most_work = {WORK(LAGRANGE_TILES, 0.25), WORK(FLOOD, 0.002), WORK(GENERAL, 0.3)}},
};

static Level level_of_choice(const Choice *choice) {
    uint64_t seed = 1;
    Level level = generated_level(choice->shape, choice->rules.most_cost + 1,
                                  choice->rules.most_strength + 1, &seed);
    const int middle = level.rows / 2 * level.cols + level.cols / 2;
    level.moves = choice->rules.diagonal ? 8 : 4;
    level.octile = choice->rules.octile;
    level.corners = level.octile ? 0 : 2;
    for (int i = 0; choice->rules.open_cost && i < level.rows * level.cols; i++)
        level.squares[i].cost =
            level.squares[i].strength ? choice->rules.wall_cost : choice->rules.open_cost;
    for (int i = 1; choice->rules.walled_goal && i < 9; i++)
        level.squares[level.rows * level.cols - 1 - i / 3 * level.cols - i % 3].strength =
            i / 3 + i % 3 < 3;
    if (choice->rules.one_strong_wall) level.squares[middle].strength = 250;
    if (choice->rules.two_goals)
        level.squares[level.rows * level.cols - 50] = (Square){1, .goal = true};
    for (int i = 1; choice->rules.many_goals && i < 50; i++)
        level.squares[i * 5083] = (Square){1, .goal = true};
    if (choice->rules.near_ends) {
        level.squares[level.rows * level.cols - 1].goal = false;
        for (int i = 0; i < 9; i++)
            level.squares[middle + (i / 3 - 1) * level.cols + i % 3 - 1] =
                (Square){1, i != 4 && !choice->rules.open_goal, .goal = i == 4};
        level.squares[level.start = middle + 10].strength = 0;
    }
    return level;
}

static void check_choice(const Choice *choice) {
    /* The sweep's work depends on its kernel. That of the layers does not, but they need vectors.
     */
    const bool layers = choice->most_work[ENGINE_LAYERS] > 0;
    if (layers && isa_detect() == ISA_PORTABLE) return;
    const Level level = level_of_choice(choice);
    Context *context = fresh_context(layers ? isa_detect() : ISA_PORTABLE);
    Puzzle puzzle = puzzle_of_level(context, &level);
    Answer answer = answer_to(context, &puzzle, choice->want, (Plan){0});
    EXPECT(last_notes.stats.engine == choice->engine &&
               (last_notes.stats.work[choice->engine] || choice->most_work[choice->engine] <= 0),
           "engine %d answered %s", (int)last_notes.stats.engine, choice->name);
    for (Engine engine = ENGINE_PROBE; engine < ENGINES; engine++) {
        const double work =
            (double)last_notes.stats.work[engine] / (double)grid_cells(&puzzle.grid);
        EXPECT(work <= choice->most_work[engine], "engine %d worked %g a cell on %s", (int)engine,
               work, choice->name);
    }
    answer_release(context, &answer);
    puzzle_release(context, &puzzle);
    free(level.squares);
}

int main(void) {
    for (size_t i = 0; i < COUNT(choices); i++) check_choice(&choices[i]);
    return 0;
}
