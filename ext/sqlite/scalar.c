#include "sqlite/scalar.h"

#include "sqlite/constant.h"
#include "sqlite/host.h"
#include "sqlite/options.h"

/* More than any call can use. Among options, a name is then unknown or repeated before this. */
enum { MAX_VALUES = 40 };

/* SQLite takes a text as it is only if it finds the NUL itself. Given a size, it copies the text to
 * add one, which takes twice the memory and cannot be interrupted. */
void give_text(Call *call, sqlite3_context *result, Buffer *text) {
    if (buffer_append(&call->context, text, "", 1)) {
        assert(strlen(text->bytes) == text->size - 1);
        sqlite3_result_text(result, text->bytes, -1, sqlite3_free);
    } else {
        context_release(&call->context, text->bytes);
    }
}

void give_blob(Call *call, sqlite3_context *result, const Buffer *bytes) {
    if (context_ok(&call->context)) {
        assert(bytes->size <= INT32_MAX); /* SQLite allocates no more */
        sqlite3_result_blob(result, bytes->bytes, (int)bytes->size, sqlite3_free);
    } else {
        context_release(&call->context, bytes->bytes);
    }
}

static void answer_call(const Scalar *scalar, Call *call, size_t count, sqlite3_value **given,
                        sqlite3_context *result) {
    Context *context = &call->context;
    const Signature *signature = scalar->signature;
    Value values[MAX_VALUES];
    values[0] = (Value){.type = SQLITE_NULL};
    bool any_null = false;
    for (size_t i = 0; i < count; i++) {
        const bool text = signature->takes_options
                              ? i && i % 2 == 0 && option_takes_text(values[i - 1])
                              : argument_is_text(signature->arguments[i]);
        values[i] = text ? value_as_text(context, given[i]) : value_of(context, given[i]);
        any_null |= values[i].type == SQLITE_NULL;
    }
    if (any_null) {
        if (scalar->names_nulls) call_refuse_nulls(context, signature, count, values);
    } else if (context_ok(context)) {
        const bool borrowed =
            signature->arguments[0] == ARG_GRID && constant_borrow(result, values[0], &call->input);
        if (call_read(call, signature, count, values) && scalar->answer)
            scalar->answer(call, result);
        if (!borrowed && call->plain_input) constant_keep(result, values[0], &call->input);
    }
    if (context_ok(context)) return;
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
    puzzle_release(&call.context, &call.input);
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
