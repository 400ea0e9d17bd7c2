#include "cli/import/text.h"

#include "base/utf.h"

Span take_line(Span *text) {
    Span line = {text->at, text->at};
    while (line.end < text->end && *line.end != '\n' && *line.end != '\r') line.end++;
    text->at = line.end;
    span_take(text, "\r");
    span_take(text, "\n");
    return line;
}

/* A NUL is valid UTF-8, but in a file of text it comes from UTF-16 or UTF-32. */
static bool is_utf8_text(Span line) {
    while (line.at < line.end) {
        const uint32_t code = *line.at < 0x80 ? *line.at++ : utf8_take(&line);
        if (!code || code >= BAD_BYTE) return false;
    }
    return true;
}

/* Text that is pasted from a page may bring its Markdown fence. The line ends stay, for the numbers
 * of the lines. */
static void drop_code_fence(Span *text) {
    Span rest = *text;
    const Span opening = take_line(&rest);
    Span last = opening;
    while (span_starts_with(opening, "```") && span_size(rest)) {
        const Span line = take_line(&rest);
        if (span_size(line)) last = line;
    }
    if (last.at > opening.at && span_equals(last, "```")) *text = (Span){opening.end, last.at};
}

bool decode_text(Context *context, Buffer *bytes, Span *text) {
    *text = span_of(bytes->bytes, bytes->size);
    if (span_starts_with(*text, "PK\3\4")) {
        return context_fail(context,
                            "this is a workbook or a ZIP file; save the sheet as \"CSV UTF-8\"");
    }
    if (span_starts_with(*text, "\xFF\xFE") || span_starts_with(*text, "\xFE\xFF")) {
        Buffer decoded = {0};
        const bool whole = utf16_decode(context, *text, &decoded);
        buffer_swap(bytes, &decoded);
        context_release(context, decoded.bytes);
        if (!whole) return false;
        *text = span_of(bytes->bytes, bytes->size);
    }
    span_take(text, "\xEF\xBB\xBF");
    drop_code_fence(text);
    if (span_size(*text) && text->end[-1] == '\x1A') text->end--; /* the end of a file in DOS */
    size_t line = 1;
    for (Span rest = *text; rest.at < rest.end; line++) {
        if (is_utf8_text(take_line(&rest))) continue;
        return context_fail(context,
                            "line %zu is not UTF-8; save the file as UTF-8 (in a spreadsheet, as "
                            "\"CSV UTF-8\"), or convert it with iconv -f ENCODING -t UTF-8",
                            line);
    }
    return true;
}
