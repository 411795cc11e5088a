/* The ways into the three terminal faces. Each plays until the user leaves or, with `replay`, shows
 * the session's opened game. */
#pragma once

#include "play/place.h"
#include "play/session.h"
#include "ui/settings/settings.h"

/* A menu's entry on one line: its title, its results, and as much about it as there is room for. */
const char *menu_line(struct arena *arena, const struct menu_entry *entry, int columns);

/* The text face only appends lines, and says every fact in words. Its menu returns the index of the
 * entry chosen, or -1 for none. */
void text_face_show(struct session *session, const struct settings *settings, bool replay);
int text_menu_choose(struct menu menu);

/* The full-screen face returns NULL, or at once the reason why this terminal will not do. */
const char *screen_face_show(struct session *session, const struct settings *settings, bool replay);
const char *screen_menu_choose(struct menu menu, const struct settings *settings, int *chosen);

/* The JSON face is for bots: a command in, an object out. docs/bots.md has the fields. */
void json_face_show(struct session *session, bool replay);
