#include "cli/diagnosis.h"

#include "cli/host.h"
#include "cli/input.h"
#include "cli/report.h"
#include "sqlite/call.h"

#include <stdio.h>

/* Quotes it for the shell, unless it is plain. */
static void write_word(sqlite3_str *text, const char *word) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+.,/:";
    const bool quoted = !*word || word[strspn(word, plain)];
    sqlite3_str_appendchar(text, quoted, '\'');
    for (; *word; word++) sqlite3_str_appendf(text, *word == '\'' ? "'\\''" : "%.1s", word);
    sqlite3_str_appendchar(text, quoted, '\'');
}

static void write_flags(sqlite3_str *text, const Remedy *remedy) {
    for (const Setting *setting = remedy->settings; setting->name; setting++) {
        const char *const name = setting->name;
        const bool counts = !strcmp(name, "skip") || !strcmp(name, "rows") || !strcmp(name, "cols");
        sqlite3_str_appendf(text, "%s--%s ", setting == remedy->settings ? "" : " ", name);
        if (setting->kind == SETTING_UNKNOWN) {
            sqlite3_str_appendall(text, counts ? "N" : "LIST");
        } else {
            write_word(text, setting->value);
        }
    }
}

/* For `solve`, the whole command line, with the flags that were given. */
static void write_conversion(sqlite3_str *text, const Attempt *attempt, const char *filter) {
    const Arguments *arguments = attempt->arguments;
    if (!arguments) {
        sqlite3_str_appendf(text, "convert it first, with %s < FILE > NEW_FILE", filter);
        return;
    }
    const bool from_file = !is_standard_input(attempt->path);
    sqlite3_str_appendf(text, "convert it on the way in: %s%s", filter, from_file ? " < " : "");
    if (from_file) write_word(text, attempt->path);
    sqlite3_str_appendall(text, " | wallbreak solve");
    for (size_t i = 0; arguments->flags[i].name; i++) {
        if (!arguments->values[i]) continue;
        sqlite3_str_appendf(text, " --%s ", arguments->flags[i].name);
        write_word(text, arguments->values[i]);
    }
}

/* NULL for an action that the command does not have. */
static const char *phrase_for(Action action) {
    switch (action) {
    case ACTION_GIVE_K: return "give it with --k N";
    case ACTION_GIVE_ENDS: return "give the ends with --ends R,C,R,C";
    case ACTION_GIVE_COST_LAYER: return "give the costs with --cost-layer FILE";
    case ACTION_UNWRAP_JSON: return "save its grid alone in a file";
    case ACTION_GIVE_START:
    case ACTION_GIVE_GOAL:
    case ACTION_OPEN_CELL: return NULL;
    default: return "";
    }
}

static void write_remedy(sqlite3_str *text, const Attempt *attempt, const Remedy *remedy) {
    const Action action = remedy->action;
    const bool sets_flags = action == ACTION_SET_OPTIONS || action == ACTION_LIST_CHARACTERS;
    const char *const phrase = phrase_for(action);
    const bool fits_layer =
        sets_flags ? !strcmp(remedy->settings[0].name, "scale") : action != ACTION_EDIT_OPTIONS;
    if (!phrase || (attempt->is_layer && !fits_layer)) return;
    sqlite3_str_appendf(text, "%s%s", remedy->before, phrase);
    if (sets_flags) write_flags(text, remedy);
    if (action == ACTION_CONVERT) write_conversion(text, attempt, remedy->settings[0].name);
    if (remedy->after) sqlite3_str_appendall(text, remedy->after);
}

/* As wallbreak_puzzle reads its arguments, and then, for `solve`, the function that got its result.
 */
static void read_again(Call *call, const Attempt *attempt) {
    static const Signature with_options = {{ARG_GRID}, .takes_options = true};
    static const Signature with_k = {
        .arguments = {ARG_GRID, ARG_START_ROW, ARG_START_COL, ARG_GOAL_ROW, ARG_GOAL_COL, ARG_K}};
    Value values[2 * MAX_FLAGS + 1] = {{SQLITE_BLOB, .bytes = attempt->input}};
    memcpy(values + 1, attempt->options, attempt->option_count * sizeof *values);
    if (!call_read(call, &with_options, attempt->option_count + 1, values) || !attempt->arguments)
        return;
    call->input = call->puzzle;
    memcpy(values + 1, attempt->ends, sizeof attempt->ends);
    values[END_NUMBERS + 1] = attempt->needs_k ? attempt->k : (Value){.type = SQLITE_INTEGER};
    call_read(call, &with_k, END_NUMBERS + 2, values);
}

Diagnosis diagnose(const Attempt *attempt, const char *sql_error) {
    Call call = {.input = puzzle_blank()};
    Context *context = &call.context;
    context_begin_with_malloc(context);
    read_again(&call, attempt);
    puzzle_release(context, &call.input);
    const bool refused = context->status == STATUS_BAD_INPUT;
    sqlite3_str *text = sqlite3_str_new(NULL);
    sqlite3_str_appendall(text, refused ? context->message : sql_error);
    for (size_t i = 0; refused && i < context->remedy_count; i++)
        write_remedy(text, attempt, &context->remedies[i]);
    char *const whole = must_have(sqlite3_str_finish(text));
    Diagnosis diagnosis;
    (void)snprintf(diagnosis.text, sizeof diagnosis.text, "%s", whole);
    sqlite3_free(whole);
    return diagnosis;
}
