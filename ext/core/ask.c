/* Map and Question -> Result. Each question is a line of the table below. */
#include "core/core.h"

#include "core/advice.h"
#include "core/grade.h"
#include "core/making.h"
#include "core/question.h"
#include "core/sniff.h"
#include "core/sniff_row.h"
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

static Value value_of_bytes(Context *context, ValueType type, Buffer *bytes) {
    if (type == VALUE_TEXT && !buffer_append(context, bytes, "", 1)) return NULL_VALUE;
    return (Value){type, .bytes = span_of(bytes->bytes, bytes->size - (type == VALUE_TEXT))};
}

/* The letters take the place of the moves. */
static Value moves_value(Context *context, Result *result) {
    Path *path = &result->answer.path;
    if (!path->moves) return NULL_VALUE;
    result->bytes = (Buffer){path_spell(context, path), path->move_count, path->move_count + 1};
    path->moves = NULL;
    return value_of_bytes(context, VALUE_TEXT, &result->bytes);
}

/* Makes only the cheapest searches that give the parts which are wanted. */
static void find_score(Context *context, Query query, uint32_t parts, Result *result) {
    query.want = parts >> SCORE_MOVES & 1    ? WANT_PATH
                 : parts >> SCORE_BREAKS & 1 ? WANT_COST
                                             : WANT_LENGTH;
    if ((query.want != WANT_LENGTH || parts >> SCORE_LENGTH & 1) &&
        !search(context, query, &result->answer))
        return;
    const Cost cost = result->answer.path.cost;
    result->values[SCORE_LENGTH] =
        cost.length ? length_value(query.puzzle.rules, cost.length, 0) : NULL_VALUE;
    result->values[SCORE_BREAKS] = cost.length ? integer_value(cost.breaks) : NULL_VALUE;
    result->values[SCORE_MOVES] = moves_value(context, result);
    if (query.want != WANT_LENGTH && cost.length && !cost.breaks) query.notes->fewest_breaks = 0;
    Answer fewest = {.fewest_breaks = MISSING};
    query.want = WANT_FEWEST_BREAKS;
    if (parts >> SCORE_MIN_BREAKS & 1) search(context, query, &fewest);
    result->values[SCORE_MIN_BREAKS] = count_value(fewest.fewest_breaks);
}

static void write_about_route(Context *context, const Question *question, Result *result) {
    Route route;
    route_follow(context, &result->puzzle, question->given[ARG_MOVES]->bytes, &route);
    if (context_ok(context) && question->ask == ASK_ROUTE_SVG) {
        write_route_svg(context, &result->puzzle, &route, &result->answer.path, &result->bytes);
    } else {
        fault_describe(context, &result->puzzle, route.fault, &result->bytes);
    }
    context_release(context, route.path.moves);
}

static Value find_value(Context *context, const Map *map, const Question *question,
                        Result *result) {
    const Puzzle *puzzle = &result->puzzle;
    const Answer *answer = &result->answer;
    Buffer *bytes = &result->bytes;
    ValueType type = question->ask == ASK_PUZZLE ? VALUE_BLOB : VALUE_TEXT;
    switch (question->ask) {
    case ASK_LENGTH:
        return answer->path.cost.length ? length_value(puzzle->rules, answer->path.cost.length, 0)
                                        : integer_value(-1);
    case ASK_MOVES: return moves_value(context, result);
    case ASK_MIN_BREAKS: return count_value(answer->fewest_breaks);
    case ASK_COUNT: return integer_value(answer->count);
    case ASK_GRID: write_canonical(context, puzzle, bytes); break;
    case ASK_PUZZLE: write_packed(context, puzzle, bytes); break;
    case ASK_INFO: write_info(context, puzzle, bytes); break;
    case ASK_SET: type = make_edited(context, map, question, bytes); break;
    case ASK_RANDOM: make_random(context, question, bytes); break;
    case ASK_MAZE: make_maze(context, question, bytes); break;
    case ASK_DRAW: write_drawing(context, puzzle, &answer->path, bytes); break;
    case ASK_SVG: write_svg(context, puzzle, &answer->path, bytes); break;
    case ASK_GRID_SVG: write_grid_svg(context, puzzle, bytes); break;
    case ASK_DISTANCES_SVG: write_distances_svg(context, puzzle, &answer->table, bytes); break;
    case ASK_ROUTE_ERROR:
    case ASK_ROUTE_SVG: write_about_route(context, question, result); break;
    default: break;
    }
    return bytes->size ? value_of_bytes(context, type, bytes) : NULL_VALUE;
}

bool ask(Context *context, const Map *map, const Question *question, Result *result) {
    result->bytes = (Buffer){0};
    result->answer = (Answer){0};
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
    if (question->ask == ASK_SCORE) {
        find_score(context, query, question->parts, result);
    } else if (question->ask == ASK_SNIFF) {
        find_sniff_row(context, question, result);
    } else if (question->ask == ASK_GRADE) {
        find_grade(context, question, result);
    } else if (!query.want || search(context, query, &result->answer)) {
        result->values[0] = find_value(context, map, question, result);
    }
    return context_ok(context);
}

void result_release(Context *context, Result *result) {
    context_release(context, result->bytes.bytes);
    answer_release(context, &result->answer);
}
