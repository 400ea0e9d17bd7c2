#include "cli/judge/problem.h"

#include "cli/host.h"
#include "cli/report.h"

#include <stdio.h>

Problem problem_named(const char *name) {
    static const Problem problems[] = {{"14442", 1, 1000, 1, 10, 2, false, false},
                                       {"2206", 1, 1000, 1, 1, 2, false, false},
                                       {"2178", 2, 100, 0, 0, 1, true, true}};
    size_t i = 0;
    while (i + 1 < COUNT(problems) && strcmp(problems[i].name, name) != 0) i++;
    return problems[i];
}

Case case_new(int32_t rows, int32_t cols, int32_t k) {
    return (Case){rows, cols, k, must_have(calloc((size_t)rows, (size_t)cols))};
}

static char *write_case(const Case *of, bool gives_k, const char *digits) {
    enum { LONGEST_HEADER = 40 };
    char *const text = must_have(malloc(LONGEST_HEADER + case_cells(of) + (size_t)of->rows));
    char *at = text + snprintf(text, LONGEST_HEADER, "%d %d", of->rows, of->cols);
    if (gives_k) at += snprintf(at, LONGEST_HEADER / 2, " %d", of->k);
    for (size_t i = 0; i < case_cells(of); i++) {
        if (i % (size_t)of->cols == 0) *at++ = '\n';
        *at++ = digits[of->walls[i]];
    }
    memcpy(at, "\n", sizeof "\n");
    return text;
}

char *case_input(const Problem *problem, const Case *of) {
    return write_case(of, problem->least_k < problem->most_k, problem->one_is_open ? "10" : "01");
}

/* A value that is text has its bytes in the result's block. Free that. */
static Result ask_of_case(const Case *of, Ask what) {
    Context context;
    context_begin_with_malloc(&context);
    char *text = write_case(of, true, "01");
    Map map;
    Result result = {.bytes = {0}};
    if (!map_read(&context, text_value(text), NULL, &map) ||
        !ask(&context, &map, &(Question){.ask = what}, &result))
        must_have(NULL); /* a case is never bad input */
    const Result kept = {.values[0] = result.values[0], .bytes = result.bytes};
    result.bytes = (Buffer){0};
    result_release(&context, &result);
    map_release(&context, &map);
    free(text);
    return kept;
}

int64_t case_answer(const Case *of) { return ask_of_case(of, ASK_LENGTH).values[0].integer; }

char *case_drawing(const Case *of) { return ask_of_case(of, ASK_DRAW).bytes.bytes; }

void case_open_a_path(Case *of) {
    Case with_breaks = *of;
    with_breaks.k = (int32_t)ask_of_case(of, ASK_MIN_BREAKS).values[0].integer;
    char *drawing = case_drawing(&with_breaks);
    for (size_t i = 0; i < case_cells(of); i++)
        of->walls[i] &= drawing[i + i / (size_t)of->cols] != 'X';
    free(drawing);
}
