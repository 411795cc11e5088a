/* Journeys of a seeded player through many days, beside a model of what the rules say of them. */
#include "support/journey.h"

#include <unistd.h>

#include "base/memory.h"
#include "play/history/daily.h"
#include "play/history/progress.h"
#include "play/history/resume.h"

enum { DAYS = 12, SEEDS = 12, KINDS = 5, MOST_ENERGY = 8, MOST_TRIES = 64 };

/* The model of one record. It stops counting at a win. */
struct attempt {
    bool won;
    bool lost;
    int steps;
    int hints;
    int undos;
    int restarts;
    int moves;
    enum command last;      /* that counted */
    int depth;              /* how many restarts stand */
    bool moved[MOST_TRIES]; /* whether a step was taken before each of those, and since the last */
};

/* Undo takes back a restart once no move is left, and straight after one neither counts. */
static bool count_command(struct attempt *try, enum command order, int before, int after, bool over)
{
    if (order == COMMAND_HINT) {
        try->hints += !over && try->last != COMMAND_HINT;
        return !over;
    }
    if (order == COMMAND_AGAIN && try->moved[try->depth]) {
        try->moved[++try->depth] = false;
        try->restarts++;
        return true;
    }
    if (order == COMMAND_UNDO && before + try->depth > 0) {
        try->depth -= before == 0;
        try->restarts -= try->last == COMMAND_AGAIN;
        try->undos += try->last != COMMAND_AGAIN;
        return true;
    }
    try->steps += after > before;
    try->moved[try->depth] |= after > before;
    return after > before;
}

/* Gives one random order, and returns its command. The ruins lie east, so games get won. */
static enum command give_command(struct session *window, struct attempt *try)
{
    static const enum command orders[] = {COMMAND_HINT, COMMAND_UNDO, COMMAND_REDO, COMMAND_AGAIN,
                                          COMMAND_WEST, COMMAND_WEST, COMMAND_EAST, COMMAND_EAST,
                                          COMMAND_EAST, COMMAND_EAST, COMMAND_EAST};
    enum command order = orders[roll(COUNT_OF(orders))];
    int before = view_move_count(window->play->view);
    bool was_over = playthrough_is_over(window->play);
    commands_do(window, order);
    int moves = view_move_count(window->play->view);
    if (!try->won) {
        try->last = count_command(try, order, before, moves, was_over) ? order : try->last;
        try->moves = moves;
        try->won = game_status(window->play->game) == GAME_WON;
        try->lost = playthrough_is_lost(window->play);
    }
    return order;
}

struct day {
    struct attempt try;
    int begun; /* the day of its first command, or -1 */
};

static bool is_decided(const struct day *day, bool puzzle)
{
    return day->try.won || (day->try.lost && !puzzle);
}

/* Nothing that is done after the ending counts. */
static void play_day(const char *world, int number, struct day *day, bool puzzle)
{
    struct session window = open_window(world, 0);
    assert_true(resume_world(&window, OPEN_ON_MAP, seed_of_day(FIRST_DAY + number).text));
    assert_int_equal(playthrough_has_ending(window.play), is_decided(day, puzzle));
    for (int orders = roll(14); orders > 0; orders--) {
        struct attempt ignored = {0};
        give_command(&window, is_decided(day, puzzle) ? &ignored : &day->try);
        day->begun = day->begun < 0 && day->try.steps + day->try.hints > 0 ? today : day->begun;
    }
    session_end(&window);
}

/* Two windows are opened on a day that has no record yet. The one that is left idle joins the
 * other's game. */
static void play_day_twice(const char *world, struct day *day, bool puzzle)
{
    struct session windows[] = {open_window(world, 0), open_window(world, 0)};
    for (int i = 0; i < 2; i++) {
        assert_true(daily_open(&windows[i], FIRST_DAY + today, &(struct daily){0}));
    }
    day->begun = today;
    while (day->try.steps == 0 || (roll(9) > 0 && !is_decided(day, puzzle))) {
        give_command(&windows[1], &day->try);
    }
    assert_true(commands_do(&windows[0], COMMAND_HINT).reply.refused != is_decided(day, puzzle));
    session_end(&windows[1]);
    if (!is_decided(day, puzzle)) {
        assert_int_equal(commands_do(&windows[0], COMMAND_EAST).detail, DETAIL_OPENING);
    }
    assert_int_equal(view_move_count(windows[0].play->view), day->try.moves);
    session_end(&windows[0]);
}

static int streak_of(const struct day *days, bool puzzle)
{
    int streak = 0;
    for (int day = today - !is_decided(&days[today], puzzle);
         day >= 0 && days[day].try.won && days[day].begun == day; day--) {
        streak++;
    }
    return streak;
}

static void check_day(const char *world, int number, const struct day *days, bool puzzle)
{
    struct attempt try = days[number].try;
    struct session window = open_window(world, 0);
    assert_true(session_deal(&window, "1"));
    struct daily_report report = daily_report(&window, FIRST_DAY + number);
    struct arena *arena = &window.arena;
    assert_int_equal(report.streak, streak_of(days, puzzle));
    assert_int_equal(report.daily.over, is_decided(&days[number], puzzle));
    if (report.daily.over) {
        const char *won = puzzle ? ": solved" : ": won";
        assert_contains(report.share, arena_format(arena, "%s | moves %d |",
                                                   try.won ? won : ": lost", try.moves));
        assert_contains(report.share,
                        arena_format(arena, "| hints %d | undos %d |", try.hints, try.undos));
        assert_int_equal(report.daily.tally.restarts, try.restarts);
    }
    session_end(&window);
}

static void follow_dailies(const char *world, bool puzzle)
{
    struct day days[DAYS];
    for (today = 0; today < DAYS; today++) {
        days[today] = (struct day){.begun = -1};
        if (roll(6) == 0) {
            play_day_twice(world, &days[today], puzzle);
        }
        for (int visits = roll(5); visits > 0; visits--) {
            int number = roll(4) > 0 ? today : roll(today + 1);
            if (number == today || days[number].try.steps > 0 || days[number].try.hints == 0) {
                play_day(world, number, &days[number], puzzle);
            }
            if (roll(8) == 0) {
                unlink("treasure/summaries");
            }
            check_day(world, number, days, puzzle);
        }
    }
}

static void the_streak_and_the_line_are_what_the_rules_say(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        begin_journey(seed);
        write_file("secrets.yaml", CORRIDOR "map: {width: 6, height: 1}\n");
        write_file("puzzle.yaml", CORRIDOR "map: {width: 6, height: 1, fog: false}\n");
        follow_dailies("secrets.yaml", false);
        follow_dailies("puzzle.yaml", true);
    }
}

/* Each kind of level is a corridor of its own length. The model keeps the shortest winning route of
 * each kind, and the shortest with no hint before it. */
struct pack {
    int energy;
    int kinds[KINDS];
    int count;
    int shortest[KINDS];
    int unaided[KINDS];
    int hints[KINDS];      /* in the unfinished game, if there is one; and otherwise -1 */
    int energies[KINDS];   /* with which that game was begun */
    int moves_made[KINDS]; /* how many moves stand in it */
};

static void edit_pack(struct pack *pack)
{
    struct buffer text = {0};
    int first = roll(KINDS);
    int stride = 1 + roll(KINDS - 1);
    pack->energy = roll(3) == 0 ? 2 + roll(MOST_ENERGY) : pack->energy;
    pack->count = 2 + roll(KINDS - 1);
    buffer_format(&text,
                  "id: pack\nname: Version %d\nmap: {fog: false}\n"
                  "player: {energy: %d, start_land: sand}\nlands:\n"
                  "  sand: {symbol: ., energy: -1, description: sand %d}\n"
                  "  ruins: {symbol: X, description: ruins}\n%slevels:\n",
                  roll(9), pack->energy, roll(9), roll(2) ? "  moss: {description: moss}\n" : "");
    for (int i = 0; i < pack->count; i++) {
        pack->kinds[i] = (first + i * stride) % KINDS;
        buffer_format(&text, "  - {name: L%d, map: {layout: \".@%.*sX%s\"}}\n", roll(9),
                      pack->kinds[i] / 2, "..", pack->kinds[i] % 2 ? "." : "");
    }
    write_file("pack.yaml", buffer_text(&text));
    buffer_free(&text);
}

static void note_win(int *shortest, int moves)
{
    *shortest = *shortest == 0 || moves < *shortest ? moves : *shortest;
}

static void play_level(struct pack *pack, int level)
{
    int kind = pack->kinds[level - 1];
    struct session window = open_window("pack.yaml", level);
    assert_true(resume_world(&window, OPEN_ON_MAP, NULL));
    bool goes_on = pack->hints[kind] >= 0 && pack->energies[kind] == pack->energy;
    assert_int_equal(window.opened.map != NULL, goes_on);
    assert_int_equal(view_move_count(window.play->view), goes_on ? pack->moves_made[kind] : 0);
    assert_int_equal(window.loaded->level, level);
    int hints = goes_on ? pack->hints[kind] : 0;
    struct attempt try = {0};
    for (int orders = roll(9); orders > 0; orders--) {
        bool was_over = playthrough_is_over(window.play);
        hints += give_command(&window, &try) == COMMAND_HINT && !was_over;
        if (game_status(window.play->game) == GAME_WON) {
            note_win(&pack->shortest[kind], view_move_count(window.play->view));
        }
        if (game_status(window.play->game) == GAME_WON && hints == 0) {
            note_win(&pack->unaided[kind], view_move_count(window.play->view));
        }
    }
    if (goes_on || try.steps > 0) {
        pack->hints[kind] = try.won ? -1 : hints;
        pack->energies[kind] = pack->energy;
        pack->moves_made[kind] = view_move_count(window.play->view);
    }
    session_end(&window);
}

/* Each step costs 1, and the ruins win on the last of the energy. */
static void check_levels(const struct pack *pack)
{
    struct session window = open_window("pack.yaml", 0);
    struct progress progress = progress_in(history_load(&window, &window.arena, UNHEARD),
                                           window.request, NULL, &window.arena);
    assert_int_equal(progress.count, pack->count);
    for (int i = 0; i < pack->count; i++) {
        int shortest = pack->shortest[pack->kinds[i]];
        int unaided = pack->unaided[pack->kinds[i]];
        assert_int_equal(progress.levels[i].won, shortest > 0 && shortest <= pack->energy);
        assert_int_equal(progress.levels[i].statistics.best, unaided <= pack->energy ? unaided : 0);
    }
    session_end(&window);
}

static void each_level_is_as_the_rules_say_however_its_pack_is_edited(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct pack pack = {.energy = MOST_ENERGY, .hints = {-1, -1, -1, -1, -1}};
        begin_journey(seed);
        for (int visit = 0; visit < 30; visit++) {
            if (visit == 0 || roll(3) == 0) {
                edit_pack(&pack);
            }
            play_level(&pack, 1 + roll(pack.count));
            check_levels(&pack);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_streak_and_the_line_are_what_the_rules_say),
        cmocka_unit_test(each_level_is_as_the_rules_say_however_its_pack_is_edited),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
