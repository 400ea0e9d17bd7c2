#include "sqlite/wording.h"

#include "sqlite/api.h"

#include <string.h>

static void write_settings(sqlite3_str *text, const Remedy *remedy) {
    static const char *const formats[] = {[SETTING_UNKNOWN] = "%s%Q, ...",
                                          [SETTING_TEXT] = "%s%Q, %Q",
                                          [SETTING_NUMBER] = "%s%Q, %s"};
    for (const Setting *setting = remedy->settings; setting->name; setting++)
        sqlite3_str_appendf(text, formats[setting->kind], setting == remedy->settings ? "" : ", ",
                            setting->name, setting->value);
}

static const Setting *find_setting(const Remedy *remedy, const char *name) {
    for (const Setting *setting = remedy->settings; setting->name; setting++) {
        if (!strcmp(setting->name, name)) return setting;
    }
    return NULL;
}

/* Returns false if wallbreak_grid has no arguments for these settings. */
static bool write_grid_call(sqlite3_str *text, const Remedy *remedy) {
    const Setting *walls = find_setting(remedy, "walls");
    const Setting *start = find_setting(remedy, "start");
    const Setting *goal = find_setting(remedy, "goal");
    if (find_setting(remedy, "hard") || !start != !goal) return false;
    if (walls && walls->kind == SETTING_TEXT) {
        sqlite3_str_appendf(text, "wallbreak_grid(grid, %Q)", walls->value);
    } else if (start && goal && start->kind == SETTING_TEXT) {
        sqlite3_str_appendf(text, "wallbreak_grid(input, walls, '%q%q')", start->value,
                            goal->value);
    } else {
        sqlite3_str_appendf(text, "wallbreak_grid(input, walls%s)", start ? ", markers" : "");
    }
    return true;
}

/* A call that has options must keep them, so it is told only which to add. */
static void write_options(sqlite3_str *text, const Remedy *remedy, bool has_options) {
    if (!has_options && remedy->action == ACTION_LIST_CHARACTERS && write_grid_call(text, remedy))
        return;
    sqlite3_str_appendall(text, !has_options               ? "wallbreak_puzzle(input, "
                                : remedy->settings[1].name ? "the further options "
                                                           : "the further option ");
    write_settings(text, remedy);
    if (!has_options) sqlite3_str_appendall(text, ")");
}

static void write_action(sqlite3_str *text, const Remedy *remedy, bool has_options) {
    static const char *const phrases[] = {
        [ACTION_EDIT_OPTIONS] = "",
        [ACTION_GIVE_K] = "give k as the second argument",
        [ACTION_GIVE_ENDS] = "give the ends as start_row, start_col, goal_row, goal_col",
        [ACTION_GIVE_START] = "give the start as start_row, start_col",
        [ACTION_GIVE_GOAL] = "give it as goal_row, goal_col",
        [ACTION_OPEN_CELL] = "open it with wallbreak_set(grid, %s, %s, 'open')",
        [ACTION_GIVE_COST_LAYER] = "read the costs first, and give that packed puzzle as costs",
        [ACTION_UNWRAP_JSON] = "take the grid out of it by its key, as with "
                               "json_extract(CAST(input AS TEXT), '$.grid')"};
    const Setting *settings = remedy->settings;
    if (remedy->action == ACTION_SET_OPTIONS || remedy->action == ACTION_LIST_CHARACTERS) {
        write_options(text, remedy, has_options);
    } else if (remedy->action == ACTION_CONVERT) {
        sqlite3_str_appendf(text, "convert it first, with %s < FILE > NEW_FILE", settings[0].name);
    } else {
        sqlite3_str_appendf(text, phrases[remedy->action], settings[0].value, settings[1].value);
    }
}

char *sql_message(const Context *context, const char *function) {
    sqlite3_str *text = sqlite3_str_new(NULL);
    sqlite3_str_appendf(text, "%s: %s", function, context->message);
    for (size_t i = 0; i < context->remedy_count; i++) {
        const Remedy *remedy = &context->remedies[i];
        sqlite3_str_appendall(text, remedy->before);
        write_action(text, remedy, !strcmp(function, "wallbreak_puzzle"));
        if (remedy->after) sqlite3_str_appendall(text, remedy->after);
    }
    return sqlite3_str_finish(text);
}
