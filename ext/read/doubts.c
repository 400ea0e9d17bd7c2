#include "read/doubts.h"

/* Among numbers alone, a listed word such as 50+ can match no cell. */
static bool check_odd_word(const Legend *legend) {
    const Lists *lists = &legend->lists;
    const LegendEntry *entries = legend->entries.bytes;
    if (!lists->odd_word.at) return true;
    for (size_t i = 0; i < legend_count(legend); i++) {
        if (entries[i].value.word.at && !is_one_of(entries[i].code, "SE")) return true;
    }
    return context_fail(legend->source->context, NO_NUMBER, lists->odd_list,
                        excerpt_of(lists->odd_word).text);
}

/* Without a format, a list of walls opens all else: a wall that it misses, and a title too. */
static bool check_walls_list(const Legend *legend) {
    const LegendEntry *entries = legend->entries.bytes;
    const LegendEntry *odd_first = NULL;
    bool odd_later = false;
    bool digit_later = false;
    for (const LegendEntry *entry = entries; entry < entries + legend_count(legend); entry++) {
        if (entry->meaning.kind > CELL_WALL) continue;
        const bool digit = is_one_of(entry->code, "01");
        digit_later |= digit && entry->in_later_row;
        if (digit || entry->listed) continue;
        if (!legend->spellings[CELL_WALL] &&
            (is_one_of(entry->code, "#X@") || entry->code == FULL_BLOCK))
            return source_fail(legend->source, entry->first.at,
                               "%s looks like a wall, but walls matches no cell; add it to walls",
                               char_name(entry->code).text);
        odd_later |= entry->in_later_row;
        if (!odd_first && entry->in_first_row) odd_first = entry;
    }
    return !odd_first || !digit_later || odd_later ||
           source_fail(
               legend->source, odd_first->first.at,
               "%s stands above rows of digits; correct it, or delete the line if it is a title",
               char_name(odd_first->code).text);
}

bool check_legend_fits(const Legend *legend, Puzzle *puzzle) {
    if (legend->style != LEGEND_USUAL) return check_odd_word(legend);
    const bool own_walls = legend->source->alphabet.own_walls;
    if (own_walls && !check_walls_list(legend)) return false;
    const uint32_t open = legend->spellings[CELL_OPEN];
    const bool ones = legend->spellings[CELL_WALL] == '1';
    const LegendEntry *space = legend_find(legend, (Span){NULL, NULL}, ' ');
    if (space && space->meaning.kind == CELL_OPEN && (open || ones))
        return source_fail(legend->source, space->first.at,
                           "a space is no cell in this grid; fill in the missing cell");
    if (!own_walls && ones && open != '.' && !puzzle->grid.hard && !puzzle_has_any_end(puzzle))
        puzzle->appearance = APPEARS_AS_DIGITS;
    return true;
}

bool may_hide_ends(const Legend *legend) {
    const ReadOptions *options = legend->source->options;
    const LegendEntry *entries = legend->entries.bytes;
    const bool has_catch_all = options->lists[CELL_WALL].at || options->lists[CELL_OPEN].at;
    if (!has_catch_all || legend->lists.hold_range || legend->style == LEGEND_MAP ||
        legend->style == LEGEND_IMAGE ||
        options->amounts[AMOUNT_COST].source == AMOUNTS_OWN_VALUES ||
        options->amounts[AMOUNT_STRENGTH].source == AMOUNTS_OWN_VALUES)
        return false;
    size_t unlisted = 0;
    bool any_single = legend->overflows;
    for (size_t i = 0; i < legend_count(legend); i++) {
        unlisted += !entries[i].listed;
        /* An H is known as the letter of a hard wall, and of no end. */
        any_single |= !entries[i].listed && !entries[i].repeats && entries[i].code != 'H';
    }
    return unlisted > 1 && any_single;
}
