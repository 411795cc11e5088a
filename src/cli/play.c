/* treasure play, resume, replay, daily and menu: the ways into a game. */
#include "cli/invocation.h"

#include <stdio.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/number.h"
#include "play/place.h"
#include "ui/json/json_line.h"
#include "world/load.h"

/* `problem` is what the full screen gave: after one, the rest of the run is in text. */
static void fall_back(struct invocation *run, const char *problem)
{
    if (problem != NULL) {
        report_warning(&run->diagnostics, NOWHERE, "%s, so the game is shown in text", problem);
        invocation_flush(run);
        run->settings.face = FACE_TEXT;
    }
}

/* Plays the session, or replays its opened game, in the face that the user chose. */
static void faces_show(struct invocation *run, bool replay)
{
    invocation_flush(run);
    if (run->settings.face == FACE_SCREEN) {
        fall_back(run, screen_face_show(&run->session, &run->settings, replay));
    }
    if (run->settings.face == FACE_JSON) {
        json_face_show(&run->session, replay);
    } else if (run->settings.face == FACE_TEXT) {
        text_face_show(&run->session, &run->settings, replay);
    }
}

/* Shows the menu, and returns the index of the entry chosen, or -1. JSON only lists them. */
static int faces_choose(struct invocation *run, struct menu menu)
{
    int chosen = -1;
    if (run->settings.face == FACE_SCREEN) {
        fall_back(run, screen_menu_choose(menu, &run->settings, &chosen));
    }
    if (run->settings.face == FACE_JSON) {
        json_t *entries = json_array();
        for (int i = 0; i < menu.count; i++) {
            json_line_append(entries, json_pack("{ss ss}", "title", menu.entries[i].title,
                                                "results", menu.entries[i].results));
        }
        json_line_print(json_pack("{so}", "menu", entries));
    }
    return run->settings.face == FACE_TEXT ? text_menu_choose(menu) : chosen;
}

/* Whether a person is playing: neither input nor output is a pipe or a file. */
static bool is_on_terminal(void)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

static bool may_save_to(struct diagnostics *diagnostics, const char *path)
{
    struct stat status;
    if (path == NULL || lstat(path, &status) != 0) {
        return true;
    }
    report_error(diagnostics, LOCATION_OF_PATH(path),
                 "this file exists, and --save does not overwrite");
    report_help(diagnostics,
                "choose another name; to go on with a saved game, use 'treasure resume'");
    return false;
}

/* A person who names no level gets the first that they have not won, or else the first of all. */
static bool load_level_to_play(struct invocation *run)
{
    struct session *session = &run->session;
    if (!session_load(session)) {
        return false;
    }
    if (session->request.level > 0 || session->loaded->level_count < 2 || !session->autosaves) {
        return true;
    }
    struct history history =
        history_load(session->request.registry, &run->arena, &run->diagnostics);
    struct level_walk walk = {.request = session->request};
    while (load_next_level(&walk, &run->diagnostics)) {
        bool won = walk.loaded != NULL && history_standing(&history, walk.loaded).ever_won;
        session->request.level =
            session->request.level == 0 && !won ? walk.request.level : session->request.level;
    }
    diagnostics_free(&run->diagnostics); /* Only those of the level that is chosen matter. */
    loaded_world_destroy(session->loaded);
    return session_load(session);
}

static enum exit_status play_new(struct invocation *run, const char *seed)
{
    struct session *session = &run->session;
    session->autosaves = is_on_terminal();
    if (!may_save_to(&run->diagnostics, session->save_path) || !load_level_to_play(run) ||
        !session_deal(session, seed)) {
        return EXIT_BAD_FILE;
    }
    invocation_flush(run);
    if (session->autosaves) {
        session->unfinished =
            history_latest(session->request.registry, &run->arena, &run->diagnostics, LATEST_IDLE);
        diagnostics_free(&run->diagnostics); /* A damaged record is for `history` to tell of. */
    }
    faces_show(run, false);
    return EXIT_DONE;
}

static enum exit_status play_saved(struct invocation *run, const char *path, bool again)
{
    if (path == NULL ||
        !(again ? session_review(&run->session, path) : session_resume(&run->session, path))) {
        return EXIT_BAD_FILE;
    }
    run->session.autosaves = is_on_terminal();
    if (again) {
        session_again(&run->session);
    }
    faces_show(run, false);
    return EXIT_DONE;
}

/* Leaves the session with nothing open, ready for a shipped world, a file or a saved game. */
static void start_afresh(struct session *session, const char *world, int level)
{
    session_end(session);
    *session =
        (struct session){session->diagnostics,
                         session->program,
                         {world, .shipped_only = world == NULL || shipped_find(world) != NULL,
                          .level = level, .registry = session->request.registry},
                         .face_flags = session->face_flags};
}

/* Reading the save folder would unlock a game that is open, so the session is ended first. */
static bool find_daily(struct invocation *run, int64_t now, struct daily *daily)
{
    start_afresh(&run->session, NULL, 0);
    return daily_find(daily, run->session.request.registry, now, &run->arena, &run->diagnostics);
}

static enum exit_status tell_daily(struct invocation *run, struct daily daily)
{
    struct session *session = &run->session;
    if (!session_review(session, daily.game->path)) {
        return EXIT_BAD_FILE;
    }
    session_seek(session, session->opened.log.count);
    if (run->settings.face == FACE_JSON) {
        json_line_print(json_pack("{ss ss ss si si si si si ss}", "event", "daily", "seed",
                                  daily.game->seed, "result", history_result(daily.game), "moves",
                                  daily.game->result.moves, "hints", daily.game->hints, "undos",
                                  daily.game->undos, "streak", daily.streak, "seconds_left",
                                  daily.seconds_left, "share", daily_say_share(session->hunt)));
    } else {
        fputs(daily_say(session->hunt, daily), stdout);
    }
    return EXIT_DONE;
}

static bool is_over(struct daily daily)
{
    return daily.game != NULL && daily.game->result.status != GAME_PLAYING;
}

static enum exit_status play_daily(struct invocation *run)
{
    struct session *session = &run->session;
    int64_t now = time(NULL);
    struct daily daily;
    if (!find_daily(run, now, &daily)) {
        return EXIT_BAD_FILE;
    }
    if (is_over(daily)) {
        return tell_daily(run, daily);
    }
    if (!daily_open(daily, session, now)) {
        return EXIT_BAD_FILE;
    }
    session->autosaves = is_on_terminal();
    faces_show(run, false);
    bool wants_menu = session->wants_menu;
    if (run->settings.face != FACE_JSON && find_daily(run, now, &daily) && is_over(daily)) {
        daily.seconds_left = number_max(daily.seconds_left - (int)(time(NULL) - now), 0);
        putchar('\n');
        tell_daily(run, daily);
    }
    session->wants_menu = wants_menu;
    return EXIT_DONE;
}

/* Shows the menu for as long as games are left for it. */
static enum exit_status follow_menu(struct invocation *run, enum exit_status status)
{
    while (status == EXIT_DONE && run->session.wants_menu) {
        start_afresh(&run->session, NULL, 0);
        struct menu menu = menu_build(run->session.request.registry, &run->arena);
        int chosen = faces_choose(run, menu);
        if (chosen < 0) {
            break;
        }
        struct menu_entry entry = menu.entries[chosen];
        start_afresh(&run->session, entry.target, entry.level);
        if (entry.kind == MENU_WORLD) {
            status = play_new(run, NULL);
        } else {
            status =
                entry.kind == MENU_DAILY ? play_daily(run) : play_saved(run, entry.target, false);
        }
    }
    return status;
}

enum exit_status run_play(struct invocation *run)
{
    run->session.save_path = options_get(&run->options, OPTION_SAVE);
    return follow_menu(run, play_new(run, invocation_seed(run)));
}

enum exit_status run_daily(struct invocation *run)
{
    return follow_menu(run, play_daily(run));
}

enum exit_status run_menu(struct invocation *run)
{
    run->session.wants_menu = true;
    return follow_menu(run, EXIT_DONE);
}

enum exit_status run_resume(struct invocation *run)
{
    bool again = options_get(&run->options, OPTION_AGAIN) != NULL;
    return follow_menu(run, play_saved(run, invocation_saved_game(run, !again), again));
}

enum exit_status run_replay(struct invocation *run)
{
    const char *path = invocation_saved_game(run, false);
    if (path == NULL || !session_review(&run->session, path)) {
        return EXIT_BAD_FILE;
    }
    faces_show(run, true);
    return EXIT_DONE;
}
