#include "cli/reading.h"

#include "cli/database.h"

#include <stdio.h>
#include <string.h>

char *reading_options(const Arguments *arguments) {
    static const Flag flags[] = {READING_FLAGS};
    char *sql = sql_text("");
    for (size_t i = 0; i < COUNT(flags); i++) {
        const char *value = flag_value(arguments, flags[i].name);
        if (value) sql = sql_text("%z, %Q, %Q", sql, flags[i].name, value);
    }
    return sql;
}

/* The first line whose words are in the message applies. Some replace the message's own advice,
 * which begins at those words. */
static const struct {
    const char *words, *advice;
    bool replaces;
} ways_out[] = {
    {"give k as the second argument", "give it with --k", true},
    {"give the ends as",
     "give the ends with --ends; or if 1 means open, add --format chars --walls 0", true},
    {"'format'", " (here, each option is a flag, such as --format chars)", false},
    {"wallbreak_", " (here, use flags, such as --format chars --walls '#'; see --help)", false},
};

Advice advice_for_flags(const char *message) {
    const char *after_name = strstr(message, ": ");
    if (after_name && !strncmp(message, "wallbreak", strlen("wallbreak"))) message = after_name + 2;
    size_t kept = strlen(message);
    const char *addition = "";
    for (size_t i = 0; i < COUNT(ways_out) && !*addition; i++) {
        const char *found = strstr(message, ways_out[i].words);
        if (found) addition = ways_out[i].advice;
        if (found && ways_out[i].replaces) kept = (size_t)(found - message);
    }
    Advice advice;
    (void)snprintf(advice.text, sizeof advice.text, "%.*s%s", (int)kept, message, addition);
    return advice;
}
