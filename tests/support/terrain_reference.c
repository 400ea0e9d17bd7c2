#include "support/terrain_reference.h"

#include "puzzle/route.h"
#include "search/engines.h"
#include "search/mistake.h"
#include "support/core.h"
#include "support/dijkstra.h"
#include "support/expect.h"
#include "support/reference.h"

typedef struct {
    const Level *level;
    int cells;
    Field from_start, to_goals;
    int64_t *
        counts; /* for each state of to_goals, the shortest ways on; 0 if no shortest path has it */
    Length *without; /* for each wall, the length once it is removed */
    Context *context;
    Query query;
} Trial;

#define EXPECT_EQUAL(trial, got, wanted, cell)                                                     \
    EXPECT((int64_t)(got) == (int64_t)(wanted),                                                    \
           "got %lld, not %lld, in cell %d of %dx%d: want %d, engine %d, k %lld, moves %d, "       \
           "octile %d, corners %d",                                                                \
           (long long)(got), (long long)(wanted), cell, (trial)->level->rows,                      \
           (trial)->level->cols, (int)(trial)->query.want, (int)(trial)->query.plan.engine,        \
           (long long)(trial)->level->k, (trial)->level->moves, (trial)->level->octile,            \
           (trial)->level->corners)

/* The whole length of a path that begins in this cell, in the product's form. */
static Length length_from(const Level *level, int first, Exact added) {
    if (added.a < 0) return 0;
    const Length a = (Length)(added.a + level->squares[first].cost);
    return level->octile ? a * OCTILE_STRAIGHT + (Length)added.b * OCTILE_DIAGONAL : a;
}

/* The fewest breaks that give a cell its least length. */
static int breaks_needed(const Field *field, int cell) {
    int breaks = 0;
    while (!exact_same(field_at(field, cell, breaks), field_at(field, cell, field->most_breaks)))
        breaks++;
    return breaks;
}

/* The cell after this move, if a shortest way on with so many breaks left makes it. Else MISSING.
 */
static int best_step(const Trial *trial, int cell, int left, int move) {
    const int to = level_step(trial->level, cell, move);
    if (to == MISSING) return MISSING;
    const Exact onward = field_at(&trial->to_goals, to, left - step_breaks(trial->level, to, move));
    return onward.a >= 0 && exact_same(exact_plus(onward, step_length(trial->level, to, move)),
                                       field_at(&trial->to_goals, cell, left))
               ? to
               : MISSING;
}

static int first_move(const Trial *trial, int cell, int left) {
    for (int move = 0; move < trial->level->moves; move++) {
        if (best_step(trial, cell, left, move) != MISSING) return move;
    }
    return MISSING;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as a path is long */
static int64_t count_ways(const Trial *trial, int cell, int left) {
    int64_t *count = &trial->counts[field_state(&trial->to_goals, cell, left)];
    if (*count) return *count;
    *count = !field_at(&trial->to_goals, cell, left).a && trial->level->squares[cell].goal;
    for (int move = 0; move < trial->level->moves; move++) {
        const int to = best_step(trial, cell, left, move);
        if (to != MISSING)
            *count += min_int64(INT64_MAX - *count,
                                count_ways(trial, to, left - step_breaks(trial->level, to, move)));
    }
    return *count;
}

static Length best_length(const Level *level, const Field *to_goals) {
    return length_from(level, level->start,
                       field_at(to_goals, level->start, to_goals->most_breaks));
}

static void expect_best_path(const Trial *trial, const Path *path) {
    const Level *level = trial->level;
    int cell = level->start;
    int left = breaks_needed(&trial->to_goals, cell);
    EXPECT_EQUAL(trial, path->cost.length, best_length(level, &trial->to_goals), cell);
    if (trial->query.want == WANT_LENGTH || !path->cost.length) return;
    EXPECT_EQUAL(trial, path->cost.breaks, left, cell);
    if (trial->query.want == WANT_COST) return;
    for (size_t i = 0; i < path->move_count; i++) {
        EXPECT_EQUAL(trial, path->moves[i], first_move(trial, cell, left), cell);
        cell = level_step(level, cell, path->moves[i]);
        left -= step_breaks(level, cell, path->moves[i]);
    }
    EXPECT(level->squares[cell].goal, "the path ends in cell %d", cell);
    Route route;
    route_follow(trial->context, &trial->query.puzzle,
                 span_of(path_spell(trial->context, path), path->move_count), &route);
    EXPECT_EQUAL(trial, route.fault.kind, FAULT_NONE, cell);
    EXPECT_EQUAL(trial, route.path.cost.length, path->cost.length, cell);
    EXPECT_EQUAL(trial, route.path.cost.breaks, path->cost.breaks, cell);
    free(route.path.moves);
}

/* A walk that takes any of the best moves for a while, and then any legal ones. */
static void expect_first_mistake(const Trial *trial, const Path *best) {
    static uint64_t seed = 1;
    const Level *level = trial->level;
    const size_t count = best->move_count + 3;
    const size_t careful = (size_t)random_below(&seed, (int)count);
    char *letters = zeros(count + 1, 1);
    int64_t wanted = MISSING;
    int cell = level->start;
    int left = trial->to_goals.most_breaks;
    for (size_t made = 0, tries = 0; made < count && tries < 40 * count; tries++) {
        const int move = random_below(&seed, level->moves);
        const int to = level_step(level, cell, move);
        if (to == MISSING || step_breaks(level, to, move) > left) continue;
        const bool good = wanted == MISSING && best_step(trial, cell, left, move) != MISSING;
        if (!good && made < careful) continue;
        letters[made++] = "DLRU1379"[move];
        if (!good && wanted == MISSING) wanted = (int64_t)made;
        left -= step_breaks(level, to, move);
        cell = to;
    }
    Route route;
    route_follow(trial->context, &trial->query.puzzle, span_of_string(letters), &route);
    const int64_t got = first_mistake(trial->context, &trial->query.puzzle, &route, best);
    EXPECT_EQUAL(trial, got, wanted, cell);
    free(route.path.moves);
    free(letters);
}

static void expect_front(const Trial *trial, const Buffer *front) {
    const int start = trial->level->start;
    const Cost *costs = front->bytes;
    size_t count = front->size / sizeof *costs;
    for (int breaks = 0; breaks <= trial->to_goals.most_breaks; breaks++) {
        const Exact added = field_at(&trial->to_goals, start, breaks);
        if (exact_same(added, field_at(&trial->to_goals, start, breaks - 1))) continue;
        EXPECT(count--, "the front lacks %d breaks", breaks);
        EXPECT_EQUAL(trial, costs[count].breaks, breaks, start);
        EXPECT_EQUAL(trial, costs[count].length, length_from(trial->level, start, added), start);
    }
    EXPECT_EQUAL(trial, count, 0, start);
}

/* Bellman and Ford's algorithm. */
static int64_t fewest_breaks(const Trial *trial) {
    int64_t *more = zeros((size_t)trial->cells, sizeof *more); /* the breaks plus one */
    int64_t least = INT64_MAX;
    more[trial->level->start] = 1;
    for (bool changed = true; changed;) {
        changed = false;
        for (int cell = 0; cell < trial->cells; cell++) {
            if (more[cell] && trial->level->squares[cell].goal)
                least = min_int64(least, more[cell] - 1);
            for (int move = 0; move < trial->level->moves && more[cell]; move++) {
                const int to = level_step(trial->level, cell, move);
                if (to == MISSING ||
                    (more[to] && more[to] <= more[cell] + step_breaks(trial->level, to, move)))
                    continue;
                more[to] = more[cell] + step_breaks(trial->level, to, move);
                changed = true;
            }
        }
    }
    free(more);
    return least == INT64_MAX ? MISSING : least;
}

/* What a cell should have in the table that the query wants. */
static Cost wanted_row(const Trial *trial, int cell) {
    const Level *level = trial->level;
    const int most = trial->to_goals.most_breaks;
    if (trial->query.want == WANT_DISTANCES)
        return (Cost){length_from(level, level->start, field_at(&trial->from_start, cell, most)),
                      breaks_needed(&trial->from_start, cell)};
    if (trial->query.want == WANT_FLOW) {
        const int breaks = breaks_needed(&trial->to_goals, cell);
        return (Cost){length_from(level, cell, field_at(&trial->to_goals, cell, most)), breaks};
    }
    if (trial->query.want == WANT_SHORTCUTS)
        return (Cost){
            trial->without[cell] == best_length(level, &trial->to_goals) ? 0 : trial->without[cell],
            0};
    bool on_path = false;
    for (int left = 0; left <= most; left++)
        on_path |= trial->counts[field_state(&trial->to_goals, cell, left)] > 0;
    return (Cost){on_path, 0};
}

static void expect_table(const Trial *trial, const Answer *answer) {
    const CellTable *table = &answer->table;
    const bool of_sides = trial->level->rooms && trial->query.want == WANT_SHORTCUTS;
    for (int cell = 0; cell < trial->cells * (1 + of_sides); cell++) {
        const Cost got = table->count ? table_cost(table, (size_t)cell) : (Cost){0, 0};
        const Cost wanted = wanted_row(trial, cell);
        if (trial->query.want == WANT_BEST_CELLS) {
            EXPECT_EQUAL(trial, got.length > 0, wanted.length, cell);
        } else if (is_past_limit(&trial->query, wanted.length)) {
            EXPECT(!got.length || is_past_limit(&trial->query, got.length), "cell %d is in range",
                   cell);
        } else {
            EXPECT_EQUAL(trial, got.length, wanted.length, cell);
            if (got.length) EXPECT_EQUAL(trial, got.breaks, wanted.breaks, cell);
            if (!got.length || trial->query.want != WANT_FLOW) continue;
            const Move *first = paged_find(&answer->first_moves, (size_t)cell);
            EXPECT_EQUAL(trial, first ? *first : 0, first_move(trial, cell, (int)wanted.breaks) + 1,
                         cell);
        }
    }
}

static void expect_answer(const Trial *trial) {
    const Query *query = &trial->query;
    const int start = trial->level->start;
    Answer answer;
    Query noting = *query;
    noting.notes = &last_notes;
    last_notes = NO_NOTES;
    EXPECT(search(trial->context, noting, &answer), "%s", trial->context->message);
    answered_as_planned[query->plan.engine] += last_notes.stats.engine == query->plan.engine;
    if (query->want & WANT_BEST_PATH) {
        if (answer.path.moves && query->plan.engine == ENGINE_ANY)
            expect_first_mistake(trial, &answer.path);
        expect_best_path(trial, &answer.path);
    } else if (query->want == WANT_FRONT) {
        expect_front(trial, &answer.front);
    } else if (query->want == WANT_FEWEST_BREAKS) {
        const int64_t fewest = fewest_breaks(trial);
        EXPECT_EQUAL(trial, answer.fewest_breaks, fewest, start);
    } else if (query->want == WANT_COUNT) {
        EXPECT_EQUAL(
            trial, answer.count,
            trial->counts[field_state(&trial->to_goals, start, trial->to_goals.most_breaks)],
            start);
    } else {
        expect_table(trial, &answer);
    }
    answer_release(trial->context, &answer);
}

static void remove_each_wall(const Trial *trial) {
    const bool rooms = trial->level->rooms;
    Square *squares = trial->level->squares;
    for (int wall = 0; wall < trial->cells * (1 + rooms); wall++) {
        int *strength = rooms ? &squares[wall / 2].sides[wall % 2] : &squares[wall].strength;
        const int was = *strength;
        if (!was || was == HARD_WALL) continue;
        *strength = 0;
        const Field field = field_to_goals(trial->level);
        trial->without[wall] = best_length(trial->level, &field);
        free(field.lengths);
        *strength = was;
    }
}

/* Whether its engine can take the query, or the part of it that finds a length or distances. If
 * not, the general search would only run once more. */
static bool plan_matters(Query query) {
    const Engine engine = query.plan.engine;
    if (query.want == WANT_FLOW) query.want = WANT_DISTANCES;
    if (query.want >= WANT_COUNT && engine == ENGINE_LAGRANGE_TILES) query.want = WANT_LENGTH;
    query.puzzle.grid.sides = NULL;                              /* the engines get its blocks */
    query.puzzle.rules.k = min_int64(query.puzzle.rules.k, 100); /* the search cuts it too */
    return engine == ENGINE_ANY || engine == ENGINE_GENERAL || engine_takes(engine, &query);
}

void expect_terrain_answers(const Level *level, uint32_t wants, const Plan *plans,
                            size_t plan_count) {
    Trial trial = {level, level->rows * level->cols, field_from_start(level), field_to_goals(level),
                   .context = fresh_context(isa_detect())};
    trial.counts = zeros(field_state(&trial.to_goals, trial.cells, 0), sizeof *trial.counts);
    trial.without = zeros(2 * (size_t)trial.cells, sizeof *trial.without);
    if (best_length(level, &trial.to_goals))
        count_ways(&trial, level->start, trial.to_goals.most_breaks);
    if (level->corners < 2) wants &= ~(uint32_t)WANT_SHORTCUTS;
    if (wants & WANT_SHORTCUTS) remove_each_wall(&trial);
    Puzzle puzzle = puzzle_of_level(trial.context, level);
    const Length limit = 1 + best_length(level, &trial.to_goals) / 2;
    for (size_t i = 0; i < 2 * plan_count; i++) {
        trial.context->host->isa = i % 2 ? ISA_PORTABLE : isa_detect();
        if (i % 2 && !has_kernels(plans[i / 2].engine)) continue;
        for (uint32_t want = 1; want <= wants; want *= 2) {
            trial.query = (Query){puzzle, (Want)want, .plan = plans[i / 2]};
            if (!(want & wants) || !plan_matters(trial.query)) continue;
            expect_answer(&trial);
            trial.query.limit = limit;
            if (want & (WANT_DISTANCES | WANT_FLOW)) expect_answer(&trial);
        }
    }
    puzzle_release(trial.context, &puzzle);
    free(trial.from_start.lengths);
    free(trial.to_goals.lengths);
    free(trial.counts);
    free(trial.without);
}
