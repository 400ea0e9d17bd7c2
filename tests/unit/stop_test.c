/* Each engine, reader and writer stops at whichever poll reports an interrupt, and leaks nothing.
 */
#include "search/questions.h"
#include "search/search.h"
#include "support/core.h"
#include "support/expect.h"
#include "support/forms.h"
#include "write/generate.h"
#include "write/write.h"

#include <string.h>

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
    void (*run)(Context *context, const Puzzle *puzzle, Plan plan);
    EngineName engine;
} Job;

static void find_path(Context *context, const Puzzle *puzzle, Plan plan) {
    Path path;
    search_path(context, puzzle, plan, &path);
    context_release(context, path.moves);
}

static void find_distances(Context *context, const Puzzle *puzzle, Plan plan) {
    context_release(context, search_distances(context, puzzle, plan));
}

static void find_min_breaks(Context *context, const Puzzle *puzzle, Plan plan) {
    (void)plan;
    int32_t breaks = 0;
    search_min_breaks(context, puzzle, &breaks);
}

static void ask_questions(Context *context, const Puzzle *puzzle, Plan plan) {
    int64_t count = 0;
    count_shortest_paths(context, puzzle, plan, &count);
    context_release(context, find_best_cells(context, puzzle, plan));
    context_release(context, find_shortcuts(context, puzzle, plan));
}

static void generate_all(Context *context, const Puzzle *puzzle, Plan plan) {
    (void)puzzle, (void)plan;
    Buffer text = {0};
    generate_random(context, 2001, 2001, ONE_PERCENT, 1, &text);
    generate_maze(context, 1001, 1001, 1, &text);
    context_release(context, text.bytes);
}

static void write_all(Context *context, const Puzzle *puzzle, Plan plan) {
    (void)plan;
    Buffer text = {0};
    write_canonical(context, puzzle, &text);
    write_svg(context, puzzle, &(Path){{0, 0}, NULL}, &text);
    context_release(context, text.bytes);
}

static void stop_at_each_poll(Job job, const char *text) {
    Context *context = fresh_context(isa_detect());
    usual_host = *context->host;
    Puzzle puzzle;
    EXPECT(read_text(context, text, strlen(text), NULL, &puzzle), "%s", context->message);
    puzzle.rules.k = 6;
    Host host = {count_allocation, count_release, count_down, usual_host.isa};
    long turn = 0;
    do {
        polls_left = turn += turn / 4 + 1;
        context_begin(context, &host);
        job.run(context, &puzzle, (Plan){job.engine, 0, 0});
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
        {"the search", find_path, ENGINE_ANY},
        {"the sweep", find_path, ENGINE_SWEEP},
        {"the queue", find_path, ENGINE_QUEUE},
        {"the plain engine", find_path, ENGINE_PLAIN},
        {"pricing", find_path, ENGINE_PRICING},
        {"distances", find_distances, ENGINE_ANY},
        {"distances by sweep", find_distances, ENGINE_SWEEP},
        {"the questions", ask_questions, ENGINE_ANY},
        {"generating", generate_all, ENGINE_ANY},
        {"writing", write_all, ENGINE_ANY},
    };
    uint64_t seed = 1;
    char *maze = make_grid((Shape){MAZE, 501, 501, 0, 0}, &seed);
    for (size_t i = 0; i < COUNT(jobs); i++) stop_at_each_poll(jobs[i], maze);
    char *comb = make_grid((Shape){COMB, 501, 501, 9, 0}, &seed);
    stop_at_each_poll((Job){"the walk", find_path, ENGINE_PRICING}, comb);
    free(comb);
    char *large = make_grid((Shape){RANDOM, 2000, 2000, 60, 0}, &seed);
    stop_at_each_poll((Job){"the flood", find_min_breaks, ENGINE_ANY}, large);
    free(large);
    free(maze);
    return 0;
}
