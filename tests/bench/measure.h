/* Times SQL expressions against each other, in one connection and over the same stored rows. */
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include "support/database.h"
#include "support/forms.h"

#include <stdbool.h>

typedef struct {
    const char *name;
    Shape shape;
    int count;
    bool random_ends;
} Workload;

typedef struct {
    const char *sql; /* over the row t; each @ stands for a puzzle's arguments. NULL to skip. */
    double ms;       /* for one row: the best of a few runs, in CPU time */
    double bytes;    /* at the peak, for one cell, beyond what reading the row takes */
    uint64_t digest; /* of the answers */
} Runner;

extern const char *measured_extension;

/* Writes the grids in `form`, or as digits if that is NULL. With a form, the tables `digits` and
 * `packed` hold each grid too, under t's rowid. The runs are interleaved. */
void measure(const Workload *workload, const Form *form, Runner *runners, size_t count);

/* Fails unless the runners gave the same answers. */
void expect_agreement(const Runner *runners, size_t count);

#endif
