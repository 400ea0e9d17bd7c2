#include "sqlite/scalar.h"

#include "core/wording.h"
#include "sqlite/constant.h"
#include "sqlite/host.h"
#include "text/utf.h"

/* More than any call can use. Among options, a name is then unknown or repeated before this. */
enum { MAX_VALUES = 40 };

/* Hands the result's memory over. SQLite takes a text as it is only if it finds the NUL itself.
 * Given a size, it copies the text, which takes twice the memory and cannot be interrupted. */
static void give_result(Result *own, sqlite3_context *result) {
    const Value value = own->values[0];
    assert(own->bytes.size <= INT32_MAX); /* SQLite allocates no more */
    if (value.type == VALUE_TEXT) {
        sqlite3_result_text(result, own->bytes.bytes, -1, sqlite3_free);
    } else if (value.type == VALUE_BLOB) {
        sqlite3_result_blob(result, own->bytes.bytes, (int)own->bytes.size, sqlite3_free);
    } else {
        value_give(result, value);
        return;
    }
    own->bytes.bytes = NULL;
}

static void refuse_first_null(Context *context, const Signature *signature, const Value *values) {
    size_t i = 0;
    while (values[i].type != VALUE_NULL) i++;
    context_fail(context, "%s is NULL",
                 !signature->takes_options || !i ? argument_name(signature->arguments[i])
                 : i % 2                         ? "the name of an option"
                                                 : excerpt_of(values[i - 1].bytes).text);
}

/* A grid's map comes from a constant argument, from the cache, or else from reading it. */
static void run_with_grid(const Scalar *scalar, Call *call, size_t count, const Value *values,
                          sqlite3_context *result) {
    const Signature *signature = scalar->signature;
    const size_t grid = grid_argument(signature);
    const bool must_read =
        !signature->make && !constant_borrow(result, grid, values[grid], &call->map);
    const bool has_options =
        count > 1 && (signature->takes_options || signature->arguments[1] == ARG_WALLS);
    if (must_read && !has_options && !map_needs_no_pass(values[grid]))
        call->shared =
            map_cache_find(&call->context, &((SqlHost *)call->context.host)->maps, values[grid]);
    if (context_ok(&call->context) &&
        call_run(call, signature, count, values, &(Question){.ask = scalar->ask}))
        give_result(&call->result, result);
    if (must_read && call->plain_map)
        constant_keep(result, grid, values[grid], &call->map, call->shared);
}

static void answer_call(const Scalar *scalar, Call *call, size_t count, sqlite3_value **given,
                        sqlite3_context *result) {
    Context *context = &call->context;
    const Signature *signature = scalar->signature;
    Value values[MAX_VALUES];
    values[0] = (Value){.type = VALUE_NULL};
    bool any_null = false;
    for (size_t i = 0; i < count; i++) {
        const bool text = signature->takes_options
                              ? i && i % 2 == 0 && option_takes_text(values[i - 1])
                              : argument_takes_text(signature->arguments[i]);
        values[i] = text ? value_as_text(context, given[i]) : value_of(context, given[i]);
        any_null |= values[i].type == VALUE_NULL;
    }
    if (any_null) {
        if (scalar->names_nulls) refuse_first_null(context, signature, values);
    } else if (context_ok(context)) {
        run_with_grid(scalar, call, count, values, result);
    }
    if (context_ok(context)) return;
    if (scalar->gives_json && context->status == STATUS_BAD_INPUT) {
        value_give(result, text_value(error_in_json(context).text));
        return;
    }
    const char *name = scalar->checks ? scalar->checks : scalar->name;
    call_report(context, name, any_null || scalar->checks, result);
}

static void run_scalar(sqlite3_context *result, int count, sqlite3_value **values) {
    SqlHost *host = host_borrow(result);
    if (!host) return;
    Call call;
    call_begin(&call, &host->host);
    answer_call(sqlite3_user_data(result), &call, min_size((size_t)count, MAX_VALUES), values,
                result);
    call_end(&call);
    host_give_back(result, host);
}

static int register_arity(sqlite3 *db, const Scalar *scalar, int count) {
    return sqlite3_create_function(db, scalar->name, count, SCALAR_FLAGS, (void *)scalar,
                                   run_scalar, NULL, NULL);
}

int scalar_register(sqlite3 *db, const Scalar *scalar) {
    if (scalar->signature->takes_options) return register_arity(db, scalar, -1);
    int code = SQLITE_OK;
    for (int count = 0; count <= MAX_ARGUMENTS && code == SQLITE_OK; count++) {
        if (scalar->signature->arities & ARITY(count)) code = register_arity(db, scalar, count);
    }
    return code;
}
