#include "cli/judge/verdict.h"

#include "cli/report.h"
#include "text/short_text.h"
#include "text/utf.h"

#include <inttypes.h>
#include <stdio.h>

/* A larger drawing would push the verdict off the screen. */
enum { MOST_DRAWN_ROWS = 100, MOST_DRAWN_COLS = 200 };

/* Right solutions of 14442 in CPython take 6 to 11 times its limit. This leaves some room. */
enum { PYTHON_TIME_FACTOR = 15 };

void passes_add(Passes *passes, const Run *run) {
    passes->count++;
    if (run->cpu_seconds > passes->most_cpu_seconds) passes->most_cpu_seconds = run->cpu_seconds;
    passes->most_bytes = max_int64(passes->most_bytes, run->peak_bytes);
}

void report_success(const Passes *passes, double clock_seconds) {
    report("all %d cases passed, in %.0f s; the slowest took %.2f s of CPU time, and the peak "
           "memory was %.0f MB",
           passes->count, clock_seconds, passes->most_cpu_seconds,
           (double)passes->most_bytes / (1 << 20));
}

static const char *invisible_name(uint32_t code) {
    return code == 0 ? " NUL" : code == 0xA0 ? " no-break space" : code == 0xFEFF ? " BOM" : "";
}

/* An answer is plain ASCII, so any other character in it is spelled out: it may be invisible, or
 * look like a digit. On standard error, only a NUL needs that, since it would end the line. */
static ShortText shown_line(Span line, bool is_answer) {
    enum { MOST_CHARACTERS = 200 };
    ShortText shown = {""};
    for (size_t i = 0; i < MOST_CHARACTERS && line.at < line.end; i++) {
        const uint8_t *const first = line.at;
        const uint32_t code = utf8_take(&line);
        if (code == '\r' && line.at == line.end) break;
        if (is_answer ? code >= ' ' && code <= '~' : code != 0) {
            short_text_add(&shown, "%.*s", (int)(line.at - first), (const char *)first);
        } else if (code >= BAD_BYTE) {
            short_text_add(&shown, "<byte 0x%02X>", *first);
        } else {
            short_text_add(&shown, "<U+%04" PRIX32 "%s>", code, invisible_name(code));
        }
    }
    return shown;
}

/* Each line goes through `report`, so that none can steer the terminal. */
static void quote_lines(Span text, bool is_answer) {
    const size_t most_lines = is_answer ? 5 : 30;
    const char *title = is_answer ? "actual:" : "stderr:";
    text = span_trimmed(text);
    for (size_t lines = 0; text.at < text.end && lines < most_lines; lines++, title = "") {
        const uint8_t *end = memchr(text.at, '\n', span_size(text));
        const Span line = {text.at, end ? end : text.end};
        report("%-9s %s", title, shown_line(line, is_answer).text);
        text.at = line.end + (end != NULL);
    }
    if (text.at < text.end) report("%-9s ...", "");
}

static void report_timeout(const Solution *solution, const Passes *passes, const Trial *trial,
                           const char *size) {
    const TimeLimits limits = solution->limits;
    const bool hang = trial->verdict == VERDICT_HANG;
    report("over the time limit of %g s%s %s, after %.2f s of CPU time",
           hang ? limits.clock_seconds : limits.cpu_seconds, hang ? " on the clock" : "", size,
           trial->run.cpu_seconds);
    report("%d case%s answered right before that", passes->count,
           passes->count == 1 ? " was" : "s were");
    const uint32_t for_python = PYTHON_TIME_FACTOR * solution->problem->seconds;
    if (hang) {
        report("the program may be waiting for something; --time raises this limit too");
    } else if (limits.cpu_seconds < for_python) {
        report("for a solution in Python, pass --time %" PRIu32 "; for smaller grids, pass --size",
               for_python);
    }
}

static void report_verdict(const Solution *solution, const Passes *passes, const Trial *trial) {
    const Run *run = &trial->run;
    char size[64];
    (void)snprintf(size, sizeof size, "on a grid of %d x %d, with k = %d", trial->of.rows,
                   trial->of.cols, trial->of.k);
    switch (trial->verdict) {
    case VERDICT_EXIT_CODE: report("exit code %d %s", run->code, size); break;
    case VERDICT_CRASH: report("crash (%s) %s", strsignal(run->code), size); break;
    case VERDICT_FLOOD: report("wrong answer, with too much output, %s", size); break;
    case VERDICT_TIMEOUT:
    case VERDICT_HANG: report_timeout(solution, passes, trial, size); break;
    default: report("wrong answer %s", size);
    }
    const Span output = span_trimmed(span_of(run->output, run->output_size));
    report("expected: %" PRId64, trial->expected);
    quote_lines(span_size(output) ? output : span_of_string("(nothing)"), true);
    quote_lines(span_of(run->errors, run->errors_size), false);
}

void report_failure(const Solution *solution, const Passes *passes, const Trial *trial) {
    report_verdict(solution, passes, trial);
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
