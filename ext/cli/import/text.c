#include "cli/import/text.h"

#include "cli/import/columns.h"
#include "text/utf.h"

static bool refuse_encoding(Context *context, size_t line) {
    return context_fail(context,
                        "line %zu is not UTF-8; save the file as UTF-8 (in a spreadsheet, as "
                        "\"CSV UTF-8\"), or convert it with iconv -f ENCODING -t UTF-8",
                        line);
}

bool utf8_is_valid(Span text) {
    while (text.at < text.end) {
        while (span_size(text) > 8 && !(load_word(text.at) & 0x80 * EACH_BYTE)) text.at += 8;
        if (utf8_take(&text) >= BAD_BYTE) return false;
    }
    return true;
}

bool check_utf8(Context *context, Span text, size_t line) {
    return utf8_is_valid(text) || refuse_encoding(context, line);
}

Span text_in_fence(Context *context, Buffer *bytes, const Fence *fence) {
    uint8_t *const first = bytes->bytes;
    uint8_t *to = first;
    for (const uint8_t *at = fence->above.at; at < fence->above.end; at++) {
        if (*at == '\n' || *at == '\r') *to++ = *at;
    }
    for (Span rest = fence->inside; span_size(rest);) {
        Span line = take_line(context, &rest);
        line.at += min_size((size_t)(skip_blanks(line).at - line.at), fence->indent);
        memmove(to, line.at, (size_t)(rest.at - line.at));
        to += rest.at - line.at;
    }
    return (Span){first, to};
}

bool file_as_text(Context *context, Buffer *bytes, Span *text) {
    *text = span_of(bytes->bytes, bytes->size);
    if (span_starts_with(*text, "PK\3\4")) {
        return context_fail(context,
                            "this is a workbook or a ZIP file; save the sheet as \"CSV UTF-8\"");
    }
    Buffer decoded = {0};
    text_decode(context, text, &decoded);
    if (decoded.bytes) buffer_swap(bytes, &decoded);
    context_release(context, decoded.bytes);
    if (!context_ok(context)) return false;
    if (span_size(*text) && text->end[-1] == '\x1A') text->end--; /* the end of a file in DOS */
    /* A NUL is valid UTF-8, but in a file of text it comes from UTF-16 or UTF-32. */
    size_t number = 1;
    for (Span rest = *text; rest.at < rest.end; number++) {
        const Span line = take_line(context, &rest);
        if (memchr(line.at, 0, span_size(line))) return refuse_encoding(context, number);
    }
    return true;
}
