/* Usage: bench EXTENSION solvers|terrain|shapes|survey|cliffs|analysis|questions|mixes|reader.
 * Prints one table, in Markdown. */
#include "bench/measure.h"
#include "bench/mixes.h"
#include "bench/survey.h"
#include "bench/terrain.h"
#include "support/expect.h"

#include <math.h>
#include <string.h>

static const Workload usual[] = {
    {"1000x1000, 20% walls, k = 10", {RANDOM, 1000, 1000, 20, 10}, 12, false},
    {"1000x1000, 31%, k = 10", {RANDOM, 1000, 1000, 31, 10}, 12, false},
    {"1000x1000, 35%, k = 10", {RANDOM, 1000, 1000, 35, 10}, 12, false},
    {"1000x1000, 39%, k = 10", {RANDOM, 1000, 1000, 39, 10}, 3, false},
    {"1000x1000, no path, k = 10", {SEALED, 1000, 1000, 20, 10}, 2, false},
    {"600x600, 50%, k = 100", {RANDOM, 600, 600, 50, 100}, 2, false},
    {"999x999 maze, k = 0", {MAZE, 999, 999, 0, 0}, 6, false},
    {"999x999 maze, k = 10", {MAZE, 999, 999, 0, 10}, 6, false},
    {"999x999 serpentine, k = 10", {SERPENTINE, 999, 999, 0, 10}, 2, false},
    {"999x999 maze, k = 1", {MAZE, 999, 999, 0, 1}, 6, false},
    {"999x999 maze, k = 50", {MAZE, 999, 999, 0, 50}, 2, false},
    {"999x999 braided maze, k = 10", {MAZE, 999, 999, 2, 10}, 6, false},
    {"998x998 corridors of two, k = 10", {WIDE_MAZE, 998, 998, 0, 10}, 6, false},
    {"997x997 serpentine, walls of five, k = 250", {SERPENTINE, 997, 997, 4, 250}, 1, false},
    {"1000x1000, 35%, a fifth hard, k = 10", {HARD, 1000, 1000, 35, 10}, 6, false},
    {"999x999 hard pillars, 20%, k = 10", {PILLARS, 999, 999, 20, 10}, 6, false},
    {"20x20, 35%, k = 2", {RANDOM, 20, 20, 35, 2}, 20000, false},
    {"40x40, 40%, k = 5", {RANDOM, 40, 40, 40, 5}, 3000, false},
    {"100x100, 35%, k = 3", {RANDOM, 100, 100, 35, 3}, 600, false},
    {"1024x1024 city, random ends, k = 3", {CITY, 1024, 1024, 0, 3}, 24, true},
    {"512x512 rooms, random ends, k = 3", {ROOMS, 512, 512, 0, 3}, 60, true},
    {"511x511 maze, random ends, k = 3", {MAZE, 511, 511, 0, 3}, 24, true},
};

static const Workload extreme[] = {
    {"1 x 1,000,000", {RANDOM, 1, 1000000, 0, 10}, 3, false},
    {"1,000,000 x 1", {RANDOM, 1000000, 1, 0, 10}, 3, false},
    {"200,000 x 5, 5%, k = 100", {RANDOM, 200000, 5, 5, 100}, 2, false},
    {"1000x1000, 41%, k = 10", {RANDOM, 1000, 1000, 41, 10}, 8, false},
    {"3200x3200, 31%, k = 10", {RANDOM, 3200, 3200, 31, 10}, 3, false},
    {"3200x3200, 35%, k = 10", {RANDOM, 3200, 3200, 35, 10}, 3, false},
    {"3199x3199 maze, k = 10", {MAZE, 3199, 3199, 0, 10}, 1, false},
};

/* What SQL can do alone. UNION keeps each (cell, breaks) once for each length, so the length is
 * capped, here at the answer itself: more help than any real query would get. */
static const char recursive_query[] =
    "(WITH RECURSIVE cap(n) AS MATERIALIZED (SELECT wallbreak(@)), "
    "moves(step) AS (VALUES (1), (-1), (21), (-21)), "
    "walk(at, breaks, length) AS (SELECT 1, 0, 1 UNION "
    "SELECT at + step, breaks + (substr(t.grid, at + step, 1) = '1'), length + 1 "
    "FROM walk, moves, cap WHERE length < n AND at + step > 0 "
    "AND substr(t.grid, at + step, 1) IN ('0', '1') "
    "AND breaks + (substr(t.grid, at + step, 1) = '1') <= t.k) "
    "SELECT ifnull(min(length), -1) FROM walk WHERE at = 419)";

enum { OURS, MOVES, BFS, ASTAR, LAYERED, SOLVERS };

/* Returns the lead over the faster tuned peer. */
static double race(const Workload *workload, bool textbook) {
    Runner r[SOLVERS] = {
        [OURS] = {.sql = "wallbreak(@)"},
        [MOVES] = {.sql = "ifnull(length(wallbreak_moves(@)) + 1, -1)"},
        [BFS] = {.sql = "peer_bfs(@)"},
        [ASTAR] = {.sql = "peer_astar(@)"},
        [LAYERED] = {.sql = textbook && workload->shape.k <= 10 ? "peer_layered(@)" : NULL},
    };
    measure(workload, NULL, r, SOLVERS);
    expect_agreement(r, SOLVERS);
    printf("| %s | %.3g | %.1f | %.1f | ", workload->name, r[OURS].ms, r[BFS].ms / r[OURS].ms,
           r[ASTAR].ms / r[OURS].ms);
    if (r[LAYERED].sql) printf("%.1f", r[LAYERED].ms / r[OURS].ms);
    printf(" | %.1f | %.1f | %.1f |\n", r[MOVES].ms / r[OURS].ms, r[OURS].bytes, r[MOVES].bytes);
    return fmin(r[BFS].ms, r[ASTAR].ms) / r[OURS].ms;
}

static double race_all(const Workload *workloads, size_t count, bool textbook) {
    puts("| Workload | ms | BFS | A* | Layered | Path | Bytes | Path bytes "
         "|\n|---|--:|--:|--:|--:|--:|--:|--:|");
    double log_sum = 0;
    for (size_t i = 0; i < count; i++) log_sum += log(race(&workloads[i], textbook));
    return exp(log_sum / (double)count);
}

static void bench_solvers(void) {
    printf("\nGeometric mean over the faster of BFS and A*: %.1f\n",
           race_all(usual, COUNT(usual), true));
    Runner r[] = {{.sql = "wallbreak(@)"}, {.sql = recursive_query}};
    measure(&(Workload){"", {RANDOM, 20, 20, 35, 2}, 40, false}, NULL, r, COUNT(r));
    expect_agreement(r, COUNT(r));
    printf("A recursive CTE on 20x20 takes %.0f times as long.\n", r[1].ms / r[0].ms);
}

static void bench_shapes(void) { race_all(extreme, COUNT(extreme), false); }

static void bench_analysis(void) {
    static const Workload workloads[] = {
        {"1000x1000, 20%", {RANDOM, 1000, 1000, 20, 10}, 3, false},
        {"1000x1000, 39%", {RANDOM, 1000, 1000, 39, 10}, 3, false},
        {"1000x1000, 50%", {RANDOM, 1000, 1000, 50, 10}, 3, false},
        {"1000x1000, 70%", {RANDOM, 1000, 1000, 70, 10}, 3, false},
        {"999x999 maze", {MAZE, 999, 999, 0, 10}, 2, false},
        {"999x999 serpentine", {SERPENTINE, 999, 999, 0, 10}, 1, false},
    };
    puts("| Workload, k = 10 | `min_breaks`, lead over 0-1 BFS | over a tuned one | `tradeoff`, "
         "lead over one whole BFS | `distances`, bytes |\n|---|--:|--:|--:|--:|");
    for (size_t i = 0; i < COUNT(workloads); i++) {
        Runner r[] = {{.sql = "wallbreak_min_breaks(t.grid)"},
                      {.sql = "peer_zero_one(@)"},
                      {.sql = "(SELECT ifnull(min(length), -1) FROM wallbreak_tradeoff(@))"},
                      {.sql = "peer_whole(@)"},
                      {.sql = "(SELECT count(*) FROM wallbreak_distances(@))"},
                      {.sql = "peer_two_lists(@)"}};
        measure(&workloads[i], NULL, r, COUNT(r));
        expect_agreement(r, 2);
        expect_agreement(r + 2, 2);
        EXPECT(r[5].digest == r[0].digest, "the tuned 0-1 BFS differs");
        printf("| %s | %.1f | %.1f | %.1f | %.1f |\n", workloads[i].name, r[1].ms / r[0].ms,
               r[5].ms / r[0].ms, r[3].ms / r[2].ms, r[4].bytes);
    }
}

static void bench_questions(void) {
    puts("| Workload | `count` | Bytes | `best_cells` | Bytes | `shortcuts` | Bytes | `score` "
         "|\n|---|--:|--:|--:|--:|--:|--:|--:|");
    for (size_t i = 0; i < COUNT(usual); i++) {
        if (usual[i].shape.k != 10) continue;
        Workload workload = usual[i];
        workload.count = 2;
        Runner r[] = {{.sql = "peer_whole(@)"},
                      {.sql = "(SELECT ifnull(length + 0 * breaks, -1) FROM wallbreak_score(@))"},
                      {.sql = "wallbreak(@)"},
                      {.sql = "wallbreak_count(@)"},
                      {.sql = "(SELECT count(*) FROM wallbreak_best_cells(@))"},
                      {.sql = "(SELECT count(*) FROM wallbreak_shortcuts(@))"}};
        measure(&workload, NULL, r, COUNT(r));
        expect_agreement(r, 3);
        printf("| %s |", workload.name);
        for (size_t f = 3; f < COUNT(r); f++)
            printf(" %.1f | %.0f |", r[f].ms / r[0].ms, r[f].bytes);
        printf(" %.1f |\n", r[1].ms / r[2].ms);
    }
    Runner r[] = {{.sql = "wallbreak(@)"},
                  {.sql = "unicode(wallbreak_random(1000, 1000, 35, t.rowid))"},
                  {.sql = "unicode(wallbreak_maze(999, 999, t.rowid))"}};
    measure(&(Workload){"", {RANDOM, 1000, 1000, 35, 10}, 12, false}, NULL, r, COUNT(r));
    printf("\nMaking a 1000x1000 grid with 35%% walls takes %.1f times as long as solving it, and "
           "a maze %.1f.\n",
           r[1].ms / r[0].ms, r[2].ms / r[0].ms);
}

#define ON(table, call) "(SELECT " call " FROM " table " u WHERE u.rowid = t.rowid)"
#define SHORT_QUERY "wallbreak(u.grid, t.k, 1, 1, 20, 20)"

static void bench_short_query(const Workload *workload, const Form *form) {
    Runner r[] = {{.sql = ON("digits", SHORT_QUERY)},
                  {.sql = ON("packed", SHORT_QUERY)},
                  {.sql = ON("t", SHORT_QUERY)}};
    measure(workload, form, r, COUNT(r));
    expect_agreement(r, COUNT(r));
    printf(
        "\nA short query takes %.3f ms on digits, %.2f times that packed, and %.1f times as %s.\n",
        r[0].ms, r[1].ms / r[0].ms, r[2].ms / r[0].ms, form->name);
}

static const Form *form_named(const char *name) {
    size_t i = 0;
    while (i < form_count && strcmp(forms[i].name, name) != 0) i++;
    EXPECT(i < form_count, "no form is named %s", name);
    return &forms[i];
}

static void bench_reader(void) {
    const Workload workload = {"", {RANDOM, 1024, 1024, 35, 10}, 4, false};
    puts("| Form | MB/s | Over digits | Bytes |\n|---|--:|--:|--:|");
    for (size_t i = 0; i < form_count; i++) {
        uint64_t seed = first_seed();
        char *digits = make_grid(workload.shape, &seed);
        char *text = write_form(&forms[i], workload.shape, digits, 0, NULL);
        Runner r[] = {{.sql = form_query(&forms[i], "t.grid")},
                      {.sql = ON("digits", "wallbreak_grid_error(u.grid)")}};
        measure(&workload, &forms[i], r, COUNT(r));
        EXPECT(!r[0].digest, "%s was refused", forms[i].name);
        printf("| %s | %.0f | %.1f | %.2f |\n", forms[i].name, (double)strlen(text) / 1e3 / r[0].ms,
               r[0].ms / r[1].ms, r[0].bytes);
        free(text);
        free(digits);
    }
    bench_short_query(&workload, form_named("Moving AI"));
}

/* From the stored text to the score. */
static void bench_forms(void) {
    static const Workload sizes[] = {{"", {RANDOM, 20, 20, 35, 2}, 20000, false},
                                     {"", {RANDOM, 100, 100, 35, 3}, 600, false},
                                     {"", {RANDOM, 1000, 1000, 35, 10}, 12, false}};
    puts("| Form | 20x20, k = 2 | 100x100, k = 3 | 1000x1000, k = 10 |\n|---|--:|--:|--:|");
    static const char *const names[] = {"art",  "judge, spaced", "CSV",
                                        "JSON", "CSV, quoted",   "NumPy"};
    for (size_t n = 0; n < COUNT(names); n++) {
        const Form *form = form_named(names[n]);
        printf("| %s |", form->name);
        for (size_t i = 0; i < COUNT(sizes); i++) {
            Runner r[] = {{.sql = ON("t", "wallbreak(u.grid, t.k)")},
                          {.sql = ON("digits", "wallbreak(u.grid, t.k)")}};
            measure(&sizes[i], form, r, COUNT(r));
            expect_agreement(r, COUNT(r));
            printf(" %.1f |", r[0].ms / r[1].ms);
        }
        puts("");
    }
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {{"solvers", bench_solvers},   {"shapes", bench_shapes},
                 {"survey", bench_survey},     {"cliffs", bench_cliffs},
                 {"analysis", bench_analysis}, {"questions", bench_questions},
                 {"reader", bench_reader},     {"terrain", bench_terrain},
                 {"mixes", bench_mixes},       {"forms", bench_forms}};
    for (size_t i = 0; argc == 3 && i < COUNT(parts); i++) {
        if (strcmp(argv[2], parts[i].name) != 0) continue;
        measured_extension = argv[1];
        parts[i].run();
        return 0;
    }
    (void)fputs("usage: bench EXTENSION "
                "solvers|terrain|shapes|survey|cliffs|analysis|questions|mixes|forms|reader\n",
                stderr);
    return 2;
}
