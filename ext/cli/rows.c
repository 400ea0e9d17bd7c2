/* No write is checked here: main looks at the stream's error flag at the end. */
#include "cli/rows.h"

#include "base/utf.h"
#include "cli/report.h"

#include <math.h>
#include <stdio.h>

static void print_span(Span text) { (void)fwrite(text.at, 1, span_size(text), stdout); }

/* Of a value that is not NULL. */
static Span column_text(sqlite3_stmt *query, int column) {
    const uint8_t *text = must_have((void *)sqlite3_column_text(query, column));
    return span_of(text, (size_t)sqlite3_column_bytes(query, column));
}

static bool is_one_of(uint8_t byte, const char *bytes) { return byte && strchr(bytes, byte); }

static bool is_number(sqlite3_stmt *query, int column) {
    const int type = sqlite3_column_type(query, column);
    return type == SQLITE_INTEGER ||
           (type == SQLITE_FLOAT && isfinite(sqlite3_column_double(query, column)));
}

/* Semicolons and tabs are quoted too, since a spreadsheet may be set to split at them. A byte
 * that is not UTF-8 becomes U+FFFD. */
static void print_csv_text(Span text) {
    bool quoted = false;
    for (const uint8_t *at = text.at; at < text.end; at++) quoted |= is_one_of(*at, ",;\t\"\r\n");
    if (quoted) putchar('"');
    if (text.at < text.end && is_one_of(*text.at, "=+-@\t\r")) putchar('\'');
    while (text.at < text.end) {
        const uint8_t *character = text.at;
        const uint32_t code = utf8_take(&text);
        if (code == '"') putchar('"');
        print_span(code < BAD_BYTE ? (Span){character, text.at} : span_of_string("\xEF\xBF\xBD"));
    }
    if (quoted) putchar('"');
}

void print_csv_header(sqlite3_stmt *query) {
    for (int i = 0; i < sqlite3_column_count(query); i++) {
        printf("%s%s", i ? "," : "", sqlite3_column_name(query, i));
    }
    putchar('\n');
}

void print_csv_row(sqlite3_stmt *query) {
    for (int i = 0; i < sqlite3_column_count(query); i++) {
        if (i) putchar(',');
        if (sqlite3_column_type(query, i) == SQLITE_NULL) continue;
        void (*const print)(Span) = is_number(query, i) ? print_span : print_csv_text;
        print(column_text(query, i));
    }
    putchar('\n');
}

static void print_json_text(Span text) {
    putchar('"');
    while (text.at < text.end) {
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

void print_json_row(sqlite3_stmt *query) {
    for (int i = 0; i < sqlite3_column_count(query); i++) {
        printf("%c\"%s\":", i ? ',' : '{', sqlite3_column_name(query, i));
        if (sqlite3_column_type(query, i) == SQLITE_NULL) {
            print_span(span_of_string("null"));
        } else {
            void (*const print)(Span) = is_number(query, i) ? print_span : print_json_text;
            print(column_text(query, i));
        }
    }
    puts("}");
}
