#include "sqlite/text.h"

#include "sqlite/api.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void sql_text_add(SqlText *text, const char *format, ...) {
    const size_t used = strlen(text->text);
    va_list values;
    va_start(values, format);
    (void)vsnprintf(text->text + used, sizeof text->text - used, format, values);
    va_end(values);
}

char *sql_text_copy(const SqlText *text) {
    const size_t size = strlen(text->text) + 1;
    char *copy = sqlite3_malloc64(size);
    return copy ? memcpy(copy, text->text, size) : NULL;
}
