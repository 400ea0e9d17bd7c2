#include "read/automatic/cells.h"

#include "read/automatic/split.h"

/* Added to a code point so that no character equals it. */
static const uint32_t REMEMBERED_ONLY = 1U << 31;

/* A list of walls serves where each cell is one visible character, and in any Moving AI map. */
static void advise_walls_or_format(const Cells *cells, const char *before) {
    const Source *source = cells->builder.source;
    advise_walls(source, cells->layout, before);
    const Span rows = {cells->layout.first_row, source->text.end};
    if (source->alphabet.many_spellings) return;
    if (cells->layout.separated) {
        advise_format(source, cells->layout, ", or, where cells are numbers or words, use ");
    } else if (find_either(source->context, rows, ' ', ' ') < rows.end) {
        advise_format(source, cells->layout, ", or, where spaces are cells too, use ");
    }
}

static bool refuse_stray(const Cells *cells, Char cell) {
    const Source *source = cells->builder.source;
    if (cell.kind & (IS_BLANK | IS_SEPARATOR)) {
        advise_format(source, cells->layout, ", and if it is a cell, use ");
        return source_fail(source, cell.at, "%s is not a cell; separate all cells or none",
                           char_name(cell.code).text);
    }
    if (is_unseen(cell.code)) return source_refuse_unseen(source, cell);
    Span rest = {cells->layout.first_row, source->text.end};
    const bool may_be_title = !cells->builder.row && cells->layout.rows > 1 && !source->in_list &&
                              holds_word(source, take_line(source->context, &rest));
    advise_walls_or_format(
        cells, may_be_title
                   ? "; delete the line if it is a title, or list the wall characters with "
                   : "; list the wall characters with ");
    return source_fail(source, cell.at, "%s is not a cell", char_name(cell.code).text);
}

/* A goal's marker may repeat if it cannot be a stray letter: it is an E, or the caller named it. */
static bool admit_marker(Cells *cells, Char cell) {
    const Source *source = cells->builder.source;
    const bool start = cell.kind & IS_START;
    const Cell first = start ? cells->builder.puzzle->start : cells->builder.puzzle->goal;
    const bool may_repeat =
        !start && (source->alphabet.own_goals || (cell.code == 'E' && cells->goal == 'E'));
    if (first.row != MISSING && !may_repeat) {
        advise_markers(source, ", or choose the markers with ", NULL, NULL);
        return source_fail(source, cell.at,
                           "%s marks a second %s, after the one in row %d, column %d; keep one%s",
                           char_name(cell.code).text, start ? "start" : "goal", first.row + 1,
                           first.col + 1, start ? "" : ", write each goal as E");
    }
    if (!start) cells->goal = cell.code;
    return builder_mark(&cells->builder, start ? CELL_START : CELL_GOAL);
}

/* Lets the builder's fast path take this character from now on. */
static void make_known(Cells *cells, Char cell, CellKind kind) {
    if (cell.code < 128 && cell.code != '\\') {
        byte_kinds_add(&cells->builder.known, (uint8_t)cell.code, kind);
    }
}

/* Whether it matters if another such letter follows. */
static bool is_lone_marker_letter(const Cells *cells, Char cell) {
    return (cells->start_letters == 1 && cell.code == cells->start_letter.code) ||
           (cells->goal_letters == 1 && cell.code == cells->goal_letter.code);
}

static void note_signs_of_misfit(Cells *cells, Char cell) {
    const bool digit = cell.code == '0' || cell.code == '1';
    cells->digit_later |= digit && cells->builder.row;
    if (digit || cell.kind & IS_WALL) return;
    cells->odd_later |= cells->builder.row > 0;
    if (!cells->builder.row && !cells->odd_in_first_row.at) cells->odd_in_first_row = cell;
    if (!cells->usual_wall.at && (is_one_of(cell.code, "#X@") || cell.code == FULL_BLOCK)) {
        cells->usual_wall = cell;
    }
    if (!(cell.kind & IS_LETTER)) return;
    if (is_one_of(cell.code, START_LETTERS) && !cells->start_letters++) cells->start_letter = cell;
    if (is_one_of(cell.code, GOAL_LETTERS) && !cells->goal_letters++) cells->goal_letter = cell;
}

bool cells_admit(Cells *cells, Char cell) {
    const Source *source = cells->builder.source;
    if (cell.kind & IS_MARKER) return admit_marker(cells, cell);
    if (cell.kind & IS_HARD) {
        make_known(cells, cell, CELL_HARD);
        return builder_mark(&cells->builder, CELL_HARD);
    }
    if (!(cell.kind & (IS_OPEN | IS_WALL))) return refuse_stray(cells, cell);
    if (source->alphabet.own_walls) note_signs_of_misfit(cells, cell);
    if (!is_lone_marker_letter(cells, cell))
        make_known(cells, cell, cell.kind & IS_WALL ? CELL_WALL : CELL_OPEN);
    if (cell.code == ' ' && cell.kind & IS_OPEN) {
        if (!cells->space.at) cells->space = cell;
        return true;
    }
    uint32_t *known = cell.kind & IS_WALL ? &cells->wall : &cells->open;
    if (*known && !source->alphabet.many_spellings) {
        advise_walls_or_format(cells, "; list the wall characters with ");
        return source_fail(source, cell.at, "%s is a second character for %s, after %s",
                           char_name(cell.code).text, cell.kind & IS_WALL ? "walls" : "open cells",
                           char_name(*known).text);
    }
    /* Under a list of walls every cell may be a sign, so none may pass as a repeat. */
    *known = source->alphabet.own_walls ? cell.code | REMEMBERED_ONLY : cell.code;
    return true;
}

/* A character is another sign below the first row than in it, so it must be looked at again. */
bool cells_end_row(Cells *cells, const uint8_t *at) {
    if (!cells->builder.row && cells->builder.source->alphabet.own_walls) {
        cells->builder.known = (ByteKinds){0};
    }
    return builder_end_row(&cells->builder, at);
}

static bool check_list_fits(const Cells *cells) {
    const Source *source = cells->builder.source;
    const Puzzle *puzzle = cells->builder.puzzle;
    if (!cells->wall && cells->usual_wall.at) {
        return source_fail(source, cells->usual_wall.at,
                           "%s looks like a wall, but walls matches no cell; add it to walls",
                           char_name(cells->usual_wall.code).text);
    }
    if (cells->odd_in_first_row.at && cells->digit_later && !cells->odd_later) {
        advise_format(source, cells->layout, ", or use ");
        return source_fail(source, cells->odd_in_first_row.at,
                           "%s stands above rows of digits; correct it, or delete the line if it "
                           "is a title",
                           char_name(cells->odd_in_first_row.code).text);
    }
    if (source->alphabet.default_markers && !puzzle_has_any_end(puzzle) &&
        cells->start_letters == 1 && cells->goal_letters == 1) {
        const char start[2] = {(char)cells->start_letter.code};
        const char goal[2] = {(char)cells->goal_letter.code};
        advise_markers(source, "; if they are markers, use ", start, goal);
        advise_markers(source, ", and if not, ", "", "");
        return source_fail(source, cells->start_letter.at,
                           "'%s' and '%s' could be the ends or open cells", start, goal);
    }
    return true;
}

bool cells_finish(Cells *cells) {
    if (!check_list_fits(cells)) return false;
    if (cells->space.at && (cells->open || (cells->wall & ~REMEMBERED_ONLY) == '1')) {
        return source_fail(cells->builder.source, cells->space.at,
                           "a space is no cell in this grid; fill in the missing cell");
    }
    Puzzle *puzzle = cells->builder.puzzle;
    const bool digits = !puzzle->grid.hard && (cells->wall == '1') &&
                        (!cells->open || cells->open == '0') && !puzzle_has_any_end(puzzle);
    puzzle->appearance = digits ? APPEARS_AS_DIGITS : APPEARS_PLAIN;
    return context_ok(cells->builder.source->context);
}
