#include "sqlite/call.h"

#include "read/read.h"

#define GIVE_ENDS "give the ends as start_row, start_col, goal_row, goal_col"

const char *argument_name(Argument argument) {
    static const char *const names[ARG_KINDS] = {"",          "grid",     "k",        "start_row",
                                                 "start_col", "goal_row", "goal_col", "moves",
                                                 "walls",     "markers"};
    return names[argument];
}

Argument first_null(const Signature *signature, int count, sqlite3_value **values) {
    for (int i = 0; i < count; i++) {
        if (sqlite3_value_type(values[i]) == SQLITE_NULL) return signature->arguments[i];
    }
    return ARG_NONE;
}

Span value_bytes(Context *context, sqlite3_value *value) {
    static const uint8_t nothing[1];
    const bool blob = sqlite3_value_type(value) == SQLITE_BLOB;
    if (blob && !sqlite3_value_bytes(value)) return (Span){nothing, nothing};
    const uint8_t *bytes = blob ? sqlite3_value_blob(value) : sqlite3_value_text(value);
    if (bytes) return (Span){bytes, bytes + sqlite3_value_bytes(value)};
    context->status = STATUS_NO_MEMORY;
    return (Span){nothing, nothing};
}

static bool is_white(uint8_t byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

/* Takes " 2 ", "+2" and "2.0". Anything else, a negative number included, is MISSING. */
static int64_t parse_whole(Span text) {
    while (text.at < text.end && is_white(*text.at)) text.at++;
    while (text.at < text.end && is_white(text.end[-1])) text.end--;
    if (text.at < text.end && *text.at == '+') text.at++;
    const uint8_t *first = text.at;
    int64_t number = 0;
    for (; text.at < text.end && *text.at >= '0' && *text.at <= '9'; text.at++) {
        if (number > (INT64_MAX - (*text.at - '0')) / 10) return MISSING;
        number = number * 10 + (*text.at - '0');
    }
    if (text.at == first) return MISSING;
    if (text.at < text.end && *text.at == '.') {
        for (text.at++; text.at < text.end && *text.at == '0';) text.at++;
    }
    return text.at == text.end ? number : MISSING;
}

/* A negative result stands for any value that is not a whole number from 0 to 2^63-1. */
static int64_t whole_number(Context *context, sqlite3_value *value) {
    const int type = sqlite3_value_type(value);
    if (type == SQLITE_INTEGER) return sqlite3_value_int64(value);
    if (type != SQLITE_FLOAT) return parse_whole(value_bytes(context, value));
    const double real = sqlite3_value_double(value);
    return real >= 0 && real < 0x1p63 && real == (double)(int64_t)real ? (int64_t)real : MISSING;
}

static bool read_grid(Call *call, sqlite3_value *const *given) {
    Context *context = &call->context;
    const int type = sqlite3_value_type(given[ARG_GRID]);
    if (type != SQLITE_TEXT && type != SQLITE_BLOB) {
        return context_fail(context, "grid is a number; a numeric column drops leading zeros, so "
                                     "store grids as TEXT or BLOB");
    }
    ReadOptions options = {{NULL, NULL}, {NULL, NULL}};
    if (given[ARG_WALLS]) options.walls = value_bytes(context, given[ARG_WALLS]);
    if (given[ARG_MARKERS]) options.markers = value_bytes(context, given[ARG_MARKERS]);
    return read_puzzle(context, value_bytes(context, given[ARG_GRID]), &options, &call->puzzle);
}

static bool read_k(Call *call, sqlite3_value *value) {
    call->puzzle.rules.k = value ? whole_number(&call->context, value) : call->puzzle.rules.k;
    if (call->puzzle.rules.k >= 0) return true;
    if (value) return context_fail(&call->context, "k must be a whole number from 0 to 2^63-1");
    return context_fail(&call->context,
                        "the grid's text holds no k; give k as the second argument");
}

static bool read_coordinate(Call *call, sqlite3_value *const *given, Argument which, int32_t limit,
                            int32_t *coordinate) {
    const int64_t number = whole_number(&call->context, given[which]);
    if (number < 1 || number > limit) {
        return context_fail(
            &call->context, "%s must be a whole number from 1 to %d, to lie in the grid of %d x %d",
            argument_name(which), limit, call->puzzle.grid.rows, call->puzzle.grid.cols);
    }
    *coordinate = (int32_t)number - 1;
    return true;
}

/* `row` is ARG_START_ROW or ARG_GOAL_ROW, and `end` holds what the text says. */
static bool read_cell(Call *call, sqlite3_value *const *given, Argument row, Cell *end) {
    if (given[row]) {
        return read_coordinate(call, given, row, call->puzzle.grid.rows, &end->row) &&
               read_coordinate(call, given, row + 1, call->puzzle.grid.cols, &end->col);
    }
    if (end->row != MISSING) return true;
    return context_fail(&call->context, "the grid marks %s; mark both, or " GIVE_ENDS,
                        row == ARG_START_ROW ? "a goal but no start" : "a start but no goal");
}

static bool check_start(Call *call) {
    const Cell start = call->puzzle.start;
    if (!grid_wall(&call->puzzle.grid, start)) return true;
    return context_fail(&call->context, "the start, row %d, column %d, is a wall; " GIVE_ENDS "%s",
                        start.row + 1, start.col + 1,
                        call->puzzle.digits ? ", or if 1 means open, use wallbreak_grid(grid, '0')"
                                            : "");
}

bool call_read(Call *call, Host *host, const Signature *signature, int count,
               sqlite3_value **values) {
    context_begin(&call->context, host);
    call->puzzle = puzzle_blank();
    sqlite3_value *given[ARG_KINDS] = {NULL};
    bool needed[ARG_KINDS] = {false};
    for (int i = 0; signature->arguments[i]; i++) {
        needed[signature->arguments[i]] = true;
        if (i < count) given[signature->arguments[i]] = values[i];
    }
    if (!given[ARG_GRID]) return true;
    if (!read_grid(call, given)) return false;
    Puzzle *puzzle = &call->puzzle;
    if (given[ARG_MOVES]) call->moves = value_bytes(&call->context, given[ARG_MOVES]);
    return (!needed[ARG_K] || read_k(call, given[ARG_K])) &&
           (!needed[ARG_START_ROW] || read_cell(call, given, ARG_START_ROW, &puzzle->start)) &&
           (!needed[ARG_GOAL_ROW] || read_cell(call, given, ARG_GOAL_ROW, &puzzle->goal)) &&
           (!needed[ARG_START_ROW] || check_start(call)) && context_ok(&call->context);
}

int call_outcome(const Context *context, const char *function, char **message) {
    *message = NULL;
    if (context->status == STATUS_OK) return SQLITE_OK;
    if (context->status == STATUS_INTERRUPTED) return SQLITE_INTERRUPT;
    if (context->status == STATUS_BAD_INPUT) {
        *message = sqlite3_mprintf("%s: %s", function, context->message);
    }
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
