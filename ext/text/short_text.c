#include "text/short_text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void short_text_add(ShortText *text, const char *format, ...) {
    const size_t used = strlen(text->text);
    va_list values;
    va_start(values, format);
    (void)vsnprintf(text->text + used, sizeof text->text - used, format, values);
    va_end(values);
}
