/* An error's way out, as data. SQL words it as calls and the command as flags, so the code that
 * finds a fault names neither. */
#ifndef WALLBREAK_REMEDY_H
#define WALLBREAK_REMEDY_H

#include "base/platform.h"

typedef enum {
    ACTION_SET_OPTIONS,    /* read the input again, with the settings too */
    ACTION_EDIT_OPTIONS,   /* as `before` says; it holds only where there are options */
    ACTION_CHANGE_PROGRAM, /* as `before` says; it is of no use on a web page */
    ACTION_GIVE_K,
    ACTION_GIVE_ENDS, /* the settings are "k" if it must be given too, and then any numbers for them
                       */
    ACTION_GIVE_START,
    ACTION_GIVE_GOAL,
    ACTION_OPEN_CELL,       /* whose row and column are the settings */
    ACTION_GIVE_COST_LAYER, /* read the costs apart from the grid */
    ACTION_UNWRAP_JSON,
    ACTION_CONVERT /* with the filter that is the one setting's name */
} Action;

/* An option of the reader, and the value to give it. */
typedef struct {
    const char *name;
    enum { SETTING_UNKNOWN, SETTING_TEXT, SETTING_NUMBER } kind; /* the user fills in the first */
    char value[40];
} Setting;

enum { MAX_SETTINGS = 8, MAX_REMEDIES = 3 };

/* It continues the message: `before`, the action in the front end's words, and `after`, if any. */
typedef struct {
    const char *before;
    Action action;
    const char *after;
    Setting settings[MAX_SETTINGS]; /* ended by one without a name */
} Remedy;

/* Each adds a setting. */
INTERNAL void remedy_ask(Remedy *remedy, const char *name);
INTERNAL void remedy_set(Remedy *remedy, const char *name, const char *format, ...)
    PRINTF_LIKE(3, 4);
INTERNAL void remedy_set_number(Remedy *remedy, const char *name, uint64_t number);

#endif
