/* libFuzzer's entry for the CSV reader. Any bytes are read or refused, and what is read is read the
 * same once it is written as a clean CSV. */
#include "cli/import/sheet.h"
#include "cli/import/text.h"
#include "support/context.h"
#include "support/expect.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void append_text(Context *context, Buffer *clean, const char *text) {
    buffer_append(context, clean, text, strlen(text));
}

static bool rewrite(Context *context, Span text, Buffer *clean) {
    Sheet sheet;
    sheet_open(context, &sheet, text);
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
    return context_ok(context);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Context *context = fresh_context(ISA_PORTABLE);
    Buffer bytes = {memcpy(zeros(size, 1), data, size), size, size};
    Buffer first = {0};
    Buffer second = {0};
    Span text;
    if (file_as_text(context, &bytes, &text) && rewrite(context, text, &first)) {
        const Span clean = span_of(first.bytes, first.size);
        EXPECT(rewrite(context, clean, &second), "%s", context->message);
        EXPECT(spans_equal(clean, span_of(second.bytes, second.size)),
               "it was read in another way");
    } else {
        EXPECT(context->status == STATUS_BAD_INPUT && *context->message, "no message");
    }
    free(bytes.bytes);
    free(first.bytes);
    free(second.bytes);
    return 0;
}
