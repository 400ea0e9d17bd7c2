#include "support/reference.h"

#include "support/core.h"
#include "support/expect.h"

#include <string.h>

/* The contract's moves in its order, written out again so that a slip in the product's shows. */
static const struct {
    char letter;
    int32_t down, right;
} steps[] = {{'D', 1, 0},  {'L', 0, -1}, {'R', 0, 1},   {'U', -1, 0},
             {'1', 1, -1}, {'3', 1, 1},  {'7', -1, -1}, {'9', -1, 1}};

/* A state is a cell's index times `layers`, plus the breaks spent. */
typedef struct {
    const Puzzle *puzzle;
    int32_t layers;
    int32_t *lengths; /* 0 where unreached */
    int32_t *parents;
    char *letters;
    int32_t *order; /* the states that were reached, by length and then by their moves */
    size_t reached;
} Reference;

/* The index of the cell that a move leads to, or MISSING. */
static int32_t neighbour(const Grid *grid, int32_t index, size_t move) {
    const Cell to = {index / grid->cols + steps[move].down, index % grid->cols + steps[move].right};
    return grid_can_enter(grid, to) ? to.row * grid->cols + to.col : MISSING;
}

static int32_t wall_at(const Grid *grid, int32_t index) {
    return grid_wall(grid, grid_cell(grid, (size_t)index));
}

/* A shortest path visits no cell twice. Without hard walls, going straight is as short as any, and
 * breaks fewer than rows + cols. */
static int32_t count_layers(const Puzzle *puzzle) {
    const Grid *grid = &puzzle->grid;
    int32_t most = grid->hard ? 0 : grid->rows + grid->cols;
    for (size_t i = 0; grid->hard && i < grid_cells(grid); i++) {
        most += wall_at(grid, (int32_t)i) && !grid_is_hard(grid, grid_cell(grid, i));
    }
    return (puzzle->rules.k < most ? (int32_t)puzzle->rules.k : most) + 1;
}

static Reference explore(const Puzzle *puzzle) {
    const Grid *grid = &puzzle->grid;
    const int32_t layers = count_layers(puzzle);
    const size_t states = grid_cells(grid) * (size_t)layers;
    EXPECT(layers > 0 && states && states < INT32_MAX, "%zu states", states);
    Reference found = {
        puzzle, layers, zeros(states, 4), zeros(states, 4), zeros(states, 1), zeros(states, 4), 1};
    found.order[0] = (int32_t)grid_index(grid, puzzle->start) * layers;
    found.lengths[found.order[0]] = 1;
    for (size_t head = 0; head < found.reached; head++) {
        const int32_t from = found.order[head];
        for (size_t move = 0; move < puzzle->rules.moves; move++) {
            const int32_t next = neighbour(grid, from / layers, move);
            if (next == MISSING) continue;
            const int32_t breaks = from % layers + wall_at(grid, next);
            const int32_t to = next * layers + breaks;
            if (breaks == layers || found.lengths[to]) continue;
            found.lengths[to] = found.lengths[from] + 1;
            found.parents[to] = from;
            found.letters[to] = steps[move].letter;
            found.order[found.reached++] = to;
        }
    }
    return found;
}

static Cost cost_of(const Reference *reference, int32_t state) {
    return state == MISSING ? (Cost){0, 0}
                            : (Cost){(Length)reference->lengths[state], state % reference->layers};
}

static bool is_better(Cost a, Cost b) {
    return !b.length || a.length < b.length || (a.length == b.length && a.breaks < b.breaks);
}

/* The state of the best path to a goal with fewer breaks than `below`, or MISSING. */
static int32_t best_arrival(const Reference *reference, int64_t below) {
    const Puzzle *puzzle = reference->puzzle;
    int32_t best = MISSING;
    for (size_t i = 0; i < reference->reached; i++) {
        const int32_t state = reference->order[i];
        const Cost cost = cost_of(reference, state);
        if (best != MISSING && cost.length > (Length)reference->lengths[best]) break;
        const Cell cell = grid_cell(&puzzle->grid, (size_t)(state / reference->layers));
        if (cost.breaks < below && puzzle_is_goal(puzzle, cell) &&
            is_better(cost, cost_of(reference, best))) {
            best = state;
        }
    }
    return best;
}

/* All that the reference says of a puzzle, worked out once for all plans. */
typedef struct {
    Cost *front; /* the trade-off, ended by a length of 0 */
    char *letters;
    Cost *distances;
} Answers;

static Answers find_answers(const Puzzle *puzzle) {
    const Reference reference = explore(puzzle);
    Answers answers = {zeros((size_t)reference.layers + 1, sizeof(Cost)), NULL,
                       zeros(grid_cells(&puzzle->grid), sizeof(Cost))};
    int32_t state = best_arrival(&reference, reference.layers);
    for (Cost *cost = answers.front; (*cost = cost_of(&reference, state)).length; cost++) {
        if (!answers.letters) {
            answers.letters = zeros((size_t)cost->length, 1);
            for (int32_t i = (int32_t)cost->length - 2; i >= 0;
                 i--, state = reference.parents[state]) {
                answers.letters[i] = reference.letters[state];
            }
        }
        state = best_arrival(&reference, cost->breaks);
    }
    for (size_t i = 0; i < reference.reached; i++) {
        const Cost cost = cost_of(&reference, reference.order[i]);
        Cost *best = &answers.distances[reference.order[i] / reference.layers];
        if (is_better(cost, *best)) *best = cost;
    }
    free(reference.lengths);
    free(reference.parents);
    free(reference.letters);
    free(reference.order);
    return answers;
}

#define EXPECT_COST(got, want, puzzle, plan)                                                       \
    EXPECT((got).length == (want).length && (got).breaks == (want).breaks,                         \
           "got %llu with %lld breaks, want %llu with %lld: %dx%d, k %lld, engine %d",             \
           (unsigned long long)(got).length, (long long)(got).breaks,                              \
           (unsigned long long)(want).length, (long long)(want).breaks, (puzzle)->grid.rows,       \
           (puzzle)->grid.cols, (long long)(puzzle)->rules.k, (int)(plan).engine)

long answered_as_planned[ENGINES];

static Answer ask(Context *context, const Puzzle *puzzle, Want want, Plan plan) {
    const Answer answer = answer_to(context, puzzle, want, plan);
    answered_as_planned[plan.engine] += last_notes.stats.engine == plan.engine;
    return answer;
}

static void expect_path(Context *context, const Answers *want, const Puzzle *puzzle, Plan plan) {
    Answer length = ask(context, puzzle, WANT_LENGTH, plan);
    Answer cost = ask(context, puzzle, WANT_COST, plan);
    Answer whole = ask(context, puzzle, WANT_PATH, plan);
    const Path path = whole.path;
    length.path.cost.breaks = want->front->breaks;
    EXPECT_COST(length.path.cost, *want->front, puzzle, plan);
    EXPECT_COST(cost.path.cost, *want->front, puzzle, plan);
    EXPECT_COST(path.cost, *want->front, puzzle, plan);
    EXPECT(!path.moves == !want->letters &&
               (!path.moves || path.move_count == strlen(want->letters)),
           "%zu moves, engine %d", path.move_count, (int)plan.engine);
    for (size_t i = 0; path.moves && i < path.move_count; i++) {
        EXPECT(MOVES[path.moves[i]].letter == want->letters[i], "move %zu of %s, engine %d", i + 1,
               want->letters, (int)plan.engine);
    }
    answer_release(context, &length);
    answer_release(context, &cost);
    answer_release(context, &whole);
}

static void expect_tradeoff(Context *context, const Answers *want, const Puzzle *puzzle,
                            Plan plan) {
    Answer answer = ask(context, puzzle, WANT_FRONT, plan);
    const size_t count = answer.front.size / sizeof(Cost);
    for (size_t i = 0; i < count; i++)
        EXPECT_COST(((const Cost *)answer.front.bytes)[i], want->front[i], puzzle, plan);
    EXPECT(!want->front[count].length, "the front ends too soon");
    answer_release(context, &answer);
}

static void expect_distances(Context *context, const Answers *want, const Puzzle *puzzle,
                             Plan plan) {
    Answer answer = ask(context, puzzle, WANT_DISTANCES, plan);
    for (size_t i = 0; i < grid_cells(&puzzle->grid); i++)
        EXPECT_COST(table_cost(&answer.table, i), want->distances[i], puzzle, plan);
    answer_release(context, &answer);
}

/* The textbook 0-1 search, with a deque that has room for every cell at either end. */
void expect_min_breaks(Context *context, const Puzzle *puzzle) {
    const Grid *grid = &puzzle->grid;
    int32_t *breaks = memset(zeros(grid_cells(grid), 4), 0xFF, grid_cells(grid) * 4);
    int32_t *deque = zeros(2 * grid_cells(grid) + 1, 4);
    size_t front = grid_cells(grid);
    size_t back = front;
    deque[back++] = (int32_t)grid_index(grid, puzzle->start);
    breaks[deque[front]] = 0;
    while (front < back && !puzzle_is_goal(puzzle, grid_cell(grid, (size_t)deque[front]))) {
        const int32_t from = deque[front++];
        for (size_t move = 0; move < puzzle->rules.moves; move++) {
            const int32_t to = neighbour(grid, from, move);
            if (to == MISSING || breaks[to] != MISSING) continue;
            breaks[to] = breaks[from] + wall_at(grid, to);
            deque[wall_at(grid, to) ? back++ : --front] = to;
        }
    }
    const int32_t want = front < back ? breaks[deque[front]] : MISSING;
    for (Engine engine = ENGINE_FLOOD; engine <= ENGINE_GENERAL; engine++) {
        const int64_t got =
            ask(context, puzzle, WANT_FEWEST_BREAKS, (Plan){.engine = engine}).fewest_breaks;
        EXPECT(got == want, "%lld, want %d, engine %d", (long long)got, want, (int)engine);
    }
    free(breaks);
    free(deque);
}

void expect_reference_answers(Context *context, const Puzzle *puzzle, const Plan *plans,
                              size_t plan_count) {
    const Answers want = find_answers(puzzle);
    const Isa isas[] = {ISA_PORTABLE, isa_detect()};
    expect_min_breaks(context, puzzle);
    for (size_t i = 0; i < 2 * plan_count; i++) {
        const Plan plan = plans[i / 2];
        if (!has_kernels(plan.engine) && i % 2) continue;
        context->host->isa = isas[i % 2];
        expect_path(context, &want, puzzle, plan);
        if (plan.engine == ENGINE_PROBE || plan.engine == ENGINE_EACH_GOAL || plan.traceback_bytes)
            continue;
        expect_tradeoff(context, &want, puzzle, plan);
        if (plan.engine != ENGINE_LAGRANGE_CELLS) expect_distances(context, &want, puzzle, plan);
    }
    free(want.front);
    free(want.letters);
    free(want.distances);
}
