/* The full-screen front end: turning keys into commands, and their replies into the next scene. */
#include "ui/screen/screen_ui.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "engine/clue.h"
#include "play/commands.h"
#include "play/scene/say.h"
#include "play/shell.h"
#include "play/walk.h"
#include "ui/screen/screen.h"
#include "ui/screen/screen_keys.h"
#include "ui/screen/screen_signals.h"

static void clear_log(struct screen *screen)
{
    for (int i = 0; i < SCREEN_LOG_ENTRIES; i++) {
        buffer_free(&screen->log[i]);
    }
}

/* Advice, the reason why something was not done, and a count of the cells round the player, are
 * only about the moment. */
static bool is_fleeting(struct scene scene)
{
    const struct view *view = scene.play->view;
    struct reply reply = scene.reply;
    return reply.command == COMMAND_HINT || reply.command == COMMAND_UNDO || reply.has_place ||
           reply.halted || reply.refused ||
           (command_is_move(reply.command) && !reply_is_move(reply)) ||
           clue_counts_here(view_land_at(view, player_position(view_player(view))));
}

/* Makes a scene the one that is shown, and its news the log's latest entry. The map shows what a
 * lookout reveals, so the log leaves the sights out. */
static void show(struct screen *screen, struct session *session, struct scene scene)
{
    struct buffer entry = {0};
    if (screen->fleeting) {
        buffer_truncate(&screen->log[0], 0);
    }
    screen->fleeting = screen->replayed == NULL && is_fleeting(scene);
    if (scene.detail == DETAIL_OPENING) {
        clear_log(screen);
        buffer_add(&entry, scene_words(&scene, PART_LEVEL));
    }
    bool ended = playthrough_has_ending(scene.play) && screen->replayed == NULL;
    struct daily_report report = ended ? daily_report_on_play(session) : (struct daily_report){0};
    screen->tally = daily_tally(scene.play, report);
    screen->onward = ended ? menu_onward(session) : (struct onward){0};
    if (targets_are_out_of_reach(scene.play->targets) && screen->replayed == NULL) {
        screen->onward = (struct onward){COMMAND_NEXT, NULL, say(scene.play, "key_ending", NULL)};
    }
    buffer_add(&entry, report.daily.over ? daily_say_all(scene.play, report)
                                         : scene_words(&scene, PART_NEWS));
    buffer_add(&entry, scene_words(&scene, PART_OUTRO));
    buffer_add(&entry, session_say_unfinished(session));
    diagnostics_take(session->diagnostics, &entry, false);
    if (entry.length > 0) {
        buffer_free(&screen->log[SCREEN_LOG_ENTRIES - 1]);
        memmove(&screen->log[1], &screen->log[0], (SCREEN_LOG_ENTRIES - 1) * sizeof entry);
        screen->log[0] = entry;
    } else {
        buffer_free(&entry);
    }
    screen->scene = scene;
    screen->picture = picture_of_reply(scene.play, scene.reply);
    screen->pointing &= !playthrough_is_over(scene.play) && scene.detail != DETAIL_OPENING;
    if (scene.reply.hint.proof != NULL && !scene.reply.hint.none) {
        const struct proof *proof = scene.reply.hint.proof;
        screen->cursor = grid_position(scene.play->record.map->stride,
                                       proof->cell != GRID_NOWHERE ? proof->cell : proof->goal);
    }
    screen->camera = screen->pointing ? screen->cursor : screen->picture.end;
    if (playthrough_can_note(scene.play)) {
        screen_keys_want_clicks();
    }
}

/* A label is whole at once, unless it may be the first digit of two. */
static void take_label(struct screen *screen, struct session *session, int key)
{
    char *typed = screen->typed.text;
    size_t length = strlen(typed);
    if (key > ' ' && key <= '~') {
        typed[length] = (char)key;
        if (length == 0 &&
            targets_find_label(session->play->targets, (char[]){typed[0], '0', '\0'}) >= 0) {
            return;
        }
    }
    if (typed[0] != '\0') {
        show(screen, session, commands_target(session, screen->asking, typed));
    }
    screen->asking = COMMAND_UNKNOWN;
    screen->typed = (struct label){{0}};
}

static void move_cursor(struct screen *screen, struct position place)
{
    if (map_contains(screen->scene.play->record.map, place)) {
        screen->cursor = screen->camera = place;
        screen->picture.lit = NULL;
        picture_light(&screen->picture, place);
    }
}

/* The first press of a key that needs a place shows the cursor, and later ones act there. Any key
 * that is no command hides it. Returns false if the command has nothing to do with the cursor. */
static bool point(struct screen *screen, struct session *session, enum command command)
{
    bool goes = (command == COMMAND_GO && !session->loaded->world.fair) ||
                (command == COMMAND_NEXT && screen->pointing);
    bool needs_place = (goes || command_is_note(command)) &&
                       (screen->pointing || scene_offers(&screen->scene, command));
    if (needs_place && screen->pointing) {
        show(screen, session,
             goes ? commands_place(session, screen->cursor)
                  : commands_at(session, command, screen->cursor));
    } else if (needs_place) {
        screen->pointing = true;
        move_cursor(screen, screen->picture.proof != NULL ? screen->cursor : screen->picture.end);
    } else if (screen->pointing && command_is_step(command)) {
        move_cursor(screen, position_step(screen->cursor, (enum direction)command));
        return true;
    }
    screen->pointing &= command != COMMAND_UNKNOWN;
    return needs_place;
}

static void take_click(struct screen *screen, struct session *session)
{
    struct click click = screen_keys_last_click();
    struct area board = screen->board;
    int row = click.row - board.top;
    int column = click.column - board.left;
    if (row < 0 || row >= board.rows || column < 0 || column >= board.columns ||
        !scene_offers(&screen->scene, COMMAND_FLAG)) {
        return;
    }
    struct position place = {screen->picture.across.first + column / screen->tile_size.columns,
                             screen->picture.down.first + row / screen->tile_size.rows};
    screen->cursor = place;
    show(screen, session,
         click.button == CLICK_LEFT
             ? commands_place(session, place)
             : commands_at(session, click.button == CLICK_RIGHT ? COMMAND_FLAG : COMMAND_SAFE,
                           place));
}

static void play_action(struct screen *screen, struct session *session, enum command command)
{
    if (command_is_step(command) &&
        playthrough_is_over(session->play)) { /* This looks round a big map. */
        screen->camera = position_step(screen->camera, (enum direction)command);
        return;
    }
    bool to_daily = command == COMMAND_NEXT && screen->onward.daily != NULL;
    if (command == COMMAND_NEXT && screen->onward.words != NULL) {
        command = screen->onward.command;
    }
    if (!scene_offers(&screen->scene, command)) {
        return;
    }
    if (command == COMMAND_HINT) {
        canvas_show_work(say(session->play, "thinking", NULL));
    }
    if (command == COMMAND_GO || command == COMMAND_ASK) {
        screen->asking = command;
    } else if (command == COMMAND_MENU) {
        session->leaving = to_daily ? LEAVING_FOR_NEXT_DAILY : LEAVING_FOR_MENU;
    } else if (walk_would_halt(session->play, command) && screen_keys_is_held()) {
        if (!screen->scene.reply.halted) { /* It is said only once. */
            show(screen, session, commands_held(session, command));
        }
    } else {
        show(screen, session, commands_do(session, command));
    }
}

/* Going back plays the record again from its start, so that the fog closes in as it was. */
static void seek(struct screen *screen, struct session *session, size_t count)
{
    size_t from = count > SCREEN_LOG_ENTRIES ? count - SCREEN_LOG_ENTRIES : 0;
    session_seek(session, from);
    show(screen, session, scene_opening(session->play));
    for (size_t i = from; i < count; i++) {
        show(screen, session, commands_replay(session));
    }
}

static void replay_action(struct screen *screen, struct session *session, enum command command)
{
    size_t done = session->play->record.log.letters.length;
    if (command == COMMAND_EAST && done < screen->replayed->letters.length) {
        show(screen, session, commands_replay(session));
    } else if (command == COMMAND_WEST && done > 0) {
        seek(screen, session, done - 1);
    } else if (command == COMMAND_NORTH || command == COMMAND_SOUTH) {
        seek(screen, session, command == COMMAND_NORTH ? 0 : screen->replayed->letters.length);
    }
}

static void take_keys(struct screen *screen, struct session *session)
{
    while (session->leaving == LEAVING_FOR_GOOD) {
        bool visible = screen_draw(screen);
        int key = screen_keys_read_key();
        enum command command = keymap_command(&screen->settings->keymap, key);
        if (screen->asking != COMMAND_UNKNOWN && key >= 0 && visible) {
            take_label(screen, session, key);
            continue;
        }
        if (key == SCREEN_KEYS_LEAVE ||
            (command == COMMAND_QUIT && !(screen->help_page > 0 && visible))) {
            return;
        }
        if (key == SCREEN_KEYS_REDRAW || !visible) {
            continue; /* no move is made blind */
        }
        if (screen->help_page > 0) {
            screen->help_page = screen->help_goes_on ? screen->help_page + 1 : 0;
        } else if (command == COMMAND_HELP) {
            screen->help_page = 1;
        } else if (screen->replayed != NULL) {
            replay_action(screen, session, command);
        } else if (key == SCREEN_KEYS_CLICK) {
            take_click(screen, session);
        } else if (!point(screen, session, command)) {
            play_action(screen, session, command);
        }
    }
}

/* The screen is gone once it is closed, so a few lines are left in the scrollback. */
static void print_summary(const struct session *session)
{
    static const enum part parts[] = {PART_TITLE, PART_LEVEL, PART_BANNER, PART_ENDING,
                                      PART_REVIEW};
    struct scene scene = scene_after(session->play, (struct reply){.command = COMMAND_QUIT});
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        fputs(scene_words(&scene, parts[i]), stdout);
    }
    printf("%s%s", session_say_commands(session), scene_words(&scene, PART_OUTRO));
}

static void show_progress(int percent)
{
    char words[USUAL_COLUMNS];
    if (percent > 0 && percent < 100) {
        snprintf(words, sizeof words, "Making a puzzle: %d%% of the search done.", percent);
        canvas_show_work(words);
    }
}

const char *screen_ui_show(struct session *session, const struct settings *settings, bool replay)
{
    const char *problem = screen_keys_open();
    if (problem != NULL) {
        return problem;
    }
    struct screen screen = {.settings = settings,
                            .asking = COMMAND_UNKNOWN,
                            .replayed = replay ? &session->opened.log : NULL};
    struct terminal terminal = terminal_detect(STDOUT_FILENO, settings->color);
    canvas_start(&screen.canvas, &terminal);
    show(&screen, session, scene_opening(session->play));
    void (*watch)(int percent) = session->watch;
    session->watch = show_progress;
    take_keys(&screen, session);
    session->watch = watch;
    screen_keys_close();
    session_save(session);
    /* The output is no terminal once that has been closed. */
    if (!replay && session->leaving == LEAVING_FOR_GOOD && isatty(STDOUT_FILENO)) {
        print_summary(session);
    }
    clear_log(&screen);
    screen_signals_pass_on();
    return NULL;
}
