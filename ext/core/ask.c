/* Map and Question -> Result. Each question is a line of the table below. */
#include "core/core.h"

#include "core/advice.h"
#include "core/grade.h"
#include "core/question.h"
#include "core/set.h"
#include "core/sniff.h"
#include "search/search.h"
#include "write/write.h"

static const struct {
    uint32_t needs;
    Want want; /* 0 if it takes no search, or several */
} QUESTIONS[ASKS] = {
    [ASK_LENGTH] = {NEEDS_ALL, WANT_LENGTH},
    [ASK_MOVES] = {NEEDS_ALL, WANT_PATH},
    [ASK_MIN_BREAKS] = {NEEDS_ENDS, WANT_FEWEST_BREAKS},
    [ASK_COUNT] = {NEEDS_ALL, WANT_COUNT},
    [ASK_ROUTE_ERROR] = {NEEDS_ALL, 0},
    [ASK_DRAW] = {NEEDS_ALL, WANT_PATH},
    [ASK_SVG] = {NEEDS_ALL, WANT_PATH},
    [ASK_ROUTE_SVG] = {NEEDS_ALL, WANT_PATH},
    [ASK_DISTANCES_SVG] = {NEEDS_K | NEEDS_START, WANT_DISTANCES},
    [ASK_SCORE] = {NEEDS_ALL, 0},
    [ASK_GRADE] = {NEEDS_ALL, 0},
    [ASK_PATH] = {NEEDS_ALL, WANT_PATH},
    [ASK_TRADEOFF] = {NEEDS_ALL, WANT_FRONT},
    [ASK_DISTANCES] = {NEEDS_K | NEEDS_START, WANT_DISTANCES},
    [ASK_FLOW] = {NEEDS_K | NEEDS_GOAL, WANT_FLOW},
    [ASK_BEST_CELLS] = {NEEDS_ALL, WANT_BEST_CELLS},
    [ASK_SHORTCUTS] = {NEEDS_ALL, WANT_SHORTCUTS},
    [ASK_ERROR] = {NEEDS_ALL, 0},
};

/* The letters take the place of the moves. */
static Value moves_value(Context *context, Path *path, Result *result) {
    if (!path->moves) return NULL_VALUE;
    result->bytes = (Buffer){path_spell(context, path), path->move_count, path->move_count + 1};
    path->moves = NULL;
    return value_of_bytes(context, VALUE_TEXT, &result->bytes);
}

/* Makes only the cheapest searches that give the parts which are wanted. */
static void find_score(Context *context, Query query, uint32_t parts, Answer *answer,
                       Result *result) {
    query.want = parts >> SCORE_MOVES & 1    ? WANT_PATH
                 : parts >> SCORE_BREAKS & 1 ? WANT_COST
                                             : WANT_LENGTH;
    if ((query.want != WANT_LENGTH || parts >> SCORE_LENGTH & 1) && !search(context, query, answer))
        return;
    const Cost cost = answer->path.cost;
    result->values[SCORE_LENGTH] =
        cost.length ? length_value(query.puzzle.rules, cost.length, 0) : NULL_VALUE;
    result->values[SCORE_BREAKS] = cost.length ? integer_value(cost.breaks) : NULL_VALUE;
    result->values[SCORE_MOVES] = moves_value(context, &answer->path, result);
    if (query.want != WANT_LENGTH && cost.length && !cost.breaks) query.notes->fewest_breaks = 0;
    Answer fewest = {.fewest_breaks = MISSING};
    query.want = WANT_FEWEST_BREAKS;
    if (parts >> SCORE_MIN_BREAKS & 1) search(context, query, &fewest);
    result->values[SCORE_MIN_BREAKS] = count_value(fewest.fewest_breaks);
}

static void write_about_route(Context *context, const Question *question, Answer *answer,
                              Result *result) {
    if (!question_has(context, question, ARG_MOVES)) return;
    Route route;
    route_follow(context, &result->puzzle, question->given[ARG_MOVES]->bytes, &route);
    if (route.claims_no_path && question->ask == ASK_ROUTE_ERROR)
        search(context, (Query){result->puzzle, .want = WANT_LENGTH}, answer);
    route_settle_claim(&route, answer->path.cost.length);
    if (context_ok(context) && question->ask == ASK_ROUTE_SVG) {
        write_route_svg(context, &result->puzzle, &route, &answer->path, &result->bytes);
    } else {
        fault_describe(context, &result->puzzle, route.fault, &result->bytes);
    }
    context_release(context, route.path.moves);
}

static Value find_value(Context *context, const Map *map, const Question *question, Answer *answer,
                        Result *result) {
    const Puzzle *puzzle = &result->puzzle;
    Buffer *bytes = &result->bytes;
    ValueType type = question->ask == ASK_PUZZLE ? VALUE_BLOB : VALUE_TEXT;
    switch (question->ask) {
    case ASK_LENGTH:
        return answer->path.cost.length ? length_value(puzzle->rules, answer->path.cost.length, 0)
                                        : integer_value(-1);
    case ASK_MOVES: return moves_value(context, &answer->path, result);
    case ASK_MIN_BREAKS: return count_value(answer->fewest_breaks);
    case ASK_COUNT: return integer_value(answer->count);
    case ASK_GRID: write_canonical(context, puzzle, bytes); break;
    case ASK_PUZZLE: write_packed(context, puzzle, bytes); break;
    case ASK_INFO: write_info(context, puzzle, bytes); break;
    case ASK_SET: type = make_edited(context, map, question, bytes); break;
    case ASK_DRAW: write_drawing(context, puzzle, &answer->path, bytes); break;
    case ASK_SVG: write_svg(context, puzzle, &answer->path, bytes); break;
    case ASK_GRID_SVG: write_grid_svg(context, puzzle, bytes); break;
    case ASK_DISTANCES_SVG: write_distances_svg(context, puzzle, &answer->table, bytes); break;
    case ASK_ROUTE_ERROR:
    case ASK_ROUTE_SVG: write_about_route(context, question, answer, result); break;
    default: break;
    }
    return bytes->size ? value_of_bytes(context, type, bytes) : NULL_VALUE;
}

static bool ask_once(Context *context, const Map *map, const Question *question, Result *result) {
    result->puzzle = map->puzzle;
    puzzle_disown(&result->puzzle);
    if (!question_apply(context, question, QUESTIONS[question->ask].needs, &result->puzzle)) {
        /* An image that has no good ends by the pixel may be the picture of a maze. */
        if (map->puzzle.appearance == APPEARS_AS_PIXELS && !gives_ends(question) &&
            !is_reading(&map->puzzle) && question->given[ARG_GRID])
            advise_reading(context, question->given[ARG_GRID]->bytes);
        return false;
    }
    const Length limit =
        question->limit > 0 ? length_up_to(result->puzzle.rules, question->limit) : ANY_LENGTH;
    const Query query = {result->puzzle, QUESTIONS[question->ask].want, &NO_NOTES,
                         .limit = limit == ANY_LENGTH ? 0 : limit};
    Answer answer = {0};
    if (question->ask == ASK_SCORE) {
        find_score(context, query, question->parts, &answer, result);
    } else if (question->ask == ASK_GRADE) {
        find_grade(context, question, result);
    } else if (!query.want || search(context, query, &answer)) {
        result->values[0] = find_value(context, map, question, &answer, result);
    }
    result->path = answer.path;
    result->front = answer.front;
    result->table = answer.table;
    result->first_moves = answer.first_moves;
    return context_ok(context);
}

/* Asks for the array's table, whose one end is the question's row and column. */
static bool ask_for_array(Context *context, const Map *map, const Question *question,
                          Result *result) {
    if (!question_has(context, question, ARG_NAME)) return false;
    const Value name = *question->given[ARG_NAME];
    const bool distances = value_is_word(name, "distances");
    const bool moves = value_is_word(name, "moves");
    if (!distances && !moves && !value_is_word(name, "flow"))
        return context_fail(context, "name must be 'distances', 'flow' or 'moves'");
    Question table = *question;
    table.ask = distances ? ASK_DISTANCES : ASK_FLOW;
    table.given[distances ? ARG_START_ROW : ARG_GOAL_ROW] = question->given[ARG_ROW];
    table.given[distances ? ARG_START_COL : ARG_GOAL_COL] = question->given[ARG_COL];
    if (!ask_once(context, map, &table, result)) return false;
    if (moves) {
        write_move_array(context, &result->puzzle, &result->first_moves, &result->bytes);
    } else {
        write_length_array(context, &result->puzzle, &result->table, &result->bytes);
    }
    result->values[0] = value_of_bytes(context, VALUE_BLOB, &result->bytes);
    return context_ok(context);
}

bool ask(Context *context, const Map *map, const Question *question, Result *result) {
    result_begin(result);
    return (question->ask == ASK_ARRAY ? ask_for_array : ask_once)(context, map, question, result);
}

void result_release(Context *context, Result *result) {
    context_release(context, result->bytes.bytes);
    context_release(context, result->path.moves);
    context_release(context, result->front.bytes);
    if (result->table.pages) paged_close(context, &result->table);
    if (result->first_moves.pages) paged_close(context, &result->first_moves);
}
