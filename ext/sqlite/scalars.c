#include "sqlite/scalars.h"

#include "puzzle/route.h"
#include "search/search.h"
#include "wallbreak.h"
#include "write/write.h"

#ifdef __clang__
#define COMPILER "clang " __clang_version__
#elif defined(__GNUC__)
#define COMPILER "gcc " __VERSION__
#else
#define COMPILER "unknown"
#endif

static void give_text(Call *call, sqlite3_context *result, const Buffer *text) {
    if (context_ok(&call->context)) {
        sqlite3_result_text64(result, text->bytes, text->size, sqlite3_free, SQLITE_UTF8);
    } else {
        context_release(&call->context, text->bytes);
    }
}

void answer_length(Call *call, sqlite3_context *result) {
    int32_t length = 0;
    if (search_length(&call->context, &call->puzzle, USUAL_PLAN, &length)) {
        sqlite3_result_int(result, length ? length : -1);
    }
}

void answer_moves(Call *call, sqlite3_context *result) {
    Path path;
    if (search_path(&call->context, &call->puzzle, USUAL_PLAN, &path) && path.moves) {
        const size_t count = path_move_count(&path);
        char *const letters = (char *)path.moves;
        for (size_t i = 0; i < count; i++) letters[i] = MOVES[path.moves[i]].letter;
        sqlite3_result_text(result, letters, (int)count, sqlite3_free);
    }
}

void answer_min_breaks(Call *call, sqlite3_context *result) {
    int32_t breaks = 0;
    if (search_min_breaks(&call->context, &call->puzzle, &breaks))
        sqlite3_result_int(result, breaks);
}

static void answer_picture(Call *call, sqlite3_context *result,
                           bool (*draw)(Context *, const Puzzle *, const Path *, Buffer *)) {
    Path path;
    if (!search_path(&call->context, &call->puzzle, USUAL_PLAN, &path)) return;
    Buffer text = {0};
    draw(&call->context, &call->puzzle, &path, &text);
    context_release(&call->context, path.moves);
    give_text(call, result, &text);
}

void answer_draw(Call *call, sqlite3_context *result) {
    answer_picture(call, result, write_drawing);
}

void answer_svg(Call *call, sqlite3_context *result) { answer_picture(call, result, write_svg); }

void answer_grid(Call *call, sqlite3_context *result) {
    Buffer text = {0};
    write_canonical(&call->context, &call->puzzle, &text);
    give_text(call, result, &text);
}

void answer_info(Call *call, sqlite3_context *result) {
    Buffer text = {0};
    write_info(&call->context, &call->puzzle, &text);
    give_text(call, result, &text);
}

void answer_route_error(Call *call, sqlite3_context *result) {
    Buffer text = {0};
    route_check(&call->context, &call->puzzle, call->moves, &text);
    if (text.bytes) give_text(call, result, &text);
}

void answer_version(Call *call, sqlite3_context *result) {
    (void)call;
    sqlite3_result_text(result, WALLBREAK_VERSION, -1, SQLITE_STATIC);
}

void answer_debug(Call *call, sqlite3_context *result) {
    Buffer text = {0};
    buffer_print(&call->context, &text, "version: %s\ncompiler: %s\nkernel: %s", WALLBREAK_VERSION,
                 COMPILER, isa_name(call->context.host->isa));
    give_text(call, result, &text);
}

static void run_scalar(sqlite3_context *result, int count, sqlite3_value **values) {
    const Binding *binding = sqlite3_user_data(result);
    const Scalar *scalar = binding->definition;
    Call call;
    const Argument null = first_null(scalar->signature, count, values);
    if (null) {
        if (!scalar->names_nulls) return;
        context_begin(&call.context, &binding->connection->host);
        context_fail(&call.context, "%s is NULL", argument_name(null));
    } else {
        if (call_read(&call, &binding->connection->host, scalar->signature, count, values) &&
            scalar->answer) {
            scalar->answer(&call, result);
        }
        puzzle_release(&call.context, &call.puzzle);
    }
    if (context_ok(&call.context)) return;
    call_report(&call.context, scalar->checks ? scalar->checks : scalar->name,
                null || scalar->checks, result);
}

int scalar_register(Connection *connection, const Scalar *scalar) {
    int code = SQLITE_OK;
    for (int count = 0; count <= MAX_ARGUMENTS && code == SQLITE_OK; count++) {
        if (!(scalar->signature->arities & ARITY(count))) continue;
        code = connection_add_function(connection, scalar->name, count, scalar, run_scalar);
    }
    return code;
}
