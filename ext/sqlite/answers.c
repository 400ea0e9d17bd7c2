#include "sqlite/answers.h"

#include "puzzle/route.h"
#include "wallbreak.h"
#include "write/write.h"

#ifdef __clang__
#define COMPILER "clang " __clang_version__
#elif defined(__GNUC__)
#define COMPILER "gcc " __VERSION__
#else
#define COMPILER "unknown"
#endif

void answer_length(Call *call, sqlite3_context *result) {
    Answer answer;
    if (call_search(call, WANT_LENGTH, &answer) && answer.path.cost.length) {
        give_length(call, result, answer.path.cost.length);
    } else {
        sqlite3_result_int(result, -1);
    }
    answer_release(&call->context, &answer);
}

void answer_moves(Call *call, sqlite3_context *result) {
    Answer answer;
    Path *path = &answer.path;
    if (call_search(call, WANT_PATH, &answer) && path->moves) {
        Buffer text = {path_spell(&call->context, path), path->move_count, path->move_count + 1};
        path->moves = NULL;
        give_text(call, result, &text);
    }
    answer_release(&call->context, &answer);
}

void answer_min_breaks(Call *call, sqlite3_context *result) {
    Answer answer;
    if (call_search(call, WANT_FEWEST_BREAKS, &answer) && answer.fewest_breaks != MISSING)
        sqlite3_result_int64(result, answer.fewest_breaks);
    answer_release(&call->context, &answer);
}

void answer_count(Call *call, sqlite3_context *result) {
    Answer answer;
    if (call_search(call, WANT_COUNT, &answer)) sqlite3_result_int64(result, answer.count);
    answer_release(&call->context, &answer);
}

static void answer_picture(Call *call, sqlite3_context *result,
                           bool (*draw)(Context *, const Puzzle *, const Path *, Buffer *)) {
    Answer answer;
    Buffer text = {0};
    if (call_search(call, WANT_PATH, &answer))
        draw(&call->context, &call->puzzle, &answer.path, &text);
    answer_release(&call->context, &answer);
    give_text(call, result, &text);
}

void answer_draw(Call *call, sqlite3_context *result) {
    answer_picture(call, result, write_drawing);
}

void answer_svg(Call *call, sqlite3_context *result) { answer_picture(call, result, write_svg); }

void answer_grid_svg(Call *call, sqlite3_context *result) {
    Buffer text = {0};
    write_grid_svg(&call->context, &call->puzzle, &text);
    give_text(call, result, &text);
}

void answer_route_svg(Call *call, sqlite3_context *result) {
    Context *context = &call->context;
    Route route;
    Answer best;
    Buffer text = {0};
    route_follow(context, &call->puzzle, call->given[ARG_MOVES]->bytes, &route);
    if (call_search(call, WANT_PATH, &best))
        write_route_svg(context, &call->puzzle, &route, &best.path, &text);
    context_release(context, route.path.moves);
    answer_release(context, &best);
    give_text(call, result, &text);
}

void answer_distances_svg(Call *call, sqlite3_context *result) {
    Answer answer;
    Buffer text = {0};
    if (call_search(call, WANT_DISTANCES, &answer))
        write_distances_svg(&call->context, &call->puzzle, &answer.table, &text);
    answer_release(&call->context, &answer);
    give_text(call, result, &text);
}

void answer_grid(Call *call, sqlite3_context *result) {
    Buffer text = {0};
    write_canonical(&call->context, &call->puzzle, &text);
    give_text(call, result, &text);
}

void answer_puzzle(Call *call, sqlite3_context *result) {
    Buffer bytes = {0};
    write_packed(&call->context, &call->puzzle, &bytes);
    give_blob(call, result, &bytes);
}

void answer_info(Call *call, sqlite3_context *result) {
    Buffer text = {0};
    write_info(&call->context, &call->puzzle, &text);
    give_text(call, result, &text);
}

void answer_route_error(Call *call, sqlite3_context *result) {
    Context *context = &call->context;
    Route route;
    Buffer text = {0};
    route_follow(context, &call->puzzle, call->given[ARG_MOVES]->bytes, &route);
    context_release(context, route.path.moves);
    fault_describe(context, &call->puzzle, route.fault, &text);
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
