/* `wallbreak solve`: one answer for each file. */
#include "cli/command.h"

#include "cli/host.h"
#include "cli/input.h"
#include "cli/reading.h"
#include "cli/report.h"
#include "cli/rows.h"
#include "cli/wording.h"

#include <stdio.h>

static const struct {
    const char *name;
    Ask ask;
} outputs[] = {{"length", ASK_LENGTH}, {"moves", ASK_MOVES}, {"json", ASK_SCORE},
               {"text", ASK_DRAW},     {"svg", ASK_SVG},     {"min_breaks", ASK_MIN_BREAKS}};

enum { END_NUMBERS = 4 };

typedef struct {
    const Arguments *arguments;
    ReadingFlags reading;
    Question question;
    Value k, ends[END_NUMBERS];
    size_t answers; /* so far */
} Solving;

static void give_k_and_ends(Solving *solving) {
    const char *k = flag_value(solving->arguments, "k");
    const char *ends = flag_value(solving->arguments, "ends");
    if (k) solving->k = text_value(k);
    if (k) solving->question.given[ARG_K] = &solving->k;
    for (size_t i = 0; ends && i < END_NUMBERS; i++) {
        const size_t digits = strspn(ends, "0123456789");
        if (!digits || ends[digits] != (i + 1 < END_NUMBERS ? ',' : '\0'))
            fail(EXIT_USAGE,
                 "--ends takes the start's row and column and then the goal's, as in 2,2,9,9");
        solving->ends[i] = (Value){VALUE_TEXT, .bytes = span_of(ends, digits)};
        solving->question.given[ARG_START_ROW + i] = &solving->ends[i];
        ends += digits + 1;
    }
}

/* `score` is NULL if there is an error. */
static void print_json(const char *path, const Value *score, Value error) {
    static const char *const names[] = {"file", "length", "breaks", "min_breaks", "moves", "error"};
    Value values[COUNT(names)] = {text_value(path), [SCORE_PARTS + 1] = error};
    for (size_t i = 0; i < SCORE_PARTS; i++) values[i + 1] = score ? score[i] : NULL_VALUE;
    print_row(names, values, COUNT(names), (RowStyle){.json = true});
}

static void print_answer(Solving *solving, Value value) {
    if (solving->question.ask == ASK_DRAW && solving->answers++) putchar('\n');
    print_value(value.type == VALUE_NULL ? integer_value(-1) : value);
    if (!span_size(value.bytes) || value.bytes.end[-1] != '\n') putchar('\n');
}

/* A file that is given no flag for reading is sniffed. */
static bool read_map(Context *context, const Solving *solving, const char *path, Span bytes,
                     Map *map) {
    const Value input = {VALUE_BLOB, .bytes = bytes};
    const Options *options = &solving->reading.options;
    if (options->reading.any_given) return map_read(context, input, options, map);
    Remedy taken;
    if (!map_sniff(context, input, options, flag_value(solving->arguments, "ends"), map, &taken))
        return false;
    ShortText flags = {""};
    write_flags(&flags, &taken);
    (void)fflush(stdout);
    if (*flags.text) report("%s: read with %s", file_title(path), flags.text);
    return true;
}

static bool solve_file(Solving *solving, const char *path) {
    Context context;
    context_begin_with_malloc(&context);
    const bool json = solving->question.ask == ASK_SCORE;
    Buffer file = {0};
    Map map = {.packed = false};
    Result result = {.bytes = {0}};
    if (read_file(&context, path, &file) &&
        read_map(&context, solving, path, span_of(file.bytes, file.size), &map) &&
        ask(&context, &map, &solving->question, &result)) {
        json ? print_json(path, result.values, NULL_VALUE)
             : print_answer(solving, result.values[0]);
    } else {
        const ShortText error =
            error_in_flags(&context, (Subject){.solving = solving->arguments, .path = path});
        (void)fflush(stdout);
        report("%s: %s", file_title(path), error.text);
        if (json) print_json(path, NULL, text_value(error.text));
    }
    result_release(&context, &result);
    map_release(&context, &map);
    context_release(&context, file.bytes);
    return context_ok(&context);
}

static int run_solve(const Arguments *arguments) {
    const char *show = flag_value(arguments, "show");
    size_t output = 0;
    while (show && strcmp(show, outputs[output].name) != 0) output++;
    Solving solving = {arguments, .question = {outputs[output].ask, .parts = UINT32_MAX}};
    if (solving.question.ask == ASK_SVG && arguments->path_count > 1)
        fail(EXIT_USAGE, "an SVG holds one drawing; give --show svg one file at a time");
    give_k_and_ends(&solving);
    reading_open(&solving.reading, arguments, NULL);
    bool all_solved = arguments->path_count || solve_file(&solving, "-");
    for (size_t i = 0; i < arguments->path_count; i++)
        all_solved &= solve_file(&solving, arguments->paths[i]);
    reading_close(&solving.reading);
    return all_solved ? EXIT_SUCCESS : EXIT_FAILURE;
}

const Command *solve_command(void) {
    static const Flag flags[] = {
        {"show", .kind = FLAG_CHOICE, .choices = "length|moves|json|text|svg|min_breaks"},
        {"k", .kind = FLAG_NUMBER},
        {"ends", .kind = FLAG_NAME},
        READING_FLAGS,
        {.name = NULL}};
    static const Command command = {
        "solve", "print the answer to each puzzle file",
        "[FILE|-]... [OPTION]...\n\n"
        "Prints the length of each file's shortest path, in cells, or -1 if there is none.\n"
        "Without a file, it reads standard input. With no flag that says how to read a file, it\n"
        "works that out, and says which flags it took.\n\n"
        "  --show WHAT     length (default), moves, json (a line for each file), text, svg, or\n"
        "                  min_breaks: the least k that has a path, for which no k is needed\n"
        "  --k N           break at most N walls (default: the k in the file)\n"
        "  --ends R,C,R,C  the start's row and column and the goal's, from 1\n" READING_HELP
        "\nExit code: 0 answered, 1 some input is bad or missing, 2 wrong usage.\n",
        flags, run_solve};
    return &command;
}
