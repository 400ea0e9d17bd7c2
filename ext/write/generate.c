#include "write/generate.h"

#include "puzzle/rules.h"
#include "write/dice.h"

/* Appends room for a grid, and returns its first byte, or NULL. */
static char *room_for_grid(Context *context, int32_t rows, int32_t cols, Buffer *text) {
    const size_t size = (size_t)rows * ((size_t)cols + 1);
    char *grid = buffer_room(context, text, size + 1); /* for the last pair of digits, or a NUL */
    if (grid) text->size += size;
    return grid;
}

static bool end_lines(Context *context, char *grid, int32_t rows, int32_t cols) {
    for (size_t row = 1; row <= (size_t)rows && context_tick(context, 4); row++) {
        grid[row * ((size_t)cols + 1) - 1] = '\n';
    }
    return context_ok(context);
}

/* Each byte gets half a roll, whatever the chance. So a higher one only adds walls. */
bool generate_random(Context *context, int32_t rows, int32_t cols, uint32_t chance, uint64_t seed,
                     Buffer *text) {
    enum { RUN = 4096 };
    char *grid = room_for_grid(context, rows, cols, text);
    if (!grid) return false;
    const size_t size = (size_t)rows * ((size_t)cols + 1);
    const uint64_t threshold = ((uint64_t)chance << 32) / (100 * ONE_PERCENT);
    Dice dice = dice_of(seed);
    for (size_t from = 0; from < size && context_tick(context, RUN); from += RUN) {
        const size_t to = min_size(from + RUN, size);
        for (size_t i = from; i < to; i += 2) {
            const uint64_t number = roll(&dice);
            grid[i] = (char)('0' + ((uint32_t)number < threshold));
            grid[i + 1] = (char)('0' + (number >> 32 < threshold));
        }
    }
    grid[0] = grid[size - 2] = '0';
    return end_lines(context, grid, rows, cols);
}

typedef struct {
    Grid size;
    char *text;
} Maze;

static char *maze_at(const Maze *maze, Cell cell) {
    return &maze->text[grid_index(&maze->size, cell) + (size_t)cell.row];
}

/* Picks a move to a room that is still solid. Returns false if there is none. */
static bool pick_door(const Maze *maze, Cell room, Dice *dice, Move *door) {
    Move doors[FOUR_MOVES] = {0};
    uint32_t count = 0;
    for (Move move = 0; move < (Move)FOUR_MOVES; move++) {
        const Cell next = cell_after(cell_after(room, move), move);
        doors[count] = move;
        count += grid_holds(&maze->size, next.row, next.col) && *maze_at(maze, next) == '1';
    }
    if (count) *door = doors[roll_below(dice, count)];
    return count;
}

/* A depth-first walk over the rooms, which are every second cell of every second row. Until the
 * walk has finished with a room, that holds the move which led to it, in place of a stack. */
bool generate_maze(Context *context, int32_t rows, int32_t cols, uint64_t seed, Buffer *text) {
    assert(rows % 2 && cols % 2);
    const Maze maze = {{.rows = rows, .cols = cols}, room_for_grid(context, rows, cols, text)};
    if (!maze.text || !context_fill(context, maze.text, '1', (size_t)rows * ((size_t)cols + 1))) {
        return false;
    }
    Dice dice = dice_of(seed);
    Cell room = {0, 0};
    maze.text[0] = '0';
    while (context_tick(context, 32)) {
        Move move = 0;
        if (pick_door(&maze, room, &dice, &move)) {
            *maze_at(&maze, cell_after(room, move)) = '0';
            room = cell_after(cell_after(room, move), move);
            *maze_at(&maze, room) = (char)move;
        } else if (room.row || room.col) {
            move = (Move)*maze_at(&maze, room);
            *maze_at(&maze, room) = '0';
            room = cell_before(cell_before(room, move), move);
        } else {
            break;
        }
    }
    return end_lines(context, maze.text, rows, cols);
}
