/* A solution to problem 14442 as students write it. Each macro below gives it one of their faults.
 * With -DPROBLEM=2206 or 2178 it solves that problem. */
#include <stdio.h>
#include <stdlib.h>

#ifndef PROBLEM
#define PROBLEM 14442
#endif

#ifdef LAYER_SHORT
enum { LAYERS = 10 };
#else
enum { LAYERS = 11 };
#endif

#ifdef ROW_SHORT
enum { ROWS = 1000 }; /* but they count from 1 */
#else
enum { ROWS = 1001 };
#endif

#ifdef SMALL_QUEUE
enum { QUEUE_SIZE = 1000 * 1000 };
#else
enum { QUEUE_SIZE = 12 * 1000 * 1000 };
#endif

typedef struct {
    short row, col, breaks;
#ifdef SHORT_LENGTH
    unsigned short length;
#else
    int length;
#endif
} State;

/* What lies after an array is up to the compiler. Here it is the grid, as it often is. */
static struct {
    char visited[ROWS * 1001 * LAYERS];
    char grid[1001][1002];
} world;

static State *queue;
static int rows, cols, k = PROBLEM == 2206, first, end;

static char *mark_of(State state) {
#if defined(ONE_MARK)
    state.breaks = 0;
#elif defined(TWO_MARKS)
    state.breaks = state.breaks > 0;
#endif
    return (char *)&world + ((size_t)state.row * 1001 + (size_t)state.col) * LAYERS + state.breaks;
}

static void visit(State to) {
    if (to.row < 1 || to.row > rows || to.col < 1 || to.col > cols) return;
    const int wall = world.grid[to.row][to.col] == (PROBLEM == 2178 ? '0' : '1');
    to.breaks = (short)(to.breaks + wall);
#if defined(K_TOO_LOW)
    if (wall && to.breaks >= k) return;
#elif defined(K_TOO_HIGH)
    if (to.breaks > k + 1 || to.breaks >= LAYERS) return;
#else
    if (to.breaks > k) return;
#endif
    if (*mark_of(to)) return;
#if defined(WALLS_UNMARKED)
    *mark_of(to) = !wall;
#elif !defined(MARK_ON_REMOVAL)
    *mark_of(to) = 1;
#endif
    if (end == QUEUE_SIZE) abort(); /* in place of what an overrun would do */
    queue[end++] = to;
}

static int solve(void) {
    static const short downs[] = {1, 0, -1, 0};
    static const short rights[] = {0, 1, 0, -1};
    visit((State){1, 1, 0, 1});
    while (first < end) {
#ifdef DEPTH_FIRST
        const State from = queue[--end];
#else
        const State from = queue[first++];
#endif
#ifdef MARK_ON_REMOVAL
        *mark_of(from) = 1;
#endif
#ifndef GOAL_ON_ENTRY
        if (from.row == rows && from.col == cols) return from.length;
#endif
        for (int move = 0; move < 4; move++) {
#if defined(NO_UP)
            if (downs[move] < 0) continue;
#elif defined(NO_LEFT)
            if (rights[move] < 0) continue;
#endif
            State to = {(short)(from.row + downs[move]), (short)(from.col + rights[move]),
                        from.breaks, from.length};
            to.length++;
#ifdef GOAL_ON_ENTRY
            if (to.row == rows && to.col == cols) return to.length;
#endif
            visit(to);
        }
    }
    return -1;
}

static int read_number(void) {
    char word[16];
    return scanf("%15s", word) == 1 ? (int)strtol(word, NULL, 10) : 0;
}

int main(void) {
    rows = read_number();
    cols = read_number();
    if (PROBLEM == 14442) k = read_number();
    for (int row = 1; row <= rows; row++) {
        if (scanf("%1000s", &world.grid[row][1]) != 1) return 1;
    }
    queue = malloc(QUEUE_SIZE * sizeof *queue);
    if (!queue) return 1;
    printf("%d\n", solve());
    free(queue);
    return 0;
}
