#include "sqlite/result.h"

static Result *copy_arguments(Context *context, size_t count, const Value *arguments) {
    size_t size = sizeof(Result);
    for (size_t i = 0; i < count; i++) size += span_size(arguments[i].bytes);
    Result *result = context_allocate(context, size);
    if (!result) return NULL;
    call_begin(&result->call, context->host);
    result->rows = (RowSet){NULL, 0, NULL};
    result->digest = 0;
    result->count = count;
    uint8_t *copy = result->bytes;
    for (size_t i = 0; i < count; i++) {
        const Span bytes = arguments[i].bytes;
        context_copy(&result->call.context, copy, bytes.at, span_size(bytes));
        result->arguments[i] = arguments[i];
        result->arguments[i].bytes = span_of(copy, span_size(bytes));
        copy += span_size(bytes);
    }
    return result;
}

Result *result_open(Context *context, const Table *table, size_t count, const Value *arguments) {
    Result *result = copy_arguments(context, count, arguments);
    if (!result) return NULL;
    Call *call = &result->call;
    if (context_ok(&call->context) && call_read(call, table->signature, count, result->arguments)) {
        table->rows()->search(call, &result->rows);
    }
    if (context_ok(&call->context)) return result;
    *context = call->context;
    result_close(result);
    return NULL;
}

void result_close(Result *result) {
    if (!result) return;
    Context *context = &result->call.context;
    puzzle_release(context, &result->call.puzzle);
    context_release(context, result->rows.data);
    context_release(context, result->rows.lookup);
    context_release(context, result);
}

/* The grid comes first, and is by far the slowest to compare. */
bool result_has_arguments(const Result *result, size_t count, const Value *arguments) {
    if (!result || result->count != count || !context_ok(&result->call.context)) return false;
    while (count && values_equal(result->arguments[count - 1], arguments[count - 1])) count--;
    return !count;
}
