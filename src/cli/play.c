/* treasure play, resume, replay, daily and menu: the ways into a game. */
#include "cli/invocation.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/subcommands.h"
#include "load/world/shipped.h"
#include "play/history/daily.h"
#include "play/history/resume.h"
#include "play/menu.h"
#include "ui/json/json_line.h"
#include "ui/json/json_ui.h"
#include "ui/screen/screen.h"
#include "ui/screen/screen_menu.h"
#include "ui/screen/screen_ui.h"
#include "ui/text/text_menu.h"
#include "ui/text/text_ui.h"
#include "ui/wrap.h"

/* Whether a person is playing: neither input nor output is a pipe or a file. */
static bool is_on_terminal(void)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

/* `problem` is what the full screen gave. The rest of the run is in text. */
static void fall_back(struct invocation *run, const char *problem)
{
    if (run->settings.front_end == FRONT_END_SCREEN) {
        report_warning(&run->diagnostics, NOWHERE, "%s, so the game is shown in text", problem);
        invocation_flush(run);
    }
    run->settings.front_end = FRONT_END_TEXT;
}

/* The front end that the user chose. With `auto` it is the full screen for whatever `suits` that,
 * in a window that is large enough, unless the user wants no maps. */
static enum front_end front_end_for(const struct invocation *run, bool suits)
{
    if (run->settings.front_end != FRONT_END_AUTO) {
        return run->settings.front_end;
    }
    struct terminal window = terminal_detect(STDOUT_FILENO, WHEN_NEVER);
    bool fits = is_on_terminal() && window.columns >= SCREEN_LEAST_COLUMNS &&
                window.rows >= SCREEN_LEAST_ROWS;
    return suits && fits && run->settings.map != WHEN_NEVER ? FRONT_END_SCREEN : FRONT_END_TEXT;
}

static enum front_end front_end_for_game(const struct invocation *run)
{
    const struct playthrough *play = run->session.play;
    return front_end_for(run, play->loaded->puzzle || record_day(&play->record) >= 0 ||
                                  run->session.from_menu);
}

/* Plays the session, or replays its opened game. */
static void show_game(struct invocation *run, bool replay)
{
    if (front_end_for_game(run) == FRONT_END_SCREEN) {
        invocation_flush(run);
        const char *problem = screen_ui_show(&run->session, &run->settings, replay);
        if (problem == NULL) {
            return;
        }
        fall_back(run, problem);
    }
    if (run->settings.front_end == FRONT_END_JSON) {
        json_ui_show(&run->session, replay);
    } else {
        text_ui_show(&run->session, &run->settings, replay);
    }
}

/* Shows the menu, and returns the index of the entry chosen, or -1. JSON only lists them. */
static int show_menu(struct invocation *run, struct menu menu)
{
    int chosen = -1;
    if (front_end_for(run, true) == FRONT_END_SCREEN) {
        const char *problem = screen_menu_choose(menu, &run->settings, &chosen);
        if (problem == NULL) {
            return chosen;
        }
        fall_back(run, problem);
    }
    if (run->settings.front_end == FRONT_END_JSON) {
        json_t *entries = json_array();
        for (int i = 0; i < menu.count; i++) {
            const struct menu_entry *entry = &menu.entries[i];
            json_line_append(entries,
                             json_pack("{ss ss ss sb}", "title", entry->title, "results",
                                       entry->results, "about", entry->about, "next", entry->next));
        }
        json_line_print(json_pack("{so}", "menu", entries));
    }
    return run->settings.front_end != FRONT_END_JSON ? text_menu_choose(menu) : -1;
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

/* A terminal would break a long line in mid-word. */
static void print_daily(const struct invocation *run, struct daily_report report)
{
    const char *text = daily_say_all(run->session.play, report);
    while (*text != '\0') {
        const char *line = text;
        int length =
            (int)wrap_next_line(&text, run->output.present ? run->output.columns : WRAP_NEVER);
        printf("%.*s\n", length, line);
    }
}

/* Runs the playthrough. If that is a daily's, it then tells how the day went, even if others have
 * followed. */
static enum exit_status play_game(struct invocation *run)
{
    struct session *session = &run->session;
    int day = session->is_daily ? record_day(&session->play->record) : -1;
    show_game(run, false);
    session_save(session);
    if (day >= 0 && run->settings.front_end != FRONT_END_JSON) {
        struct daily_report report = daily_report(session, day);
        if (report.daily.over) {
            putchar('\n');
            print_daily(run, report);
        }
    }
    const struct playthrough *play = session->play;
    bool finished = playthrough_has_ending(play) && view_status(play->view) != GAME_QUIT &&
                    !playthrough_leads_on(play);
    if (session->from_menu && finished && is_on_terminal() &&
        front_end_for_game(run) == FRONT_END_TEXT && text_menu_is_wanted(play)) {
        session->leaving = LEAVING_FOR_MENU;
    }
    return EXIT_DONE;
}

/* A person resumes their game in a pack, in a daily, and in whatever they choose from the menu. */
static enum opening opening_of(const struct session *session, const char *seed)
{
    struct seed date = seed_parse(seed != NULL ? seed : "");
    bool comes_back =
        session->loaded->level > 0 ? session->request.level == 0 : seed_day(&date) >= 0;
    return session->save_path == NULL && (session->from_menu || comes_back) ? OPEN_ON_MAP
                                                                            : OPEN_AFRESH;
}

/* Only a person resumes from their progress: a script always gets a new game, in level 1. */
static enum exit_status play_new(struct invocation *run, const char *seed)
{
    struct session *session = &run->session;
    session->for_person = is_on_terminal();
    if (!may_save_to(&run->diagnostics, session->save_path) || !session_load(session)) {
        return EXIT_BAD_FILE;
    }
    if (!(session->for_person ? resume_world(session, opening_of(session, seed), seed)
                              : session_deal(session, seed))) {
        return EXIT_BAD_FILE;
    }
    if (record_day(&session->play->record) == seed_today() && !session->is_daily &&
        !session->autosave.in_save_folder) {
        session->play->caveat = "daily_unkept";
    }
    if (session->for_person && session->opened.map == NULL && !session->from_menu) {
        const struct saved_game *game =
            games_latest(games_load(session->request.registry, &run->arena, UNHEARD), LATEST_IDLE);
        session->unfinished = game != NULL ? game->about.world : NULL;
    }
    return play_game(run);
}

static enum exit_status play_saved(struct invocation *run, const char *path, bool again)
{
    struct session *session = &run->session;
    session->for_person = is_on_terminal();
    if (path == NULL || !(again ? session_review(session, path) : resume_game(session, path))) {
        return EXIT_BAD_FILE;
    }
    if (again) {
        session_again(session, 0);
        resume_mark_practice(session);
    }
    return play_game(run);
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
                         .ui_flags = session->ui_flags,
                         .watch = session->watch};
}

static enum exit_status play_daily(struct invocation *run)
{
    struct session *session = &run->session;
    struct daily daily;
    session->for_person = is_on_terminal();
    if (!session_load(session) || !daily_open(session, seed_today(), &daily)) {
        return EXIT_BAD_FILE;
    }
    struct daily_report report =
        daily.over ? daily_report(session, daily.day) : (struct daily_report){0};
    if (!report.daily.over || session->from_menu || front_end_for_game(run) == FRONT_END_SCREEN) {
        return play_game(run);
    }
    if (run->settings.front_end == FRONT_END_JSON) {
        json_line_print(json_pack(
            "{ss ss ss ss si si si si si si ss}", "event", "daily", "world",
            utf8_escaped(&run->arena, session->request.world), "seed", daily.game->about.seed,
            "result", games_result(daily.game), "moves", daily.game->about.result.moves, "hints",
            daily.tally.hints, "undos", daily.tally.undos, "restarts", daily.tally.restarts,
            "streak", report.streak, "seconds_left", daily_seconds_left(), "share", report.share));
    } else {
        print_daily(run, report);
    }
    return EXIT_DONE;
}

/* Takes the reason why a choice from the menu could not be opened, to show it there. */
static const char *take_problem(struct invocation *run)
{
    struct buffer problem = {0};
    diagnostics_take(&run->diagnostics, &problem, false);
    return arena_keep(&run->arena, &problem);
}

/* Shows the menu for as long as games are left for it, or a person's choice cannot be opened. */
static enum exit_status follow_menu(struct invocation *run, enum exit_status status)
{
    const char *problem = "";
    while (status == EXIT_DONE && run->session.leaving != LEAVING_FOR_GOOD) {
        bool straight_on = run->session.leaving == LEAVING_FOR_NEXT_DAILY;
        const char *id = straight_on ? run->session.loaded->id : NULL;
        id = id != NULL ? arena_format(&run->arena, "%s", id) : NULL;
        start_afresh(&run->session, NULL, 0);
        struct menu menu = menu_build(&run->session, &run->arena);
        menu.problem = problem;
        const struct menu_entry *daily = straight_on ? menu_next_daily(menu, id) : NULL;
        int chosen = daily != NULL ? (int)(daily - menu.entries) : show_menu(run, menu);
        if (chosen < 0) {
            break;
        }
        struct menu_entry entry = menu.entries[chosen];
        start_afresh(&run->session, entry.target, entry.level != NULL ? entry.level->number : 0);
        run->session.from_menu = true;
        if (entry.kind == MENU_WORLD) {
            status = play_new(run, NULL);
        } else {
            status =
                entry.kind == MENU_DAILY ? play_daily(run) : play_saved(run, entry.target, false);
        }
        problem = status != EXIT_DONE && is_on_terminal() ? take_problem(run) : "";
        if (*problem != '\0') {
            status = EXIT_DONE;
            run->session.leaving = LEAVING_FOR_MENU;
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
    bool named = run->options.operands.count > 0;
    start_afresh(&run->session, named ? run->options.operands.items[0] : DAILY_WORLD, 0);
    run->session.request.shipped_only = !named;
    return follow_menu(run, play_daily(run));
}

enum exit_status run_menu(struct invocation *run)
{
    run->session.leaving = LEAVING_FOR_MENU;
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
    show_game(run, true);
    return EXIT_DONE;
}
