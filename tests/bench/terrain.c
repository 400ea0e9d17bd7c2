#include "bench/terrain.h"

#include "bench/measure.h"
#include "bench/terrain_peers.h"
#include "support/expect.h"

#include <math.h>
#include <string.h>

typedef struct {
    const char *name;
    GridKind kind;
    int amount, k, most_cost, most_strength;
    const char *moves;
    int second_goal[2]; /* its row and column, or else 0. The first is the last corner */
} TerrainLoad;

static const TerrainLoad loads[] = {
    {"Costs, no walls", RANDOM, 0, 0, 9, 1, "4", {0}},
    {"Costs, 20% walls, k = 2", RANDOM, 20, 2, 9, 1, "4", {0}},
    {"Costs, 30% walls, k = 10", RANDOM, 30, 10, 9, 1, "4", {0}},
    {"Costs, 45% walls, k = 150", RANDOM, 45, 150, 9, 1, "4", {0}},
    {"Costs, maze, k = 0", MAZE, 0, 0, 9, 1, "4", {0}},
    {"Costs, maze, k = 3", MAZE, 0, 3, 9, 1, "4", {0}},
    {"Costs, maze, k = 10", MAZE, 0, 10, 9, 1, "4", {0}},
    {"Costs, serpentine, k = 10", SERPENTINE, 0, 10, 9, 1, "4", {0}},
    {"Strengths, 35% walls, k = 20", RANDOM, 35, 20, 1, 3, "4", {0}},
    {"Octile, costs, no walls", RANDOM, 0, 0, 9, 1, "octile", {0}},
    {"Octile, costs, 20% walls, k = 10", RANDOM, 20, 10, 9, 1, "octile", {0}},
    {"Octile, city, k = 0", CITY, 0, 0, 1, 1, "octile", {0}},
    {"Octile, rooms, k = 3", ROOMS, 0, 3, 1, 1, "octile", {0}},
    {"Eight moves, 35% walls, k = 10", RANDOM, 35, 10, 1, 1, "8", {0}},
    {"Two goals, 35% walls, k = 10", RANDOM, 35, 10, 1, 1, "4", {600, 1001}},
    {"The same, one in the start's row", RANDOM, 35, 10, 1, 1, "4", {1, 1001}},
};

enum { GRIDS = 3, TRIES = 3, START_VALUE = 253, GOAL_VALUE = 254 };

static Map map;

static void make_map(const TerrainLoad *load, uint64_t *seed) {
    const Shape shape = {load->kind, MAP_SIDE, MAP_SIDE, load->amount, load->k};
    char *text = make_grid(shape, seed);
    memset(map.strengths, MAP_BORDER, sizeof map.strengths);
    for (int i = 0; i < MAP_SIDE * MAP_SIDE; i++) {
        const int at = (i / MAP_SIDE + 1) * MAP_STRIDE + i % MAP_SIDE + 1;
        map.costs[at] = (uint8_t)(1 + random_below(seed, load->most_cost));
        map.strengths[at] = text[i + i / MAP_SIDE] == '1'
                                ? (uint8_t)(1 + random_below(seed, load->most_strength))
                                : 0;
    }
    free(text);
    map.start = MAP_STRIDE + 1;
    map.goals[0] = map.goals[1] = MAP_SIDE * (MAP_STRIDE + 1);
    if (load->second_goal[0])
        map.goals[1] = (uint32_t)(load->second_goal[0] * MAP_STRIDE + load->second_goal[1]);
    map.strengths[map.goals[1]] = 0;
    map.moves = *load->moves == '4' ? 4 : 8;
    map.k = (uint32_t)load->k;
}

static void bind_image(sqlite3_stmt *query, int slot, const uint8_t *pixels) {
    sqlite3_str *image = sqlite3_str_new(NULL);
    sqlite3_str_appendf(image, "P5 %d %d 255\n", MAP_SIDE, MAP_SIDE);
    for (size_t row = 1; row <= MAP_SIDE; row++)
        sqlite3_str_append(image, (const char *)pixels + row * MAP_STRIDE + 1, MAP_SIDE);
    const int size = sqlite3_str_length(image);
    sqlite3_bind_blob(query, slot, sqlite3_str_finish(image), size, sqlite3_free);
}

static sqlite3_value *pack_map(sqlite3 *db, const TerrainLoad *load) {
    static uint8_t marked[MAP_CELLS];
    memcpy(marked, map.strengths, sizeof marked);
    marked[map.start] = START_VALUE;
    marked[map.goals[0]] = marked[map.goals[1]] = GOAL_VALUE;
    sqlite3_stmt *query = NULL;
    sqlite3_prepare_v2(
        db,
        "SELECT wallbreak_puzzle(?, 'strengths', 'values', 'start', 253, 'goal', 254, 'costs', "
        "wallbreak_puzzle(?, 'costs', 'values'), 'moves', ?, 'k', ?)",
        -1, &query, NULL);
    bind_image(query, 1, marked);
    bind_image(query, 2, map.costs);
    sqlite3_bind_text(query, 3, load->moves, -1, SQLITE_STATIC);
    sqlite3_bind_int(query, 4, load->k);
    EXPECT(sqlite3_step(query) == SQLITE_ROW, "%s", sqlite3_errmsg(db));
    sqlite3_value *packed = sqlite3_value_dup(sqlite3_column_value(query, 0));
    sqlite3_finalize(query);
    return packed;
}

enum { PEER, LENGTH, PATH, RUNNERS };

/* Returns the first column, and raises `bytes` to the peak for one cell. */
static double run_packed(sqlite3 *db, int runner, sqlite3_value *packed, double *bytes) {
    sqlite3_stmt *query = NULL;
    sqlite3_prepare_v2(
        db, runner == LENGTH ? "SELECT wallbreak(?)" : "SELECT length(wallbreak_moves(?))", -1,
        &query, NULL);
    sqlite3_bind_blob(query, 1, sqlite3_value_blob(packed), sqlite3_value_bytes(packed),
                      SQLITE_STATIC);
    const sqlite3_int64 before = sqlite3_memory_used();
    sqlite3_memory_highwater(1);
    EXPECT(sqlite3_step(query) == SQLITE_ROW, "%s", sqlite3_errmsg(db));
    *bytes = fmax(*bytes, (double)(sqlite3_memory_highwater(0) - before) / (MAP_SIDE * MAP_SIDE));
    const double result = sqlite3_column_double(query, 0);
    sqlite3_finalize(query);
    return result;
}

/* Adds each runner's best time on the present map. */
static void race_on_map(sqlite3 *db, const TerrainLoad *load, double *ms, double *bytes) {
    sqlite3_value *packed = pack_map(db, load);
    double best[RUNNERS] = {INFINITY, INFINITY, INFINITY};
    double results[RUNNERS];
    for (int i = 0; i < TRIES * RUNNERS; i++) {
        const int runner = i % RUNNERS;
        const double began = cpu_ms();
        results[runner] = runner != PEER
                              ? run_packed(db, runner, packed, &bytes[runner])
                              : (*load->moves == 'o' ? peer_octile_astar : peer_dial)(&map);
        best[runner] = fmin(best[runner], cpu_ms() - began);
    }
    EXPECT(fabs(results[PEER] - results[LENGTH]) < 1e-4, "%s: %f, not %f", load->name,
           results[LENGTH], results[PEER]);
    for (int runner = 0; runner < RUNNERS; runner++) ms[runner] += best[runner] / GRIDS;
    sqlite3_value_free(packed);
}

void bench_terrain(void) {
    sqlite3 *db = open_with(measured_extension);
    double log_sum = 0;
    puts("| 1001x1001 | ms | Peer | Path | Bytes | Path bytes |\n|---|--:|--:|--:|--:|--:|");
    for (size_t i = 0; i < COUNT(loads); i++) {
        uint64_t seed = first_seed();
        double ms[RUNNERS] = {0};
        double bytes[RUNNERS] = {0};
        for (int grid = 0; grid < GRIDS; grid++) {
            make_map(&loads[i], &seed);
            race_on_map(db, &loads[i], ms, bytes);
        }
        printf("| %s | %.3g | %.1f | %.1f | %.0f | %.0f |\n", loads[i].name, ms[LENGTH],
               ms[PEER] / ms[LENGTH], ms[PATH] / ms[LENGTH], bytes[LENGTH], bytes[PATH]);
        log_sum += log(ms[PEER] / ms[LENGTH]);
    }
    const size_t count = COUNT(loads);
    printf("\nGeometric mean over the peer: %.1f\n", exp(log_sum / (double)count));
    sqlite3_close(db);
}
