#include "core/question.h"

#include "puzzle/border.h"

#include <stdio.h>

const char *argument_name(Argument argument) {
    static const char *const names[ARGUMENTS] = {
        "",     "grid", "k",     "start_row", "start_col", "goal_row", "goal_col", "row",
        "col",  "rows", "cols",  "seed",      "decoys",    "input",    "n",        "percent",
        "kind", "name", "moves", "route",     "walls",     "markers"};
    return names[argument];
}

bool question_has(Context *context, const Question *question, Argument argument) {
    return question->given[argument] ||
           context_fail(context, "%s is NULL", argument_name(argument));
}

static bool read_k(Context *context, const Value *given, int64_t *k) {
    if (given) return value_in_range(context, *given, "k", 0, INT64_MAX, "", k);
    if (*k != MISSING) return true;
    context_advise(context, &(Remedy){"; ", .action = ACTION_GIVE_K});
    return context_fail(context, "the grid's text holds no k");
}

static bool read_coordinate(Context *context, const Question *question, Argument which,
                            const Grid *grid, int32_t limit, int32_t *coordinate) {
    if (!question_has(context, question, which)) return false;
    const Value *given = question->given[which];
    int64_t number = value_whole_number(*given);
    *coordinate = (int32_t)(number & INT32_MAX) - 1;
    if (number >= 1 && number <= limit) return true;
    char purpose[64];
    (void)snprintf(purpose, sizeof purpose, ", to lie in the grid of %d x %d", grid->rows,
                   grid->cols);
    return value_in_range(context, *given, argument_name(which), 1, limit, purpose, &number);
}

bool question_read_cell(Context *context, const Question *question, Argument row, const Grid *grid,
                        Cell *cell) {
    return read_coordinate(context, question, row, grid, grid->rows, &cell->row) &&
           read_coordinate(context, question, row + 1, grid, grid->cols, &cell->col);
}

/* Offers the arguments for the ends that the question needs. In SQL, k must come before them. */
static Remedy remedy_of_ends(const Question *question, uint32_t needs, const char *before) {
    Remedy remedy = {before, .action = !(needs & NEEDS_GOAL)    ? ACTION_GIVE_START
                                       : !(needs & NEEDS_START) ? ACTION_GIVE_GOAL
                                                                : ACTION_GIVE_ENDS};
    if (needs & NEEDS_K && !question->given[ARG_K]) remedy_ask(&remedy, "k");
    return remedy;
}

bool gives_ends(const Question *question) {
    const Value *const *given = question->given;
    return given[ARG_START_ROW] || given[ARG_START_COL] || given[ARG_GOAL_ROW] ||
           given[ARG_GOAL_COL];
}

static bool read_given_ends(Context *context, const Question *question, uint32_t needs,
                            Puzzle *puzzle) {
    if (needs & NEEDS_START)
        question_read_cell(context, question, ARG_START_ROW, &puzzle->grid, &puzzle->start);
    Cell goal = {0, 0};
    if (needs & NEEDS_GOAL &&
        question_read_cell(context, question, ARG_GOAL_ROW, &puzzle->grid, &goal))
        puzzle_set_goal(puzzle, goal);
    return context_ok(context);
}

static bool check_marked_ends(Context *context, const Question *question, uint32_t needs,
                              const Puzzle *puzzle) {
    const bool lacks_start = needs & NEEDS_START && puzzle->start.row == MISSING;
    if (!lacks_start && (puzzle->goal_count || !(needs & NEEDS_GOAL))) return true;
    if (!puzzle_has_any_end(puzzle)) {
        const Remedy give = remedy_of_ends(question, needs, "; ");
        context_advise(context, &give);
        return context_fail(context, "the puzzle has no ends: %s",
                            puzzle->appearance == APPEARS_MARKED
                                ? "the picture's marks are not clearly one start and its goals"
                                : "none is clearly marked, and the corners would be a guess");
    }
    const Remedy give = remedy_of_ends(
        question, needs, needs & NEEDS_START ? "; mark both, or " : "; mark one, or ");
    context_advise(context, &give);
    return context_fail(context, "the grid marks a %s",
                        lacks_start ? "goal but no start" : "start but no goal");
}

/* With two openings, the remedy holds the numbers. */
static void advise_other_ends(Context *context, const Question *question, uint32_t needs,
                              const Puzzle *puzzle) {
    Remedy remedy = remedy_of_ends(question, needs, "; ");
    Cell ends[2];
    if (needs & NEEDS_GOAL && find_two_openings(context, &puzzle->grid, ends)) {
        remedy.after = ", which are the two openings in the border";
        for (size_t i = 0; i < 2; i++) {
            remedy_set_number(&remedy, "row", (uint64_t)ends[i].row + 1);
            remedy_set_number(&remedy, "col", (uint64_t)ends[i].col + 1);
        }
    }
    context_advise(context, &remedy);
}

static bool refuse_start(Context *context, const Question *question, uint32_t needs,
                         const Puzzle *puzzle) {
    const Cell start = puzzle->start;
    Remedy open = {", or ", .action = ACTION_OPEN_CELL};
    remedy_set_number(&open, "row", (uint64_t)start.row + 1);
    remedy_set_number(&open, "col", (uint64_t)start.col + 1);
    if (gives_ends(question)) {
        context_advise(context, &open);
    } else {
        advise_other_ends(context, question, needs, puzzle);
    }
    if (puzzle->appearance == APPEARS_AS_DIGITS)
        context_advise(context, &(Remedy){", or if 1 means open, use ", ACTION_SET_OPTIONS,
                                          .settings = {{"walls", SETTING_TEXT, "0"}}});
    return context_fail(context, "the start, row %d, column %d, is a %s%s", start.row + 1,
                        start.col + 1, grid_is_hard(&puzzle->grid, start) ? "hard wall" : "wall",
                        gives_ends(question) ? "; give another start" : "");
}

bool question_apply(Context *context, const Question *question, uint32_t needs, Puzzle *puzzle) {
    return (!(needs & NEEDS_K) || read_k(context, question->given[ARG_K], &puzzle->rules.k)) &&
           (gives_ends(question) ? read_given_ends(context, question, needs, puzzle)
                                 : check_marked_ends(context, question, needs, puzzle)) &&
           (!(needs & NEEDS_START) || !grid_wall(&puzzle->grid, puzzle->start) ||
            refuse_start(context, question, needs, puzzle));
}
