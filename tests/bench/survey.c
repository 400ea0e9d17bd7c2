#include "bench/survey.h"

#include "bench/measure.h"
#include "support/expect.h"

#include <math.h>

static const struct {
    const char *name;
    GridKind kind;
    int amount;
} kinds[] = {
    {"maze", MAZE, 0},
    {"maze, a tenth opened", MAZE, 10},
    {"corridors of two", WIDE_MAZE, 0},
    {"serpentine", SERPENTINE, 0},
    {"serpentine, walls of 9", SERPENTINE, 8},
    {"spiral", SPIRAL, 0},
    {"rings", RINGS, 1},
    {"rings, walls of 6", RINGS, 6},
    {"comb", COMB, 1},
    {"comb, teeth 9 apart", COMB, 9},
    {"diagonal walls of 2", DIAGONALS, 2},
    {"diagonal walls of 7", DIAGONALS, 7},
    {"triangle of walls", TRIANGLE, 0},
    {"caves", CAVES, 48},
    {"rooms", ROOMS, 0},
    {"city", CITY, 0},
    {"42% walls", RANDOM, 42},
    {"55% walls", RANDOM, 55},
    {"42% walls, a fifth hard", HARD, 42},
    {"hard pillars, 30% walls", PILLARS, 30},
};

static const int budgets[] = {0, 1, 3, 10, 40, 200, 1000};

enum { LENGTH, PATH, TRADEOFF, DISTANCES, FUNCTIONS };

/* Each function, and then the peer that it is held against. */
static void measure_functions(Shape shape, Runner runners[FUNCTIONS], Runner peers[FUNCTIONS]) {
    char last_row[160];
    (void)snprintf(last_row, sizeof last_row,
                   "ifnull((SELECT length FROM wallbreak_distances(t.grid, t.k) WHERE row = %d AND "
                   "col = %d), 0)",
                   goal_row(shape) + 1, goal_col(shape) + 1);
    Runner r[] = {{.sql = "wallbreak(@)"},
                  {.sql = "ifnull(length(wallbreak_moves(@)) + 1, -1)"},
                  {.sql = "(SELECT ifnull(min(length), -1) FROM wallbreak_tradeoff(@))"},
                  {.sql = "peer_bfs(@)"},
                  {.sql = "peer_whole(@)"},
                  {.sql = last_row},
                  {.sql = "peer_distances(@)"}};
    measure(&(Workload){"", shape, 1, false}, NULL, r, COUNT(r));
    expect_agreement(r, 5);
    expect_agreement(r + 5, 2);
    const size_t own[FUNCTIONS] = {0, 1, 2, 5};
    const size_t peer[FUNCTIONS] = {3, 3, 4, 6};
    for (size_t i = 0; i < FUNCTIONS; i++) {
        runners[i] = r[own[i]];
        peers[i] = r[peer[i]];
    }
}

void bench_survey(void) {
    const char *wanted = getenv("SIDE");
    const int side = wanted ? (int)strtol(wanted, NULL, 10) : 999;
    const size_t cases = COUNT(kinds) * COUNT(budgets);
    double most_bytes[FUNCTIONS] = {0};
    double log_sums[FUNCTIONS] = {0};
    printf("| %dx%d | Length | at k | Path | at k | Trade-off | at k | Distances | at k |\n"
           "|---|--:|--:|--:|--:|--:|--:|--:|--:|\n",
           side, side);
    for (size_t kind = 0; kind < COUNT(kinds); kind++) {
        double worst[FUNCTIONS] = {0};
        int worst_k[FUNCTIONS] = {0};
        for (size_t i = 0; i < COUNT(budgets); i++) {
            Runner own[FUNCTIONS];
            Runner peers[FUNCTIONS];
            measure_functions((Shape){kinds[kind].kind, side, side, kinds[kind].amount, budgets[i]},
                              own, peers);
            for (size_t f = 0; f < FUNCTIONS; f++) {
                const double ratio = own[f].ms / peers[f].ms;
                if (ratio > worst[f]) worst_k[f] = budgets[i];
                worst[f] = fmax(worst[f], ratio);
                most_bytes[f] = fmax(most_bytes[f], own[f].bytes);
                log_sums[f] += log(ratio) / (double)cases;
            }
        }
        printf("| %s |", kinds[kind].name);
        for (size_t f = 0; f < FUNCTIONS; f++) printf(" %.1f | %d |", worst[f], worst_k[f]);
        puts("");
        (void)fflush(stdout);
    }
    printf("| **Geometric mean of all** |");
    for (size_t f = 0; f < FUNCTIONS; f++) printf(" %.2f | |", exp(log_sums[f]));
    printf("\n| **Most bytes a cell** |");
    for (size_t f = 0; f < FUNCTIONS; f++) printf(" %.1f | |", most_bytes[f]);
    puts("");
}

void bench_cliffs(void) {
    static const struct {
        const char *name;
        Shape shape;
        int other_k;
    } cliffs[] = {
        {"maze", {MAZE, 1001, 1001, 0, 125}, 126},
        {"maze", {MAZE, 1001, 1001, 0, 254}, 255},
        {"maze", {MAZE, 1001, 1001, 0, 254}, 1000000000},
        {"maze", {MAZE, 1001, 1001, 0, 2000}, 2001},
        {"triangle of walls", {TRIANGLE, 1001, 1001, 0, 2000}, 2001},
        {"58% walls", {RANDOM, 1001, 1001, 58, 254}, 255},
        {"serpentine", {SERPENTINE, 1001, 1001, 0, 254}, 255},
        {"serpentine, walls of 9", {SERPENTINE, 1001, 1001, 8, 125}, 126},
    };
    static const char *const calls[FUNCTIONS] = {
        "wallbreak(t.grid, %d)", "wallbreak_moves(t.grid, %d)",
        "(SELECT count(*) FROM wallbreak_tradeoff(t.grid, %d))",
        "(SELECT length FROM wallbreak_distances(t.grid, %d))"};
    puts("| 1001x1001 | k | over k | Length | Path | Trade-off | Distances "
         "|\n|---|--:|--:|--:|--:|--:|--:|");
    for (size_t i = 0; i < COUNT(cliffs); i++) {
        printf("| %s | %d | %d |", cliffs[i].name, cliffs[i].other_k, cliffs[i].shape.k);
        for (size_t f = 0; f < FUNCTIONS; f++) {
            char *lower = sqlite3_mprintf(calls[f], cliffs[i].shape.k);
            char *higher = sqlite3_mprintf(calls[f], cliffs[i].other_k);
            Runner r[] = {{.sql = lower}, {.sql = higher}};
            measure(&(Workload){"", cliffs[i].shape, 1, false}, NULL, r, COUNT(r));
            printf(" %.1f |", r[1].ms / r[0].ms);
            sqlite3_free(lower);
            sqlite3_free(higher);
        }
        puts("");
    }
}
