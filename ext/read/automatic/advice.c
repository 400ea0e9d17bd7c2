#include "read/automatic/advice.h"

size_t count_lines_above(const Source *source, const uint8_t *row) {
    size_t lines = source_position(source, row).line - 1;
    if (lines) return lines;
    for (Span rest = {source->first, row};
         (rest.at = find_either(source->context, rest, '/', '/')) < row; rest.at++) {
        lines++;
    }
    return lines;
}

/* The characters of one role in the rows. */
typedef struct {
    Span first;
    size_t count;
    bool differ;
} Sightings;

/* Among separated cells, a letter or a digit that touches another is part of a word. */
static Sightings find_role(const Source *source, Layout layout, uint32_t role) {
    const uint32_t spelling = layout.separated ? IS_LETTER | IS_DIGIT : 0;
    Sightings found = {.count = 0};
    Span rest = {layout.first_row, source->text.end};
    uint32_t before = 0;
    for (Char c; !((c = source_take(source, &rest)).kind & IS_END); before = c.kind) {
        if (!(c.kind & role) || (before | source_peek(source, rest).kind) & spelling) continue;
        if (!found.count++) found.first = (Span){c.at, rest.at};
        found.differ |= !spans_equal(found.first, (Span){c.at, rest.at});
    }
    return found;
}

/* Under a list of walls, only S and E would still mark the ends. */
static void keep_marker(const Source *source, Layout layout, CellKind kind, Remedy *remedy) {
    const Sightings found = find_role(source, layout, kind == CELL_START ? IS_START : IS_GOAL);
    const bool listed = source->alphabet.own_goals && kind == CELL_GOAL;
    if (!found.count || found.differ || (found.count > 1 && !listed) ||
        span_equals(found.first, kind == CELL_START ? "S" : "E"))
        return;
    remedy_set(remedy, LIST_NAMES[kind], "%.*s", (int)span_size(found.first),
               (const char *)found.first.at);
}

static void list_cells_to_keep(const Source *source, Layout layout, Remedy *remedy) {
    const Sightings hard = find_role(source, layout, IS_HARD);
    if (hard.count && span_equals(hard.first, "H")) remedy_set(remedy, "hard", "H");
    keep_marker(source, layout, CELL_START, remedy);
    keep_marker(source, layout, CELL_GOAL, remedy);
}

void advise_walls(const Source *source, Layout layout, const char *before) {
    Remedy remedy = {before, .action = ACTION_LIST_CHARACTERS};
    remedy_ask(&remedy, "walls");
    list_cells_to_keep(source, layout, &remedy);
    context_advise(source->context, &remedy);
}

static bool is_bare_list(const Source *source) {
    const Span text = source_trim(source, source->text);
    return !source->fenced && is_one_of(*text.at, "[{(") && is_one_of(text.end[-1], "]})");
}

static const char *preparation(const Source *source, Layout layout) {
    if (source->in_list && layout.separated)
        return is_bare_list(source) ? "" : " on the list alone";
    if (source->in_list) return " on the strings, joined by line ends";
    if (layout.indexed) return " after deleting the index column";
    if (layout.not_by_lines) return " after putting each row on a line of its own, without quotes";
    if (layout.by_bars) return " after replacing the bars by commas";
    if (layout.may_be_heading)
        return " after deleting the names of the columns, if there are any, and any header";
    if (layout.under_ends) return " after marking the header's start and goal as S and E";
    return layout.padded && !layout.separated ? " after deleting the blanks that are no cells" : "";
}

static void pick_rows(const Source *source, Layout layout, bool cut_below, Remedy *remedy) {
    const size_t above = source->in_list ? 0 : count_lines_above(source, layout.first_row);
    remedy_set(remedy, "format", layout.separated ? "fields" : "chars");
    if (above) remedy_set_number(remedy, "skip", above);
    if ((cut_below || source->fenced) && !source->in_list)
        remedy_set_number(remedy, "rows", layout.rows);
}

void advise_format(const Source *source, Layout layout, const char *before) {
    Remedy remedy = {before, ACTION_SET_OPTIONS, .after = preparation(source, layout)};
    pick_rows(source, layout, false, &remedy);
    if (!source->needs_format) remedy_ask(&remedy, "walls");
    list_cells_to_keep(source, layout, &remedy);
    context_advise(source->context, &remedy);
}

void advise_rows_alone(const Source *source, Layout layout, const char *before, bool cut_below) {
    Remedy remedy = {before, ACTION_SET_OPTIONS,
                     .after = ", and give any k and ends that they hold"};
    pick_rows(source, layout, cut_below, &remedy);
    list_cells_to_keep(source, layout, &remedy);
    if (!*preparation(source, layout)) context_advise(source->context, &remedy);
}

void advise_markers(const Source *source, const char *before, const char *start, const char *goal) {
    Remedy remedy = {before, .action = ACTION_LIST_CHARACTERS};
    if (start) {
        remedy_set(&remedy, "start", "%s", start);
        remedy_set(&remedy, "goal", "%s", goal);
    } else {
        remedy_ask(&remedy, "start");
        remedy_ask(&remedy, "goal");
    }
    context_advise(source->context, &remedy);
}
