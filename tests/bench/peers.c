#include "bench/peers.h"

#include "support/expect.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { CELLS = 3202 * 3202, LABELS = 1 << 25, BORDER = 255, MOST_NARROW_K = 253, THIN_FROM_K = 64 };

/* A label is a cell times 256, plus the breaks left, plus one. best[] is 0 where unvisited, and
 * BORDER on hard walls too. */
static uint8_t wall[CELLS], best[CELLS];
static uint32_t labels[2][LABELS];

typedef struct {
    uint32_t rows, stride, start, goal, k;
} Board;

typedef struct {
    int length, breaks;
} Row;

typedef int Solver(Board board);

static Board load(int count, sqlite3_value **values) {
    const char *text = (const char *)sqlite3_value_text(values[0]);
    const uint32_t cols = (uint32_t)(strchr(text, '\n') - text);
    const uint32_t rows = (uint32_t)sqlite3_value_bytes(values[0]) / (cols + 1);
    const uint32_t stride = cols + 2;
    uint32_t ends[4] = {1, 1, rows, cols};
    for (int i = 2; i < count; i++) ends[i - 2] = (uint32_t)sqlite3_value_int(values[i]);
    memset(best, BORDER, (size_t)(rows + 2) * stride);
    for (size_t row = 0; row < rows; row++) {
        const char *restrict from = text + row * (cols + 1);
        uint8_t *restrict to = wall + (row + 1) * stride + 1;
        uint8_t *restrict known = best + (row + 1) * stride + 1;
        for (size_t col = 0; col < cols; col++) {
            to[col] = from[col] & 1;
            known[col] = from[col] == 'H' ? BORDER : 0;
        }
    }
    const Board board = {rows, stride, ends[0] * stride + ends[1], ends[2] * stride + ends[3],
                         (uint32_t)sqlite3_value_int(values[1])};
    labels[1][0] = board.start << 8 | (board.k + 1);
    return board;
}

static int layered(Board board) {
    const uint32_t steps[4] = {1, board.stride, -1U, -board.stride};
    const size_t layers = board.k + 2;
    uint8_t *seen = zeros((size_t)(board.rows + 2) * board.stride, layers);
    int answer = -1;
    size_t count = 1;
    for (int length = 1; count && answer < 0; length++) {
        const uint32_t *now = labels[length % 2];
        uint32_t *next = labels[1 - length % 2];
        size_t pushed = 0;
        for (size_t i = 0; i < count; i++) {
            if (now[i] >> 8 == board.goal) answer = length;
            for (size_t step = 0; step < 4; step++) {
                const uint32_t to = (now[i] >> 8) + steps[step];
                const uint32_t left = (now[i] & 255) - wall[to];
                if (best[to] || !left || seen[to * layers + left]) continue;
                seen[to * layers + left] = 1;
                next[pushed++] = to << 8 | left;
            }
        }
        count = pushed;
    }
    free(seen);
    return answer;
}

/* Defines the pruned BFS for one width of labels and budgets. With a large k, it pays to keep only
 * the best of the labels that reach a cell at one length. */
#define DEFINE_PRUNED(name, Label, Budget, BITS)                                                   \
    SPECIALIZED int name(Board board, Budget known[], Label now[], Label next[], bool to_the_end,  \
                         Row *table) {                                                             \
        const uint32_t steps[4] = {1, board.stride, -1U, -board.stride};                           \
        known[board.start] = (Budget)(board.k + 1);                                                \
        now[0] = (Label)board.start << (BITS) | (board.k + 1);                                     \
        int answer = -1;                                                                           \
        size_t count = 1;                                                                          \
        for (int length = 1; count; length++) {                                                    \
            if (answer < 0 && known[board.goal]) answer = length;                                  \
            if (answer > 0 && !to_the_end) break;                                                  \
            size_t pushed = 0;                                                                     \
            for (size_t i = 0; i < count; i++) {                                                   \
                const Label label = now[i];                                                        \
                if (table && !table[label >> (BITS)].length) {                                     \
                    table[label >> (BITS)] =                                                       \
                        (Row){length, (int)board.k + 1 - known[label >> (BITS)]};                  \
                }                                                                                  \
                _Pragma("GCC unroll 4") for (size_t step = 0; step < 4; step++) {                  \
                    const uint32_t to = (uint32_t)(label >> (BITS)) + steps[step];                 \
                    const uint32_t left = (uint32_t)(Budget)label - wall[to];                      \
                    const uint32_t most = known[to];                                               \
                    next[pushed] = (Label)to << (BITS) | left;                                     \
                    pushed += left > most;                                                         \
                    known[to] = (Budget)(left > most ? left : most);                               \
                }                                                                                  \
            }                                                                                      \
            count = board.k < THIN_FROM_K ? pushed : 0;                                            \
            for (size_t i = count; i < pushed; i++) {                                              \
                next[count] = next[i];                                                             \
                count += (Budget)next[i] == known[next[i] >> (BITS)];                              \
            }                                                                                      \
            void *const spent = now;                                                               \
            now = next;                                                                            \
            next = spent;                                                                          \
        }                                                                                          \
        return answer;                                                                             \
    }

DEFINE_PRUNED(pruned_narrow, uint32_t, uint8_t, 8)
DEFINE_PRUNED(pruned_wide, uint64_t, uint16_t, 32)

SPECIALIZED int pruned(Board board, bool to_the_end, Row *table) {
    static uint16_t wide_best[CELLS];
    static uint64_t wide_labels[2][CELLS];
    if (board.k <= MOST_NARROW_K)
        return pruned_narrow(board, best, labels[0], labels[1], to_the_end, table);
    const size_t size = (size_t)(board.rows + 2) * board.stride;
    for (size_t i = 0; i < size; i++) wide_best[i] = best[i] ? UINT16_MAX : 0;
    return pruned_wide(board, wide_best, wide_labels[0], wide_labels[1], to_the_end, table);
}

static int bfs(Board board) { return pruned(board, false, NULL); }

static int whole(Board board) { return pruned(board, true, NULL); }

/* The table is the answer, so it is new memory, as the extension's is. */
static int distances(Board board) {
    Row *table = zeros((size_t)(board.rows + 2) * board.stride, sizeof *table);
    pruned(board, true, table);
    const int length = table[board.goal].length;
    free(table);
    return length;
}

/* Pushes a cell's neighbours: toward the goal onto `now`, the open one or the longer leg last. */
static inline void push_around(Board board, uint32_t label, uint32_t **now, uint32_t **next) {
    const uint32_t cell = label >> 8;
    const int down = (int)(board.goal / board.stride) - (int)(cell / board.stride);
    const int right = (int)(board.goal % board.stride) - (int)(cell % board.stride);
    const uint32_t v = down < 0 ? -board.stride : board.stride;
    const uint32_t h = right < 0 ? -1U : 1;
    const bool vertical =
        wall[cell + v] != wall[cell + h] ? wall[cell + h] : abs(down) > abs(right);
    const uint32_t to[4] = {cell + (vertical ? h : v), cell + (vertical ? v : h), cell - v,
                            cell - h};
    const int toward[4] = {vertical ? right : down, vertical ? down : right, 0, 0};
#pragma GCC unroll 4
    for (size_t i = 0; i < 4; i++) {
        const uint32_t left = (label & 255) - wall[to[i]];
        if (left <= best[to[i]]) continue;
        if (toward[i]) {
            *(*now)++ = to[i] << 8 | left;
        } else {
            *(*next)++ = to[i] << 8 | left;
        }
    }
}

/* A step away from the goal adds 2 to the estimate, so two stacks make the priority queue. */
static int astar(Board board) {
    const int stride = (int)board.stride;
    const int straight = abs((int)board.goal / stride - (int)board.start / stride) +
                         abs((int)board.goal % stride - (int)board.start % stride) + 1;
    uint32_t *now = labels[1] + 1;
    for (int detours = 0; now > labels[1 - detours % 2]; detours++) {
        const uint32_t *bottom = labels[1 - detours % 2];
        uint32_t *next = labels[detours % 2];
        while (now > bottom) {
            const uint32_t label = *--now;
            if ((label & 255) <= best[label >> 8]) continue;
            best[label >> 8] = (uint8_t)label;
            if (label >> 8 == board.goal) return straight + 2 * detours;
            push_around(board, label, &now, &next);
        }
        now = next;
    }
    return -1;
}

static int two_lists(Board board) {
    const uint32_t steps[4] = {1, board.stride, -1U, -board.stride};
    size_t counts[2] = {1, 0};
    labels[0][0] = board.start;
    best[board.start] = 1;
    for (size_t breaks = 0;; breaks++) {
        for (size_t i = 0; i < counts[breaks % 2]; i++) {
            const uint32_t cell = labels[breaks % 2][i];
            if (cell == board.goal) return (int)breaks;
            for (size_t step = 0; step < 4; step++) {
                const uint32_t to = cell + steps[step];
                if (best[to]) continue;
                const size_t list = (breaks + wall[to]) % 2;
                best[to] = 1;
                labels[list][counts[list]++] = to;
            }
        }
        counts[breaks % 2] = 0;
    }
}

/* As textbooks have it: a table of breaks, and a deque that takes open cells at its front. */
static int zero_one(Board board) {
    static uint32_t breaks[CELLS];
    const uint32_t steps[4] = {1, board.stride, -1U, -board.stride};
    uint32_t *const deque = labels[0];
    size_t front = LABELS / 2;
    size_t back = front;
    memset(breaks, 0xFF, (size_t)(board.rows + 2) * board.stride * sizeof *breaks);
    breaks[board.start] = 0;
    for (uint32_t cell = board.start; cell != board.goal; cell = deque[front++]) {
        for (size_t step = 0; step < 4; step++) {
            const uint32_t to = cell + steps[step];
            if (best[to] == BORDER || breaks[cell] + wall[to] >= breaks[to]) continue;
            breaks[to] = breaks[cell] + wall[to];
            deque[wall[to] ? back++ : --front] = to;
        }
    }
    return (int)breaks[board.goal];
}

static void call_peer(sqlite3_context *context, int count, sqlite3_value **values) {
    Solver *const *solver = sqlite3_user_data(context);
    sqlite3_result_int(context, (*solver)(load(count, values)));
}

void register_peers(sqlite3 *db) {
    static struct {
        const char *name;
        Solver *solver;
    } peers[] = {{"peer_layered", layered},     {"peer_bfs", bfs},
                 {"peer_astar", astar},         {"peer_whole", whole},
                 {"peer_distances", distances}, {"peer_zero_one", zero_one},
                 {"peer_two_lists", two_lists}};
    for (size_t i = 0; i < COUNT(peers); i++) {
        sqlite3_create_function(db, peers[i].name, -1, SQLITE_UTF8, &peers[i].solver, call_peer,
                                NULL, NULL);
    }
}
