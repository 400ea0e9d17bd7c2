/* The hunt for cases that are slow. Each prints a table in Markdown. */
#ifndef BENCH_SURVEY_H
#define BENCH_SURVEY_H

/* Each function's worst time against the BFS peer, over many kinds of grid and k. SIDE in the
 * environment picks the size. */
void bench_survey(void);

/* What one more break costs where a budget gets wider or a shortcut ends. */
void bench_cliffs(void);

#endif
