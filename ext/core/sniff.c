#include "core/sniff.h"

#include "core/options.h"
#include "puzzle/border.h"
#include "read/netpbm.h"
#include "search/search.h"

/* Returns whether the proposed options give a reading. Bad input is no failure. */
static bool try_options(Context *context, Span input, const Remedy *proposal, Puzzle *puzzle) {
    Value pairs[2 * MAX_SETTINGS];
    size_t count = 0;
    for (const Setting *setting = proposal->settings; setting->name; setting++) {
        pairs[count++] = text_value(setting->name);
        pairs[count++] = text_value(setting->value);
    }
    Options options;
    puzzle_clear(context, puzzle);
    const bool read = options_read(context, count, pairs, &options) &&
                      read_puzzle(context, input, &options.reading, puzzle);
    options_release(context, &options);
    if (!read) puzzle_clear(context, puzzle);
    return context_forgive(context) && read && is_reading(puzzle);
}

static void propose_ends(Remedy *proposal, const Cell *ends) {
    remedy_set(proposal, "ends", "%d,%d,%d,%d", ends[0].row + 1, ends[0].col + 1, ends[1].row + 1,
               ends[1].col + 1);
}

static bool ends_are_joined(Context *context, const Puzzle *puzzle) {
    Query query = {*puzzle, WANT_LENGTH, .notes = &NO_NOTES};
    query.puzzle.rules.k = 0;
    Answer answer = {0};
    const bool joined = search(context, query, &answer) && answer.path.cost.length;
    answer_release(context, &answer);
    return joined;
}

/* What the rules make of a census. */
typedef struct {
    const Count *wall, *floor;
    const Count *markers[2]; /* the start's and the goal's; or NULL */
    bool needs_path;         /* the wall's character could as well be a floor's */
} Roles;

static bool is_among(const Count *value, const char *characters) {
    for (Span rest = span_of_string(characters); rest.at < rest.end;) {
        if (utf8_take(&rest) == value->code) return true;
    }
    return false;
}

static size_t count_border_cells(Context *context, const Grid *cells, const Count *value) {
    size_t count = 0;
    for (Cell cell = {0, 0}; cell.row < cells->rows && context_tick(context, 4);
         cell = next_on_border(cells, cell))
        count += grid_cost(cells, cell) == value->number;
    return count;
}

static bool fills_border(Context *context, const Grid *cells, const Count *value, size_t gaps) {
    return count_border_cells(context, cells, value) + gaps >=
           2 * ((size_t)cells->rows + (size_t)cells->cols - 2);
}

/* Which of the two values of the ground is the wall: 0, 1 or MISSING. */
static int choose_wall(Context *context, const Grid *cells, const Count *ground, bool *needs_path) {
    for (Span walls = span_of_string("#█⬛XxWw%&@+"); walls.at < walls.end;) {
        const uint32_t code = utf8_take(&walls);
        if (ground[0].code == code || ground[1].code == code) return ground[1].code == code;
    }
    *needs_path = true;
    const int zero = ground[1].code == '0';
    if (ground[zero].code == '0' && ground[!zero].code == '1')
        return fills_border(context, cells, &ground[zero], 0) ? MISSING : !zero;
    const bool floors[2] = {is_among(&ground[0], " ._⬜"), is_among(&ground[1], " ._⬜")};
    if (floors[0] != floors[1]) return floors[0];
    return fills_border(context, cells, &ground[0], 2)   ? 0
           : fills_border(context, cells, &ground[1], 2) ? 1
                                                         : MISSING;
}

/* The census has the commonest values first, and equally common ones in row order. */
static bool assign_roles(Context *context, const Census *census, Roles *roles) {
    const Grid *cells = &census->cells.grid;
    const Count *values = census->values;
    const bool marked = census->count == 4;
    if (cells->rows < 3 || cells->cols < 3 || (census->count != 2 && !marked) ||
        values[1].count < 2 || (marked && (values[2].count > 1 || census->starts_like_header)))
        return false;
    *roles = (Roles){.needs_path = false};
    const int wall = choose_wall(context, cells, values, &roles->needs_path);
    if (wall == MISSING) return false;
    roles->wall = &values[wall];
    roles->floor = &values[!wall];
    if (!marked) return true;
    static const char starts[] = "SsAaPpI@*2";
    static const char goals[] = "EeGgFfBbX3";
    const bool swapped = !is_among(&values[2], starts) &&
                         (is_among(&values[3], starts) ||
                          (is_among(&values[2], goals) && !is_among(&values[3], goals)));
    roles->markers[0] = &values[2 + swapped];
    roles->markers[1] = &values[3 - swapped];
    return true;
}

/* Whether the puzzle has the census's cells in these roles. A list may say more than meant. */
static bool follows_roles(Context *context, const Census *census, const Roles *roles,
                          const Puzzle *puzzle) {
    const Grid *cells = &census->cells.grid;
    const Grid *grid = &puzzle->grid;
    bool same = grid->rows == cells->rows && grid->cols == cells->cols && !grid->sides &&
                !grid->hard && puzzle->goal_count == 1 &&
                (!roles->markers[0] || (same_cell(puzzle->start, roles->markers[0]->first) &&
                                        same_cell(puzzle->goal, roles->markers[1]->first)));
    for (Cell cell = {0, 0}; same && cell.row < grid->rows; cell.row++) {
        for (cell.col = 0; cell.col < grid->cols && context_tick(context, 2); cell.col++)
            same &= grid_wall(grid, cell) == (grid_cost(cells, cell) == roles->wall->number);
    }
    return same && context_ok(context);
}

/* 0 fills the border but for the markers, and as the wall it would leave a path too. */
static bool may_be_inverted(Context *context, const Census *census, const Roles *roles,
                            const Puzzle *puzzle) {
    const Grid *cells = &census->cells.grid;
    if (roles->floor->code != '0' || !roles->markers[0] ||
        count_border_cells(context, cells, roles->wall))
        return false;
    const size_t size = grid_plane_bytes(&puzzle->grid);
    uint8_t *walls = context_allocate(context, size);
    for (size_t i = 0; i < size && context_tick(context, 1); i++)
        walls[i] = (uint8_t)~puzzle->grid.walls[i];
    Puzzle inverted = *puzzle;
    inverted.grid.walls = walls;
    if (context_ok(context)) {
        clear_bit(walls, grid_bit(&puzzle->grid, puzzle->start));
        clear_bit(walls, grid_bit(&puzzle->grid, puzzle->goal));
    }
    const bool joined = context_ok(context) && ends_are_joined(context, &inverted);
    context_release(context, walls);
    return joined;
}

/* Without markers, the ends are a header's, or the two openings in the border, or open corners. */
static bool settle_ends_of(Context *context, Span input, const Census *census, Remedy *proposal,
                           Puzzle *puzzle) {
    Cell openings[2];
    if (puzzle_has_any_end(&census->cells)) return is_reading(puzzle);
    if (!find_two_openings(context, &puzzle->grid, openings))
        return is_reading(puzzle) && !grid_wall(&puzzle->grid, puzzle->goal);
    propose_ends(proposal, openings);
    return try_options(context, input, proposal, puzzle);
}

/* Tries the shortest options that could say these roles first: none, the lists, and then the
 * format. */
static bool read_in_roles(Context *context, Span input, const Census *census, const Roles *roles,
                          Remedy *proposal, Puzzle *puzzle) {
    for (int detail = roles->markers[0] != NULL; detail < 2 + (census_format(census) != NULL);
         detail++) {
        *proposal = (Remedy){.action = ACTION_SET_OPTIONS};
        if (detail == 2) remedy_set(proposal, "format", "%s", census_format(census));
        if (detail) remedy_set(proposal, "walls", "%s", roles->wall->text);
        for (size_t i = 0; i < 2 && roles->markers[0]; i++) {
            if (strcmp(roles->markers[i]->text, i ? "E" : "S") != 0)
                remedy_set(proposal, LIST_NAMES[CELL_START + i], "%s", roles->markers[i]->text);
        }
        try_options(context, input, proposal, puzzle);
        if (!puzzle->grid.walls || !follows_roles(context, census, roles, puzzle)) continue;
        return (roles->markers[0] || settle_ends_of(context, input, census, proposal, puzzle)) &&
               (!roles->needs_path || (ends_are_joined(context, puzzle) &&
                                       !may_be_inverted(context, census, roles, puzzle)));
    }
    return false;
}

static bool sniff_values(Context *context, Span input, Remedy *proposal, Puzzle *puzzle) {
    const ReadOptions cuts[] = {
        {.format = DECLARED_FIELDS}, {.format = DECLARED_CHARS}, cut_by_detection()};
    bool found = false;
    for (size_t i = 0; i < COUNT(cuts) && !found && context_ok(context); i++) {
        Census census;
        Roles roles;
        found = read_census(context, input, cuts[i], &census) &&
                assign_roles(context, &census, &roles) &&
                read_in_roles(context, input, &census, &roles, proposal, puzzle);
        census_release(context, &census);
    }
    return found;
}

/* Reads "x,y" or "(x, y)", which count from 0. */
static bool read_place(Span line, Cell *cell) {
    line = span_trimmed(line);
    const char *closer = span_take(&line, "(") ? ")" : span_take(&line, "[") ? "]" : "";
    int64_t numbers[2];
    for (size_t i = 0; i < 2; i++) {
        line = span_trimmed(line);
        numbers[i] = take_whole_number(&line);
        line = span_trimmed(line);
        if (numbers[i] == MISSING || numbers[i] > GRID_MAX_CELLS ||
            !span_take(&line, i ? closer : ","))
            return false;
    }
    *cell = (Cell){(int32_t)numbers[1], (int32_t)numbers[0]};
    return line.at == line.end;
}

/* Rows of hex digits, an empty line, the two ends, and perhaps a path in the letters of the
 * compass. */
static bool propose_hex_rooms(Context *context, Span text, Remedy *proposal) {
    size_t rows = 0;
    while (span_size(take_line(context, &text))) rows++;
    Cell ends[2];
    if (!read_place(take_line(context, &text), &ends[0]) ||
        !read_place(take_line(context, &text), &ends[1]))
        return false;
    for (text = span_trimmed(text); text.at < text.end && context_tick(context, 4); text.at++) {
        if (!is_one_of(*text.at, "NESW")) return false;
    }
    remedy_set(proposal, "format", "chars");
    remedy_set_number(proposal, "rows", rows);
    remedy_set(proposal, "wall_bits", "URDL");
    propose_ends(proposal, ends);
    return true;
}

static bool sniff_rooms(Context *context, Span input, Remedy *proposal, Puzzle *puzzle) {
    *proposal = (Remedy){.action = ACTION_SET_OPTIONS};
    Span text = input;
    Buffer decoded = {0};
    const bool hex =
        text_decode(context, &text, &decoded) && propose_hex_rooms(context, text, proposal);
    context_release(context, decoded.bytes);
    if (hex) return try_options(context, input, proposal, puzzle);
    const ArtSighting art = find_line_art(context, input);
    remedy_set(proposal, "format", "rooms");
    if (art.skip > 0) remedy_set_number(proposal, "skip", (uint64_t)art.skip);
    /* One row or one column of rooms is more likely a frame around a caption. */
    return context_forgive(context) && art.skip != MISSING &&
           try_options(context, input, proposal, puzzle) && puzzle->grid.rows > 1 &&
           puzzle->grid.cols > 1;
}

static bool sniff_image(Context *context, Span input, Remedy *proposal, Puzzle *puzzle) {
    *proposal = (Remedy){.action = ACTION_SET_OPTIONS};
    if (read_puzzle(context, input, &(ReadOptions){DECLARED_PICTURE, .any_given = "format"},
                    puzzle)) {
        remedy_set(proposal, "format", "picture");
        return true;
    }
    const Context as_picture = *context;
    context_forgive(context);
    try_options(context, input, proposal, puzzle);
    Cell openings[2];
    if (puzzle->grid.rows >= 3 && puzzle->grid.cols >= 3 &&
        find_two_openings(context, &puzzle->grid, openings)) {
        propose_ends(proposal, openings);
        if (try_options(context, input, proposal, puzzle) && ends_are_joined(context, puzzle))
            return true;
    }
    if (context_ok(context)) *context = as_picture;
    return false;
}

bool sniff_reading(Context *context, Span input, Remedy *options, Puzzle *puzzle) {
    *puzzle = puzzle_blank();
    const bool found = netpbm_has_magic(input) ? sniff_image(context, input, options, puzzle)
                                               : sniff_values(context, input, options, puzzle) ||
                                                     sniff_rooms(context, input, options, puzzle);
    return found && context_ok(context);
}
