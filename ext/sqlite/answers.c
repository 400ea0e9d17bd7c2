#include "sqlite/answers.h"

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
    if (search_min_breaks(&call->context, &call->puzzle, &breaks) && breaks != MISSING)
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

void answer_puzzle(Call *call, sqlite3_context *result) {
    Buffer bytes = {0};
    if (write_packed(&call->context, &call->puzzle, &bytes)) {
        sqlite3_result_blob64(result, bytes.bytes, bytes.size, sqlite3_free);
    } else {
        context_release(&call->context, bytes.bytes);
    }
}

void answer_info(Call *call, sqlite3_context *result) {
    Buffer text = {0};
    write_info(&call->context, &call->puzzle, &text);
    give_text(call, result, &text);
}

void answer_route_error(Call *call, sqlite3_context *result) {
    Buffer text = {0};
    route_check(&call->context, &call->puzzle, call->given[ARG_MOVES]->bytes, &text);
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
