#include "read/detect/detect.h"

#include "read/detect/brackets.h"
#include "read/detect/line_art.h"
#include "read/detect/movingai.h"
#include "read/detect/titles.h"
#include "text/fence.h"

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
    return find_either(source->context, text, '[', '{') < text.end ||
           find_either(source->context, text, '(', '(') < text.end;
}

/* The line on which a list begins, with only titles above it, or NULL. */
static const uint8_t *find_list(const Source *source) {
    enum { FEW_LINES = 3 }; /* rows with HH hold a word, so they would all be looked at */
    size_t lines = 0;
    const uint8_t *found = NULL;
    for (Span rest = source->text; rest.at < rest.end;) {
        const Span line = take_line(source->context, &rest);
        if (row_is_empty(source, line)) continue;
        if (++lines == FEW_LINES && !holds_opener(source, (Span){line.at, rest.end})) return NULL;
        const bool brackets = source_holds(source, line, IS_OPENER);
        if (brackets && holds_list(source, line)) return line.at;
        found = brackets ? line.at : NULL;
        if (!holds_word(source, line) && !is_assignment(source, line)) break;
    }
    return found;
}

/* What is in a fence that has only prose above it, or else all the text. */
static Span without_fence(const Source *source) {
    Fence fence;
    if (source->alphabet.kinds['`'] & (IS_WALL | IS_MARKER) ||
        !fence_find(source->context, source->text, &fence))
        return source->text;
    while (fence.above.at < fence.above.end) {
        const Span line = take_line(source->context, &fence.above);
        if (!row_is_empty(source, line) && !holds_word(source, line)) return source->text;
    }
    take_line(source->context, &fence.inside);
    return fence.inside;
}

/* A title may hold a tag, so without a declaration the text must also end in one that closes. */
static bool is_xml(const Source *source, Span text) {
    if (span_starts_with(text, "<?xml")) return true;
    if (!span_take(&text, "<") || !(source_peek(source, text).kind & IS_LETTER) ||
        text.end[-1] != '>')
        return false;
    const uint8_t *name = text.end - 1;
    while (name > text.at && text.end - name < 64 && name[-1] < 128 &&
           source->alphabet.kinds[name[-1]] & IS_LETTER)
        name--;
    return text.end - name > 1 && name - text.at >= 2 &&
           span_starts_with((Span){name - 2, name}, "</");
}

/* It starts, perhaps within a list, with a brace, a quoted name and a colon. */
static bool is_json_object(const Source *source, Span text) {
    span_take(&text, "[");
    const Char brace = source_skip(source, &text, IS_SPACE);
    if (!(brace.kind & IS_OPENER) || !span_take(&text, "{") ||
        !(source_skip(source, &text, IS_SPACE).kind & IS_QUOTE))
        return false;
    return take_quoted(source, &text).at && source_skip(source, &text, IS_SPACE).code == ':';
}

Format format_detect(const Source *outer) {
    Source source = *outer;
    source.text = without_fence(outer);
    const Span content = source_trim(&source, source.text);
    if (is_xml(&source, content)) return (Format){FORMAT_XML, source.text, content.at};
    if (is_json_object(&source, content))
        return (Format){FORMAT_JSON_OBJECT, source.text, content.at};
    if (movingai_has_header(&source)) return (Format){FORMAT_MOVING_AI, source.text, NULL};
    const uint8_t *list = find_list(&source);
    return (Format){list ? FORMAT_BRACKETS : FORMAT_LINES, source.text, list};
}

bool dialect_detect(Source *source, Format format, Dialect *dialect) {
    source->text = format.text;
    switch (format.name) {
    case FORMAT_MOVING_AI: return movingai_detect(source, dialect);
    case FORMAT_BRACKETS: return brackets_detect(source, format.start, dialect);
    case FORMAT_JSON_OBJECT:
        context_advise(source->context,
                       &(Remedy){"; ", ACTION_UNWRAP_JSON,
                                 .after = ", and give any k and ends that it holds"});
        return source_fail(source, format.start, "this is a JSON object");
    case FORMAT_XML:
        return source_fail(source, format.start,
                           "this is XML; if it is a Tiled map, export it as CSV, or as JSON with "
                           "CSV layers");
    default: break;
    }
    const Rows rows = rows_of_text(source);
    return line_art_find(rows, dialect) || titles_skip(rows, dialect);
}
