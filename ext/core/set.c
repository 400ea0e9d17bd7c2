#include "core/set.h"

#include "core/question.h"
#include "puzzle/edit.h"
#include "puzzle/terrain.h"
#include "write/write.h"

/* 'cost' is no kind of cell, and gives CELL_KINDS. */
static bool read_kind(Context *context, const Question *question, CellKind *kind) {
    if (!question_has(context, question, ARG_KIND)) return false;
    for (*kind = CELL_OPEN; *kind < CELL_KINDS; ++*kind) {
        if (value_is_word(*question->given[ARG_KIND], cell_kind_name(*kind))) return true;
    }
    return value_is_word(*question->given[ARG_KIND], "cost") ||
           context_fail(context,
                        "kind must be 'open', 'wall', 'hard', 'start' or 'goal', or 'cost'");
}

/* Gives 0 if there is none. */
static bool read_amount(Context *context, const Question *question, CellKind kind,
                        int64_t *amount) {
    const Value *given = question->given[ARG_AMOUNT];
    const AmountKind which = kind == CELL_WALL ? AMOUNT_STRENGTH : AMOUNT_COST;
    if (!given)
        return kind != CELL_KINDS ||
               context_fail(context, "give the cost as a fifth argument, after 'cost'");
    if (kind != CELL_KINDS && kind != CELL_WALL)
        return context_fail(context, "only 'cost' and 'wall' take a number; leave it out");
    return value_in_range(context, *given, AMOUNTS[which].noun, 1, AMOUNTS[which].most, "", amount);
}

/* The move that crosses the side which the fifth argument names, or else FOUR_MOVES. */
static Move side_given(const Question *question) {
    static const char *const names[FOUR_MOVES] = {"d", "l", "r", "u"};
    const Value *given = question->given[ARG_AMOUNT];
    Move move = 0;
    while (move < FOUR_MOVES && !(given && value_is_word(*given, names[move]))) move++;
    return move;
}

static void edit_room(Context *context, const Puzzle *maze, const Question *question, Cell room,
                      CellKind kind, Puzzle *edited) {
    const Value *given = question->given[ARG_AMOUNT];
    const bool wall = kind == CELL_WALL || kind == CELL_HARD;
    if (kind == CELL_KINDS) {
        refuse_with_thin_walls(context, "costs");
    } else if (!given && !wall) {
        puzzle_edit(context, maze, room, kind, edited);
    } else if (kind > CELL_HARD) {
        context_fail(context, "an end is a whole room, and takes no side; leave it out");
    } else if (side_given(question) < FOUR_MOVES) {
        puzzle_edit_side(context, maze, room, side_given(question), kind, edited);
    } else {
        context_fail(context,
                     "thin walls stand between the rooms%s; give the side as a fifth argument: "
                     "'D', 'L', 'R' or 'U'",
                     given && value_whole_number(*given) != MISSING ? ", and have no strengths"
                                                                    : "");
    }
}

static void edit_cell(Context *context, const Puzzle *puzzle, const Question *question, Cell cell,
                      CellKind kind, Puzzle *edited) {
    const size_t index = grid_index(&puzzle->grid, cell);
    int64_t amount = 0;
    if (side_given(question) < FOUR_MOVES)
        context_fail(
            context,
            "this grid's walls are whole cells, and only thin walls have a side; leave it out");
    if (!context_ok(context) || !read_amount(context, question, kind, &amount)) return;
    if (kind == CELL_KINDS) {
        puzzle_set_cost(context, edited, index, (uint32_t)amount);
    } else if (puzzle_edit(context, puzzle, cell, kind, edited) && amount) {
        puzzle_set_strength(context, edited, index, (uint32_t)amount);
    }
}

ValueType make_edited(Context *context, const Map *map, const Question *question, Buffer *bytes) {
    Cell cell = {0, 0};
    CellKind kind = CELL_OPEN;
    if (!question_read_cell(context, question, ARG_ROW, &map->puzzle.grid, &cell) ||
        !read_kind(context, question, &kind))
        return VALUE_NULL;
    Puzzle edited = map->puzzle;
    puzzle_disown(&edited);
    const bool thin = edited.grid.sides;
    (thin ? edit_room : edit_cell)(context, &map->puzzle, question, cell, kind, &edited);
    const bool packed =
        map->packed || !puzzle_has_any_end(&edited) || (question->given[ARG_AMOUNT] && !thin);
    if (context_ok(context)) (packed ? write_packed : write_canonical)(context, &edited, bytes);
    puzzle_release(context, &edited);
    return packed ? VALUE_BLOB : VALUE_TEXT;
}
