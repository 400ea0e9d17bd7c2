/* libFuzzer's entry for the CSV reader. Any bytes are read or refused. What is read is read the
 * same once it is written as a clean CSV, and when it comes in small pieces. */
#include "cli/import/sheet.h"
#include "support/context.h"
#include "support/expect.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void append_text(Context *context, Buffer *clean, const char *text) {
    buffer_append(context, clean, text, strlen(text));
}

/* The window shows `piece` bytes at first, and must show the header. */
static bool rewrite(Context *context, Span bytes, size_t piece, Buffer *clean) {
    FILE *const file = fmemopen((void *)bytes.at, span_size(bytes), "rb");
    Window window;
    Sheet sheet = {.line = 0};
    if (window_open(context, &window, file, piece)) sheet_open(context, &sheet, &window);

    append_text(context, clean, "name,grid,k,start_row,start_col,goal_row,goal_col\n");
    while (context_ok(context) && sheet_next_row(context, &sheet)) {
        /* A row without a name is refused later, and may be blank in these columns. */
        if (is_blank(sheet_part(&sheet, PART_NAME))) continue;
        for (Part part = PART_NAME; part < PART_COUNT; part++) {
            append_text(context, clean, part ? ",\"" : "\"");
            for (Span value = sheet_part(&sheet, part); value.at < value.end; value.at++) {
                buffer_append(context, clean, value.at, 1);
                if (*value.at == '"') append_text(context, clean, "\"");
            }
            append_text(context, clean, "\"");
        }
        append_text(context, clean, "\n");
    }
    sheet_close(context, &sheet);
    window_close(context, &window);
    (void)fclose(file);
    return context_ok(context);
}

static bool buffers_equal(Buffer a, Buffer b) {
    return spans_equal(span_of(a.bytes, a.size), span_of(b.bytes, b.size));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    enum { WHOLE = 1 << 16, SMALL_PIECE = 24 };
    if (!size) return 0;
    Context *context = fresh_context(ISA_PORTABLE);
    Buffer first = {0};
    Buffer second = {0};
    Buffer in_pieces = {0};
    if (rewrite(context, span_of(data, size), WHOLE, &first)) {
        EXPECT(rewrite(context, span_of(first.bytes, first.size), WHOLE, &second), "%s",
               context->message);
        EXPECT(buffers_equal(first, second), "it was read in another way");
        EXPECT(!span_starts_with(span_of(data, size), "name,grid\n") ||
                   (rewrite(context, span_of(data, size), SMALL_PIECE, &in_pieces) &&
                    buffers_equal(first, in_pieces)),
               "in pieces, it was read in another way");
    } else {
        EXPECT(context->status == STATUS_BAD_INPUT && *context->message, "no message");
    }
    free(first.bytes);
    free(second.bytes);
    free(in_pieces.bytes);
    return 0;
}
