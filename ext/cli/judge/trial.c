#include "cli/judge/trial.h"

#include "cli/progress.h"
#include "cli/report.h"
#include "cli/stop.h"

#include <inttypes.h>
#include <stdio.h>

enum { SHRINK_SECONDS = 10 };

static Verdict verdict_of(const Run *run, int64_t expected) {
    static const Verdict endings[] = {[ENDING_SIGNAL] = VERDICT_CRASH,
                                      [ENDING_TIMEOUT] = VERDICT_TIMEOUT,
                                      [ENDING_HANG] = VERDICT_HANG,
                                      [ENDING_FLOOD] = VERDICT_FLOOD,
                                      [ENDING_STOPPED] = VERDICT_STOPPED};
    if (run->ending != ENDING_EXIT) return endings[run->ending];
    if (run->code) return VERDICT_EXIT_CODE;
    char answer[24];
    (void)snprintf(answer, sizeof answer, "%" PRId64, expected);
    return span_equals(span_trimmed(span_of(run->output, run->output_size)), answer)
               ? VERDICT_RIGHT
               : VERDICT_WRONG;
}

void trial_run(const Solution *solution, Trial *trial) {
    char *input = case_input(solution->problem, &trial->of);
    trial->expected = case_answer(&trial->of);
    run_program(&solution->program, input, solution->limits, &trial->run);
    trial->verdict = verdict_of(&trial->run, trial->expected);
    free(input);
}

typedef struct {
    const Solution *solution;
    Trial *failed, *spare;
    double deadline;
} Shrinking;

/* A timeout or a hang shows only in a run that gets all its time. */
static double time_needed(const Shrinking *shrinking) {
    const TimeLimits limits = shrinking->solution->limits;
    const Verdict verdict = shrinking->failed->verdict;
    return verdict == VERDICT_TIMEOUT ? limits.cpu_seconds
           : verdict == VERDICT_HANG  ? limits.clock_seconds
                                      : 0;
}

static bool has_time(const Shrinking *shrinking) {
    return time_now() + time_needed(shrinking) < shrinking->deadline && !stop_code();
}

/* Takes over the case, and keeps it if it is within the limits and fails in the same way. */
static bool try_smaller(Shrinking *shrinking, Case smaller) {
    Solution solution = *shrinking->solution;
    const double left = shrinking->deadline - time_now();
    if (shrinking->failed->verdict != VERDICT_HANG && left < solution.limits.clock_seconds)
        solution.limits.clock_seconds = left;
    Trial *trial = shrinking->spare;
    case_open_corners(&smaller);
    trial->of = smaller;
    trial->verdict = VERDICT_RIGHT;
    if (!solution.problem->always_has_path || case_answer(&smaller) > 0)
        trial_run(&solution, trial);
    const bool same = trial->verdict == shrinking->failed->verdict;
    if (same) {
        uint8_t *const larger = shrinking->failed->of.walls;
        *shrinking->failed = *trial;
        shrinking->failed->of = smaller;
        free(larger);
    } else {
        free(smaller.walls);
    }
    return same;
}

/* So many rows, or columns, from number `first` on. */
typedef struct {
    bool rows;
    int32_t first, count;
} Lines;

static Case without_lines(const Case *of, Lines lines, int32_t k) {
    const int32_t rows = lines.rows ? lines.count : 0;
    const int32_t cols = lines.count - rows;
    const Case smaller = case_new(of->rows - rows, of->cols - cols, k);
    for (int32_t row = 0; row < smaller.rows; row++) {
        for (int32_t col = 0; col < smaller.cols; col++)
            *case_at(&smaller, row, col) = *case_at(of, row + (row >= lines.first ? rows : 0),
                                                    col + (col >= lines.first ? cols : 0));
    }
    return smaller;
}

/* Removes runs of lines, long ones first. A line of walls may have taken a break, so k can go down
 * with each. */
static bool remove_lines(Shrinking *shrinking, bool lowers_k) {
    const Problem *problem = shrinking->solution->problem;
    const Case *now = &shrinking->failed->of;
    bool any = false;
    for (int32_t count = lowers_k ? 1 : max_int(now->rows, now->cols) / 2; count; count /= 2) {
        for (int32_t turn = 0; turn < 2; turn++) {
            for (Lines lines = {turn, 0, count}; has_time(shrinking);) {
                const int32_t side = lines.rows ? now->rows : now->cols;
                if (lines.first + count > side || side - count < problem->least_side ||
                    now->k - lowers_k < problem->least_k)
                    break;
                const bool removed =
                    try_smaller(shrinking, without_lines(now, lines, now->k - lowers_k));
                lines.first += removed ? 0 : count;
                any |= removed;
            }
        }
    }
    return any;
}

static bool lower_k(Shrinking *shrinking) {
    const Case *now = &shrinking->failed->of;
    for (int32_t k = shrinking->solution->problem->least_k; k < now->k && has_time(shrinking);
         k++) {
        if (try_smaller(shrinking, without_lines(now, (Lines){0}, k))) return true;
    }
    return false;
}

/* Opens runs of cells in row order, long ones first. */
static bool open_walls(Shrinking *shrinking) {
    const Case *now = &shrinking->failed->of;
    const size_t cells = case_cells(now);
    bool any = false;
    for (size_t count = cells; count; count = count > 4 ? count / 4 : count > 1) {
        for (size_t first = 0; first < cells && has_time(shrinking); first += count) {
            const size_t size = min_size(count, cells - first);
            if (!memchr(now->walls + first, 1, size)) continue;
            const Case smaller = without_lines(now, (Lines){0}, now->k);
            memset(smaller.walls + first, 0, size);
            any |= try_smaller(shrinking, smaller);
        }
    }
    return any;
}

void trial_shrink(const Solution *solution, Trial *trial) {
    Shrinking shrinking = {solution, trial, must_have(malloc(sizeof *trial)),
                           time_now() + SHRINK_SECONDS};
    while (remove_lines(&shrinking, false) || lower_k(&shrinking) ||
           remove_lines(&shrinking, true) || open_walls(&shrinking)) {
    }
    free(shrinking.spare);
}
