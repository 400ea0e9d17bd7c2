#include "core/grade.h"

#include "search/mistake.h"
#include "search/search.h"

static Value verdict_of(const Route *route, Length best) {
    static const char *const faults[] = {
        [FAULT_NO_MOVE] = "unreadable",     [FAULT_OFF_GRID] = "outside",
        [FAULT_HARD_WALL] = "hard_wall",    [FAULT_CORNER] = "corner",
        [FAULT_NO_BREAK_LEFT] = "no_break", [FAULT_OFF_GOAL] = "unfinished",
        [FAULT_GAVE_UP] = "gave_up"};
    return text_value(route->fault.kind             ? faults[route->fault.kind]
                      : route->claims_no_path       ? "no_path"
                      : route->legal.length == best ? "best"
                                                    : "longer");
}

static Want search_for_grade(uint32_t parts, const Route *route) {
    if (parts >> GRADE_MISTAKE & 1) return WANT_PATH;
    if (route->claims_no_path) return WANT_LENGTH;
    return parts >> GRADE_BEST & 1 || (parts >> GRADE_VERDICT & 1 && !route->fault.kind)
               ? WANT_LENGTH
               : 0;
}

void find_grade(Context *context, const Question *question, Result *result) {
    const Puzzle *puzzle = &result->puzzle;
    const Value *given = question->given[ARG_ROUTE];
    Answer answer = {0};
    const Path *best = &answer.path;
    Value *values = result->values;
    Route route;
    route_follow(context, puzzle, given ? given->bytes : span_of_string("?"), &route);
    const Want want = search_for_grade(question->parts, &route);
    if (want && context_ok(context)) search(context, (Query){*puzzle, .want = want}, &answer);
    if (context_ok(context) && length_check(context, puzzle->rules, route.legal.length)) {
        route_settle_claim(&route, best->cost.length);
        values[GRADE_VERDICT] = verdict_of(&route, best->cost.length);
        values[GRADE_LENGTH] =
            route.claims_no_path ? NULL_VALUE : length_value(puzzle->rules, route.legal.length, 0);
        values[GRADE_BREAKS] =
            route.claims_no_path ? NULL_VALUE : integer_value(route.legal.breaks);
        values[GRADE_BEST] =
            best->cost.length ? length_value(puzzle->rules, best->cost.length, 0) : NULL_VALUE;
        values[GRADE_MISTAKE] =
            count_value(best->moves ? first_mistake(context, puzzle, &route, best) : MISSING);
        values[GRADE_FAULT] = count_value(route_is_legal(&route) ? MISSING : route.fault.number);
        if (given && question->parts >> GRADE_ERROR & 1)
            fault_describe(context, puzzle, route.fault, &result->bytes);
        values[GRADE_ERROR] =
            !given ? text_value("wallbreak_route_error: moves is NULL")
            : result->bytes.size
                ? (Value){VALUE_TEXT, .bytes = span_of(result->bytes.bytes, result->bytes.size)}
                : NULL_VALUE;
    }
    answer_release(context, &answer);
    context_release(context, route.path.moves);
}
