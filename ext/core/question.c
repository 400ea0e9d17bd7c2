#include "core/question.h"

#include <stdio.h>

const char *argument_name(Argument argument) {
    static const char *const names[ARGUMENTS] = {
        "",     "grid",  "k",     "start_row", "start_col", "goal_row", "goal_col",
        "row",  "col",   "rows",  "cols",      "seed",      "n",        "percent",
        "kind", "moves", "route", "walls",     "markers"};
    return names[argument];
}

static bool read_k(Context *context, const Value *given, int64_t *k) {
    if (given) return value_in_range(context, *given, "k", 0, INT64_MAX, "", k);
    if (*k != MISSING) return true;
    context_advise(context, &(Remedy){"; ", .action = ACTION_GIVE_K});
    return context_fail(context, "the grid's text holds no k");
}

static bool read_coordinate(Context *context, const Question *question, Argument which,
                            const Grid *grid, int32_t limit, int32_t *coordinate) {
    const Value *given = question->given[which];
    if (!given) return context_fail(context, "%s is NULL", argument_name(which));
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

/* One of them calls for all that are needed. */
static bool gives_ends(const Question *question) {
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
    const Remedy give = remedy_of_ends(
        question, needs, needs & NEEDS_START ? "; mark both, or " : "; mark one, or ");
    context_advise(context, &give);
    return context_fail(context, "the grid marks a %s",
                        lacks_start ? "goal but no start" : "start but no goal");
}

/* Whether the border has just two open cells. It gives them in row order. */
static bool find_two_openings(Context *context, const Grid *grid, Cell openings[2]) {
    size_t count = 0;
    for (Cell cell = {0, 0}; cell.row < grid->rows; cell.row++) {
        const bool whole_row = !cell.row || cell.row + 1 == grid->rows;
        for (cell.col = 0; cell.col < grid->cols;
             cell.col += whole_row ? 1 : max_int(grid->cols - 1, 1)) {
            if (!context_tick(context, 4)) return false;
            if (grid_wall(grid, cell)) continue;
            if (count == 2) return false;
            openings[count++] = cell;
        }
    }
    return count == 2;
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

static void advise_picture(Context *context, const char *before) {
    context_advise(context, &(Remedy){before, ACTION_SET_OPTIONS,
                                      .settings = {{"format", SETTING_TEXT, "picture"}}});
}

static bool refuse_margin(Context *context) {
    advise_picture(context, "; read it with ");
    context_advise(context,
                   &(Remedy){". To read it by the pixel, give ends inside the maze, and where "
                             "there are options, add ",
                             ACTION_SET_OPTIONS, .settings = {{"start", SETTING_TEXT, ""}}});
    return context_fail(context, "this is a picture of a maze in a margin, so the path between its "
                                 "corners would go around the outside");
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
    if (puzzle->appearance == APPEARS_AS_PIXELS && !gives_ends(question))
        advise_picture(context, ", or if this is a picture of a maze, use ");
    if (puzzle->appearance == APPEARS_AS_DIGITS)
        context_advise(context, &(Remedy){", or if 1 means open, use ", ACTION_LIST_CHARACTERS,
                                          .settings = {{"walls", SETTING_TEXT, "0"}}});
    return context_fail(context, "the start, row %d, column %d, is a %s%s", start.row + 1,
                        start.col + 1, grid_is_hard(&puzzle->grid, start) ? "hard wall" : "wall",
                        gives_ends(question) ? "; give another start" : "");
}

bool question_apply(Context *context, const Question *question, uint32_t needs, Puzzle *puzzle) {
    if (puzzle->appearance == APPEARS_AS_PICTURE && !gives_ends(question))
        return refuse_margin(context);
    return (!(needs & NEEDS_K) || read_k(context, question->given[ARG_K], &puzzle->rules.k)) &&
           (gives_ends(question) ? read_given_ends(context, question, needs, puzzle)
                                 : check_marked_ends(context, question, needs, puzzle)) &&
           (!(needs & NEEDS_START) || !grid_wall(&puzzle->grid, puzzle->start) ||
            refuse_start(context, question, needs, puzzle));
}
