/* The entry point, and the one list of what it registers. */
#include "wallbreak.h"

#include "sqlite/cell_tables.h"
#include "sqlite/pin.h"
#include "sqlite/plain.h"
#include "sqlite/scalar.h"
#include "sqlite/score_table.h"
#include "sqlite/search_tables.h"
#include "sqlite/table.h"
#include "text/short_text.h"

#define ENDS ARG_START_ROW, ARG_START_COL, ARG_GOAL_ROW, ARG_GOAL_COL

static const Signature takes_grid = {{ARG_GRID}, .arities = ARITY(1)};
static const Signature takes_lists = {{ARG_GRID, ARG_WALLS, ARG_MARKERS},
                                      .arities = ARITY(1) | ARITY(2) | ARITY(3)};
static const Signature takes_puzzle = {{ARG_GRID, ARG_K, ENDS},
                                       .arities = ARITY(1) | ARITY(2) | ARITY(6)};
static const Signature takes_ends = {{ARG_GRID, ENDS}, .arities = ARITY(1) | ARITY(5)};
static const Signature takes_route = {{ARG_GRID, ARG_K, ARG_MOVES, ENDS},
                                      .arities = ARITY(3) | ARITY(7)};
static const Signature takes_any_route = {{ARG_GRID, ARG_K, ARG_ROUTE, ENDS},
                                          .arities = ARITY(3) | ARITY(7)};
static const Signature takes_start = {{ARG_GRID, ARG_K, ARG_START_ROW, ARG_START_COL},
                                      .arities = ARITY(1) | ARITY(2) | ARITY(4)};
static const Signature takes_goal = {{ARG_GRID, ARG_K, ARG_GOAL_ROW, ARG_GOAL_COL},
                                     .arities = ARITY(1) | ARITY(2) | ARITY(4)};
static const Signature takes_cell = {{ARG_GRID, ARG_ROW, ARG_COL, ARG_KIND, ARG_AMOUNT},
                                     .arities = ARITY(4) | ARITY(5)};
static const Signature takes_chance = {
    {ARG_ROWS, ARG_COLS, ARG_PERCENT, ARG_SEED}, .arities = ARITY(4), .make = make_random};
static const Signature takes_seed = {
    {ARG_ROWS, ARG_COLS, ARG_SEED}, .arities = ARITY(3), .make = make_maze};
static const Signature takes_order = {
    {ARG_ROWS, ARG_COLS, ARG_K, ARG_DECOYS, ARG_SEED}, .arities = ARITY(5), .make = make_level};
static const Signature takes_table = {{ARG_NAME, ARG_GRID, ARG_K, ARG_ROW, ARG_COL},
                                      .arities = ARITY(2) | ARITY(3) | ARITY(5)};
static const Signature takes_input = {{ARG_INPUT}, .arities = ARITY(1), .make = make_sniff_row};
static const Signature takes_options = {{ARG_GRID}, .takes_options = true};

static const Scalar all_scalars[] = {
    {"wallbreak", &takes_puzzle, .ask = ASK_LENGTH},
    {"wallbreak_moves", &takes_puzzle, .ask = ASK_MOVES},
    {"wallbreak_min_breaks", &takes_ends, .ask = ASK_MIN_BREAKS},
    {"wallbreak_count", &takes_puzzle, .ask = ASK_COUNT},
    {"wallbreak_draw", &takes_puzzle, .ask = ASK_DRAW},
    {"wallbreak_svg", &takes_puzzle, .ask = ASK_SVG},
    {"wallbreak_grid_svg", &takes_grid, .ask = ASK_GRID_SVG},
    {"wallbreak_route_svg", &takes_route, .ask = ASK_ROUTE_SVG},
    {"wallbreak_distances_svg", &takes_start, .ask = ASK_DISTANCES_SVG},
    {"wallbreak_grid", &takes_lists, .ask = ASK_GRID},
    {"wallbreak_puzzle", &takes_options, .ask = ASK_PUZZLE},
    {"wallbreak_set", &takes_cell, .ask = ASK_SET},
    {"wallbreak_random", .signature = &takes_chance},
    {"wallbreak_maze", .signature = &takes_seed},
    {"wallbreak_level", .signature = &takes_order},
    {"wallbreak_array", &takes_table, .ask = ASK_ARRAY},
    {"wallbreak_info", &takes_grid, .ask = ASK_INFO},
    {"wallbreak_error", &takes_puzzle, "wallbreak", ASK_ERROR, .names_nulls = true},
    {"wallbreak_grid_error", &takes_lists, "wallbreak_grid", ASK_CELLS, .names_nulls = true},
    {"wallbreak_puzzle_error", &takes_options, "wallbreak_puzzle", ASK_CELLS, .names_nulls = true},
    {"wallbreak_puzzle_advice", &takes_options, "wallbreak_puzzle", ASK_CELLS, .names_nulls = true,
     .gives_json = true},
    {"wallbreak_route_error", &takes_route, NULL, ASK_ROUTE_ERROR, .names_nulls = true},
};

static const struct {
    const char *name;
    int arguments; /* -1 for any number */
    PlainFunction *run;
} plain_functions[] = {{"wallbreak_digest", -1, give_digest},
                       {"wallbreak_version", 0, give_version},
                       {"wallbreak_debug", 0, give_debug}};

static const Table all_tables[] = {
    {"wallbreak_path", &takes_puzzle, ASK_PATH, path_rows},
    {"wallbreak_tradeoff", &takes_puzzle, ASK_TRADEOFF, tradeoff_rows},
    {"wallbreak_distances", &takes_start, ASK_DISTANCES, distance_rows},
    {"wallbreak_flow", &takes_goal, ASK_FLOW, flow_rows},
    {"wallbreak_score", &takes_puzzle, ASK_SCORE, score_rows},
    {"wallbreak_grade", &takes_any_route, ASK_GRADE, grade_rows},
    {"wallbreak_best_cells", &takes_puzzle, ASK_BEST_CELLS, best_cell_rows},
    {"wallbreak_shortcuts", &takes_puzzle, ASK_SHORTCUTS, shortcut_rows},
    {"wallbreak_sniff", &takes_input, .rows = sniff_rows},
    {"wallbreak_cells", &takes_grid, ASK_CELLS, cell_rows},
};

/* Stops at the first failure, and names the function that it hit. */
static int register_all(sqlite3 *db, const char **name) {
    int code = SQLITE_OK;
    for (size_t i = 0; i < COUNT(plain_functions) && code == SQLITE_OK; i++) {
        *name = plain_functions[i].name;
        code = sqlite3_create_function(db, *name, plain_functions[i].arguments, SCALAR_FLAGS, NULL,
                                       plain_functions[i].run, NULL, NULL);
    }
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
    ShortText message = {""};
    if (too_old) {
        short_text_add(&message, "wallbreak: needs SQLite 3.31 or newer, but this is %s",
                       sqlite3_libversion());
    } else {
        pin_library();
        short_text_add(&message, "wallbreak: cannot register %s: %s", name,
                       code == SQLITE_BUSY
                           ? "a function of that name exists, and cannot be replaced while "
                             "a statement runs; load it once, or from outside SQL"
                           : sqlite3_errstr(code));
    }
    if (error) *error = copy_for_sqlite(message.text);
    return code;
}
