#include "base/remedy.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

static Setting *add_setting(Remedy *remedy, const char *name) {
    Setting *setting = remedy->settings;
    while (setting->name) setting++;
    assert(setting + 1 < remedy->settings + MAX_SETTINGS);
    setting->name = name;
    return setting;
}

void remedy_ask(Remedy *remedy, const char *name) { add_setting(remedy, name); }

void remedy_set(Remedy *remedy, const char *name, const char *format, ...) {
    Setting *setting = add_setting(remedy, name);
    setting->kind = SETTING_TEXT;
    va_list values;
    va_start(values, format);
    (void)vsnprintf(setting->value, sizeof setting->value, format, values);
    va_end(values);
}

void remedy_set_number(Remedy *remedy, const char *name, uint64_t number) {
    Setting *setting = add_setting(remedy, name);
    setting->kind = SETTING_NUMBER;
    (void)snprintf(setting->value, sizeof setting->value, "%" PRIu64, number);
}
