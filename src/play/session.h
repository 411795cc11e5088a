/* A session: one world or saved game, and one playthrough after another in it. */
#pragma once

#include <stdbool.h>

#include "load/world/load.h"
#include "play/playthrough.h"
#include "saves/autosave.h"
#include "saves/games.h"

/* What a front end was left for. */
enum leaving { LEAVING_FOR_GOOD, LEAVING_FOR_MENU, LEAVING_FOR_NEXT_DAILY };

/* Set the first group, and zero the rest. Functions that return false have reported an error. */
struct session {
    struct diagnostics
        *diagnostics;    /* for warnings too, which the front end passes on when it can */
    const char *program; /* the name by which the program was called */
    struct load_request request;
    const char *ui_flags;  /* --ui and --map as they were given, to repeat in commands */
    const char *save_path; /* where to save the first playthrough, or NULL */
    bool for_person;       /* a person plays, so games are saved and resumed, and questions asked */
    bool is_daily;         /* it began with a daily, and saves today's map in any case */
    bool step_by_step;     /* for a bot, a command takes one step at most */
    void (*watch)(int percent); /* hears how far a slow deal has come, and at last 100 */
    const char *unfinished;     /* the name of a world with a game to go on with, or NULL */
    const char **opened_worlds; /* the paths of those that the page has opened, the latest first */
    size_t opened_world_count;

    struct loaded_world *loaded;
    struct playthrough *play;
    struct autosave autosave;
    bool from_menu; /* The playthrough was chosen in the menu, to which its ending leads back. */
    enum leaving leaving;
    struct record opened;   /* the saved game that the loaded world came from, if it did */
    const char *map_source; /* its file, while the playthrough is on its map */
    bool at_ending;         /* The playthrough is that game, read only as far as its ending. */
    struct arena arena;     /* for what lasts as long as the session */
};

/* A session begins with one of these three: the world of the request; a saved game, to play on and
 * keep saving; or a saved game that is only read, with the playthrough at its start. Each replaces
 * whatever was open. A record in an earlier format must be told whether it is practice. */
bool session_load(struct session *session);
bool session_resume(struct session *session, const char *path, bool practice);
bool session_review(struct session *session, const char *path);

/* From now on, a world's file is parsed only once, unless it changes. Loading a world does this. */
void session_keep_files(struct session *session);

/* Loads the world as it is on the day of the week that a seed names, if it has a week. */
bool session_load_weekday(struct session *session, struct seed seed);

/* These open a game of the loaded world: to play on, or only to show its ending. If the two have
 * the same rules, it is shown in the loaded text, and not in the one that it was saved with. */
bool session_go_on(struct session *session, const struct saved_game *game);
bool session_show_ending(struct session *session, const struct saved_game *game);

/* The file that holds the whole of the playthrough, or NULL. */
const char *session_file(const struct session *session);

/* Starts a playthrough on the map of a seed, or of a new random one if that is NULL. */
bool session_deal(struct session *session, const char *seed);

/* For a level: the name of its pack's file if that is not here, or else NULL. */
const char *session_missing_pack(const struct session *session);

/* Starts a playthrough in the level after this one, which must lead on. */
bool session_next_level(struct session *session);

/* Starts a new playthrough on the same map, with a record of its own, and does the first `count` of
 * this one's commands. */
void session_again(struct session *session, size_t count);

/* Does a command, and saves what it changed before returning. Quitting shows the map only where
 * that spoils nothing: not in a game that is saved or would have been, nor on today's seed. */
struct reply session_do(struct session *session, enum command command);

/* The same for a note. */
struct reply session_note(struct session *session, enum command command, struct position place);

/* Tries again to save whatever could not be saved. Leaving a playthrough does so too. */
void session_save(struct session *session);

/* For a replay: puts the playthrough where it stood after so many of the opened game's commands. */
void session_seek(struct session *session, size_t count);

void session_end(struct session *session);
