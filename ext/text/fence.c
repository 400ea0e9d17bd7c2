#include "text/fence.h"

static bool is_line_end(uint8_t byte) { return byte == '\n' || byte == '\r'; }

/* Removes any of these strings from the end, as often as they stand there. */
static void drop_endings(Context *context, Span *text, const char *const *endings, size_t count) {
    for (size_t i = 0; i < count && context_tick(context, 8);) {
        const size_t size = strlen(endings[i]);
        const bool found = span_size(*text) >= size && !memcmp(text->end - size, endings[i], size);
        if (found) text->end -= size;
        i = found ? 0 : i + 1;
    }
}

/* Removes the last line if it is a closing fence. */
static bool drop_closing_line(Context *context, Span *text) {
    static const char *const spaces[] = {" ",  "\t", "\xC2\xA0", "\xE2\x80\x87", "\xE2\x80\xAF",
                                         "\r", "\n"};
    static const char *const backtick[] = {"`"};
    drop_endings(context, text, spaces, COUNT(spaces));
    const uint8_t *const end = text->end;
    drop_endings(context, text, backtick, 1);
    if (end - text->end < 3) return false;
    drop_endings(context, text, spaces, COUNT(spaces) - 2);
    return span_size(*text) && is_line_end(text->end[-1]);
}

bool fence_find(Context *context, Span text, Fence *fence) {
    if (!drop_closing_line(context, &text)) return false;
    for (Span rest = text; rest.at < rest.end && context_tick(context, 8); rest.at++) {
        const uint8_t *const line = rest.at;
        while ((span_take(&rest, " ") || span_take(&rest, "\t") || span_take(&rest, "\xC2\xA0")) &&
               context_tick(context, 8)) {
        }
        const size_t indent = (size_t)(rest.at - line);
        const bool opens = span_starts_with(rest, "```");
        while (!is_line_end(*rest.at) && context_tick(context, 1)) rest.at++;
        *fence = (Fence){{text.at, line}, rest, indent};
        if (opens) return true;
    }
    return false;
}
