/* The even lattice on which a picture's walls may lie. */
#ifndef WALLBREAK_LATTICE_H
#define WALLBREAK_LATTICE_H

#include "puzzle/grid.h"
#include "read/picture/outline.h"

/* For each axis, the lines that part the cells, with one more at each end. Between rooms they are
 * as wide as the walls. Between blocks they have no width. A zeroed one may be closed. */
typedef struct {
    Buffer lines[AXES]; /* of Intervals */
    double pitch[AXES];
    bool of_rooms;
    bool is_doubtful; /* little speaks for these rooms, so a dark mark in one refutes them */
} Lattice;

static inline int32_t lattice_cells(const Lattice *lattice, Axis axis) {
    return (int32_t)(lattice->lines[axis].size / sizeof(Interval)) - 1;
}

static inline Interval lattice_line(const Lattice *lattice, Axis axis, int32_t number) {
    assert(number >= 0 && number <= lattice_cells(lattice, axis));
    return ((const Interval *)lattice->lines[axis].bytes)[number];
}

static inline Interval lattice_cell(const Lattice *lattice, Axis axis, int32_t number) {
    return (Interval){lattice_line(lattice, axis, number).to,
                      lattice_line(lattice, axis, number + 1).from};
}

static inline Box lattice_box(const Lattice *lattice, Cell cell) {
    return (Box){
        {lattice_cell(lattice, AXIS_X, cell.col), lattice_cell(lattice, AXIS_Y, cell.row)}};
}

/* The lattices to try, in their order. Dark marks in the rooms can pass for short lines, so lines
 * with few walls come later. A line with no wall at all shows only if rooms are square. */
typedef enum {
    TRY_LONG_LINES,
    TRY_LONG_LINES_SQUARE,
    TRY_ALL_LINES,
    TRY_ALL_LINES_SQUARE,
    TRY_BLOCKS,
    LATTICE_TRIES
} LatticeTry;

/* Returns false too if there is no such lattice. Close it whatever the outcome. */
INTERNAL bool lattice_open(const Picture *picture, const Outline *outline, LatticeTry which,
                           Lattice *lattice);
INTERNAL void lattice_close(Context *context, Lattice *lattice);

#endif
