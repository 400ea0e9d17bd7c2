#include "cli/import/columns.h"

#include <stdio.h>

static const char *const part_names[PART_COUNT] = {"name",      "grid",     "k",       "start_row",
                                                   "start_col", "goal_row", "goal_col"};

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
    for (size_t part = 0; part < PART_COUNT; part++) {
        if (!names_match(name, part_names[part], true)) continue;
        const Fit fit = names_match(name, part_names[part], false) ? FIT_EXACT : FIT_LOOSE;
        if (fit < columns->fit[part]) continue;
        columns->tied[part] = fit == columns->fit[part];
        columns->fit[part] = fit;
        columns->index[part] = index;
    }
}

bool columns_check_ties(Context *context, const Columns *columns, size_t line) {
    for (size_t part = 0; part < PART_COUNT; part++) {
        if (!columns->tied[part]) continue;
        return context_fail(context, "line %zu names %s twice; remove or rename one", line,
                            part_names[part]);
    }
    return true;
}

Part columns_part(const Columns *columns, size_t index) {
    Part part = PART_NAME;
    while (part < PART_COUNT && !(columns->fit[part] && columns->index[part] == index)) part++;
    return part;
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
