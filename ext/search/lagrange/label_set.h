/* The labels of the A*. They do not come to a cell in order of length, so each cell keeps all those
 * that no other dominates. With b breaks left, the way on from a cell is at least
 *
 *     its least relaxed length - multiplier * b
 *
 * for any multiplier. A good one makes that so tight that few labels are admitted. */
#ifndef WALLBREAK_LABEL_SET_H
#define WALLBREAK_LABEL_SET_H

#include "search/tiles/field.h"

/* A field from the goals that has spread as far as the start. */
typedef struct {
    TileMap map;
    uint32_t multiplier, at_start;
} Pass;

/* Its lengths are in the field's units. */
typedef struct {
    const Field *field;
    Pass passes[3];
    size_t pass_count;
    uint32_t least,
        step; /* each path is as long as `least`, plus some steps. A step is a power of two */
    uint32_t longest; /* longer paths are of no interest */
    size_t most_labels;
} AstarLimits;

/* What a path adds up to, with the cell where it ends. Where the field's units are rounded, only
 * `exact` can tell which of two is shorter. Otherwise it equals `length`. */
typedef struct {
    Length exact;
    int64_t length, breaks;
} Sums;

typedef struct {
    uint32_t cell, length;
    int32_t breaks; /* DROPPED once it is dominated */
    uint32_t next;  /* in its chain of the hash table. Labels are numbered from 1 */
} KeptLabel;

enum { DROPPED = MISSING };

typedef struct {
    const Puzzle *puzzle;
    AstarLimits limits;
    int64_t most_breaks;
    uint64_t *heap; /* for the caller, with room for each label */
    KeptLabel *labels;
    Length *exact; /* of each label, if the units are rounded. Else NULL */
    uint32_t count;
    uint32_t *chains; /* the first label of each */
    size_t chain_mask;
} LabelSet;

/* The bytes that each of `most_labels` takes. */
static inline size_t label_set_bytes(const Field *field) {
    return sizeof(uint64_t) + sizeof(KeptLabel) + sizeof(uint32_t) +
           (field_is_exact(field) ? 0 : sizeof(Length));
}

/* All of it lies in one block. Release `heap` afterwards, whatever the outcome. */
static inline bool label_set_open(Context *context, LabelSet *set, const Puzzle *puzzle,
                                  const AstarLimits *limits) {
    const size_t room = limits->most_labels + EIGHT_MOVES + 1;
    const uint32_t chain_bits = highest_bit(room);
    const bool exact = field_is_exact(limits->field);
    *set = (LabelSet){puzzle, *limits, puzzle->rules.k,
                      context_allocate(context, room * label_set_bytes(limits->field)),
                      .chain_mask = ((size_t)1 << chain_bits) - 1};
    if (!set->heap) return false;
    set->exact = exact ? NULL : set->heap + room;
    set->labels = (KeptLabel *)(set->heap + (exact ? 1 : 2) * room);
    set->chains = (uint32_t *)(set->labels + room);
    return context_fill(context, set->chains, 0, sizeof *set->chains << chain_bits);
}

static inline Sums label_sums(const LabelSet *set, uint32_t number) {
    const KeptLabel label = set->labels[number];
    return (Sums){set->exact ? set->exact[number] : label.length, label.length, label.breaks};
}

/* Adds a move into a cell, or with a sign of -1 takes it back. */
static inline Sums sums_with_move(const LabelSet *set, Sums sums, Move move, Cell cell,
                                  int64_t sign) {
    const Puzzle *puzzle = set->puzzle;
    const uint32_t length = field_move(set->limits.field, move, cell);
    const Length exact =
        set->exact ? grid_cost(&puzzle->grid, cell) * move_unit(puzzle->rules, move) : length;
    return (Sums){sums.exact + (Length)sign * exact, sums.length + sign * length,
                  sums.breaks + sign * grid_strength(&puzzle->grid, cell)};
}

/* The cells of a row have chains side by side, which keeps neighbours in the cache together. */
static inline uint32_t *chain_of(const LabelSet *set, Cell cell) {
    return &set->chains[(((uint64_t)cell.row * GOLDEN_RATIO >> 32) + (uint64_t)cell.col) &
                        set->chain_mask];
}

/* A lower bound on the length of any path that a label can become. A field counts the label's cell
 * too. A cell that a pass did not settle is no nearer than the start, less the beeline between
 * them. */
static inline int64_t length_bound(const LabelSet *set, Cell cell, Sums sums) {
    const Puzzle *puzzle = set->puzzle;
    const AstarLimits *limits = &set->limits;
    const Field *field = limits->field;
    const Sums before = sums_with_move(set, sums, 0, cell, -1);
    const int64_t from_start = (int64_t)field_beeline(
        field, difference(cell.row, puzzle->start.row), difference(cell.col, puzzle->start.col));
    int64_t onward = sums.length - before.length;
    if (!puzzle->goals)
        onward += (int64_t)field_beeline(field, difference(cell.row, puzzle->goal.row),
                                         difference(cell.col, puzzle->goal.col));
    for (const Pass *pass = limits->passes; pass < limits->passes + limits->pass_count; pass++) {
        const int64_t relaxed =
            min_int64(map_length(field, pass->map, cell), pass->at_start - from_start);
        onward = max_int64(onward, relaxed - pass->multiplier * (set->most_breaks - before.breaks));
    }
    const int64_t over_least = max_int64(before.length + onward - limits->least, 0);
    return limits->least + ((over_least + limits->step - 1) & -(int64_t)limits->step);
}

/* Returns whether a label is dominated. If not, it drops those that the label dominates. */
static inline bool is_dominated(LabelSet *set, uint32_t *chain, uint32_t cell, Sums sums) {
    for (uint32_t *link = chain; *link;) {
        KeptLabel *label = &set->labels[*link];
        const bool rival = label->cell == cell;
        const Sums other = label_sums(set, *link);
        if (rival && other.exact <= sums.exact && other.breaks <= sums.breaks) return true;
        if (rival && other.exact >= sums.exact && other.breaks >= sums.breaks) {
            label->breaks = DROPPED;
            *link = label->next;
        } else {
            link = &label->next;
        }
    }
    return false;
}

/* Adds a label as number `count`, and returns its bound. That is MISSING if the label is dominated,
 * or cannot keep within the limits. */
SPECIALIZED int64_t label_set_admit(LabelSet *set, Cell cell, Sums sums) {
    if (sums.breaks > set->most_breaks || sums.length > set->limits.longest) return MISSING;
    const uint32_t index = (uint32_t)grid_index(&set->puzzle->grid, cell);
    uint32_t *chain = chain_of(set, cell);
    if (is_dominated(set, chain, index, sums)) return MISSING;
    const int64_t bound = length_bound(set, cell, sums);
    if (bound > set->limits.longest) return MISSING;
    set->labels[++set->count] =
        (KeptLabel){index, (uint32_t)sums.length, (int32_t)sums.breaks, *chain};
    if (set->exact) set->exact[set->count] = sums.exact;
    *chain = set->count;
    return bound;
}

/* Removes the label with just these sums from a cell, and returns whether there was one. */
static inline bool label_set_remove(LabelSet *set, Cell cell, Sums sums) {
    const uint32_t index = (uint32_t)grid_index(&set->puzzle->grid, cell);
    for (uint32_t *link = chain_of(set, cell); *link; link = &set->labels[*link].next) {
        const Sums other = label_sums(set, *link);
        if (set->labels[*link].cell != index || other.exact != sums.exact ||
            other.breaks != sums.breaks)
            continue;
        *link = set->labels[*link].next;
        return true;
    }
    return false;
}

#endif
