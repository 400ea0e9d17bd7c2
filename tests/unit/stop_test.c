/* Each engine, reader and writer stops at whichever poll reports an interrupt, and leaks
 * nothing. */
#include "search/search.h"
#include "support/core.h"
#include "support/expect.h"
#include "support/level.h"
#include "write/generate.h"
#include "write/write.h"

static Host usual_host;
static long polls_left, blocks;

static void *count_allocation(Host *host, size_t size) {
    blocks++;
    return usual_host.allocate(host, size);
}

static void count_release(Host *host, void *block) {
    blocks--;
    usual_host.release(host, block);
}

static Status count_down(Host *host) {
    (void)host;
    return --polls_left > 0 ? STATUS_OK : STATUS_INTERRUPTED;
}

typedef struct {
    const char *name;
    void (*run)(Context *context, Query query);
    Want want;
    Engine engine;
} Job;

static void ask(Context *context, Query query) {
    Answer answer;
    search(context, query, &answer);
    answer_release(context, &answer);
}

static void generate_all(Context *context, Query query) {
    (void)query;
    Buffer text = {0};
    generate_random(context, 2001, 2001, ONE_PERCENT, 1, &text);
    generate_maze(context, 1001, 1001, 1, &text);
    context_release(context, text.bytes);
}

static void write_all(Context *context, Query query) {
    const Puzzle *puzzle = &query.puzzle;
    Buffer text = {0};
    write_canonical(context, puzzle, &text);
    write_svg(context, puzzle, &(Path){0}, &text);
    context_release(context, text.bytes);
}

/* The level has costs if they may be over 1. */
static void stop_at_each_poll(Job job, Shape shape, int most_cost) {
    uint64_t seed = 1;
    Level level = generated_level(shape, most_cost, 1, &seed);
    if (job.engine == ENGINE_JUMP)
        level = (Level){level.rows, level.cols, level.squares, .moves = 8, .octile = true};
    if (job.engine == ENGINE_EACH_GOAL) level.squares[level.cols - 1] = (Square){1, .goal = true};
    Context *context = fresh_context(isa_detect());
    usual_host = *context->host;
    Puzzle puzzle = puzzle_of_level(context, &level);
    free(level.squares);
    Host host = {count_allocation, count_release, count_down, usual_host.isa};
    long turn = 0;
    do {
        polls_left = turn += turn / 4 + 1;
        context_begin(context, &host);
        job.run(context, (Query){puzzle, job.want, .plan.engine = job.engine});
        EXPECT(context->status == (polls_left > 0 ? STATUS_OK : STATUS_INTERRUPTED) &&
                   polls_left >= 0,
               "%s went on after poll %ld", job.name, turn);
        EXPECT(!blocks, "%s leaked when stopped at poll %ld", job.name, turn);
    } while (!polls_left);
    EXPECT(turn > 2, "%s hardly polls", job.name);
    puzzle_release(fresh_context(isa_detect()), &puzzle);
}

int main(void) {
    static const Job jobs[] = {
        {"the search", ask, WANT_PATH, ENGINE_ANY},
        {"the sweep", ask, WANT_PATH, ENGINE_SWEEP},
        {"the queue", ask, WANT_PATH, ENGINE_QUEUE},
        {"the general search", ask, WANT_PATH, ENGINE_GENERAL},
        {"the Lagrangian search", ask, WANT_PATH, ENGINE_LAGRANGE_CELLS},
        {"the fewest breaks in general", ask, WANT_FEWEST_BREAKS, ENGINE_GENERAL},
        {"distances", ask, WANT_DISTANCES, ENGINE_ANY},
        {"distances by sweep", ask, WANT_DISTANCES, ENGINE_SWEEP},
        {"the count", ask, WANT_COUNT, ENGINE_ANY},
        {"the count in general", ask, WANT_COUNT, ENGINE_GENERAL},
        {"the best cells", ask, WANT_BEST_CELLS, ENGINE_ANY},
        {"the shortcuts", ask, WANT_SHORTCUTS, ENGINE_ANY},
        {"generating", .run = generate_all},
        {"writing", .run = write_all},
    };
    static const Job terrain_jobs[] = {
        {"the layers", ask, WANT_PATH, ENGINE_LAYERS},
        {"the flow by layers", ask, WANT_FLOW, ENGINE_LAYERS},
        {"the A*", ask, WANT_PATH, ENGINE_LAGRANGE_TILES},
        {"Dial's search", ask, WANT_PATH, ENGINE_DIAL},
        {"the flow by wide layers", ask, WANT_FLOW, ENGINE_WIDE_LAYERS},
        {"the count with costs", ask, WANT_COUNT, ENGINE_ANY},
        {"the shortcuts with costs", ask, WANT_SHORTCUTS, ENGINE_ANY},
    };
    const Shape maze = {MAZE, 501, 501, 0, 6};
    for (size_t i = 0; i < COUNT(jobs); i++) stop_at_each_poll(jobs[i], maze, 1);
    for (size_t i = 0; i < COUNT(terrain_jobs); i++)
        stop_at_each_poll(terrain_jobs[i], (Shape){MAZE, 301, 301, 0, 6}, 9);
    stop_at_each_poll((Job){"the walk", ask, WANT_PATH, ENGINE_LAGRANGE_CELLS},
                      (Shape){COMB, 501, 501, 9, 6}, 1);
    stop_at_each_poll((Job){"each goal", ask, WANT_PATH, ENGINE_EACH_GOAL},
                      (Shape){RANDOM, 900, 900, 38, 6}, 1);
    stop_at_each_poll((Job){"the jumps", ask, WANT_LENGTH, ENGINE_JUMP},
                      (Shape){WIDE_MAZE, 701, 701, 0, 0}, 1);
    stop_at_each_poll((Job){"the probe", ask, WANT_PATH, ENGINE_PROBE},
                      (Shape){RANDOM, 3000, 3000, 10, 6}, 1);
    stop_at_each_poll((Job){"the flood", ask, WANT_FEWEST_BREAKS, ENGINE_ANY},
                      (Shape){RANDOM, 2000, 2000, 60, 6}, 1);
    return 0;
}
