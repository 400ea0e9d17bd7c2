/* Every question gets the textbook search's answer, under each mix of costs, strengths, hard walls,
 * goals, moves and corners, and with thin walls. SEED picks the levels. */
#include "support/expect.h"
#include "support/reference.h"
#include "support/terrain_reference.h"

/* The last one searches again for every few moves, so only small levels get it. */
static const Plan plans[] = {{ENGINE_ANY, 0, 0},         {ENGINE_GENERAL, 0, 0},
                             {ENGINE_SWEEP, 0, 0},       {ENGINE_QUEUE, 0, 0},
                             {ENGINE_BFS, 0, 0},         {ENGINE_FLOOD, 0, 0},
                             {ENGINE_PROBE, 0, 0},       {ENGINE_EACH_GOAL, 0, 0},
                             {ENGINE_JUMP, 0, 0},        {ENGINE_LAGRANGE_TILES, 0, 0},
                             {ENGINE_DIAL, 0, 0},        {ENGINE_DIAL, 0, 2048},
                             {ENGINE_LAYERS, 0, 0},      {ENGINE_LAYERS, 0, 512},
                             {ENGINE_WIDE_LAYERS, 0, 0}, {ENGINE_GENERAL, 0, 512}};

enum { EVERY_WANT = 2 * WANT_FLOW - 1 };

/* A mix has these bits, and above them one of seven kinds of moves. */
enum {
    COSTS = 1,
    STRENGTHS = 2,
    HARD_WALLS = 4,
    GOALS = 8,
    MIXES_OF_CELLS = 16,
    MIXES = 7 * MIXES_OF_CELLS
};

static uint64_t seed;

#define PICK(choices) (choices)[random_below(&seed, COUNT(choices))]

/* A lone goal may be a wall, or the start. */
static void place_ends(Level *level, int goals) {
    const int cells = level->rows * level->cols;
    for (int i = 0; i < cells; i++) level->squares[i].goal = false;
    level->start = random_below(&seed, cells);
    level->squares[level->start].strength = 0;
    for (int i = 0; i < goals; i++) {
        const int goal = goals == 1 ? random_below(&seed, cells)
                                    : (level->start + 1 + random_below(&seed, cells - 1)) % cells;
        level->squares[goal].goal = true;
        if (goals > 1) level->squares[goal].strength = 0;
    }
}

/* Kind 0 is four moves, 1 to 3 are eight, and 4 to 6 are octile, under each rule for corners. */
static void set_moves(Level *level, int kind) {
    level->moves = kind ? 8 : 4;
    level->octile = kind > 3;
    level->corners = kind ? kind % 3 : 2;
}

/* Few costs give many ties, and the greatest take two bytes. */
static void check_shape(Shape shape, int mix, uint32_t wants) {
    static const int most_costs[] = {2, 3, 9, 255, 300, 65535};
    static const int most_strengths[] = {2, 3, 3, 9, 250};
    const int most_cost = mix & COSTS ? PICK(most_costs) : 1;
    Level level = generated_level(
        shape, most_cost,
        mix & STRENGTHS && shape.k < 1000 ? PICK(most_strengths) : 1 + !!(mix & STRENGTHS), &seed);
    const int cells = shape.rows * shape.cols;
    for (int i = 0; i < cells; i++) {
        Square *square = &level.squares[i];
        if (square->strength && mix & HARD_WALLS && !random_below(&seed, 4))
            square->strength = HARD_WALL;
        if (square->strength == HARD_WALL) square->cost = 1;
    }
    set_moves(&level, mix / MIXES_OF_CELLS);
    const int goals = mix & GOALS && cells > 1 ? 2 + random_below(&seed, 3) : 1;
    if (goals > 1 || random_below(&seed, 2)) place_ends(&level, goals);
    expect_terrain_answers(&level, wants, plans, COUNT(plans) - (cells > 100));
    free(level.squares);
}

static void check_small_levels(int mix) {
    static const int budgets[] = {0, 0, 1, 1, 2, 3, 5, 9, 20, 260, INT32_MAX};
    for (int i = 0; i < 40; i++) {
        Shape shape = {RANDOM, 1 + random_below(&seed, 6), .k = PICK(budgets)};
        shape.cols = 1 + random_below(&seed, 7);
        shape.amount = random_below(&seed, 80);
        check_shape(shape, mix, EVERY_WANT);
    }
}

static void check_large_levels(int mix) {
    static const int budgets[] = {0, 0, 1, 2, 4, 6, 12};
    for (int i = 0; i < 3; i++) {
        Shape shape = {(GridKind)random_below(&seed, GRID_KINDS), .k = PICK(budgets)};
        shape.rows = 9 + 2 * random_below(&seed, 28);
        shape.cols = 74 - shape.rows;
        shape.amount = grid_kind_takes_percent(shape.kind) ? 10 + random_below(&seed, 40) : 1;
        check_shape(shape, mix, EVERY_WANT - WANT_SHORTCUTS);
    }
}

static void check_level(Level level, uint32_t wants) {
    expect_terrain_answers(&level, wants, plans, COUNT(plans) - 1);
    free(level.squares);
}

/* The blocks take a word for 28 rooms, so the large mazes are about that wide, or twice. */
static void check_rooms(int round) {
    static const int budgets[] = {0, 0, 1, 1, 2, 3, 5, 9, 20, INT32_MAX};
    static const int widths[] = {4, 27, 28, 29, 32, 57};
    const bool large = round % 8 == 0;
    const int rows = 1 + random_below(&seed, large ? 30 : 6);
    const int cols = large ? PICK(widths) : 1 + random_below(&seed, 7);
    const int walls = random_below(&seed, 101);
    Level level = make_rooms(rows, cols, walls, round % 3 ? 0 : 25, &seed);
    level.k = budgets[random_below(&seed, (int)COUNT(budgets) - large)];
    if (round % 5) place_ends(&level, rows * cols > 1 && round % 5 == 1 ? 3 : 1);
    check_level(level, large ? EVERY_WANT - WANT_SHORTCUTS : EVERY_WANT);
}

/* Ends that are anywhere, and sides around a word's 64 cells. */
static void check_jump_points(void) {
    static const GridKind kinds[] = {RANDOM, RANDOM, ROOMS, CITY, CAVES, WIDE_MAZE, DIAGONALS};
    static const int sides[] = {9, 55, 63, 65, 129};
    for (int i = 0; i < 150; i++) {
        Shape shape = {PICK(kinds), .rows = PICK(sides)};
        shape.cols = PICK(sides);
        shape.amount = grid_kind_takes_percent(shape.kind) ? random_below(&seed, 36) : 1;
        Level level = generated_level(shape, 1, 1, &seed);
        level.moves = 8;
        level.octile = true;
        level.corners = 0;
        place_ends(&level, 1);
        check_level(level, WANT_LENGTH);
    }
}

/* The first layers of these mazes are too long for a field, and the later ones may fit. The strong
 * wall can be entered only from the first. */
static void check_overflowing_layers(void) {
    for (int i = 0; i < rounds(40); i++) {
        Level level =
            generated_level((Shape){MAZE, 21, 21, 0, 2 + random_below(&seed, 40)}, 1200, 1, &seed);
        if (i % 2) level.squares[19 * level.cols + 19].strength = (int)level.k;
        set_moves(&level, 4 + i % 3);
        check_level(level, WANT_DISTANCES | WANT_FLOW);
    }
}

/* Near ends on a large grid, among so many walls that the way often leads far around. */
static void check_near_jump_points(void) {
    for (int i = 0; i < rounds(150); i++) {
        Level level = generated_level(
            (Shape){i % 3 ? RANDOM : WIDE_MAZE, 170, 203, i % 3 ? 38 : 0, 0}, 1, 1, &seed);
        level.moves = 8;
        level.octile = true;
        level.corners = 0;
        const int cells = level.rows * level.cols;
        level.squares[cells - 1].goal = false;
        level.start = random_below(&seed, cells - 6 * level.cols);
        level.squares[level.start].strength = 0;
        level.squares[level.start + 1 + random_below(&seed, 5) * (level.cols + 1)] =
            (Square){1, .goal = true};
        const Plan jump = {ENGINE_JUMP, 0, 0};
        expect_terrain_answers(&level, WANT_LENGTH, &jump, 1);
        free(level.squares);
    }
}

/* Where walls cost less than open cells, all straight paths with k breaks tie. Few others do. */
static void check_many_ties(void) {
    static const int budgets[] = {5, 8, 14, 22, 30, 45, 200};
    for (int i = 0; i < rounds(200); i++) {
        Level level = generated_level((Shape){RANDOM, 41, 47, 10 + i % 40, PICK(budgets)}, 1,
                                      i % 5 ? 1 : 2, &seed);
        for (int cell = 0; cell < level.rows * level.cols; cell++)
            level.squares[cell].cost = level.squares[cell].strength ? 1 + i % 3 : 3;
        level.moves = i % 4 ? 4 : 8;
        level.octile = i % 8 == 0;
        if (i % 7 == 0) place_ends(&level, 1 + i % 2);
        const Plan astar = {ENGINE_LAGRANGE_TILES, 0, 0};
        expect_terrain_answers(&level, WANT_BEST_PATH, &astar, 1);
        free(level.squares);
    }
}

/* Grids of several tiles, on which the dual test has labels to skip. Some walls are stronger than
 * k. */
static void check_shortcuts_with_strengths(void) {
    static const int budgets[] = {0, 1, 2, 4, 9, 40};
    static const int moves[] = {0, 2, 5}; /* the kinds with no rule for corners */
    for (int i = 0; i < rounds(60); i++) {
        const int mix =
            (random_below(&seed, MIXES_OF_CELLS) | STRENGTHS) + moves[i % 3] * MIXES_OF_CELLS;
        check_shape((Shape){i % 4 ? RANDOM : MAZE, 11, 19, i % 4 ? 30 + i / 2 : 0, PICK(budgets)},
                    mix, WANT_SHORTCUTS);
    }
}

/* So many layers that a field from the start comes to bound them, and that strong walls get several
 * seeds while they wait. */
static void check_many_layers(void) {
    static const Plan layers[] = {{ENGINE_LAYERS, 0, 0}, {ENGINE_LAYERS, 0, 60000}};
    for (int i = 0; i < rounds(42); i++) {
        Level level = generated_level((Shape){i % 2 ? RANDOM : MAZE, 41, 49, i % 2 ? 60 : 10, 80},
                                      i % 3 ? 255 : 9, 1 + i % 5, &seed);
        set_moves(&level, i % 7);
        if (i % 4 == 0) place_ends(&level, 1 + i / 4 % 2);
        expect_terrain_answers(&level, WANT_BEST_PATH | WANT_FRONT, layers, COUNT(layers));
        free(level.squares);
    }
}

/* The best straight path, in each direction and across several words. */
static void check_open_ground(void) {
    for (int i = 0; i < 60; i++) {
        Level level = generated_level((Shape){i % 2 ? HARD : RANDOM, 40, 130, 10 + i / 2, 12}, 1,
                                      1 + i % 3, &seed);
        place_ends(&level, 1);
        const Plan probe = {ENGINE_PROBE, 0, 0};
        expect_terrain_answers(&level, WANT_BEST_PATH, &probe, 1);
        free(level.squares);
    }
}

/* The tiles pass over the corner rule where a grid has no wall. One wall anywhere must bring it
 * back. The last level has none. */
static void check_lone_walls(void) {
    const Shape shape = {RANDOM, 9, 13, 0, 0};
    const int cells = shape.rows * shape.cols;
    for (int wall = 0; wall <= cells; wall++) {
        Level level = generated_level(shape, 1, 1, &seed);
        level.moves = 8;
        level.octile = true;
        level.corners = 0;
        level.start = wall < cells / 2 ? wall + 1 : wall - 1;
        if (wall < cells) level.squares[wall].strength = 1;
        const Plan layers = {ENGINE_LAYERS, 0, 0};
        expect_terrain_answers(&level, WANT_BEST_PATH | WANT_DISTANCES, &layers, 1);
        free(level.squares);
    }
}

/* The tiles hold lengths up to 47,319 with octile moves, and must notice longer ones. Those take
 * coarser units. Costs that are nearly equal give paths that such a unit cannot tell apart. */
static void check_lengths_near_the_tiles_limit(void) {
    static const int most_costs[] = {330, 3500, 20000, 65535};
    for (int i = 0; i < rounds(96); i++) {
        const int most_cost = most_costs[i / 2 % 4];
        Level level =
            generated_level((Shape){i % 2 ? SERPENTINE : RANDOM, 21, 31, i % 2 ? 0 : 30, i / 8},
                            most_cost, 1, &seed);
        for (int cell = 0; i % 3 == 0 && cell < level.rows * level.cols; cell++)
            level.squares[cell].cost =
                level.squares[cell].cost % 2 ? most_cost : most_cost * 29 / 41;

        level.moves = 8;
        level.octile = true;
        check_level(level, EVERY_WANT - WANT_SHORTCUTS);
    }
}

/* Paths so long that the count first looks at a stretch of one. Some are too many, and some not. */
static void check_long_counts(void) {
    for (int i = 0; i < 16; i++)
        check_level(generated_level((Shape){RANDOM, 2 + i % 4, 600 + 40 * i, 8, 30},
                                    1 + i / 4 * i / 4, 1, &seed),
                    WANT_COUNT);
}

int main(void) {
    seed = first_seed();
    for (int i = 0, first = random_below(&seed, MIXES); i < rounds(MIXES); i++) {
        const int mix =
            (first + i * 5) % MIXES; /* each comes once, and a short run has all kinds */
        check_small_levels(mix);
        check_large_levels(mix);
    }
    for (int i = 0; i < rounds(1200); i++) check_rooms(i);
    check_jump_points();
    check_overflowing_layers();
    check_near_jump_points();
    check_many_ties();
    check_many_layers();
    check_shortcuts_with_strengths();
    check_open_ground();
    check_lone_walls();
    check_lengths_near_the_tiles_limit();
    check_long_counts();
    for (size_t i = 1; i < COUNT(plans); i++)
        EXPECT(answered_as_planned[plans[i].engine] >= rounds(100), "engine %d hardly ran",
               (int)plans[i].engine);
    return 0;
}
