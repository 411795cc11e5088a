/* The daily games: the result of a day, the streak, which game to open, and the line to share. */
#include "play/history/daily.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/memory.h"
#include "base/numeral.h"
#include "base/path.h"
#include "play/scene/say.h"
#include "play/scene/telling/reasons.h"
#include "play/scene/telling/review.h"
#include "saves/save_folder.h"

int daily_seconds_left(void)
{
    return (int)(SEED_SECONDS_IN_DAY - time(NULL) % SEED_SECONDS_IN_DAY);
}

/* Takes in one more of a day's games. They must come in order, from the earliest. A day is mostly
 * one record, but two windows or two devices can each begin one. */
static void add_game(struct daily *daily, const struct saved_game *game)
{
    const struct summary *about = &game->about;
    struct log_tally tally = about->result.tally;
    bool won = about->result.outcome == GAME_WON;
    bool is_further = daily->tally.steps == 0 || (tally.steps > 0 && game->age < daily->game->age);
    if (daily->over ? won && !daily->won : summary_is_settled(about) || is_further) {
        daily->game = game;
        daily->won = won;
        daily->over = summary_is_settled(about);
    }
    daily->counts |= strncmp(about->started, about->seed, strlen(about->seed)) == 0;
    daily->tally.restarts += tally.restarts + (daily->tally.steps > 0 && tally.steps > 0);
    daily->tally.steps += tally.steps;
    daily->tally.hints += tally.hints;
    daily->tally.undos += tally.undos;
}

const char *daily_state(struct daily daily)
{
    return daily.game == NULL ? "not yet played"
           : daily.over       ? games_result(daily.game)
                              : "unfinished";
}

/* With `same_rules`, only the games that were played under this very world's rules are taken in. */
static void look_back(const struct history *history, const struct loaded_world *loaded,
                      bool same_rules, int64_t last, struct daily *days, size_t count)
{
    struct arena arena = {0};
    struct version world = history_version_of(history, loaded, &arena);
    const char *rules = same_rules ? summary_rules(loaded, NULL, &arena) : NULL;
    for (size_t i = 0; i < history->games.count; i++) {
        const struct saved_game *game = &history->games.items[i];
        int64_t ago = last - game->about.day;
        if (ago >= 0 && ago < (int64_t)count && !game->practice && summary_is_daily(&game->about) &&
            history_belongs(game, world, loaded->name) &&
            (rules == NULL || strcmp(game->about.rules, rules) == 0)) {
            add_game(&days[ago], game);
        }
    }
    arena_free(&arena);
}

void daily_look_back(const struct history *history, const struct loaded_world *loaded, int64_t last,
                     struct daily *days, size_t count)
{
    look_back(history, loaded, false, last, days, count);
}

struct daily daily_of(const struct history *history, const struct loaded_world *loaded, int64_t day)
{
    struct daily daily = {.day = day};
    daily_look_back(history, loaded, day, &daily, 1);
    return daily;
}

static int count_wins(const struct daily *days)
{
    int count = 0;
    while (days[count].counts && days[count].won) {
        count++;
    }
    return count;
}

struct streak daily_streak(const struct history *history, const struct loaded_world *loaded)
{
    /* No streak is longer than the history, so the last of these days are empty. */
    size_t count = history->games.count + 3;
    struct daily *days = memory_allocate(count, sizeof *days);
    daily_look_back(history, loaded, seed_today(), days, count);
    const struct daily *last = days[0].over ? &days[0] : &days[1];
    struct streak streak = {.days = count_wins(last)};
    const struct daily *before = &last[streak.days];
    if (before->counts && !before->over) {
        streak.unfinished = before->game;
        streak.days_if_won = streak.days + 1 + count_wins(before + 1);
    }
    free(days);
    return streak;
}

/* A file or a link opens its own map, so a game of another version of it will not do. A shipped
 * world has only one version. */
static struct daily day_to_open(const struct history *history, const struct loaded_world *loaded,
                                int64_t day)
{
    struct daily daily = {.day = day};
    look_back(history, loaded, !loaded->shipped, day, &daily, 1);
    return daily;
}

bool daily_open(struct session *session, int64_t day, struct daily *daily)
{
    struct loaded_world *loaded = session->loaded;
    if (loaded->world.layout != NULL) {
        report_error(session->diagnostics, NOWHERE,
                     "'%s' has no daily, since its maps are drawn and would be the same every day",
                     path_world_name(&session->arena, session->request.world));
        return false;
    }
    session->is_daily = true;
    /* The record then tells where the world is, so that the menu can offer its daily again. */
    loaded->series = loaded->shipped ? loaded->series : loaded->origin;
    size_t errors = session->diagnostics->errors;
    const struct history *history = history_load(session, &session->arena, session->diagnostics);
    if (session->diagnostics->errors > errors || !session_load_weekday(session, seed_of_day(day))) {
        return false;
    }
    *daily = day_to_open(history, session->loaded, day);
    if (daily->game != NULL) {
        return (daily->over ? session_show_ending : session_go_on)(session, daily->game);
    }
    if (!session_deal(session, seed_of_day(day).text)) {
        return false;
    }
    session->play->record.practice = daily_of(history, session->loaded, day).over;
    return true;
}

bool daily_is_begun_elsewhere(const struct session *session)
{
    const struct playthrough *play = session->play;
    int day = record_day(&play->record);
    return day >= 0 && play->record.log.letters.length == 0 && !play->record.practice &&
           session->is_daily && session->autosave.in_save_folder && session->opened.map == NULL &&
           day_to_open(history_load(session, play->arena, UNHEARD), play->loaded, day).game != NULL;
}

static const char *phrase_for_result(const struct playthrough *ending, struct daily daily)
{
    if (!daily.won) {
        return "share_lost";
    }
    if ((!ending->loaded->world.fair && !ending->loaded->world.logic) ||
        log_has_help(daily.tally, false)) {
        return "share_won";
    }
    return review_needed_no_luck(ending) ? "share_sure" : "share_lucky";
}

/* `ending` is the day's game as it stood at its ending. The line of the usual daily does not name
 * its world. */
static const char *say_share(const struct playthrough *ending, struct daily daily, bool usual)
{
    struct numeral hints = numeral(daily.tally.hints);
    struct numeral undos = numeral(daily.tally.undos);
    struct numeral restarts = numeral(daily.tally.restarts);
    if (ending->loaded->puzzle) {
        const struct solution *shortest = &playthrough_review(ending)->shortest;
        return say(ending, "share_puzzle",
                   WITH(shortest->optimal ? numeral(shortest->route.length).text : "?", hints.text,
                        undos.text, restarts.text));
    }
    const char *result = say(ending, phrase_for_result(ending, daily), NULL);
    const char *line = ending->loaded->world.logic
                           ? say(ending, "share_logic",
                                 WITH(result, reasons_say_strip(ending), hints.text, undos.text))
                           : say(ending, "share", WITH(result, hints.text, undos.text));
    if (daily.tally.restarts > 0) {
        line = say(ending, "share_restarts", WITH(line, restarts.text));
    }
    return usual ? line : say(ending, "share_world", WITH(line));
}

static const char *say_card(const struct playthrough *ending, struct daily_report report)
{
    struct log_tally tally = report.daily.tally;
    const char *notes = "";
    if (log_has_help(tally, ending->loaded->puzzle)) {
        int help = tally.hints + (ending->loaded->puzzle ? 0 : tally.undos + tally.restarts);
        notes = say(ending, "card_help", WITH(numeral(help).text));
    } else if (ending->loaded->world.fair && report.daily.won) {
        notes = say(ending, phrase_for_result(ending, report.daily), NULL);
    }
    if (ending->loaded->world.logic) {
        notes = arena_format(ending->arena, "%s%s%s", reasons_say_strip(ending),
                             *notes != '\0' ? " " : "", notes);
    }
    if (playthrough_shortest(ending) > 0 && !review_is_perfect(ending, tally)) {
        struct numeral shortest = numeral(playthrough_shortest(ending));
        notes = say_list(ending, notes, say(ending, "card_shortest", WITH(shortest.text)));
    }
    if (report.daily.day == seed_today() && report.streak > 1) {
        notes =
            say_list(ending, notes, say(ending, "card_streak", WITH(numeral(report.streak).text)));
    }
    return utf8_trimmed(ending->arena,
                        say(ending, "card", WITH(review_say_headline(ending, tally), notes)));
}

static void say_result(const struct playthrough *ending, struct buffer *text,
                       struct daily_report report)
{
    int minutes = (daily_seconds_left() + 59) / 60;
    if (report.daily.day != seed_today()) {
        say_line(ending, text, "daily_past", NULL);
    } else {
        say_line(ending, text, report.daily.won ? "daily_won" : "daily_lost", NULL);
        say_line(ending, text, "daily_streak",
                 WITH(numeral(report.streak).text, numeral(minutes / 60).text,
                      numeral(minutes % 60).text));
    }
}

bool daily_is_perfect(const struct session *session, struct daily daily)
{
    struct record record;
    bool may_be = daily.won && !log_has_help(daily.tally, daily.game->about.puzzle);
    struct loaded_world *loaded = may_be ? save_folder_read(&record, session->request.registry,
                                                            daily.game->about.path, UNHEARD)
                                         : NULL;
    if (loaded == NULL) {
        return false;
    }
    struct playthrough *ending = playthrough_create(&record, (size_t)record.log.result.commands);
    bool perfect = review_is_perfect(ending, daily.tally);
    playthrough_destroy(ending);
    record_free(&record);
    loaded_world_destroy(loaded);
    return perfect;
}

struct daily_report daily_report(const struct session *session, int64_t day)
{
    struct arena *arena = session->play->arena;
    const struct history *history = history_load(session, arena, UNHEARD);
    struct daily_report report = {.daily = daily_of(history, session->loaded, day),
                                  .streak = daily_streak(history, session->loaded).days};
    struct record record;
    struct loaded_world *loaded = report.daily.over
                                      ? save_folder_read(&record, session->request.registry,
                                                         report.daily.game->about.path, UNHEARD)
                                      : NULL;
    report.daily.over = loaded != NULL;
    if (loaded != NULL) {
        struct playthrough *ending =
            playthrough_create(&record, (size_t)record.log.result.commands);
        const char *id = session->loaded->id;
        struct buffer words = {0};
        say_result(ending, &words, report);
        report.words = arena_keep(arena, &words);
        report.share = arena_format(
            arena, "%s",
            say_share(ending, report.daily, id != NULL && strcmp(id, DAILY_WORLD) == 0));
        report.card = arena_format(arena, "%s", say_card(ending, report));
        playthrough_destroy(ending);
        record_free(&record);
        loaded_world_destroy(loaded);
    }
    return report;
}

struct daily_report daily_report_on_play(const struct session *session)
{
    const char *path = session_file(session);
    int day = record_day(&session->play->record);
    if (day < 0 || path == NULL) {
        return (struct daily_report){0};
    }
    struct daily_report report = daily_report(session, day);
    report.daily.over = report.daily.over && strcmp(path, report.daily.game->about.path) == 0;
    return report;
}

struct log_tally daily_tally(const struct playthrough *play, struct daily_report report)
{
    return report.daily.over ? report.daily.tally : play->record.log.tally;
}

const char *daily_say_all(const struct playthrough *play, struct daily_report report)
{
    return arena_format(play->arena, "%s%s\n", report.words,
                        say(play, "daily_share", WITH(report.share)));
}
