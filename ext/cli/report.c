#include "cli/report.h"

#include "text/utf.h"

#include <stdarg.h>
#include <stdio.h>

static const char *program = "wallbreak";

void report_as(const char *name) { program = name; }

static void report_values(const char *format, va_list values) {
    char text[4096];
    (void)vsnprintf(text, sizeof text, format, values);
    for (Span rest = span_of_string(text); rest.at < rest.end;) {
        char *const character = text + ((const char *)rest.at - text);
        if (!char_can_be_shown(utf8_take(&rest)))
            memset(character, '?', (size_t)((const char *)rest.at - character));
    }
    (void)fprintf(stderr, "%s: %s\n", program, text);
}

void report(const char *format, ...) {
    va_list values;
    va_start(values, format);
    report_values(format, values);
    va_end(values);
}

void fail(int code, const char *format, ...) {
    va_list values;
    va_start(values, format);
    report_values(format, values);
    va_end(values);
    exit(code);
}

void *must_have(void *block) {
    if (!block) fail(EXIT_FAILURE, "out of memory");
    return block;
}
