/* No write is checked here: main looks at the stream's error flag at the end. */
#include "cli/rows.h"

#include "cli/database.h"
#include "cli/escape.h"
#include "cli/host.h"
#include "cli/report.h"
#include "text/utf.h"

#include <math.h>
#include <stdio.h>

static void print_span(Span text) { (void)fwrite(text.at, 1, span_size(text), stdout); }

/* Of a value that is not NULL. */
static Span column_bytes(sqlite3_stmt *query, int column) {
    const bool blob = sqlite3_column_type(query, column) == SQLITE_BLOB;
    const void *bytes = blob ? sqlite3_column_blob(query, column)
                             : must_have((void *)sqlite3_column_text(query, column));
    return bytes ? span_of(bytes, (size_t)sqlite3_column_bytes(query, column)) : span_of_string("");
}

static bool is_number(sqlite3_stmt *query, int column) {
    const int type = sqlite3_column_type(query, column);
    return type == SQLITE_INTEGER ||
           (type == SQLITE_FLOAT && isfinite(sqlite3_column_double(query, column)));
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

void print_row(sqlite3_stmt *query, RowStyle style) {
    for (int i = 0; i < sqlite3_column_count(query); i++) {
        if (style.json) printf("%c\"%s\":", i ? ',' : '{', sqlite3_column_name(query, i));
        if (!style.json && i) putchar(',');
        if (sqlite3_column_type(query, i) == SQLITE_NULL) {
            print_span(span_of_string(style.json ? "null" : ""));
        } else if (is_number(query, i)) {
            print_span(column_bytes(query, i));
        } else {
            print_text(column_bytes(query, i), style);
        }
    }
    puts(style.json ? "}" : "");
}

void print_all_rows(sqlite3_stmt *query, RowStyle style) {
    const int count = sqlite3_column_count(query);
    for (int i = 0; i < count && !style.json; i++)
        printf("%s%c", sqlite3_column_name(query, i), i + 1 < count ? ',' : '\n');
    while (next_row(query)) print_row(query, style);
}
