#include "sqlite/table_call.h"

#include "sqlite/host.h"

/* The block has room for the bytes of all arguments but the grid. */
static TableCall *allocate_result(Context *context, const Request *request) {
    size_t size = sizeof(TableCall);
    for (size_t i = 1; i < request->count; i++) size += span_size(request->arguments[i].bytes);
    TableCall *made = context_allocate(context, size);
    if (!made) return NULL;
    call_begin(&made->call, context->host);
    made->rows = (RowSet){.used_columns = request->used_columns, .limit = request->limit};
    made->older = NULL;
    made->digest = 0;
    made->count = request->count;
    return made;
}

static Value copy_value(Context *context, Value value, uint8_t *to) {
    context_copy(context, to, value.bytes.at, span_size(value.bytes));
    value.bytes = span_of(to, span_size(value.bytes));
    return value;
}

static void copy_arguments(TableCall *made, const Value *arguments) {
    Context *context = &made->call.context;
    uint8_t *copy = made->other_bytes;
    for (size_t i = 1; i < made->count; i++) {
        made->arguments[i] = copy_value(context, arguments[i], copy);
        copy += span_size(arguments[i].bytes);
    }
    SharedMap *grid = map_cache_find(context, &((SqlHost *)context->host)->maps, arguments[0]);
    made->call.shared =
        grid || !context_ok(context) ? grid : shared_map_open(context, arguments[0]);
    if (made->call.shared) made->arguments[0] = made->call.shared->input;
}

TableCall *table_call_open(Context *context, const Table *table, const Request *request) {
    TableCall *made = allocate_result(context, request);
    if (!made) return NULL;
    copy_arguments(made, request->arguments);
    const RowSource *rows = table->rows();
    Call *call = &made->call;
    Question question = {table->ask, .parts = request->used_columns, .limit = request->limit};
    if (context_ok(&call->context))
        call_run(call, table->signature, made->count, made->arguments, &question);
    const bool bad_row = rows->takes_stored_rows && call->context.status == STATUS_BAD_INPUT;
    if (context_ok(&call->context) || bad_row) rows->list(call, &made->rows);
    if (context_ok(&call->context)) return made;
    *context = call->context;
    table_call_close(made);
    return NULL;
}

void table_call_close(TableCall *made) {
    while (made) {
        TableCall *const older = made->older;
        Context *context = &made->call.context;
        call_end(&made->call);
        context_release(context, made->rows.data);
        context_release(context, made->rows.extra);
        context_release(context, made);
        made = older;
    }
}

/* The grid comes first, and is by far the slowest to compare. */
bool table_call_serves(const TableCall *made, const Request *request) {
    size_t count = request->count;
    if (made->count != count || !context_ok(&made->call.context) ||
        request->used_columns & ~made->rows.used_columns || request->limit > made->rows.limit) {
        return false;
    }
    while (count && values_equal(made->arguments[count - 1], request->arguments[count - 1]))
        count--;
    return !count;
}

uint64_t digest_of_arguments(Context *context, const Value *arguments, size_t count) {
    uint64_t digest = 0;
    for (size_t i = 0; i < count; i++) digest = digest_add(context, digest, arguments[i]);
    return digest;
}
