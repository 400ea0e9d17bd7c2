#include "support/level.h"

#include "puzzle/terrain.h"
#include "support/core.h"
#include "support/expect.h"
#include "write/write.h"

Level generated_level(Shape shape, int most_cost, int most_strength, uint64_t *seed) {
    const int cells = shape.rows * shape.cols;
    const Level level = {shape.rows, shape.cols,   zeros((size_t)cells, sizeof(Square)),
                         .moves = 4, .corners = 2, .k = shape.k};
    char *text = make_grid(shape, seed);
    for (int i = 0; i < cells; i++) {
        const char kind = text[cell_offset(shape, i / shape.cols, i % shape.cols)];
        level.squares[i].cost = 1 + random_below(seed, most_cost);
        if (kind != '0')
            level.squares[i].strength =
                kind == 'H' ? HARD_WALL : 1 + random_below(seed, most_strength);
    }
    level.squares[goal_row(shape) * shape.cols + goal_col(shape)].goal = true;
    free(text);
    return level;
}

Level make_rooms(int rows, int cols, int walls, int hard, uint64_t *seed) {
    Level level = generated_level((Shape){RANDOM, rows, cols, 0, 0}, 1, 1, seed);
    level.rooms = true;
    for (int i = 0; i < 2 * rows * cols; i++) {
        const bool inner = i % 2 ? i / 2 % cols + 1 < cols : i / 2 / cols + 1 < rows;
        if (inner && random_below(seed, 100) < walls)
            level.squares[i / 2].sides[i % 2] = random_below(seed, 100) < hard ? HARD_WALL : 1;
    }
    return level;
}

static void give_sides(const Level *level, Puzzle *puzzle) {
    const size_t count = 2 * (size_t)level->rows * (size_t)level->cols;
    puzzle->grid.sides = puzzle->owned.sides = zeros(plane_bytes(count), 1);
    puzzle->owned.hard_sides = zeros(plane_bytes(count), 1);
    for (size_t i = 0; i < count; i++) {
        const int strength = level->squares[i / 2].sides[i % 2];
        if (strength) set_bit(puzzle->owned.sides, i);
        if (strength != HARD_WALL) continue;
        set_bit(puzzle->owned.hard_sides, i);
        puzzle->grid.hard_sides = puzzle->owned.hard_sides;
    }
}

Puzzle puzzle_of_level(Context *context, const Level *level) {
    const size_t cells = (size_t)level->rows * (size_t)level->cols;
    uint8_t *walls = zeros(plane_bytes(cells), 1);
    uint8_t *hard = zeros(plane_bytes(cells), 1);
    Puzzle made = puzzle_blank();
    made.grid = (Grid){made.owned.walls = walls, .stride = (size_t)level->cols, .rows = level->rows,
                       .cols = level->cols};
    made.owned.hard = hard;
    made.rules =
        (Rules){level->k, (Move)level->moves, level->octile, (uint8_t)(2 - level->corners)};
    made.start = grid_cell(&made.grid, (size_t)level->start);
    for (size_t i = 0; i < cells; i++) {
        const Square square = level->squares[i];
        if (square.strength) set_bit(walls, i);
        if (square.strength == HARD_WALL) {
            set_bit(hard, i);
            made.grid.hard = hard;
        } else if (square.strength) {
            puzzle_set_strength(context, &made, i, (uint32_t)square.strength);
        }
        puzzle_set_cost(context, &made, i, (uint32_t)square.cost);
        if (square.goal) puzzle_add_goal(context, &made, grid_cell(&made.grid, i));
    }
    if (level->rooms) give_sides(level, &made);
    Buffer packed = {0};
    Puzzle puzzle;
    EXPECT(write_packed(context, &made, &packed) &&
               read_text(context, packed.bytes, packed.size, NULL, &puzzle),
           "%s", context->message);
    puzzle_release(context, &made);
    free(packed.bytes);
    return puzzle;
}

Level level_of_puzzle(const Puzzle *puzzle) {
    const Grid *grid = &puzzle->grid;
    const Rules rules = puzzle->rules;
    Square *squares = zeros(grid_cells(grid), sizeof *squares);
    for (size_t i = 0; i < grid_cells(grid); i++) {
        const Cell cell = grid_cell(grid, i);
        squares[i] = (Square){(int)grid_cost(grid, cell),
                              grid_is_hard(grid, cell) ? HARD_WALL : (int)grid_strength(grid, cell),
                              puzzle_is_goal(puzzle, cell),
                              {0, 0}};
        for (size_t side = 0; grid->sides && side < 2; side++) {
            const bool hard = grid->hard_sides && bit_is_set(grid->hard_sides, 2 * i + side);
            squares[i].sides[side] = hard ? HARD_WALL : bit_is_set(grid->sides, 2 * i + side);
        }
    }
    return (Level){grid->rows,
                   grid->cols,
                   squares,
                   (int)grid_index(grid, puzzle->start),
                   rules.moves,
                   rules.octile,
                   rules_corners(rules),
                   rules.k,
                   grid->sides != NULL};
}
