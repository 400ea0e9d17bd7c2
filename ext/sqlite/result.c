#include "sqlite/result.h"

static void take_grid(Result *result, Result *earlier) {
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

static Result *copy_arguments(Context *context, Result *earlier, const Request *request) {
    const size_t count = request->count;
    const Value *arguments = request->arguments;
    size_t size = sizeof(Result);
    for (size_t i = 1; i < count; i++) size += span_size(arguments[i].bytes);
    Result *result = context_allocate(context, size);
    if (result) {
        call_begin(&result->call, context->host);
        result->rows = (RowSet){.used_columns = request->used_columns};
        result->digest = 0;
        result->count = count;
        result->grid_bytes = NULL;
        if (earlier && earlier->call.plain_input &&
            values_equal(earlier->arguments[0], arguments[0]))
            take_grid(result, earlier);
    }
    result_close(earlier);
    if (!result) return NULL;
    context = &result->call.context;
    uint8_t *copy = result->other_bytes;
    for (size_t i = 1; i < count; copy += span_size(arguments[i++].bytes)) {
        result->arguments[i] = copy_value(context, arguments[i], copy);
    }
    if (result->grid_bytes) return result;
    result->grid_bytes = context_allocate(context, span_size(arguments[0].bytes) + 1);
    if (result->grid_bytes)
        result->arguments[0] = copy_value(context, arguments[0], result->grid_bytes);
    return result;
}

Result *result_open(Context *context, const Table *table, Result *earlier, const Request *request) {
    Result *result = copy_arguments(context, earlier, request);
    if (!result) return NULL;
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
    context_release(context, result->rows.data);
    context_release(context, result->rows.extra);
    context_release(context, result);
}

/* The grid comes first, and is by far the slowest to compare. */
bool result_serves(const Result *result, const Request *request) {
    size_t count = request->count;
    if (!result || result->count != count || !context_ok(&result->call.context) ||
        request->used_columns & ~result->rows.used_columns) {
        return false;
    }
    while (count && values_equal(result->arguments[count - 1], request->arguments[count - 1]))
        count--;
    return !count;
}
