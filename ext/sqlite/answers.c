#include "sqlite/answers.h"

#include "puzzle/route.h"
#include "search/questions.h"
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

void answer_length(Call *call, sqlite3_context *result) {
    int32_t length = 0;
    if (search_length(&call->context, &call->puzzle, USUAL_PLAN, &length)) {
        sqlite3_result_int(result, length ? length : -1);
    }
}

void answer_moves(Call *call, sqlite3_context *result) {
    Path path;
    if (!search_path(&call->context, &call->puzzle, USUAL_PLAN, &path) || !path.moves) return;
    Buffer text = {path_spell(&call->context, &path), path_move_count(&path),
                   (size_t)path.cost.length};
    give_text(call, result, &text);
}

void answer_min_breaks(Call *call, sqlite3_context *result) {
    int32_t breaks = 0;
    if (search_min_breaks(&call->context, &call->puzzle, &breaks) && breaks != MISSING)
        sqlite3_result_int(result, breaks);
}

void answer_count(Call *call, sqlite3_context *result) {
    int64_t count = 0;
    if (count_shortest_paths(&call->context, &call->puzzle, USUAL_PLAN, &count))
        sqlite3_result_int64(result, count);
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

void answer_route_svg(Call *call, sqlite3_context *result) {
    Context *context = &call->context;
    Route route;
    Path best = {{0, 0}, NULL};
    Buffer text = {0};
    if (route_follow(context, &call->puzzle, call->given[ARG_MOVES]->bytes, &route) &&
        search_path(context, &call->puzzle, USUAL_PLAN, &best)) {
        write_route_svg(context, &call->puzzle, &route, &best, &text);
    }
    context_release(context, route.path.moves);
    context_release(context, best.moves);
    give_text(call, result, &text);
}

void answer_distances_svg(Call *call, sqlite3_context *result) {
    Distances *distances = search_distances(&call->context, &call->puzzle, USUAL_PLAN);
    if (!distances) return;
    Buffer text = {0};
    write_distances_svg(&call->context, &call->puzzle, distances, &text);
    context_release(&call->context, distances);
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
