/* Label setting under any rules, one length at a time. labels.c says how it works. */
#ifndef WALLBREAK_LABELS_H
#define WALLBREAK_LABELS_H

#include "search/general/buckets.h"
#include "search/query.h"

/* From the goals, a label has what its moves add, and nothing for the cell where it stands. Its
 * length starts at this, since a length of 0 stands for no path. */
enum { ONWARD_BASE = 1 };

/* The length of a path of length `before` that goes on as a label from the goals does. */
static inline Length length_with_onward(Length before, Length onward) {
    return onward - ONWARD_BASE < ANY_LENGTH - before ? before + (onward - ONWARD_BASE)
                                                      : ANY_LENGTH;
}

/* The labels of one length that no other dominates: at most one in each cell. */
typedef struct {
    Length length;
    Label *labels;
    size_t count; /* 0 once the search is over. A caller may remove those that it does not want */
} Frontier;

typedef struct {
    const Query *query;
    int64_t most_breaks;
    Frontier frontier;
    Buffer storage; /* of the frontier */
    Buckets queue;  /* the longer labels, by length */
    Paged ranks;    /* for each cell, the highest rank of any label there */
    uint64_t expanded;
} LabelSearch;

/* Settles the shortest labels. Call labels_close afterwards, whatever the outcome. */
INTERNAL void labels_open(Context *context, LabelSearch *search, const Query *query);
INTERNAL void labels_close(Context *context, LabelSearch *search);

/* Extends the frontier's paths by one move, and settles the labels of the next length. */
INTERNAL void labels_advance(Context *context, LabelSearch *search);

/* A label's origin is its parent and the move between their cells. Labels are numbered from 1 in
 * the order in which they are expanded, and one on a source has the parent 0. */
static inline uint64_t origin_of(uint64_t parent, Move move) { return parent * EIGHT_MOVES + move; }
static inline uint64_t origin_parent(uint64_t origin) { return origin / EIGHT_MOVES; }
static inline Move origin_move(uint64_t origin) { return origin % EIGHT_MOVES; }

#endif
