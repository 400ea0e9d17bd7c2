#include "core/wording.h"

#include <string.h>

/* As it stands between the quotes of a string. */
static void write_escaped(ShortText *text, const char *value) {
    for (; *value; value++) short_text_add(text, *value == '\'' ? "'%c" : "%c", *value);
}

static void write_settings(ShortText *text, const Remedy *remedy) {
    for (const Setting *setting = remedy->settings; setting->name; setting++) {
        const char *const quote = setting->kind == SETTING_TEXT ? "'" : "";
        short_text_add(text, "%s'%s', %s", setting == remedy->settings ? "" : ", ", setting->name,
                       quote);
        write_escaped(text, setting->kind == SETTING_UNKNOWN ? "..." : setting->value);
        short_text_add(text, "%s", quote);
    }
}

static const Setting *find_setting(const Remedy *remedy, const char *name) {
    for (const Setting *setting = remedy->settings; setting->name; setting++) {
        if (!strcmp(setting->name, name)) return setting;
    }
    return NULL;
}

/* A call that has options must keep them, so it is told only which to add. */
static void write_options(ShortText *text, const Remedy *remedy, bool has_options) {
    short_text_add(text, "%s",
                   !has_options               ? "wallbreak_puzzle(input, "
                   : remedy->settings[1].name ? "the further options "
                                              : "the further option ");
    write_settings(text, remedy);
    if (!has_options) short_text_add(text, "%s", ")");
}

/* What follows the phrase for giving the ends. */
static void write_ends(ShortText *text, const Remedy *remedy) {
    if (find_setting(remedy, "k")) short_text_add(text, ", along with k");
    const Setting *first = find_setting(remedy, "row");
    if (first)
        short_text_add(text, ", such as %s, %s, %s, %s", first[0].value, first[1].value,
                       first[2].value, first[3].value);
}

static void write_action(ShortText *text, const Remedy *remedy, bool has_options) {
    static const char *const phrases[] = {
        [ACTION_EDIT_OPTIONS] = "",
        [ACTION_CHANGE_PROGRAM] = "",
        [ACTION_GIVE_K] = "give k as the second argument",
        [ACTION_GIVE_ENDS] = "give the ends as start_row, start_col, goal_row, goal_col",
        [ACTION_GIVE_START] = "give the start as start_row, start_col",
        [ACTION_GIVE_GOAL] = "give it as goal_row, goal_col",
        [ACTION_GIVE_COST_LAYER] = "read the costs first, and give that packed puzzle as costs",
        [ACTION_UNWRAP_JSON] =
            "take the grid out, as with json_extract(CAST(input AS TEXT), '$.grid')"};
    const Setting *settings = remedy->settings;
    if (remedy->action == ACTION_SET_OPTIONS) {
        write_options(text, remedy, has_options);
    } else if (remedy->action == ACTION_CONVERT) {
        short_text_add(text, "convert it first, with %s < FILE > NEW_FILE", settings[0].name);
    } else if (remedy->action == ACTION_OPEN_CELL) {
        short_text_add(text, "open it with wallbreak_set(grid, %s, %s, 'open')", settings[0].value,
                       settings[1].value);
    } else {
        short_text_add(text, "%s", phrases[remedy->action]);
        write_ends(text, remedy);
    }
}

ShortText error_in_sql(const Context *context, const char *function) {
    ShortText message = {""};
    ShortText *const text = &message;
    short_text_add(text, "%s: %s", function, context->message);
    for (size_t i = 0; i < context->remedy_count; i++) {
        const Remedy *remedy = &context->remedies[i];
        short_text_add(text, "%s", remedy->before);
        write_action(text, remedy, !strcmp(function, "wallbreak_puzzle"));
        if (remedy->after) short_text_add(text, "%s", remedy->after);
    }
    return message;
}

void write_json_string(ShortText *text, const char *before, const char *value) {
    short_text_add(text, "%s\"", before);
    for (; value && *value; value++)
        short_text_add(text,
                       (uint8_t)*value < ' '    ? "\\u%04x"
                       : strchr("\"\\", *value) ? "\\%c"
                                                : "%c",
                       *value);
    short_text_add(text, "\"");
}

void write_options_as_json(ShortText *text, const Remedy *remedy) {
    short_text_add(text, "{");
    for (const Setting *setting = remedy->settings;
         remedy->action == ACTION_SET_OPTIONS && setting->name; setting++) {
        write_json_string(text, setting == remedy->settings ? "" : ",", setting->name);
        if (setting->kind == SETTING_TEXT) {
            write_json_string(text, ":", setting->value);
        } else {
            short_text_add(text, ":%s", setting->kind == SETTING_NUMBER ? setting->value : "null");
        }
    }
    short_text_add(text, "}");
}

/* Reading an input offers no other actions. */
static const char *action_name(Action action) {
    switch (action) {
    case ACTION_SET_OPTIONS: return "options";
    case ACTION_CONVERT: return "convert";
    case ACTION_UNWRAP_JSON: return "unwrap";
    case ACTION_GIVE_COST_LAYER:
    case ACTION_CHANGE_PROGRAM: return "program";
    default: return "words";
    }
}

ShortText error_in_json(const Context *context) {
    ShortText json = {""};
    write_json_string(&json, "{\"cause\":", context->message);
    short_text_add(&json, ",\"remedies\":[");
    for (const Remedy *remedy = context->remedies;
         remedy < context->remedies + context->remedy_count; remedy++) {
        write_json_string(
            &json, remedy == context->remedies ? "{\"before\":" : ",{\"before\":", remedy->before);
        write_json_string(&json, ",\"action\":", action_name(remedy->action));
        short_text_add(&json, ",\"options\":");
        write_options_as_json(&json, remedy);
        write_json_string(&json, ",\"after\":", remedy->after);
        short_text_add(&json, "}");
    }
    short_text_add(&json, "]}");
    return json;
}
