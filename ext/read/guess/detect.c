#include "read/guess/detect.h"

#include "read/guess/fields.h"
#include "read/guess/movingai.h"
#include "read/guess/titles.h"

/* Tells a list from a remark in brackets, such as "Level 1 (easy)". */
static bool holds_list(const Source *source, Span line) {
    Char open = {NULL, 0, 0};
    uint32_t before = 0;
    for (Char c; !((c = source_take(source, &line)).kind & IS_END);) {
        if (c.kind & IS_OPENER && (open.at || before == '=')) return true;
        if (c.kind & IS_QUOTE && open.at && before == open.code) return true;
        if (c.kind & IS_SEPARATOR && open.at && open.code != '(') return true;
        if (c.kind & IS_BRACKET) open = c.kind & IS_OPENER ? c : (Char){NULL, 0, 0};
        if (!(c.kind & IS_BLANK)) before = c.code;
    }
    return open.at;
}

static bool is_assignment(const Source *source, Span line) {
    if (!(source_skip(source, &line, IS_BLANK).kind & IS_LETTER)) return false;
    Char c;
    while (!((c = source_take(source, &line)).kind & IS_END) && c.code != '=') {
    }
    return c.code == '=';
}

/* Far faster than going by the characters' kinds. */
static bool holds_opener(const Source *source, Span text) {
    return source_find(source, text, '[', '{') < text.end ||
           source_find(source, text, '(', '(') < text.end;
}

/* The line on which a list begins, with only titles above it, or NULL. */
static const uint8_t *find_list(const Source *source) {
    enum { FEW_LINES = 3 }; /* rows with HH hold a word, so they would all be looked at */
    size_t lines = 0;
    const uint8_t *found = NULL;
    for (Span rest = source->text; rest.at < rest.end;) {
        const Span line = source_line(source, &rest);
        if (row_is_empty(source, line)) continue;
        if (++lines == FEW_LINES && !holds_opener(source, (Span){line.at, rest.end})) return NULL;
        const bool brackets = source_holds(source, line, IS_OPENER);
        if (brackets && holds_list(source, line)) return line.at;
        found = brackets ? line.at : NULL;
        if (!holds_word(source, line) && !is_assignment(source, line)) break;
    }
    return found;
}

Format format_detect(const Source *source) {
    if (movingai_has_header(source)) return (Format){FORMAT_MOVING_AI, NULL};
    const uint8_t *list = find_list(source);
    return (Format){list ? FORMAT_BRACKETS : FORMAT_LINES, list};
}
