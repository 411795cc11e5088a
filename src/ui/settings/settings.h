/* The user's settings, from an INI file. */
#pragma once

#include <stdbool.h>

#include "load/source/source.h"
#include "ui/settings/keymap.h"

enum front_end { FRONT_END_AUTO, FRONT_END_TEXT, FRONT_END_SCREEN, FRONT_END_JSON };
enum when { WHEN_AUTO, WHEN_ALWAYS, WHEN_NEVER };

/* The words for those, each list ending with NULL. */
extern const char *const front_end_names[];
extern const char *const when_names[];
extern const char *const map_names[]; /* in the order of enum when too */

struct settings {
    const char *world; /* or NULL */
    struct location world_location;
    enum front_end front_end;
    enum when color;
    enum when map;
    bool icons;
    struct keymap keymap;
};

struct settings settings_default(void);

/* Changes the settings that a source gives, and reports its mistakes. */
void settings_read(struct settings *settings, struct parse_context context,
                   const struct source *source);

/* The same for the file at `path` or, if that is NULL, for the user's own if there is one. */
void settings_load(struct settings *settings, struct parse_context context, const char *path);
