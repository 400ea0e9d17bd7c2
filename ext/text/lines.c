#include "text/lines.h"

#include "text/utf.h"

bool text_decode(Context *context, Span *text, Buffer *storage) {
    if (is_utf16(*text)) {
        if (!utf16_decode(context, *text, storage)) return false;
        *text = span_of(storage->bytes, storage->size);
    }
    span_take(text, UTF8_BOM);
    return true;
}

/* It looks a stretch at a time, so that a byte which never comes costs little. */
const uint8_t *find_either(Context *context, Span text, uint8_t one, uint8_t other) {
    for (size_t stretch = 256; text.at < text.end; stretch = min_size(4 * stretch, 1 << 16)) {
        const uint8_t *end = text.at + min_size(span_size(text), stretch);
        const uint8_t *first = memchr(text.at, one, (size_t)(end - text.at));
        const uint8_t *sooner = memchr(text.at, other, (size_t)((first ? first : end) - text.at));
        if (!context_tick(context, stretch / 16)) break;
        if (first || sooner) return sooner ? sooner : first;
        text.at = end;
    }
    return text.end;
}

Span take_line(Context *context, Span *text) {
    const Span line = {text->at, find_either(context, *text, '\n', '\r')};
    text->at = line.end;
    if (!span_take(text, "\r\n") && text->at < text->end) text->at++;
    return line;
}
