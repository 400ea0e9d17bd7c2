/* The entry point, and the one list of what it registers. */
#include "wallbreak.h"

#include "sqlite/answers.h"
#include "sqlite/cell_tables.h"
#include "sqlite/digest.h"
#include "sqlite/making.h"
#include "sqlite/pin.h"
#include "sqlite/score_table.h"
#include "sqlite/search_tables.h"
#include "sqlite/table.h"
#include "sqlite/text.h"

#define ENDS ARG_START_ROW, ARG_START_COL, ARG_GOAL_ROW, ARG_GOAL_COL

static const Signature takes_nothing = {{ARG_NONE}, .arities = ARITY(0)};
static const Signature takes_grid = {{ARG_GRID}, .arities = ARITY(1)};
static const Signature takes_lists = {{ARG_GRID, ARG_WALLS, ARG_MARKERS},
                                      .arities = ARITY(1) | ARITY(2) | ARITY(3)};
static const Signature takes_puzzle = {{ARG_GRID, ARG_K, ENDS},
                                       .arities = ARITY(1) | ARITY(2) | ARITY(6)};
static const Signature takes_ends = {{ARG_GRID, ENDS}, .arities = ARITY(1) | ARITY(5)};
static const Signature takes_route = {{ARG_GRID, ARG_K, ARG_MOVES, ENDS},
                                      .arities = ARITY(3) | ARITY(7)};
static const Signature takes_start = {{ARG_GRID, ARG_K, ARG_START_ROW, ARG_START_COL},
                                      .arities = ARITY(1) | ARITY(2) | ARITY(4)};
static const Signature takes_goal = {{ARG_GRID, ARG_K, ARG_GOAL_ROW, ARG_GOAL_COL},
                                     .arities = ARITY(1) | ARITY(2) | ARITY(4)};
static const Signature takes_cell = {{ARG_GRID, ARG_ROW, ARG_COL, ARG_KIND, ARG_AMOUNT},
                                     .arities = ARITY(4) | ARITY(5)};
static const Signature takes_chance = {{ARG_ROWS, ARG_COLS, ARG_PERCENT, ARG_SEED},
                                       .arities = ARITY(4)};
static const Signature takes_seed = {{ARG_ROWS, ARG_COLS, ARG_SEED}, .arities = ARITY(3)};
static const Signature takes_options = {{ARG_GRID}, .takes_options = true};

static const Scalar all_scalars[] = {
    {"wallbreak", &takes_puzzle, .answer = answer_length},
    {"wallbreak_moves", &takes_puzzle, .answer = answer_moves},
    {"wallbreak_min_breaks", &takes_ends, .answer = answer_min_breaks},
    {"wallbreak_count", &takes_puzzle, .answer = answer_count},
    {"wallbreak_draw", &takes_puzzle, .answer = answer_draw},
    {"wallbreak_svg", &takes_puzzle, .answer = answer_svg},
    {"wallbreak_grid_svg", &takes_grid, .answer = answer_grid_svg},
    {"wallbreak_route_svg", &takes_route, .answer = answer_route_svg},
    {"wallbreak_distances_svg", &takes_start, .answer = answer_distances_svg},
    {"wallbreak_grid", &takes_lists, .answer = answer_grid},
    {"wallbreak_puzzle", &takes_options, .answer = answer_puzzle},
    {"wallbreak_set", &takes_cell, .answer = answer_set},
    {"wallbreak_random", &takes_chance, .answer = answer_random},
    {"wallbreak_maze", &takes_seed, .answer = answer_maze},
    {"wallbreak_info", &takes_grid, .answer = answer_info},
    {"wallbreak_error", &takes_puzzle, .checks = "wallbreak", .names_nulls = true},
    {"wallbreak_grid_error", &takes_lists, .checks = "wallbreak_grid", .names_nulls = true},
    {"wallbreak_puzzle_error", &takes_options, .checks = "wallbreak_puzzle", .names_nulls = true},
    {"wallbreak_route_error", &takes_route, .answer = answer_route_error, .names_nulls = true},
    {"wallbreak_version", &takes_nothing, .answer = answer_version},
    {"wallbreak_debug", &takes_nothing, .answer = answer_debug},
};

static const Table all_tables[] = {
    {"wallbreak_path", &takes_puzzle, path_rows},
    {"wallbreak_tradeoff", &takes_puzzle, tradeoff_rows},
    {"wallbreak_distances", &takes_start, distance_rows},
    {"wallbreak_flow", &takes_goal, flow_rows},
    {"wallbreak_score", &takes_puzzle, score_rows},
    {"wallbreak_best_cells", &takes_puzzle, best_cell_rows},
    {"wallbreak_shortcuts", &takes_puzzle, shortcut_rows},
    {"wallbreak_cells", &takes_grid, cell_rows},
};

/* Stops at the first failure, and names the function that it hit. */
static int register_all(sqlite3 *db, const char **name) {
    *name = "wallbreak_digest";
    int code = digest_register(db);
    for (size_t i = 0; i < COUNT(all_scalars) && code == SQLITE_OK; i++) {
        *name = all_scalars[i].name;
        code = scalar_register(db, &all_scalars[i]);
    }
    for (size_t i = 0; i < COUNT(all_tables) && code == SQLITE_OK; i++) {
        *name = all_tables[i].name;
        code = table_register(db, &all_tables[i]);
    }
    return code;
}

int sqlite3_wallbreak_init(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
    (void)api;
#ifndef SQLITE_CORE
    /* Every connection passes the same pointer, and other threads may be reading it. */
    if (sqlite3_api != api) sqlite3_api = api;
#endif
    /* SQLITE_INNOCUOUS came with 3.31. */
    const bool too_old = sqlite3_libversion_number() < 3031000;
    const char *name = NULL;
    const int code = too_old ? SQLITE_ERROR : register_all(db, &name);
    if (code == SQLITE_OK) return code;
    SqlText message = {""};
    if (too_old) {
        sql_text_add(&message, "wallbreak: needs SQLite 3.31 or newer, but this is %s",
                     sqlite3_libversion());
    } else {
        pin_library();
        sql_text_add(&message, "wallbreak: cannot register %s: %s", name,
                     code == SQLITE_BUSY
                         ? "a function of that name exists, and cannot be replaced while "
                           "a statement runs; load it once, or from outside SQL"
                         : sqlite3_errstr(code));
    }
    if (error) *error = sql_text_copy(&message);
    return code;
}
