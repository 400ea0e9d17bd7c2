/* No write is checked here: main looks at the stream's error flag at the end. */
#include "cli/rows.h"

#include "cli/database.h"
#include "cli/escape.h"
#include "cli/host.h"
#include "cli/import/text.h"
#include "cli/report.h"
#include "text/utf.h"

#include <math.h>
#include <stdio.h>

static void print_span(Span text) { (void)fwrite(text.at, 1, span_size(text), stdout); }

void print_value(Value value) {
    char number[32] = "";
    if (value.type == VALUE_INTEGER)
        sqlite3_snprintf(sizeof number, number, "%lld", (long long)value.integer);
    if (value.type == VALUE_FLOAT) sqlite3_snprintf(sizeof number, number, "%!.15g", value.real);
    print_span(*number ? span_of_string(number) : value.bytes);
}

/* Prints and removes the characters at the front that need no escape in either format. */
static void print_plain_run(Span *text) {
    const uint8_t *const first = text->at;
    while (text->at < text->end && *text->at >= ' ' && *text->at < 0x7F && *text->at != '"' &&
           *text->at != '\\')
        text->at++;
    print_span((Span){first, text->at});
}

/* Semicolons and tabs are quoted too, since a spreadsheet may be set to split at them. */
static void print_csv_text(Span text) {
    bool quoted = false;
    for (const char *special = ",;\t\"\r\n"; *special && !quoted; special++)
        quoted = memchr(text.at, *special, span_size(text));
    if (quoted) putchar('"');
    if (needs_apostrophe(text)) putchar('\'');
    if (!quoted && utf8_is_valid(text)) {
        print_span(text);
        return;
    }
    for (print_plain_run(&text); text.at < text.end; print_plain_run(&text)) {
        const uint8_t *character = text.at;
        const uint32_t code = utf8_take(&text);
        if (code == '"') putchar('"');
        print_span(code < BAD_BYTE ? (Span){character, text.at} : span_of_string("\xEF\xBF\xBD"));
    }
    if (quoted) putchar('"');
}

static void print_json_text(Span text) {
    putchar('"');
    for (print_plain_run(&text); text.at < text.end; print_plain_run(&text)) {
        const uint8_t *character = text.at;
        const uint32_t code = utf8_take(&text);
        if (code == '"' || code == '\\') putchar('\\');
        if (char_can_be_shown(code)) {
            print_span((Span){character, text.at});
        } else {
            printf("\\u%04x", code < BAD_BYTE ? code : 0xFFFD);
        }
    }
    putchar('"');
}

static void print_text(Span text, RowStyle style) {
    Context context;
    context_begin_with_malloc(&context);
    Buffer hex = {0};
    if (style.exact && needs_hex(text)) {
        hex_encode(&context, text, &hex);
        text = span_of(must_have(hex.bytes), hex.size);
    }
    (style.json ? print_json_text : print_csv_text)(text);
    context_release(&context, hex.bytes);
}

void print_row(const char *const *names, const Value *values, size_t count, RowStyle style) {
    for (size_t i = 0; i < count; i++) {
        if (style.json) printf("%c\"%s\":", i ? ',' : '{', names[i]);
        if (!style.json && i) putchar(',');
        if (values[i].type == VALUE_NULL) {
            print_span(span_of_string(style.json ? "null" : ""));
        } else if (values[i].type == VALUE_FLOAT && isinf(values[i].real)) {
            print_span(span_of_string(values[i].real < 0 ? "-9e999" : "9e999"));
        } else if (values[i].type == VALUE_INTEGER || values[i].type == VALUE_FLOAT) {
            print_value(values[i]);
        } else {
            print_text(values[i].bytes, style);
        }
    }
    puts(style.json ? "}" : "");
}

void print_all_rows(sqlite3_stmt *query, RowStyle style) {
    enum { MOST_COLUMNS = 16 };
    const char *names[MOST_COLUMNS];
    Value values[MOST_COLUMNS];
    const int count = sqlite3_column_count(query);
    assert(count <= MOST_COLUMNS);
    for (int i = 0; i < count && !style.json; i++)
        printf("%s%c", sqlite3_column_name(query, i), i + 1 < count ? ',' : '\n');
    Context context;
    context_begin_with_malloc(&context);
    while (next_row(query)) {
        for (int i = 0; i < count; i++) {
            names[i] = style.json ? sqlite3_column_name(query, i) : NULL;
            values[i] = column_value(&context, query, i);
        }
        if (!context_ok(&context)) fail(EXIT_FAILURE, "out of memory");
        print_row(names, values, (size_t)count, style);
    }
}
