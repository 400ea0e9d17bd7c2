#include "support/dijkstra.h"

#include "support/expect.h"

static const int downs[] = {1, 0, 0, -1, 1, 1, -1, -1};
static const int rights[] = {0, -1, 1, 0, -1, 1, -1, 1};

static int cell_at(const Level *level, int row, int col) {
    const bool inside = row >= 0 && row < level->rows && col >= 0 && col < level->cols;
    return inside && level->squares[row * level->cols + col].strength != HARD_WALL
               ? row * level->cols + col
               : MISSING;
}

int step_breaks(const Level *level, int to, int move) {
    if (!level->rooms) return level->squares[to].strength;
    const int from = to - downs[move] * level->cols - rights[move];
    return level->squares[from < to ? from : to].sides[rights[move] != 0];
}

int level_step(const Level *level, int from, int move) {
    const int to =
        cell_at(level, from / level->cols + downs[move], from % level->cols + rights[move]);
    if (to == MISSING || step_breaks(level, to, move) == HARD_WALL) return MISSING;
    if (move < 4) return to;
    const int walls = (level->squares[from + rights[move]].strength > 0) +
                      (level->squares[to - rights[move]].strength > 0);
    return walls <= level->corners ? to : MISSING;
}

Exact step_length(const Level *level, int to, int move) {
    const int cost = level->squares[to].cost;
    return level->octile && move >= 4 ? (Exact){0, cost} : (Exact){cost, 0};
}

static bool is_shorter(Exact x, Exact y) {
    const int64_t a = x.a - y.a;
    const int64_t b = y.b - x.b;
    return y.a < 0 || a * llabs(a) < 2 * b * llabs(b);
}

typedef struct {
    Exact length;
    int cell, breaks;
} Entry;

typedef struct {
    Field field;
    Entry *heap;
    size_t count;
} Search;

static void offer(Search *search, Entry entry) {
    if (entry.breaks > search->field.most_breaks) return;
    Exact *known = &search->field.lengths[field_state(&search->field, entry.cell, entry.breaks)];
    if (!is_shorter(entry.length, *known)) return;
    *known = entry.length;
    size_t i = search->count++;
    for (; i && is_shorter(entry.length, search->heap[(i - 1) / 2].length); i = (i - 1) / 2)
        search->heap[i] = search->heap[(i - 1) / 2];
    search->heap[i] = entry;
}

static Entry take_shortest(Search *search) {
    Entry *heap = search->heap;
    const Entry top = heap[0];
    const Entry last = heap[--search->count];
    size_t i = 0;
    for (size_t child = 1; child < search->count; i = child, child = 2 * i + 1) {
        child += is_shorter(heap[child + 1].length, heap[child].length);
        if (!is_shorter(heap[child].length, last.length)) break;
        heap[i] = heap[child];
    }
    heap[i] = last;
    return top;
}

static void expand(const Level *level, Search *search, Entry entry, bool forward) {
    offer(search, (Entry){entry.length, entry.cell, entry.breaks + 1});
    for (int move = 0; move < level->moves; move++) {
        const int other = forward ? level_step(level, entry.cell, move)
                                  : cell_at(level, entry.cell / level->cols - downs[move],
                                            entry.cell % level->cols - rights[move]);
        if (other == MISSING || (!forward && level_step(level, other, move) != entry.cell))
            continue;
        const int entered = forward ? other : entry.cell;
        offer(search, (Entry){exact_plus(entry.length, step_length(level, entered, move)), other,
                              entry.breaks + step_breaks(level, entered, move)});
    }
}

static Field find_field(const Level *level, bool forward) {
    const int cells = level->rows * level->cols;
    int64_t all_walls = 0;
    for (const Square *square = level->squares; square < level->squares + cells; square++)
        all_walls +=
            square->strength % HARD_WALL + (square->sides[0] == 1) + (square->sides[1] == 1);
    Search search = {.field.most_breaks = (int)min_int64(level->k, all_walls)};
    const size_t states = field_state(&search.field, cells, 0);
    search.field.lengths = zeros(states, sizeof(Exact));
    search.heap = zeros(states * (size_t)(level->moves + 1), sizeof(Entry));
    for (size_t i = 0; i < states; i++) search.field.lengths[i].a = -1;
    for (int i = 0; i < cells; i++) {
        if (forward ? i == level->start
                    : level->squares[i].goal && level->squares[i].strength != HARD_WALL)
            offer(&search, (Entry){.cell = i});
    }
    while (search.count) {
        const Entry entry = take_shortest(&search);
        if (exact_same(entry.length, field_at(&search.field, entry.cell, entry.breaks)))
            expand(level, &search, entry, forward);
    }
    free(search.heap);
    return search.field;
}

Field field_from_start(const Level *level) { return find_field(level, true); }
Field field_to_goals(const Level *level) { return find_field(level, false); }
