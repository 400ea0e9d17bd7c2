#include "cli/flags.h"

#include "base/numbers.h"
#include "base/span.h"
#include "cli/report.h"

#include <errno.h>
#include <inttypes.h>

bool is_help_flag(const char *word) { return !strcmp(word, "--help") || !strcmp(word, "-h"); }

int64_t word_as_number(const char *word) {
    errno = 0;
    const int64_t number = strtoll(word, NULL, 10);
    return *word && !word[strspn(word, "0123456789")] && !errno ? number : MISSING;
}

static const Flag *find_flag(const Flag *flags, Span name) {
    while (flags->name && !span_equals(name, flags->name)) flags++;
    return flags->name ? flags : NULL;
}

static bool is_choice(const char *choices, const char *value) {
    for (size_t size = 0; *choices; choices += size + (choices[size] != '\0')) {
        size = strcspn(choices, "|");
        if (span_equals(span_of(choices, size), value)) return true;
    }
    return false;
}

static void check_number(const Flag *flag, const char *value) {
    const int64_t number = value ? word_as_number(value) : MISSING;
    if (flag->most && (number < flag->least || number > flag->most)) {
        fail(EXIT_USAGE, "--%s takes a whole number from %" PRId64 " to %" PRId64, flag->name,
             flag->least, flag->most);
    }
    if (number < flag->least)
        fail(EXIT_USAGE, "--%s takes a whole number, %" PRId64 " or more", flag->name, flag->least);
}

static void check_value(const Flag *flag, const char *value) {
    if (flag->kind == FLAG_NUMBER) check_number(flag, value);
    if (!value || (flag->kind == FLAG_NAME && !*value))
        fail(EXIT_USAGE, "--%s needs a value", flag->name);
    if (flag->kind == FLAG_CHOICE && !is_choice(flag->choices, value)) {
        fail(EXIT_USAGE, "--%s takes one of %s", flag->name, flag->choices);
    }
}

/* Returns whether the value was the next word, which is NULL at the end. */
static bool take_flag(Arguments *arguments, const char *word, const char *next) {
    const char *equals = strchr(word, '=');
    Span name = span_of(word, strcspn(word, "="));
    const Flag *flag = span_take(&name, "--") ? find_flag(arguments->flags, name) : NULL;
    if (!flag) fail(EXIT_USAGE, "unknown option %s; see --help", word);
    const bool is_switch = flag->kind == FLAG_SWITCH;
    if (is_switch && equals) fail(EXIT_USAGE, "--%s takes no value", flag->name);
    const char *value = is_switch ? "" : equals ? equals + 1 : next;
    check_value(flag, value);
    assert(flag - arguments->flags < MAX_FLAGS);
    arguments->values[flag - arguments->flags] = value;
    return !is_switch && !equals;
}

Arguments arguments_parse(const Flag *flags, size_t count, char **words) {
    Arguments arguments = {flags, .paths = words};
    bool flags_ended = false;
    for (size_t i = 0; i < count && !arguments.wants_help && !arguments.wants_version; i++) {
        char *word = words[i];
        if (flags_ended || word[0] != '-' || !word[1]) {
            arguments.paths[arguments.path_count++] = word;
        } else if (!strcmp(word, "--")) {
            flags_ended = true;
        } else if (is_help_flag(word)) {
            arguments.wants_help = true;
        } else if (!strcmp(word, "--version")) {
            arguments.wants_version = true;
        } else {
            i += take_flag(&arguments, word, i + 1 < count ? words[i + 1] : NULL);
        }
    }
    return arguments;
}

const char *flag_value(const Arguments *arguments, const char *name) {
    const Flag *flag = find_flag(arguments->flags, span_of_string(name));
    assert(flag);
    return arguments->values[flag - arguments->flags];
}
