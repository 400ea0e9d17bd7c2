#include "cli/flags.h"

#include "cli/report.h"
#include "text/number.h"
#include "text/short_text.h"

#include <getopt.h>
#include <inttypes.h>

/* What getopt_long returns for a word that is no flag, for the two flags that every subcommand has,
 * and for the first flag of its own. No letter has the number of a flag. */
enum { OTHER_WORD = 1, HELP = 256, VERSION, FIRST_FLAG };

static bool is_choice(const char *choices, const char *value) {
    for (size_t size = 0; *choices; choices += size + (choices[size] != '\0')) {
        size = strcspn(choices, "|");
        if (span_equals(span_of(choices, size), value)) return true;
    }
    return false;
}

static void check_number(const Flag *flag, const char *value) {
    const int64_t number = value ? whole_number_of(span_of_string(value)) : MISSING;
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

/* getopt_long takes any start of a flag's name that no other flag shares. */
static _Noreturn void refuse_option(const struct option *options, const char *word) {
    if (optopt >= HELP) fail(EXIT_USAGE, "--%s takes no value", options[optopt - HELP].name);
    if (optopt) fail(EXIT_USAGE, "unknown option -%c; see --help", optopt);
    const size_t size = strcspn(word + 2, "=");
    ShortText fitting = {""};
    for (; options->name && size; options++) {
        if (!strncmp(options->name, word + 2, size))
            short_text_add(&fitting, "%s--%s", *fitting.text ? ", " : "", options->name);
    }
    if (!*fitting.text) fail(EXIT_USAGE, "unknown option %s; see --help", word);
    fail(EXIT_USAGE, "%.*s is ambiguous; write one of %s", (int)size + 2, word, fitting.text);
}

Arguments arguments_parse(const Flag *flags, int count, char **words) {
    struct option options[MAX_FLAGS + 3] = {{"help", no_argument, NULL, HELP},
                                            {"version", no_argument, NULL, VERSION}};
    for (int i = 0; flags[i].name; i++) {
        assert(i < MAX_FLAGS);
        options[i + 2] = (struct option){
            flags[i].name, flags[i].kind == FLAG_SWITCH ? no_argument : required_argument, NULL,
            FIRST_FLAG + i};
    }
    Arguments arguments = {flags, .paths = words + 1};
    for (int found; !arguments.wants_help && !arguments.wants_version &&
                    (found = getopt_long(count, words, "-:h", options, NULL)) != -1;) {
        arguments.wants_help = found == HELP || found == 'h';
        arguments.wants_version = found == VERSION;
        if (found == OTHER_WORD) arguments.paths[arguments.path_count++] = optarg;
        if (found == ':') check_value(&flags[optopt - FIRST_FLAG], NULL);
        if (found == '?') refuse_option(options, words[optind - 1]);
        if (found < FIRST_FLAG) continue;
        check_value(&flags[found - FIRST_FLAG],
                    arguments.values[found - FIRST_FLAG] = optarg ? optarg : "");
    }
    while (optind < count) arguments.paths[arguments.path_count++] = words[optind++];
    return arguments;
}

const char *flag_value(const Arguments *arguments, const char *name) {
    size_t i = 0;
    while (strcmp(arguments->flags[i].name, name) != 0) i++;
    return arguments->values[i];
}

int64_t flag_number(const Arguments *arguments, const char *name, int64_t usual) {
    const char *value = flag_value(arguments, name);
    return value ? whole_number_of(span_of_string(value)) : usual;
}
