#include "cli/import/text.h"

#include "text/utf.h"

bool refuse_encoding(Context *context, size_t line) {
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

size_t count_line_ends(Span text) {
    size_t count = 0;
    for (const uint8_t *at = text.at; at < text.end; at++) count += *at == '\n';
    while ((text.at = memchr(text.at, '\r', span_size(text)))) {
        text.at++;
        count += !span_starts_with(text, "\n");
    }
    return count;
}
