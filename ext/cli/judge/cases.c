/* The cases come in four stages: the edge cases, small grids, medium ones, and the largest. Each is
 * made from a Recipe, which is first cut to the problem's limits. */
#include "cli/judge/cases.h"

#include "cli/judge/flaws.h"

#include <stdlib.h>

typedef enum { SCATTERED, SERPENTINE, UPRIGHT_SERPENTINE, HOOKS, CHEQUERED, PATTERNS } Pattern;

/* How many rings of wall stand around the goal. With k of them, no break may be spent on the way.
 */
typedef enum { NO_RINGS, K_RINGS, TOO_MANY_RINGS } Rings;

typedef struct {
    int32_t rows, cols, k;
    Pattern pattern;
    int32_t
        percent; /* of walls if they are scattered; else of cells that differ from the pattern */
    Rings rings;
} Recipe;

enum { ANY = 1000 }; /* as much as the problem allows */

static const Recipe EDGE_CASES[] = {
    {1, 1, 1, SCATTERED, 0, NO_RINGS},   {1, 2, 1, SCATTERED, 0, NO_RINGS},
    {2, 1, ANY, SCATTERED, 0, NO_RINGS}, {1, 3, 1, SCATTERED, 100, NO_RINGS},
    {3, 1, 1, SCATTERED, 100, NO_RINGS}, {1, 4, 1, SCATTERED, 100, NO_RINGS},
    {2, 2, 1, SCATTERED, 100, NO_RINGS}, {1, 1, ANY, SCATTERED, 0, NO_RINGS},
    {2, 3, ANY, SCATTERED, 0, NO_RINGS}, {3, 2, 2, SCATTERED, 100, NO_RINGS},
    {3, 3, 1, SCATTERED, 100, NO_RINGS}, {1, 12, ANY, SCATTERED, 0, K_RINGS},
    {12, 1, ANY, SCATTERED, 0, K_RINGS}, {1, 13, ANY, SCATTERED, 0, TOO_MANY_RINGS}};

/* They are taken from the last to the first, and a short run takes only the first few. Twelve are
 * of a megabyte. */
static const Recipe LARGE_CASES[] = {
    {ANY, ANY, ANY, SERPENTINE, 0, K_RINGS},        /* a length of half a million */
    {ANY, ANY, ANY, SCATTERED, 10, TOO_MANY_RINGS}, /* every cell, with every number of breaks */
    {ANY, ANY, ANY, SCATTERED, 0, NO_RINGS},        /* the most paths that tie */
    {ANY, ANY, ANY, SCATTERED, 100, NO_RINGS},      {ANY, ANY, ANY, SCATTERED, 38, NO_RINGS},
    {ANY, ANY, 1, UPRIGHT_SERPENTINE, 0, NO_RINGS}, {ANY, ANY, ANY, HOOKS, 0, NO_RINGS},
    {ANY, ANY, ANY, SCATTERED, 0, K_RINGS},         {ANY, ANY, ANY, UPRIGHT_SERPENTINE, 0, K_RINGS},
    {ANY, ANY, 1, SCATTERED, 30, K_RINGS},          {ANY, ANY, ANY, SERPENTINE, 1, NO_RINGS},
    {ANY, ANY, ANY, CHEQUERED, 20, NO_RINGS},       {ANY, 1, ANY, SCATTERED, 0, K_RINGS},
    {1, ANY, ANY, SCATTERED, 0, K_RINGS},           {ANY, 30, ANY, SERPENTINE, 0, K_RINGS},
    {30, ANY, ANY, UPRIGHT_SERPENTINE, 0, K_RINGS}};

/* From `least` to `most`, by SplitMix64. */
static int32_t roll_between(uint64_t *dice, int32_t least, int32_t most) {
    return least + (int32_t)(scramble(*dice += GOLDEN_RATIO) % (uint64_t)(most - least + 1));
}

static int32_t clamp(int32_t number, int32_t least, int32_t most) {
    return max_int(min_int(number, most), least);
}

/* Walls at right angles around the start, each with a door at one end. A path takes all four moves.
 */
static bool is_wall_of_hooks(int32_t row, int32_t col) {
    const int32_t hook = max_int(row, col);
    return hook % 2 && (hook % 4 == 1 ? row : col) != 0;
}

static bool is_wall_of_pattern(const Case *of, Pattern pattern, int32_t row, int32_t col) {
    switch (pattern) {
    case SERPENTINE: return row % 2 && col != (row % 4 == 1 ? of->cols - 1 : 0);
    case UPRIGHT_SERPENTINE: return col % 2 && row != (col % 4 == 1 ? of->rows - 1 : 0);
    case HOOKS: return is_wall_of_hooks(row, col);
    case CHEQUERED: return (row + col) % 2;
    default: return false;
    }
}

static Case follow_recipe(const Problem *problem, Recipe recipe, uint64_t *dice) {
    Case made = case_new(clamp(recipe.rows, problem->least_side, problem->most_side),
                         clamp(recipe.cols, problem->least_side, problem->most_side),
                         clamp(recipe.k, problem->least_k, problem->most_k));
    const int32_t rings = recipe.rings ? made.k + (recipe.rings == TOO_MANY_RINGS) : 0;
    for (int32_t row = 0; row < made.rows; row++) {
        for (int32_t col = 0; col < made.cols; col++) {
            const int32_t to_goal = made.rows - 1 - row + made.cols - 1 - col;
            const bool differs = roll_between(dice, 1, 100) <= recipe.percent;
            /* An open ring lies around the others, so that the pattern leads to it. */
            *case_at(&made, row, col) =
                rings && to_goal <= rings + 2
                    ? to_goal <= rings
                    : is_wall_of_pattern(&made, recipe.pattern, row, col) != differs;
        }
    }
    case_open_corners(&made);
    if (problem->always_has_path) case_open_a_path(&made);
    return made;
}

static Recipe random_recipe(uint64_t *dice, int32_t least_side, int32_t most_side, int32_t most_k) {
    Recipe recipe = {.rows = roll_between(dice, least_side, most_side)};
    recipe.cols = roll_between(dice, least_side, most_side);
    recipe.k = roll_between(dice, 1, most_k);
    recipe.pattern =
        roll_between(dice, 0, 1) ? SCATTERED : (Pattern)roll_between(dice, 0, PATTERNS - 1);
    recipe.percent = roll_between(dice, 0, recipe.pattern == SCATTERED ? 70 : 12);
    recipe.rings = (Rings)(roll_between(dice, 0, 4) / 2);
    return recipe;
}

/* Draws grids until the flaw shows. Some never can, as where k is 0. */
static Case make_trap(const Problem *problem, Flaw flaw, int32_t side, uint64_t *dice) {
    enum { MOST_TRIES = 3000 };
    const uint32_t order = (uint32_t)roll_between(dice, 0, FOUR_MOVES - 1);
    const bool can_show = problem->most_k || (flaw >= FLAW_NO_UP && flaw <= FLAW_DEPTH_FIRST);
    for (int32_t tries = 1;; tries++) {
        Case made =
            follow_recipe(problem, random_recipe(dice, 3, side + tries / 500, side / 3 + 1), dice);
        if (!can_show || tries == MOST_TRIES ||
            flawed_answer(&made, flaw, order) != case_answer(&made))
            return made;
        free(made.walls);
    }
}

/* They grow from 4 cells a side to 10, and k grows with them. */
static Case make_small(const Problem *problem, int32_t number, int32_t count, uint64_t *dice) {
    const int32_t side = 4 + (int32_t)(7 * (int64_t)number / count);
    if (number % 2 == 0) return make_trap(problem, (Flaw)(number / 2 % FLAWS), side, dice);
    return follow_recipe(problem, random_recipe(dice, 1, side, side), dice);
}

/* They grow from 12 cells a side to 100. Every fourth has the greatest k, and must save all its
 * breaks. */
static Case make_medium(const Problem *problem, int32_t number, int32_t count, uint64_t *dice) {
    const int32_t side = 16 + (int32_t)(85 * (int64_t)number * number / count / count);
    Recipe recipe = random_recipe(dice, side * 3 / 4, side, problem->most_k + 1);
    if (number % 4 == 0)
        recipe =
            (Recipe){recipe.rows, recipe.cols, ANY, number % 8 ? UPRIGHT_SERPENTINE : SERPENTINE,
                     0,           K_RINGS};
    if (number % 8 == 1)
        recipe = (Recipe){recipe.rows, recipe.cols, ANY, SCATTERED, number % 16 == 1 ? 0 : 100,
                          NO_RINGS};
    return follow_recipe(problem, recipe, dice);
}

Case cases_make(const Cases *cases, int32_t number) {
    const Problem *problem = &cases->problem;
    uint64_t dice = scramble(scramble(cases->seed) + (uint64_t)number);
    const int32_t edges = min_int(COUNT(EDGE_CASES), (cases->count + 3) / 4);
    const int32_t large = min_int(COUNT(LARGE_CASES), cases->count / 4);
    const int32_t medium = cases->count / 6;
    const int32_t small = cases->count - edges - medium - large;
    if (number < edges) return follow_recipe(problem, EDGE_CASES[number], &dice);
    if (number < edges + small) return make_small(problem, number - edges, small, &dice);
    if (number < edges + small + medium)
        return make_medium(problem, number - edges - small, medium, &dice);
    return follow_recipe(problem, LARGE_CASES[cases->count - 1 - number], &dice);
}
