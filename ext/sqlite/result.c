#include "sqlite/result.h"

/* It has room for the bytes of all arguments but the grid. */
static Result *allocate_result(Context *context, const Request *request) {
    size_t size = sizeof(Result);
    for (size_t i = 1; i < request->count; i++) size += span_size(request->arguments[i].bytes);
    Result *result = context_allocate(context, size);
    if (!result) return NULL;
    call_begin(&result->call, context->host);
    result->rows = (RowSet){.used_columns = request->used_columns, .limit = request->limit};
    result->digest = 0;
    result->count = request->count;
    result->grid_bytes = NULL;
    return result;
}

static void take_grid_if_same(Result *result, Result *earlier, Value grid) {
    if (!earlier || !earlier->call.plain_input || !values_equal(earlier->arguments[0], grid))
        return;
    result->arguments[0] = earlier->arguments[0];
    result->grid_bytes = earlier->grid_bytes;
    result->call.input = earlier->call.input;
    earlier->grid_bytes = NULL;
    earlier->call.input = puzzle_blank();
}

static Value copy_value(Context *context, Value value, uint8_t *to) {
    context_copy(context, to, value.bytes.at, span_size(value.bytes));
    value.bytes = span_of(to, span_size(value.bytes));
    return value;
}

/* Copies the grid too, unless the result has taken it over. */
static void copy_arguments(Result *result, const Value *arguments) {
    Context *context = &result->call.context;
    uint8_t *copy = result->other_bytes;
    for (size_t i = 1; i < result->count; i++) {
        result->arguments[i] = copy_value(context, arguments[i], copy);
        copy += span_size(arguments[i].bytes);
    }
    if (result->grid_bytes) return;
    result->grid_bytes = context_allocate(context, span_size(arguments[0].bytes) + 1);
    if (result->grid_bytes)
        result->arguments[0] = copy_value(context, arguments[0], result->grid_bytes);
}

Result *result_open(Context *context, const Table *table, Result *earlier, const Request *request) {
    Result *result = allocate_result(context, request);
    if (result) take_grid_if_same(result, earlier, request->arguments[0]);
    result_close(earlier); /* before the copies, so that two grids are never held at once */
    if (!result) return NULL;
    copy_arguments(result, request->arguments);
    const RowSource *rows = table->rows();
    Call *call = &result->call;
    if (context_ok(&call->context)) {
        (rows->takes_stored_rows ? call_read_stored : call_read)(call, table->signature,
                                                                 result->count, result->arguments);
    }
    const bool bad_row = rows->takes_stored_rows && call->context.status == STATUS_BAD_INPUT;
    if (context_ok(&call->context) || bad_row) rows->search(call, &result->rows);
    if (context_ok(&call->context)) return result;
    *context = call->context;
    result_close(result);
    return NULL;
}

void result_close(Result *result) {
    if (!result) return;
    Context *context = &result->call.context;
    puzzle_release(context, &result->call.input);
    context_release(context, result->grid_bytes);
    answer_release(context, &result->rows.answer);
    context_release(context, result->rows.data);
    context_release(context, result->rows.extra);
    context_release(context, result);
}

/* The grid comes first, and is by far the slowest to compare. */
bool result_serves(const Result *result, const Request *request) {
    size_t count = request->count;
    if (!result || result->count != count || !context_ok(&result->call.context) ||
        request->used_columns & ~result->rows.used_columns || request->limit > result->rows.limit) {
        return false;
    }
    while (count && values_equal(result->arguments[count - 1], request->arguments[count - 1]))
        count--;
    return !count;
}
