#include "cli/import/columns.h"

#include <stdio.h>

static const char *const field_names[FIELD_COUNT] = {
    "name", "grid", "k", "start_row", "start_col", "goal_row", "goal_col"};

Span skip_blanks(Span text) {
    while (span_take(&text, " ") || span_take(&text, "\t") || span_take(&text, "\xC2\xA0")) {
    }
    return text;
}

/* Also a line end, where a spreadsheet's heading wraps. */
static Span skip_joiners(Span name) {
    for (name = skip_blanks(name); name.at < name.end && *name.at && strchr("-_\r\n", *name.at);) {
        name = skip_blanks((Span){name.at + 1, name.end});
    }
    return name;
}

static bool names_match(Span name, const char *wanted, bool loosely) {
    for (; *wanted; wanted++) {
        if (loosely) name = skip_joiners(name);
        if (loosely && *wanted == '_') continue;
        if (name.at == name.end) return false;
        const int letter = *name.at++;
        if ((letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter) != *wanted) return false;
    }
    return !span_size(loosely ? skip_joiners(name) : name);
}

void columns_offer(Columns *columns, size_t index, Span name) {
    for (size_t field = 0; field < FIELD_COUNT; field++) {
        if (!names_match(name, field_names[field], true)) continue;
        const Fit fit = names_match(name, field_names[field], false) ? FIT_EXACT : FIT_LOOSE;
        if (fit < columns->fit[field]) continue;
        columns->tied[field] = fit == columns->fit[field];
        columns->fit[field] = fit;
        columns->index[field] = index;
    }
}

bool columns_check_ties(Context *context, const Columns *columns, size_t line) {
    for (size_t field = 0; field < FIELD_COUNT; field++) {
        if (!columns->tied[field]) continue;
        return context_fail(context, "line %zu names %s twice; remove or rename one", line,
                            field_names[field]);
    }
    return true;
}

Field columns_field(const Columns *columns, size_t index) {
    Field field = FIELD_NAME;
    while (field < FIELD_COUNT && !(columns->fit[field] && columns->index[field] == index)) field++;
    return field;
}

void unused_add(Unused *unused, Span name) {
    enum { NAME_BYTES = 40 };
    char quoted[NAME_BYTES + sizeof "''"];
    (void)snprintf(quoted, sizeof quoted, "'%.*s'", (int)min_size(span_size(name), NAME_BYTES),
                   (const char *)name.at);
    const size_t used = strlen(unused->text);
    const size_t room = sizeof unused->text - used;
    if (strstr(unused->text, quoted) || (used && unused->text[used - 1] == '.')) return;
    (void)snprintf(unused->text + used, room, "%s%s", used ? ", " : "",
                   room > 2 * sizeof quoted ? quoted : "...");
}
