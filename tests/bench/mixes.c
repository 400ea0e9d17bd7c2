#include "bench/mixes.h"

#include "bench/measure.h"
#include "support/expect.h"

#include <math.h>
#include <string.h>

enum { SIDE = 999, CELLS = SIDE * SIDE, USUAL_MIXES = 100 };

/* Where the path takes under QUICK_MS, a function that takes over SLOW_MS or LARGE_MB is a cliff.
 * Any call is stopped at twice those. */
enum { QUICK_MS = 100, SLOW_MS = 5000, LARGE_MB = 1000 };

enum { START_MARK = 253, GOAL_MARK, HARD_MARK };

static const struct {
    const char *name;
    GridKind kind;
    int amount;
} GROUNDS[] = {{"no walls", RANDOM, 0},    {"15% walls", RANDOM, 15}, {"30% walls", RANDOM, 30},
               {"45% walls", RANDOM, 45},  {"hard walls", HARD, 35},  {"maze", MAZE, 0},
               {"braided maze", MAZE, 10}, {"caves", CAVES, 48},      {"rooms", ROOMS, 0},
               {"city", CITY, 0}};

static const struct {
    const char *name, *options;
} MOVE_RULES[] = {{"four moves", "4"},
                  {"four moves", "4"},
                  {"eight moves", "8"},
                  {"eight moves, no corners", "8, 'corners', 0"},
                  {"octile", "'octile'"}};

static const int BUDGETS[] = {0, 1, 3, 10, 30, 100, 300, 1000000};

/* Each open cell draws from the first range, and each wall from the second. */
static const struct {
    const char *name;
    int open[2], wall[2];
} COSTS[] = {{"", {1, 1}, {1, 1}},
             {"", {1, 1}, {1, 1}},
             {", costs to 9", {1, 9}, {1, 9}},
             {", cheap walls", {3, 3}, {1, 1}},
             {", costs near 200", {200, 200}, {201, 201}},
             {", costs to 255", {1, 255}, {1, 255}},
             {", costs to 60,000", {1, 60000}, {1, 60000}}};

static const struct {
    const char *name;
    int most, of_first_wall;
} STRENGTHS[] = {{"", 1, 1},
                 {"", 1, 1},
                 {", strengths to 3", 3, 1},
                 {", strengths to 250", 250, 1},
                 {", one strong wall", 1, 250}};

typedef enum { CORNERS, ANY_ENDS, NEAR_ENDS, WALLED_GOAL, MANY_GOALS, END_KINDS } Ends;
static const char *const END_NAMES[END_KINDS] = {"corners", "any ends", "near ends",
                                                 "a walled goal", "five goals"};

static const struct {
    const char *name, *sql;
} FUNCTIONS[] = {{"moves", "length(wallbreak_moves(?))"},
                 {"length", "wallbreak(?)"},
                 {"min_breaks", "wallbreak_min_breaks(?)"},
                 {"count", "wallbreak_count(?)"},
                 {"best_cells", "count(*) FROM wallbreak_best_cells(?)"},
                 {"shortcuts", "count(*) FROM wallbreak_shortcuts(?)"},
                 {"tradeoff", "count(*) FROM wallbreak_tradeoff(?)"},
                 {"distances", "sum(length) FROM wallbreak_distances(?)"},
                 {"flow", "sum(length) FROM wallbreak_flow(?)"}};

typedef struct {
    char name[160];
    sqlite3_value *packed;
} Mix;

typedef struct {
    double ms, megabytes;
} Taken;

static int draw_from(const int range[2], uint64_t *seed) {
    return range[0] + random_below(seed, range[1] - range[0] + 1);
}

static void place_ends(Ends ends, uint8_t *kinds, uint64_t *seed) {
    enum { MARGIN = 40 };
    int cells[6];
    for (size_t i = 0; i < COUNT(cells); i++) {
        const int inside[2] = {MARGIN, SIDE - MARGIN};
        const int row = draw_from(inside, seed);
        cells[i] = row * SIDE + draw_from(inside, seed);
    }
    if (ends == CORNERS || ends == WALLED_GOAL) cells[0] = 0;
    if (ends == CORNERS) cells[1] = CELLS - 1;
    if (ends == NEAR_ENDS) cells[1] = cells[0] + 30 * SIDE + 20;
    for (int i = 0; ends == WALLED_GOAL && i < 25; i++)
        kinds[cells[1] + (i / 5 - 2) * SIDE + i % 5 - 2] = 1;
    for (size_t i = 1; i < (ends == MANY_GOALS ? COUNT(cells) : 2); i++)
        kinds[cells[i]] = GOAL_MARK;
    kinds[cells[0]] = START_MARK;
}

static void bind_pixels(sqlite3_stmt *query, int slot, const uint8_t *pixels, int bytes) {
    sqlite3_str *image = sqlite3_str_new(NULL);
    sqlite3_str_appendf(image, "P5 %d %d %d\n", SIDE, SIDE, bytes == 1 ? 255 : 65535);
    sqlite3_str_append(image, (const char *)pixels, bytes * CELLS);
    const int size = sqlite3_str_length(image);
    sqlite3_bind_blob(query, slot, sqlite3_str_finish(image), size, sqlite3_free);
}

static sqlite3_value *pack_mix(sqlite3 *db, const uint8_t *kinds, const uint8_t *costs, int k,
                               const char *moves) {
    char *sql = sqlite3_mprintf(
        "SELECT wallbreak_puzzle(?, 'strengths', 'values', 'start', %d, 'goal', %d, 'hard', %d, "
        "'costs', wallbreak_puzzle(?, 'costs', 'values'), 'k', %d, 'moves', %s)",
        START_MARK, GOAL_MARK, HARD_MARK, k, moves);
    sqlite3_stmt *query = NULL;
    sqlite3_prepare_v2(db, sql, -1, &query, NULL);
    bind_pixels(query, 1, kinds, 1);
    bind_pixels(query, 2, costs, 2);
    EXPECT(sqlite3_step(query) == SQLITE_ROW, "%s", sqlite3_errmsg(db));
    sqlite3_value *packed = sqlite3_value_dup(sqlite3_column_value(query, 0));
    sqlite3_finalize(query);
    sqlite3_free(sql);
    return packed;
}

static Mix draw_mix(sqlite3 *db, int number) {
    static uint8_t kinds[CELLS];
    static uint8_t costs[2 * CELLS];
    uint64_t seed = first_seed() * 100000 + (uint64_t)number;
    const int ground = random_below(&seed, COUNT(GROUNDS));
    const int moves = random_below(&seed, COUNT(MOVE_RULES));
    const int cost = random_below(&seed, COUNT(COSTS));
    const int strength = random_below(&seed, COUNT(STRENGTHS));
    const Ends ends = (Ends)random_below(&seed, END_KINDS);
    const int k = BUDGETS[random_below(&seed, COUNT(BUDGETS))];
    char *text =
        make_grid((Shape){GROUNDS[ground].kind, SIDE, SIDE, GROUNDS[ground].amount, k}, &seed);
    const char *const first_wall = strchr(text, '1');
    for (size_t i = 0; i < CELLS; i++) {
        const char *const cell = &text[i + i / SIDE];
        const int amount = draw_from(*cell == '0' ? COSTS[cost].open : COSTS[cost].wall, &seed);
        costs[2 * i] = (uint8_t)(amount >> 8);
        costs[2 * i + 1] = (uint8_t)amount;
        kinds[i] =
            (uint8_t)(*cell == '0'         ? 0
                      : *cell == 'H'       ? HARD_MARK
                      : cell == first_wall ? STRENGTHS[strength].of_first_wall
                                           : 1 + random_below(&seed, STRENGTHS[strength].most));
    }
    free(text);
    place_ends(ends, kinds, &seed);
    Mix mix = {.packed = pack_mix(db, kinds, costs, k, MOVE_RULES[moves].options)};
    (void)snprintf(mix.name, sizeof mix.name, "%d: %s, %s%s%s, %s, k = %d", number,
                   GROUNDS[ground].name, MOVE_RULES[moves].name, COSTS[cost].name,
                   STRENGTHS[strength].name, END_NAMES[ends], k);
    return mix;
}

static int is_overdue(void *began) { return cpu_ms() - *(double *)began > 2 * SLOW_MS; }

/* A call that is refused, as the shortcuts are under a rule on corners, takes no time. */
static Taken time_call(sqlite3 *db, const char *call, sqlite3_value *packed) {
    char *sql = sqlite3_mprintf("SELECT %s", call);
    sqlite3_stmt *query = NULL;
    EXPECT(!sqlite3_prepare_v2(db, sql, -1, &query, NULL), "%s", sqlite3_errmsg(db));
    sqlite3_bind_value(query, 1, packed);
    const sqlite3_int64 before = sqlite3_memory_used();
    sqlite3_memory_highwater(1);
    double began = cpu_ms();
    sqlite3_progress_handler(db, 1000, is_overdue, &began);
    sqlite3_step(query);
    sqlite3_progress_handler(db, 0, NULL, NULL);
    const Taken taken = {cpu_ms() - began, (double)(sqlite3_memory_highwater(0) - before) / 1e6};
    sqlite3_finalize(query);
    sqlite3_free(sql);
    return taken;
}

typedef struct {
    double ms, path_ms, most_megabytes;
    int cliffs;
    Mix mix;
} Worst;

static void note_call(Worst *worst, const Mix *mix, Taken taken, Taken path) {
    worst->cliffs += taken.ms > SLOW_MS || taken.megabytes > LARGE_MB;
    worst->most_megabytes = fmax(worst->most_megabytes, taken.megabytes);
    if (taken.ms < worst->ms) return;
    worst->ms = taken.ms;
    worst->path_ms = path.ms;
    worst->mix = *mix;
}

static void print_worst(const Worst *worst, int quick, int count) {
    printf("| Function | Cliffs | Most MB | Most ms | The path's ms | In the mix "
           "|\n|---|--:|--:|--:|--:|---|\n");
    for (size_t f = 0; f < COUNT(FUNCTIONS); f++) {
        printf("| `%s` | %d | %.0f | %.0f | %.3g | %s |\n", FUNCTIONS[f].name, worst[f].cliffs,
               worst[f].most_megabytes, worst[f].ms, worst[f].path_ms, worst[f].mix.name);
    }
    printf("\nThe first row covers all %d mixes. The others cover the %d whose path takes under %d "
           "ms.\n",
           count, quick, QUICK_MS);
}

void bench_mixes(void) {
    const char *const only = getenv("MIX");
    const char *const wanted = getenv("MIXES");
    const int first = only ? (int)strtol(only, NULL, 10) : 1;
    const int count = wanted ? (int)strtol(wanted, NULL, 10) : only ? 1 : USUAL_MIXES;
    sqlite3 *db = open_with(measured_extension);
    sqlite3_hard_heap_limit64((sqlite3_int64)2 * LARGE_MB * 1000000);
    Worst worst[COUNT(FUNCTIONS)] = {{0}};
    int quick = 0;
    for (int number = first; number < first + count; number++) {
        const Mix mix = draw_mix(db, number);
        const Taken path = time_call(db, FUNCTIONS[0].sql, mix.packed);
        quick += path.ms < QUICK_MS;
        for (size_t f = 0; f < (path.ms < QUICK_MS || only ? COUNT(FUNCTIONS) : 1); f++) {
            const Taken taken = f ? time_call(db, FUNCTIONS[f].sql, mix.packed) : path;
            note_call(&worst[f], &mix, taken, path);
            if (only)
                printf("%s | %s | %.1f ms | %.0f MB\n", mix.name, FUNCTIONS[f].name, taken.ms,
                       taken.megabytes);
        }
        (void)fflush(stdout);
        sqlite3_value_free(mix.packed);
    }
    if (!only) print_worst(worst, quick, count);
    sqlite3_close(db);
}
