/* Journeys over two devices, with the links of two authors whose worlds share a name. */
#include "support/journey.h"

#include <signal.h>
#include <sys/resource.h>

#include "load/source/source.h"
#include "play/history/daily.h"
#include "saves/save_folder.h"

enum { DEVICES = 2, AUTHORS = 2, VERSIONS = 3, LINKS = AUTHORS * VERSIONS, DAYS = 4, SEEDS = 24 };

static const char *const devices[DEVICES] = {"phone", "laptop"};

/* What one device knows of one day of one world. */
struct day {
    bool won;
    bool over;
};

struct journey {
    struct arena arena;
    bool puzzle;
    bool has_id[AUTHORS];
    struct day days[DEVICES][LINKS][DAYS];
    int merges;
};

static const char *path_of(struct journey *journey, int link)
{
    return arena_format(&journey->arena, "link%d/castle.yaml", link);
}

/* An author's second version has other words, and the third has other rules too. */
static void write_links(struct journey *journey)
{
    for (int link = 0; link < LINKS; link++) {
        int author = link / VERSIONS;
        const char *id = arena_format(&journey->arena, "id: author %d\n", author);
        write_file(
            path_of(journey, link),
            arena_format(&journey->arena,
                         "%sname: Castle\nintro: %d\nmap: {width: %d, height: 1, fog: %s}\n%s",
                         journey->has_id[author] ? id : "", link, 5 + link % VERSIONS / 2,
                         journey->puzzle ? "false" : "true", CORRIDOR));
    }
}

/* A written id joins an author's versions. With none, each link is a world of its own. */
static struct day *day_of(struct journey *journey, int device, int link, int day)
{
    int world = journey->has_id[link / VERSIONS] ? link - link % VERSIONS : link;
    return &journey->days[device][world][day];
}

static void let_writes_fail(bool fail)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = fail ? (rlim_t)roll(700) : limit.rlim_max;
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

/* The disk may be full for any of the moves, but has room again by the time that the player leaves.
 */
static void play_link(struct journey *journey, int device, int link)
{
    static const enum command orders[] = {COMMAND_EAST, COMMAND_EAST, COMMAND_WEST, COMMAND_HINT};
    struct day *day = day_of(journey, device, link, today);
    struct session window = open_window(path_of(journey, link), 0);
    assert_true(daily_open(&window, FIRST_DAY + today, &(struct daily){0}));
    assert_int_equal(window.play->loaded->intro[0], '0' + link);
    assert_int_equal(window.play->loaded->world.width, 5 + link % VERSIONS / 2);
    bool practice = window.play->record.practice;
    assert_int_equal(practice, day->over && window.opened.map == NULL);
    for (int left = roll(8); left > 0 && !playthrough_is_over(window.play); left--) {
        let_writes_fail(roll(3) == 0);
        commands_do(&window, orders[roll(4)]);
        let_writes_fail(false);
    }
    day->won |= !practice && game_status(window.play->game) == GAME_WON;
    day->over |= !practice && playthrough_has_ending(window.play);
    session_end(&window);
}

/* As with a backup, nothing is replaced: each record arrives under a name of its own. */
static void merge(struct journey *journey, int from, int to)
{
    use_device(devices[from]);
    struct save_folder saves = save_folder_list(&journey->arena, UNHEARD);
    for (size_t i = 0; i < saves.count; i++) {
        const char *path = saves.files[i].path;
        struct buffer text = {0};
        assert_true(source_read_path(UNHEARD, path, &text));
        write_file(arena_format(&journey->arena, "%s/treasure/%d-%zu.yaml", devices[to],
                                journey->merges, i),
                   buffer_text(&text));
        buffer_free(&text);
    }
    journey->merges++;
    for (int link = 0; link < LINKS; link++) {
        for (int day = 0; day < DAYS; day++) {
            journey->days[to][link][day].won |= journey->days[from][link][day].won;
            journey->days[to][link][day].over |= journey->days[from][link][day].over;
        }
    }
}

/* Returns how many of the days are won. */
static int check_wins(struct journey *journey, int device, int link)
{
    int wins = 0;
    use_device(devices[device]);
    struct session window = open_window(path_of(journey, link), 0);
    const struct history *history = history_load(&window, &window.arena, UNHEARD);
    for (int day = 0; day <= today; day++) {
        struct daily daily = daily_of(history, window.loaded, FIRST_DAY + day);
        assert_int_equal(daily.won, day_of(journey, device, link, day)->won);
        assert_int_equal(daily.over, day_of(journey, device, link, day)->over);
        wins += daily.won;
    }
    session_end(&window);
    return wins;
}

static void a_link_shows_its_own_text_and_no_win_vanishes(void **state)
{
    (void)state;
    int wins = 0;
    signal(SIGXFSZ, SIG_IGN);
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        begin_journey(seed);
        struct journey journey = {.puzzle = seed % 2, .has_id = {seed / 2 % 2, seed / 4 % 2}};
        write_links(&journey);
        for (today = 0; today < DAYS; today++) {
            for (int visit = 0; visit < 10; visit++) {
                int device = roll(DEVICES);
                use_device(devices[device]);
                play_link(&journey, device, roll(LINKS));
                if (roll(10) == 0) {
                    merge(&journey, device, 1 - device);
                }
                wins += check_wins(&journey, roll(DEVICES), roll(LINKS));
            }
        }
        arena_free(&journey.arena);
    }
    assert_true(wins > 20 * SEEDS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_shows_its_own_text_and_no_win_vanishes)};
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
