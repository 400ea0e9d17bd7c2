#include "sqlite/call.h"

#include "core/options.h"
#include "core/wording.h"

void call_begin(Call *call, Host *host) {
    context_begin(&call->context, host);
    call->map.puzzle = puzzle_blank();
    call->plain_map = false;
    call->shared = NULL;
    result_begin(&call->result);
}

void call_end(Call *call) {
    result_release(&call->context, &call->result);
    map_release(&call->context, &call->map);
    shared_map_release(&call->context, call->shared);
}

static bool read_with_options(Call *call, size_t count, const Value *values,
                              const Question *question) {
    Context *context = &call->context;
    Options options;
    if (question->given[ARG_WALLS]
            ? options_read_lists(context, values[1], question->given[ARG_MARKERS], &options)
            : options_read(context, count - 1, values + 1, &options))
        map_read(context, values[0], &options, &call->map);
    options_release(context, &options);
    return context_ok(context);
}

bool call_run(Call *call, const Signature *signature, size_t count, const Value *values,
              Question *question) {
    Context *context = &call->context;
    for (size_t i = 0; i < count && signature->arguments[i]; i++) {
        if (values[i].type != VALUE_NULL) question->given[signature->arguments[i]] = &values[i];
    }
    if (signature->make) return signature->make(context, question, &call->result);
    if (!count) return context_fail(context, "the argument grid is missing");
    if (question->given[ARG_WALLS] || (signature->takes_options && count > 1)) {
        read_with_options(call, count, values, question);
    } else {
        call->plain_map =
            call->map.puzzle.grid.walls ||
            (call->shared ? shared_map_read(context, call->shared, &call->map)
                          : map_read(context, values[grid_argument(signature)], NULL, &call->map));
    }
    return context_ok(context) && ask(context, &call->map, question, &call->result);
}

int call_outcome(const Context *context, const char *function, char **message) {
    *message = NULL;
    if (context->status == STATUS_OK) return SQLITE_OK;
    if (context->status == STATUS_INTERRUPTED) return SQLITE_INTERRUPT;
    if (context->status == STATUS_BAD_INPUT)
        *message = copy_for_sqlite(error_in_sql(context, function).text);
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
