/* `wallbreak judge`: tries a solution on many cases, and shows a small one on which it fails. */
#include "cli/command.h"

#include "cli/judge/pack.h"
#include "cli/judge/trial.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "cli/stop.h"

#include <inttypes.h>
#include <stdio.h>

enum { USUAL_CASES = 500, MOST_CASES = 1000000, MOST_SECONDS = 86400 };

/* A larger drawing would push the verdict off the screen. */
enum { MOST_DRAWN_ROWS = 100, MOST_DRAWN_COLS = 200 };

static double read_seconds(const char *value) {
    Number seconds = number_of(2);
    if (value &&
        (!number_parse(span_of_string(value), &seconds) || seconds.sign <= 0 ||
         number_compare(seconds, number_of(MOST_SECONDS)) > 0 || !number_scaled(seconds, 3)))
        fail(EXIT_USAGE, "--time takes a number of seconds from 0.001 to %d", MOST_SECONDS);
    return (double)number_scaled(seconds, 3) / 1000;
}

/* Each line goes through `report`, so that none can steer the terminal. */
static void quote_lines(const char *title, Span text, size_t most_lines) {
    enum { LONGEST_LINE = 200 };
    text = span_trimmed(text);
    size_t lines = 0;
    for (; text.at < text.end && lines < most_lines; lines++) {
        const uint8_t *end = memchr(text.at, '\n', span_size(text));
        const Span line = {text.at, end ? end : text.end};
        report("%-9s %.*s", lines ? "" : title, (int)min_size(span_size(line), LONGEST_LINE),
               (const char *)line.at);
        text.at = line.end + (end != NULL);
    }
    if (text.at < text.end) report("%-9s ...", "");
}

static void report_verdict(const Solution *solution, const Trial *trial) {
    const Run *run = &trial->run;
    char size[64];
    (void)snprintf(size, sizeof size, "on a grid of %d x %d, with k = %d", trial->of.rows,
                   trial->of.cols, trial->of.k);
    switch (trial->verdict) {
    case VERDICT_EXIT_CODE: report("exit code %d %s", run->code, size); break;
    case VERDICT_CRASH: report("crash (%s) %s", strsignal(run->code), size); break;
    case VERDICT_FLOOD: report("wrong answer, with too much output, %s", size); break;
    case VERDICT_TIMEOUT:
        report("over the time limit of %g s %s; --time and --size set the limits",
               solution->seconds, size);
        break;
    default: report("wrong answer %s", size);
    }
    const Span output = span_trimmed(span_of(run->output, run->output_size));
    report("expected: %" PRId64, trial->expected);
    quote_lines("actual:", span_size(output) ? output : span_of_string("(nothing)"), 5);
    quote_lines("stderr:", span_of(run->errors, run->errors_size), 30);
}

static void report_failure(const Solution *solution, const Trial *trial) {
    report_verdict(solution, trial);
    if (trial->of.rows <= MOST_DRAWN_ROWS && trial->of.cols <= MOST_DRAWN_COLS) {
        char *drawing = case_drawing(&trial->of);
        report(trial->expected < 0 ? "there is no path:"
                                   : "the best path, with X on each wall that it breaks:");
        (void)fputs(drawing, stderr);
        free(drawing);
    }
    report("the input is on standard output");
    char *input = case_input(solution->problem, &trial->of);
    (void)fputs(input, stdout);
    free(input);
}

static int judge_solution(const Cases *cases, const Solution *solution) {
    static Trial trial;
    runs_prepare();
    Progress progress = progress_begin();
    progress.rows = cases->count;
    for (int32_t i = 0; i < cases->count && !trial.verdict && !stop_code(); i++) {
        free(trial.of.walls);
        trial.of = cases_make(cases, i);
        trial_run(solution, &trial);
        progress_add(&progress, !trial.verdict);
    }
    progress_erase(&progress);
    if (stop_code()) {
        report("stopped after %" PRId64 " of %d cases", progress.done, cases->count);
    } else if (!trial.verdict) {
        report("all %d cases passed, in %.0f s", cases->count, progress_seconds(&progress));
    } else {
        report("case %" PRId64 " of %d fails; looking for a smaller one", progress.done + 1,
               cases->count);
        trial_shrink(solution, &trial);
        report_failure(solution, &trial);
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
    const Solution solution = {problem, arguments->paths,
                               read_seconds(flag_value(arguments, "time"))};
    if (!folder == !arguments->path_count)
        fail(EXIT_USAGE, "give either a program after --, or --write and a folder; see --help");
    arguments->paths[arguments->path_count] = NULL;
    if (!folder) return judge_solution(&cases, &solution);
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
        "  --time S     the seconds that one run may take (default: 2)\n"
        "  --size N     no grid has more than N rows or columns\n"
        "  --cases N    how many inputs to try (default: 500)\n"
        "  --seed N     which inputs (default: 1)\n"
        "  --write DIR  run no program, but write each input and answer as NAME.in and NAME.out\n"
        "\nExit code: 0 all passed, 1 one failed, 2 wrong usage or a program that cannot be "
        "started.\n",
        flags, run_judge};
    return &command;
}
