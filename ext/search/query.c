#include "search/query.h"

bool answer_add_arrival(Context *context, const Query *query, Answer *answer, Cost cost) {
    assert(cost.length > 0 && cost.breaks >= 0 &&
           (cost.breaks <= query->puzzle.rules.k || query->ignores_k));
    const Cost last = answer->path.cost;
    if (last.length && cost.breaks >= last.breaks) return false;
    assert(cost.length > last.length);
    answer->path.cost = cost;
    if (query->want == WANT_FRONT && !buffer_append(context, &answer->front, &cost, sizeof cost))
        return true;
    return ends_search(query, cost.breaks);
}

void answer_reverse_front(Answer *answer) {
    Cost *costs = answer->front.bytes;
    for (size_t low = 0, high = answer->front.size / sizeof *costs; low + 1 < high; low++, high--) {
        const Cost first = costs[low];
        costs[low] = costs[high - 1];
        costs[high - 1] = first;
    }
}

Move *answer_allocate_moves(Context *context, Answer *answer, size_t count) {
    assert(answer->path.cost.length && !answer->path.moves);
    answer->path.move_count = count;
    return answer->path.moves = context_allocate(context, count + 1);
}

void answer_release(Context *context, Answer *answer) {
    context_release(context, answer->path.moves);
    context_release(context, answer->front.bytes);
    if (answer->table.pages) paged_close(context, &answer->table);
    if (answer->first_moves.pages) paged_close(context, &answer->first_moves);
}

static int64_t mean_strength(const Grid *grid) {
    enum { SAMPLES = 64 };
    int64_t sum = 0;
    int64_t walls = 0;
    for (size_t i = 0; i < SAMPLES && grid->strengths; i++) {
        sum += grid_strength(grid, grid_sample(grid, i));
        walls += grid_wall(grid, grid_sample(grid, i));
    }
    return walls ? sum / walls : 1;
}

bool k_is_ample(const Query *query) {
    const Grid *grid = &query->puzzle.grid;
    const int64_t sides = grid->rows + grid->cols;
    const int64_t k = query->puzzle.rules.k;
    return query->want != WANT_FRONT && k > sides && k > sides * mean_strength(grid);
}
