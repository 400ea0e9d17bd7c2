/* The engines, and what each one knows. Each is exact, and says at the top of its file why. Those
 * that return bool say whether they finished; after a failure in the context that means nothing. */
#ifndef WALLBREAK_ENGINES_H
#define WALLBREAK_ENGINES_H

#include "search/query.h"

/* An engine is never given a query with any other rule, Want or k. */
typedef struct {
    uint32_t rules, wants; /* unions of Rule and of Want */
    int64_t least_k, most_k;
} Ability;

enum { WANT_ANY_LENGTHS = WANT_BEST_PATH | WANT_FRONT | WANT_DISTANCES };
enum { TERRAIN_RULES = UNIT_RULES | RULE_COSTS | RULE_STRENGTHS | RULE_OCTILE | RULE_CORNERS };
enum { QUEUE_MOST_K = UINT16_MAX / 2 - 2 }; /* its marks take at most two bytes */

static const Ability ABILITIES[ENGINES] = {
    [ENGINE_FLOOD] = {UNIT_RULES | RULE_COSTS | RULE_OCTILE | RULE_CORNERS, WANT_FEWEST_BREAKS, 0,
                      GRID_MAX_CELLS},
    [ENGINE_PROBE] = {RULE_HARD_WALLS | RULE_STRENGTHS, WANT_BEST_PATH, 0, INT64_MAX},
    [ENGINE_SWEEP] = {RULE_HARD_WALLS, WANT_ANY_LENGTHS, 0, GRID_MAX_CELLS},
    [ENGINE_EACH_GOAL] = {RULE_HARD_WALLS | RULE_SEVERAL_GOALS, WANT_BEST_PATH, 0, GRID_MAX_CELLS},
    [ENGINE_BFS] = {UNIT_RULES, WANT_ANY_LENGTHS, 0, 0},
    [ENGINE_QUEUE] = {UNIT_RULES, WANT_ANY_LENGTHS, 0, QUEUE_MOST_K},
    [ENGINE_LAGRANGE_CELLS] = {UNIT_RULES, WANT_BEST_PATH, 1, QUEUE_MOST_K},
    [ENGINE_JUMP] = {TERRAIN_RULES & ~(RULE_SEVERAL_GOALS | RULE_COSTS), WANT_LENGTH, 0, 0},
    [ENGINE_LAGRANGE_TILES] = {TERRAIN_RULES, WANT_BEST_PATH, 0, INT32_MAX / 2},
    [ENGINE_DIAL] = {RULE_HARD_WALLS | RULE_SEVERAL_GOALS | RULE_COSTS | RULE_STRENGTHS,
                     WANT_ANY_LENGTHS, 0, UINT8_MAX - 2},
    [ENGINE_LAYERS] = {TERRAIN_RULES, WANT_ANY_LENGTHS, 0, INT64_MAX},
    [ENGINE_WIDE_LAYERS] = {TERRAIN_RULES, WANT_FRONT | WANT_DISTANCES, 0, INT64_MAX},
};

/* Whether an engine is able to answer the query, and the plan allows it. */
static inline bool engine_takes(Engine engine, const Query *query) {
    const Ability ability = ABILITIES[engine];
    const int64_t k = query->puzzle.rules.k;
    return (query->plan.engine == ENGINE_ANY || query->plan.engine == engine) &&
           query->want & ability.wants && k >= ability.least_k && k <= ability.most_k &&
           uses_only(&query->puzzle, ability.rules);
}

/* The general search knows every rule. It, the flood and the BFS always finish. */
INTERNAL void general_solve(Context *context, const Query *query, Answer *answer);
INTERNAL bool flood_solve(Context *context, const Query *query);
INTERNAL bool bfs_solve(Context *context, const Query *query, Answer *answer);

/* The probe gives up if it finds no straight path. */
INTERNAL bool probe_solve(Context *context, const Query *query, Answer *answer);

/* These three give up on a thin grid, and where a length does not fit in 31 bits. With octile moves
 * the A* rounds its bounds until it does, but it gives up if no multiplier prunes enough. With a
 * rival that is faster in corridors, the last two give up there. */
INTERNAL bool jump_solve(Context *context, const Query *query, Answer *answer);
INTERNAL bool lagrange_tiles_solve(Context *context, const Query *query, bool has_rival,
                                   Answer *answer);
INTERNAL bool layers_solve(Context *context, const Query *query, bool has_rival, Answer *answer);

/* The layers' way to a table where k does not bind. It gives up as they do, or if k binds. */
INTERNAL bool any_breaks_solve(Context *context, const Query *query, Answer *answer);

/* The wide layers give up only on an octile length that is over the limit. */
INTERNAL bool wide_layers_solve(Context *context, const Query *query, Answer *answer);

/* Dial's search needs costs of one byte, and indices of three. */
INTERNAL bool dial_suits(const Query *query);
INTERNAL bool dial_solve(Context *context, const Query *query, Answer *answer);

/* The engines that the sweep may give up for. */
typedef struct {
    bool queue, lagrange;
} Rivals;

INTERNAL bool sweep_solve(Context *context, const Query *query, Rivals rivals, Answer *answer);

/* This search gives up if more than a few goals are in range, or if any of its sweeps does. */
INTERNAL bool each_goal_solve(Context *context, const Query *query, Rivals rivals, Answer *answer);

/* Unless `width` is NULL, the queue gives up once so many labels come to each cell that the
 * Lagrangian search should be faster. `width` then gets the labels that it is likely to have at
 * each length. */
INTERNAL bool queue_solve(Context *context, const Query *query, Answer *answer, size_t *width);

/* This search gives up if no multiplier prunes enough to beat a queue of that width. A width of 0
 * stands for no such rival. */
INTERNAL bool lagrange_cells_solve(Context *context, const Query *query, size_t queue_width,
                                   Answer *answer);

#endif
