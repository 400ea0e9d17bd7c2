#include "read/rooms/bits.h"

static bool refuse_disagreement(const Source *source, const RoomBits *bits, Cell room, Move move,
                                bool wall, Span field) {
    return source_fail(
        source, field.at,
        "the room in row %d, column %d has %s wall %s, but its neighbour there has %s; "
        "correct one of them, or the order of the letters in %s",
        room.row + 1, room.col + 1, wall ? "a" : "no", move == MOVE_UP ? "above it" : "on its left",
        wall ? "none" : "one", bits->option);
}

bool maze_add_bits(const Source *source, const RoomBits *bits, Ends *maze, Cell room, Span field) {
    const Grid *grid = &maze->puzzle->grid;
    const int64_t number = whole_number_of(field);
    if (number == MISSING || number >= 1 << FOUR_MOVES) {
        return source_fail(source, field.at,
                           "'%s' is no room, which is a whole number from 0 to 15; correct it",
                           excerpt_of(field).text);
    }
    for (size_t bit = 0; bit < FOUR_MOVES; bit++) {
        const Move move = bits->moves[bit];
        const bool wall = (number >> bit & 1) != bits->are_openings;
        const bool known =
            (move == MOVE_UP || move == MOVE_LEFT) && !side_is_border(grid, room, move);
        if (known && wall != (side_kind(grid, room, move) == CELL_WALL))
            return refuse_disagreement(source, bits, room, move, wall, field);
        maze_set_side(source->context, maze, room, move, wall ? CELL_WALL : CELL_OPEN);
    }
    return context_tick(source->context, 32);
}
