#include "cli/import/window.h"

#include "cli/import/columns.h"
#include "cli/import/text.h"
#include "text/utf.h"

#include <errno.h>

enum { UTF16_UNIT = 2 };

static bool read_piece(Context *context, Window *window, size_t size, Buffer *bytes) {
    void *const room = buffer_room(context, bytes, size);
    if (!room) return false;
    bytes->size += fread(room, 1, size, window->file);
    window->ended = feof(window->file);
    return !ferror(window->file) || context_fail(context, "%s", strerror(errno));
}

/* The first half of a surrogate pair waits for the second. */
static bool decode_piece(Context *context, Window *window) {
    uint8_t *const bytes = window->utf16.bytes;
    const size_t size = window->utf16.size;
    const uint8_t high_byte = bytes[size - 1 - (bytes[0] == 0xFE)];
    const size_t waiting = !window->ended && (high_byte & 0xFC) == 0xD8 ? UTF16_UNIT : 0;
    if (!utf16_decode(context, span_of(bytes, size - waiting), &window->text)) return false;
    memmove(bytes + UTF16_UNIT, bytes + size - waiting, waiting);
    window->utf16.size = UTF16_UNIT + waiting;
    return true;
}

/* A NUL is valid UTF-8, but in a file of text it comes from UTF-16 or UTF-32. */
static bool show_text(Context *context, Window *window, size_t line) {
    Span *text = &window->rest;
    *text = span_of(window->text.bytes, window->text.size);
    if (window->ended && span_size(*text) && text->end[-1] == '\x1A')
        text->end--; /* the end of a file in DOS */
    const uint8_t *const nul = memchr(text->at, 0, span_size(*text));
    return !nul || refuse_encoding(context, line + count_line_ends((Span){text->at, nul}));
}

bool window_open(Context *context, Window *window, FILE *file, size_t piece) {
    assert(piece >= 4 && piece % UTF16_UNIT == 0);
    *window = (Window){.file = file, .piece = piece};
    if (!read_piece(context, window, piece, &window->text)) return false;
    const Span first = span_of(window->text.bytes, window->text.size);
    if (span_starts_with(first, "PK\3\4")) {
        return context_fail(context,
                            "this is a workbook or a ZIP file; save the sheet as \"CSV UTF-8\"");
    }
    if (is_utf16(first)) {
        buffer_swap(&window->text, &window->utf16);
        if (!decode_piece(context, window)) return false;
    }
    if (!show_text(context, window, 1)) return false;
    span_take(&window->rest, UTF8_BOM);
    return true;
}

void window_close(Context *context, Window *window) {
    context_release(context, window->text.bytes);
    context_release(context, window->utf16.bytes);
}

bool window_extend(Context *context, Window *window, size_t line) {
    assert(!window->ended);
    window->text.size = span_size(window->rest);
    memmove(window->text.bytes, window->rest.at, window->text.size);
    const size_t size = max_size(window->piece, window->text.size / UTF16_UNIT * UTF16_UNIT);
    const bool read = window->utf16.size ? read_piece(context, window, size, &window->utf16) &&
                                               decode_piece(context, window)
                                         : read_piece(context, window, size, &window->text);
    return read && show_text(context, window, line);
}

void window_enter_fence(Context *context, Window *window, const Fence *fence) {
    assert(window->ended);
    uint8_t *const first = window->text.bytes;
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
    window->rest = (Span){first, to};
}
