#include "sqlite/call.h"

#include "read/read.h"
#include "sqlite/options.h"
#include "sqlite/wording.h"
#include "text/utf.h"

#include <stdio.h>

const char *argument_name(Argument argument) {
    static const char *const names[ARG_COUNT] = {
        "",         "grid",    "k",    "start_row", "start_col", "goal_row",
        "goal_col", "row",     "col",  "rows",      "cols",      "seed",
        "n",        "percent", "kind", "moves",     "walls",     "markers"};
    return names[argument];
}

static bool refuse_null(Context *context, const char *name) {
    return context_fail(context, "%s is NULL", name);
}

bool call_refuse_nulls(Context *context, const Signature *signature, size_t count,
                       const Value *values) {
    for (size_t i = 0; i < count; i++) {
        if (values[i].type != SQLITE_NULL) continue;
        if (!signature->takes_options || !i) {
            return refuse_null(context, argument_name(signature->arguments[i]));
        }
        if (i % 2) return refuse_null(context, "the name of an option");
        return refuse_null(context, excerpt_of(values[i - 1].bytes).text);
    }
    return true;
}

static bool read_grid(Call *call, ReadOptions *reading) {
    const Value *const *given = call->given;
    if (given[ARG_GRID]->type != SQLITE_TEXT && given[ARG_GRID]->type != SQLITE_BLOB) {
        return context_fail(&call->context, "grid is a number; a numeric column drops leading "
                                            "zeros, so store grids as TEXT or BLOB");
    }
    if (given[ARG_WALLS])
        *reading = (ReadOptions){.walls = given[ARG_WALLS]->bytes, .any_given = "walls"};
    if (given[ARG_MARKERS]) reading->markers = given[ARG_MARKERS]->bytes;
    const bool known = call->input.grid.walls && !reading->any_given;
    assert(known || !call->input.owned.walls);
    if (!known && !read_puzzle(&call->context, given[ARG_GRID]->bytes, reading, &call->input))
        return false;
    call->plain_input = !reading->any_given;
    call->puzzle = call->input;
    return true;
}

static bool read_with_options(Call *call, size_t count, const Value *values) {
    Context *context = &call->context;
    Options options = NO_OPTIONS;
    if (options_read(context, count, values, &options) && read_grid(call, &options.reading))
        options_apply(context, &options, &call->puzzle);
    if (!context_ok(context)) options_drop_given(context, count, values);
    options_release(context, &options);
    return context_ok(context);
}

static bool read_k(Call *call) {
    int64_t *k = &call->puzzle.rules.k;
    const Value *given = call->given[ARG_K];
    if (given) return value_in_range(&call->context, *given, "k", 0, INT64_MAX, "", k);
    if (*k != MISSING) return true;
    context_advise(&call->context, &(Remedy){"; ", .action = ACTION_GIVE_K});
    return context_fail(&call->context, "the grid's text holds no k");
}

static bool read_coordinate(Call *call, Argument which, int32_t limit, int32_t *coordinate) {
    const Grid *grid = &call->puzzle.grid;
    int64_t number = value_whole_number(*call->given[which]);
    *coordinate = (int32_t)(number & INT32_MAX) - 1;
    if (number >= 1 && number <= limit) return true;
    char purpose[64];
    (void)snprintf(purpose, sizeof purpose, ", to lie in the grid of %d x %d", grid->rows,
                   grid->cols);
    return value_in_range(&call->context, *call->given[which], argument_name(which), 1, limit,
                          purpose, &number);
}

bool call_read_cell(Call *call, Argument row, Cell *cell) {
    return read_coordinate(call, row, call->puzzle.grid.rows, &cell->row) &&
           read_coordinate(call, row + 1, call->puzzle.grid.cols, &cell->col);
}

/* Offers the arguments for the ends that this function has. */
static void advise_ends(Call *call, const bool *needed, const char *before) {
    const Action action = !needed[ARG_GOAL_ROW]    ? ACTION_GIVE_START
                          : !needed[ARG_START_ROW] ? ACTION_GIVE_GOAL
                                                   : ACTION_GIVE_ENDS;
    const bool lacks_k = needed[ARG_K] && !call->given[ARG_K];
    context_advise(&call->context,
                   &(Remedy){before, action, .after = lacks_k ? ", along with k" : ""});
}

static bool read_start(Call *call, const bool *needed) {
    if (call->given[ARG_START_ROW]) return call_read_cell(call, ARG_START_ROW, &call->puzzle.start);
    if (call->puzzle.start.row != MISSING) return true;
    advise_ends(call, needed, "; mark both, or ");
    return context_fail(&call->context, "the grid marks a goal but no start");
}

static bool read_goal(Call *call, const bool *needed) {
    if (!call->given[ARG_GOAL_ROW]) {
        if (call->puzzle.goal_count) return true;
        advise_ends(call, needed, needed[ARG_START_ROW] ? "; mark both, or " : "; mark one, or ");
        return context_fail(&call->context, "the grid marks a start but no goal");
    }
    Cell goal = {0, 0};
    if (!call_read_cell(call, ARG_GOAL_ROW, &goal)) return false;
    puzzle_set_goal(&call->puzzle, goal);
    return true;
}

static bool check_start(Call *call, const bool *needed) {
    Context *context = &call->context;
    const Puzzle *puzzle = &call->puzzle;
    const Cell start = puzzle->start;
    if (!grid_wall(&puzzle->grid, start)) return true;
    const bool given = call->given[ARG_START_ROW];
    Remedy open = {", or ", .action = ACTION_OPEN_CELL};
    remedy_set_number(&open, "row", (uint64_t)start.row + 1);
    remedy_set_number(&open, "col", (uint64_t)start.col + 1);
    if (given) {
        context_advise(context, &open);
    } else {
        advise_ends(call, needed, "; ");
    }
    if (puzzle->digits)
        context_advise(context, &(Remedy){", or if 1 means open, use ", ACTION_LIST_CHARACTERS,
                                          .settings = {{"walls", SETTING_TEXT, "0"}}});
    return context_fail(context, "the start, row %d, column %d, is a %s%s", start.row + 1,
                        start.col + 1, grid_is_hard(&puzzle->grid, start) ? "hard wall" : "wall",
                        given ? "; give another start" : "");
}

bool call_read(Call *call, const Signature *signature, size_t count, const Value *values) {
    bool needed[ARG_COUNT] = {false};
    memset(call->given, 0, sizeof call->given);
    for (size_t i = 0; signature->arguments[i]; i++) {
        needed[signature->arguments[i]] = true;
        if (i < count && values[i].type != SQLITE_NULL)
            call->given[signature->arguments[i]] = &values[i];
    }
    if (!needed[ARG_GRID]) return true;
    if (!count) return context_fail(&call->context, "the argument grid is missing");
    return (signature->takes_options ? read_with_options(call, count - 1, values + 1)
                                     : read_grid(call, &(ReadOptions){0})) &&
           (!needed[ARG_K] || read_k(call)) &&
           (!needed[ARG_START_ROW] || read_start(call, needed)) &&
           (!needed[ARG_GOAL_ROW] || read_goal(call, needed)) &&
           (!needed[ARG_START_ROW] || check_start(call, needed));
}

bool call_read_stored(Call *call, const Signature *signature, size_t count, const Value *values) {
    bool any_end = false;
    for (size_t i = 0; i < count; i++) {
        any_end |= signature->arguments[i] >= ARG_START_ROW && values[i].type != SQLITE_NULL;
    }
    for (size_t i = 0; i < count; i++) {
        const Argument argument = signature->arguments[i];
        const bool needed = argument == ARG_GRID || (argument != ARG_K && any_end);
        if (needed && values[i].type == SQLITE_NULL)
            return refuse_null(&call->context, argument_name(argument));
    }
    return call_read(call, signature, count, values);
}

void give_difference(const Call *call, sqlite3_context *result, Length a, Length b) {
    if (call->puzzle.rules.octile) {
        sqlite3_result_double(result, length_difference(call->puzzle.rules, a, b));
    } else {
        sqlite3_result_int64(result, (int64_t)(a - b));
    }
}

void give_message(sqlite3_context *result, const char *function, const Context *context) {
    char *text = sql_message(context, function);
    if (text) {
        sqlite3_result_text(result, text, -1, sqlite3_free);
    } else {
        sqlite3_result_error_nomem(result);
    }
}

int call_outcome(const Context *context, const char *function, char **message) {
    *message = NULL;
    if (context->status == STATUS_OK) return SQLITE_OK;
    if (context->status == STATUS_INTERRUPTED) return SQLITE_INTERRUPT;
    if (context->status == STATUS_BAD_INPUT) *message = sql_message(context, function);
    return *message ? SQLITE_ERROR : SQLITE_NOMEM;
}

void call_report(const Context *context, const char *function, bool as_text,
                 sqlite3_context *result) {
    char *message = NULL;
    const int code = call_outcome(context, function, &message);
    if (code == SQLITE_NOMEM) {
        sqlite3_result_error_nomem(result);
    } else if (code == SQLITE_INTERRUPT) {
        sqlite3_result_null(result); /* or it would stand in for the message */
        sqlite3_result_error_code(result, code);
    } else if (as_text) {
        sqlite3_result_text(result, message, -1, sqlite3_free);
    } else {
        sqlite3_result_error(result, message, -1);
        sqlite3_free(message);
    }
}
