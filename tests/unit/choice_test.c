/* Which engine answers a typical grid for each, and how much work all of them do on it. No answer
 * shows that, so without these tests an engine could be switched off unseen. The grids are
 * fixed. */
#include "support/core.h"
#include "support/expect.h"
#include "support/grids.h"

#include <string.h>

typedef struct {
    const char *name;
    Shape shape;
    Want want;
    Engine engine;
    Move moves;
    double most_work[ENGINES]; /* for each cell of the grid; see Stats for its units */
} Choice;

#define WORK(engine, most) [ENGINE_##engine] = (most)

/* The sweep and a short flood make a brief start on any large grid that they know. */
#define FALSE_START WORK(PROBE, 0.003), WORK(SWEEP, 0.01), WORK(FLOOD, 0.002)

static const Choice choices[] = {
    {"open ground",
     {RANDOM, 500, 500, 10, 10},
     WANT_LENGTH,
     ENGINE_PROBE,
     .most_work = {WORK(PROBE, 0.003)}},
    {"scattered walls",
     {RANDOM, 500, 500, 35, 10},
     WANT_PATH,
     ENGINE_SWEEP,
     .most_work = {WORK(SWEEP, 0.1), WORK(FLOOD, 0.002)}},
    {"its distances",
     {RANDOM, 500, 500, 20, 10},
     WANT_DISTANCES,
     ENGINE_SWEEP,
     .most_work = {WORK(SWEEP, 0.3)}},
    {"a sealed grid, which the flood ends",
     {SEALED, 500, 500, 20, 10},
     WANT_PATH,
     ENGINE_SWEEP,
     .most_work = {WORK(SWEEP, 0.06), WORK(FLOOD, 0.06)}},
    {"its fewest breaks",
     {SEALED, 500, 500, 20, 10},
     WANT_FEWEST_BREAKS,
     ENGINE_FLOOD,
     .most_work = {WORK(FLOOD, 0.06)}},
    {"a maze without breaks",
     {MAZE, 501, 501, 0, 0},
     WANT_PATH,
     ENGINE_BFS,
     .most_work = {FALSE_START, WORK(BFS, 0.51)}},
    {"a maze with one",
     {MAZE, 501, 501, 0, 1},
     WANT_PATH,
     ENGINE_QUEUE,
     .most_work = {FALSE_START, WORK(QUEUE, 1.5)}},
    {"its distances",
     {MAZE, 501, 501, 0, 1},
     WANT_DISTANCES,
     ENGINE_QUEUE,
     .most_work = {FALSE_START, WORK(QUEUE, 2)}},
    {"a maze with many",
     {MAZE, 501, 501, 0, 20},
     WANT_PATH,
     ENGINE_LAGRANGE,
     .most_work = {FALSE_START, WORK(QUEUE, 0.2), WORK(LAGRANGE, 3)}},
    {"a serpentine",
     {SERPENTINE, 501, 501, 0, 10},
     WANT_PATH,
     ENGINE_LAGRANGE,
     .most_work = {FALSE_START, WORK(QUEUE, 0.2), WORK(LAGRANGE, 1.1)}},
    {"more breaks than the queue can count",
     {RANDOM, 2, 40000, 100, 40000},
     WANT_PATH,
     ENGINE_GENERAL,
     .most_work = {WORK(GENERAL, 2.1)},
     .moves = EIGHT_MOVES},
};

static void check_choice(const Choice *choice) {
    uint64_t seed = 1;
    char *text = make_grid(choice->shape, &seed);
    Context *context = fresh_context(ISA_PORTABLE); /* so that every CPU counts the same work */
    Puzzle puzzle;
    EXPECT(read_text(context, text, strlen(text), NULL, &puzzle), "%s", context->message);
    puzzle.rules.k = choice->shape.k;
    if (choice->moves) puzzle.rules.moves = choice->moves;
    Answer answer = answer_to(context, &puzzle, choice->want, (Plan){0});
    EXPECT(answer.stats.engine == choice->engine && answer.stats.work[choice->engine],
           "engine %d answered %s", (int)answer.stats.engine, choice->name);
    for (Engine engine = ENGINE_PROBE; engine < ENGINES; engine++) {
        const double work = (double)answer.stats.work[engine] / (double)grid_cells(&puzzle.grid);
        EXPECT(work <= choice->most_work[engine], "engine %d worked %g a cell on %s", (int)engine,
               work, choice->name);
    }
    answer_release(context, &answer);
    puzzle_release(context, &puzzle);
    free(text);
}

int main(void) {
    for (size_t i = 0; i < COUNT(choices); i++) check_choice(&choices[i]);
    return 0;
}
