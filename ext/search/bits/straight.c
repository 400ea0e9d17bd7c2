/* The best of the paths with no detour. It turns the rectangle between the ends so that the goal is
 * at the top left. Layer b has a bit for each cell from which a straight path reaches the goal
 * with at most b breaks, the cell's own wall included.
 *
 * Why it is exact: the first layer that holds the start has the fewest breaks, and a walk that
 * takes the first move that stays within the layers can always go on. */
#include "search/bits/straight.h"

/* A layer takes 1/7 of a byte a cell. */
enum { STRAIGHT_LAYERS = 32 };

typedef struct {
    const Puzzle *puzzle;
    Cell way;     /* from the goal towards the start: 1 or -1 each */
    Cell size;    /* in cells */
    size_t words; /* of a row, each with one window */
    uint64_t
        *layers[STRAIGHT_LAYERS]; /* each has a row before its first, that leads into the goal */
} Rectangle;

static inline uint64_t turned_window(const Rectangle *rectangle, const uint8_t *plane, int32_t row,
                                     size_t word) {
    const Grid *grid = &rectangle->puzzle->grid;
    const Cell goal = rectangle->puzzle->goal;
    const int32_t along = (int32_t)word * WINDOW;
    row = goal.row + rectangle->way.row * row;
    if (rectangle->way.col > 0) return grid_window(grid, plane, row, goal.col + along);
    return reverse_window(grid_window(grid, plane, row, goal.col - along - (WINDOW - 1)));
}

/* The cells of a word whose neighbour above or to the left is in a layer. */
static inline uint64_t next_to_layer(const Rectangle *rectangle, const uint64_t *layer, int32_t row,
                                     size_t word) {
    const uint64_t *at = layer + (size_t)(row + 1) * rectangle->words + word;
    return (*(at - rectangle->words) | *at << 1 | (word ? at[-1] >> (WINDOW - 1) : 0)) &
           low_bits(WINDOW);
}

/* Which of these walls a path can enter with so many breaks. */
static inline uint64_t breakable(const Rectangle *rectangle, uint64_t walls, size_t breaks,
                                 int32_t row, size_t word) {
    const Puzzle *puzzle = rectangle->puzzle;
    if (puzzle->grid.hard) walls &= ~turned_window(rectangle, puzzle->grid.hard, row, word);
    walls &= next_to_layer(rectangle, rectangle->layers[breaks - 1], row, word);
    for (uint64_t left = puzzle->grid.strengths ? walls : 0; left; left &= left - 1) {
        const uint32_t bit = lowest_bit(left);
        const int32_t along = (int32_t)(word * WINDOW + bit);
        const Cell cell = {puzzle->goal.row + rectangle->way.row * row,
                           puzzle->goal.col + rectangle->way.col * along};
        const size_t strength =
            along < rectangle->size.col ? grid_strength(&puzzle->grid, cell) : SIZE_MAX;
        if (strength > breaks ||
            !(next_to_layer(rectangle, rectangle->layers[breaks - strength], row, word) >> bit & 1))
            walls ^= (uint64_t)1 << bit;
    }
    return walls;
}

static bool add_straight_layer(Context *context, Rectangle *rectangle, size_t breaks) {
    const size_t words = rectangle->words;
    uint64_t *at = rectangle->layers[breaks] =
        context_allocate(context, ((size_t)rectangle->size.row + 1) * words * sizeof *at);
    if (!at) return false;
    for (size_t word = 0; word < words; word++) *at++ = !word;
    for (int32_t row = 0; row < rectangle->size.row && context_tick(context, 16 * words); row++) {
        uint64_t carry = 0;
        for (size_t word = 0; word < words; word++, at++) {
            const uint64_t walls =
                turned_window(rectangle, rectangle->puzzle->grid.walls, row, word);
            const uint64_t open = ~walls & low_bits(WINDOW);
            *at = run_right(((*(at - words) | carry) & open) |
                                (breaks ? breakable(rectangle, walls, breaks, row, word) : 0),
                            open);
            carry = *at >> (WINDOW - 1);
        }
    }
    return context_ok(context);
}

static bool layer_holds(const Rectangle *rectangle, int64_t breaks, Cell cell) {
    const int32_t row = (cell.row - rectangle->puzzle->goal.row) * rectangle->way.row;
    const int32_t col = (cell.col - rectangle->puzzle->goal.col) * rectangle->way.col;
    return row >= 0 && col >= 0 &&
           rectangle->layers[breaks][(size_t)(row + 1) * rectangle->words + (size_t)col / WINDOW] >>
                   col % WINDOW &
               1;
}

static void walk_straight(Context *context, const Rectangle *rectangle, Answer *answer) {
    const Puzzle *puzzle = rectangle->puzzle;
    const size_t count = (size_t)answer->path.cost.length - 1;
    Move *moves = answer_allocate_moves(context, answer, count);
    int64_t breaks = answer->path.cost.breaks;
    Cell at = puzzle->start;
    for (size_t i = 0; i < count && context_tick(context, 16); i++) {
        Move move = 0;
        while (
            (MOVES[move].down != -rectangle->way.row && MOVES[move].right != -rectangle->way.col) ||
            !layer_holds(rectangle, breaks, cell_after(at, move)))
            move++;
        assert(move < FOUR_MOVES);
        at = cell_after(at, moves[i] = move);
        breaks -= grid_strength(&puzzle->grid, at);
    }
}

bool find_straight_path(Context *context, const Query *query, Answer *answer) {
    const Puzzle *puzzle = &query->puzzle;
    const Cell start = puzzle->start;
    const Cell goal = puzzle->goal;
    Rectangle rectangle = {
        puzzle,
        {start.row < goal.row ? -1 : 1, start.col < goal.col ? -1 : 1},
        .size = {difference(start.row, goal.row) + 1, difference(start.col, goal.col) + 1}};
    rectangle.words = ((size_t)rectangle.size.col + WINDOW - 1) / WINDOW;
    for (size_t breaks = 0;
         breaks < STRAIGHT_LAYERS && add_straight_layer(context, &rectangle, breaks); breaks++) {
        if (!layer_holds(&rectangle, (int64_t)breaks, start)) continue;
        answer->path.cost = (Cost){(Length)straight_cells(puzzle), (int64_t)breaks};
        if (query->want == WANT_PATH) walk_straight(context, &rectangle, answer);
        break;
    }
    for (size_t i = 0; i < STRAIGHT_LAYERS; i++) context_release(context, rectangle.layers[i]);
    return answer->path.cost.length;
}
