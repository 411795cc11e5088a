/* treasure play, resume, replay, daily and menu: the ways into a game. */
#include "cli/invocation.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/subcommands.h"
#include "load/world/shipped.h"
#include "play/daily.h"
#include "play/place.h"
#include "play/scene/say.h"
#include "ui/json/json_face.h"
#include "ui/json/json_line.h"
#include "ui/screen/screen_face.h"
#include "ui/screen/screen_menu.h"
#include "ui/text/text_face.h"
#include "ui/text/text_menu.h"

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
            const struct menu_entry *entry = &menu.entries[i];
            json_line_append(entries,
                             json_pack("{ss ss ss sb}", "title", entry->title, "results",
                                       entry->results, "about", entry->about, "next", entry->next));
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

/* Only a person has a place to come back to: a script always gets a new game, in level 1. */
static enum exit_status play_new(struct invocation *run, const char *seed, bool from_menu)
{
    struct session *session = &run->session;
    session->autosaves = is_on_terminal();
    if (!may_save_to(&run->diagnostics, session->save_path) || !session_load(session)) {
        return EXIT_BAD_FILE;
    }
    bool goes_on = session->loaded->level > 0 && session->save_path == NULL &&
                   (session->request.level == 0 || from_menu);
    if (!(session->autosaves ? place_open(session, goes_on ? OPEN_ON_MAP : OPEN_AFRESH, seed)
                             : session_deal(session, seed))) {
        return EXIT_BAD_FILE;
    }
    invocation_flush(run);
    if (session->autosaves && session->opened.map == NULL) {
        session->unfinished =
            history_latest(session->request.registry, &run->arena, &run->diagnostics, LATEST_IDLE);
        diagnostics_free(&run->diagnostics); /* A damaged record is for `history` to tell of. */
    }
    faces_show(run, false);
    return EXIT_DONE;
}

static void print_daily(const struct hunt *hunt, struct daily daily)
{
    printf("%s%s\n", daily_say(hunt, daily),
           say(hunt, "daily_share", WITH(daily_say_share(hunt, daily))));
}

/* Plays a hunt that may be a daily's, and then tells how that went, even if others followed it. */
static enum exit_status play_to_the_line(struct invocation *run)
{
    struct session *session = &run->session;
    int64_t day = seed_day(&session->hunt->record.seed);
    session->autosaves = is_on_terminal();
    faces_show(run, false);
    if (run->settings.face == FACE_JSON) {
        return EXIT_DONE;
    }
    struct daily daily =
        session->is_daily ? daily_recall(session, day) : daily_of_hunt(session, &run->arena);
    if (daily.over) {
        putchar('\n');
        print_daily(session->hunt, daily);
    }
    return EXIT_DONE;
}

static enum exit_status play_saved(struct invocation *run, const char *path, bool again)
{
    if (path == NULL ||
        !(again ? session_review(&run->session, path) : session_resume(&run->session, path))) {
        return EXIT_BAD_FILE;
    }
    if (again) {
        run->session.autosaves = is_on_terminal();
        session_again(&run->session);
    }
    return play_to_the_line(run);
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
                         .face_flags = session->face_flags,
                         .watch = session->watch};
}

static enum exit_status play_daily(struct invocation *run)
{
    struct session *session = &run->session;
    struct daily daily;
    if (!daily_open(session, &daily)) {
        return EXIT_BAD_FILE;
    }
    if (!daily.over) {
        return play_to_the_line(run);
    }
    if (run->settings.face == FACE_JSON) {
        json_line_print(json_pack(
            "{ss ss ss ss si si si si si ss}", "event", "daily", "world",
            utf8_escaped(&run->arena, session->request.world), "seed", daily.game->seed, "result",
            history_result(daily.game), "moves", daily.game->result.moves, "hints", daily.hints,
            "undos", daily.undos, "streak", daily.streak, "seconds_left", daily_seconds_left(),
            "share", daily_say_share(session->hunt, daily)));
    } else {
        print_daily(session->hunt, daily);
    }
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
        start_afresh(&run->session, entry.target, entry.level != NULL ? entry.level->number : 0);
        if (entry.kind == MENU_WORLD) {
            status = play_new(run, NULL, true);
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
    return follow_menu(run, play_new(run, invocation_seed(run), false));
}

enum exit_status run_daily(struct invocation *run)
{
    bool named = run->options.operands.count > 0;
    start_afresh(&run->session, named ? run->options.operands.items[0] : DAILY_WORLD, 0);
    run->session.request.shipped_only = !named;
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
