/* `wallbreak judge`: tries a solution on many cases, and shows a small one on which it fails. */
#include "cli/command.h"

#include "cli/judge/pack.h"
#include "cli/judge/verdict.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "cli/stop.h"

enum { USUAL_CASES = 500, MOST_CASES = 1000000, MOST_SECONDS = 86400 };

/* The limit on the clock is only for a program that hangs, so it allows for a busy machine. */
enum { CLOCK_FACTOR = 10, CLOCK_EXTRA_SECONDS = 3 };

static TimeLimits read_limits(const Problem *problem, const char *value) {
    Number seconds = number_of(problem->seconds);
    if (value &&
        (!number_parse(span_of_string(value), &seconds) || seconds.sign <= 0 ||
         number_compare(seconds, number_of(MOST_SECONDS)) > 0 || !number_scaled(seconds, 3)))
        fail(EXIT_USAGE, "--time takes a number of seconds from 0.001 to %d", MOST_SECONDS);
    const double cpu_seconds = (double)number_scaled(seconds, 3) / 1000;
    return (TimeLimits){cpu_seconds, CLOCK_FACTOR * cpu_seconds + CLOCK_EXTRA_SECONDS};
}

static int judge_solution(const Cases *cases, const Solution *solution) {
    static Trial trial;
    stop_watch(NULL);
    Passes passes = {0};
    Progress progress = progress_begin();
    progress.rows = cases->count;
    for (int32_t i = 0; i < cases->count && !trial.verdict && !stop_code(); i++) {
        free(trial.of.walls);
        trial.of = cases_make(cases, i);
        trial_run(solution, &trial);
        if (!trial.verdict) passes_add(&passes, &trial.run);
        progress_add(&progress, !trial.verdict);
    }
    progress_erase(&progress);
    if (stop_code()) {
        report("stopped after %d of %d cases", passes.count, cases->count);
    } else if (!trial.verdict) {
        report_success(&passes, progress_seconds(&progress));
    } else {
        /* After `#!/usr/bin/env`, it is env that fails on the CR, with an exit code. */
        if (!passes.count && trial.verdict == VERDICT_EXIT_CODE)
            program_check_first_line(&solution->program);
        report("case %d of %d fails; looking for a smaller one", passes.count + 1, cases->count);
        trial_shrink(solution, &trial);
        report_failure(solution, &passes, &trial);
    }
    free(trial.of.walls);
    return stop_code() ? stop_code() : trial.verdict ? EXIT_FAILURE : EXIT_SUCCESS;
}

static int run_judge(const Arguments *arguments) {
    const char *name = flag_value(arguments, "problem");
    const char *folder = flag_value(arguments, "write");
    Cases cases = {problem_named(name ? name : "14442"),
                   (int32_t)flag_number(arguments, "cases", USUAL_CASES),
                   (uint64_t)flag_number(arguments, "seed", 1)};
    Problem *problem = &cases.problem;
    problem->most_side =
        (int32_t)min_int64(problem->most_side, flag_number(arguments, "size", INT32_MAX));
    if (problem->most_side < problem->least_side)
        fail(EXIT_USAGE, "the grids of problem %s have at least %d rows; give a greater --size",
             problem->name, problem->least_side);
    const TimeLimits limits = read_limits(problem, flag_value(arguments, "time"));
    if (!folder == !arguments->path_count)
        fail(EXIT_USAGE, "give either a program after --, or --write and a folder; see --help");
    arguments->paths[arguments->path_count] = NULL;
    if (!folder)
        return judge_solution(&cases, &(Solution){problem, program_find(arguments->paths), limits});
    pack_write(&cases, folder);
    return EXIT_SUCCESS;
}

const Command *judge_command(void) {
    static const Flag flags[] = {{"problem", .kind = FLAG_CHOICE, .choices = PROBLEM_NAMES},
                                 {"time", .kind = FLAG_NAME},
                                 {"size", FLAG_NUMBER, .least = 1},
                                 {"cases", FLAG_NUMBER, .least = 1, .most = MOST_CASES},
                                 {"seed", .kind = FLAG_NUMBER},
                                 {"write", .kind = FLAG_NAME},
                                 {.name = NULL}};
    static const Command command = {
        "judge", "test a solution to one of the classic problems",
        "[OPTION]... -- PROGRAM [ARGUMENT]...\n\n"
        "Runs the program on many inputs. If it fails, prints the smallest such input that it "
        "finds.\n"
        "The program runs with your own rights: this is no sandbox.\n\n"
        "  --problem P  Baekjoon's 14442 (default), 2206 or 2178\n"
        "  --time S     the seconds of CPU time that one run may take (default: 2, or 1 for 2178)\n"
        "  --size N     no grid has more than N rows or columns\n"
        "  --cases N    how many inputs to try (default: 500)\n"
        "  --seed N     which inputs (default: 1)\n"
        "  --write DIR  run no program, but write each input and answer as NAME.in and NAME.out\n"
        "\nExit code: 0 all passed, 1 one failed, 2 wrong usage or a program that cannot be "
        "started.\n",
        flags, run_judge};
    return &command;
}
