#include "cli/wording.h"

#include "cli/input.h"
#include "core/options.h"

#include <string.h>

/* Quotes it for the shell, unless it is plain. */
static void write_word(ShortText *text, const char *word) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+.,/:";
    const char *const quote = !*word || word[strspn(word, plain)] ? "'" : "";
    short_text_add(text, "%s", quote);
    for (; *word; word++) short_text_add(text, *word == '\'' ? "%c\\''" : "%c", *word);
    short_text_add(text, "%s", quote);
}

void write_flags(ShortText *text, const Remedy *remedy) {
    for (const Setting *setting = remedy->settings; setting->name; setting++) {
        const char *const name = setting->name;
        const bool counts = option_of(span_of_string(name)) >= CELL_KINDS;
        short_text_add(text, "%s--%s ", setting == remedy->settings ? "" : " ",
                       strcmp(name, "wall_bits") ? name : "wall-bits");
        write_word(text, setting->kind != SETTING_UNKNOWN ? setting->value : counts ? "N" : "LIST");
    }
}

static void write_conversion(ShortText *text, Subject subject, const char *filter) {
    const Arguments *arguments = subject.solving;
    if (!arguments) {
        short_text_add(text, "convert it first, with %s < FILE > NEW_FILE", filter);
        return;
    }
    const bool from_file = !is_standard_input(subject.path);
    short_text_add(text, "convert it on the way in: %s%s", filter, from_file ? " < " : "");
    if (from_file) write_word(text, subject.path);
    short_text_add(text, " | wallbreak solve");
    for (size_t i = 0; arguments->flags[i].name; i++) {
        if (!arguments->values[i]) continue;
        short_text_add(text, " --%s ", arguments->flags[i].name);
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

static void write_remedy(ShortText *text, Subject subject, const Remedy *remedy) {
    const Action action = remedy->action;
    const bool sets_flags = action == ACTION_SET_OPTIONS;
    const char *const phrase = phrase_for(action);
    const bool fits_layer =
        sets_flags ? !strcmp(remedy->settings[0].name, "scale") : action != ACTION_EDIT_OPTIONS;
    if (!phrase || (subject.is_layer && !fits_layer)) return;
    short_text_add(text, "%s%s", remedy->before, phrase);
    if (sets_flags) write_flags(text, remedy);
    const char *separator = ", such as ";
    for (const Setting *end = remedy->settings; action == ACTION_GIVE_ENDS && end->name; end++) {
        if (end->kind != SETTING_NUMBER) continue;
        short_text_add(text, "%s%s", separator, end->value);
        separator = ",";
    }
    if (action == ACTION_CONVERT) write_conversion(text, subject, remedy->settings[0].name);
    if (remedy->after) short_text_add(text, "%s", remedy->after);
}

ShortText error_in_flags(const Context *context, Subject subject) {
    assert(!context_ok(context));
    if (context->status != STATUS_BAD_INPUT) return (ShortText){"out of memory"};
    ShortText text = {""};
    short_text_add(&text, "%s", context->message);
    for (size_t i = 0; i < context->remedy_count; i++)
        write_remedy(&text, subject, &context->remedies[i]);
    return text;
}
