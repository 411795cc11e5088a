/* The full-screen face: turning keys into commands, and their replies into the next scene. */
#include "ui/screen/screen_face.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "play/narration.h"
#include "play/orders.h"
#include "play/review.h"
#include "play/say.h"
#include "ui/screen/screen.h"
#include "ui/screen/screen_keys.h"

static void clear_log(struct scene *scene)
{
    for (int i = 0; i < SCENE_LOG_ENTRIES; i++) {
        buffer_free(&scene->log[i]);
    }
}

/* Takes over a text as the log's latest entry, if it is not empty. */
static void add_to_log(struct scene *scene, struct buffer *text)
{
    if (text->length == 0) {
        buffer_free(text);
        return;
    }
    buffer_free(&scene->log[SCENE_LOG_ENTRIES - 1]);
    memmove(&scene->log[1], &scene->log[0], (SCENE_LOG_ENTRIES - 1) * sizeof scene->log[0]);
    scene->log[0] = *text;
}

static void add_warnings(struct session *session, struct buffer *text)
{
    diagnostics_render(session->diagnostics, text, false);
    diagnostics_free(session->diagnostics);
}

static void forget_game(struct scene *scene)
{
    trail_free(&scene->trail);
    trail_free(&scene->shortest);
    buffer_free(&scene->review);
}

/* Brings the scene up to date with the hunt, after any change to it. */
static void follow(struct scene *scene, const struct hunt *hunt)
{
    forget_game(scene);
    scene->hunt = hunt;
    scene->trail = trail_of_view(hunt_view(hunt));
    scene->camera = scene->trail.end;
    if (hunt_is_over(hunt)) {
        review_update(&scene->findings, hunt);
        scene->shortest = trail_of_route(hunt_record(hunt)->map, scene->findings.shortest.route);
        review_tell(hunt, &scene->findings, &scene->review);
        narrate_help_taken(hunt, &scene->review);
    }
}

static void log_opening(struct scene *scene, struct session *session)
{
    struct buffer text = {0};
    clear_log(scene);
    narrate_level(session->hunt, &text);
    narrate_intro(session->hunt, &text);
    session_tell_unfinished(session, &text);
    session->unfinished = NULL;
    add_warnings(session, &text);
    add_to_log(scene, &text);
}

/* The map shows what a lookout reveals, so the log leaves the list out. Takes over `text`. */
static void log_reply(struct scene *scene, struct session *session, struct reply reply,
                      struct buffer *text)
{
    if (reply_is_move(reply)) {
        narrate_outcome(session->hunt, text, reply);
        reply = (struct reply){COMMAND_GO, .halted = reply.halted};
    }
    narrate_reply(session->hunt, text, reply);
    add_warnings(session, text);
    add_to_log(scene, text);
}

static void do_and_log(struct scene *scene, struct session *session, enum command command)
{
    log_reply(scene, session, session_do(session, command), &(struct buffer){0});
}

/* A label is whole at once, unless it may be the first digit of two. */
static void take_label(struct scene *scene, struct session *session, int key)
{
    char *typed = scene->typed.text;
    size_t length = strlen(typed);
    if (key > ' ' && key <= '~') {
        typed[length] = (char)key;
        if (length == 0 &&
            insight_find_label(hunt_insight(session->hunt), (char[]){typed[0], '0', '\0'}) >= 0) {
            return;
        }
    }
    if (typed[0] != '\0') {
        struct buffer text = {0};
        log_reply(scene, session, orders_target(session, scene->asking, typed, &text), &text);
        follow(scene, session->hunt);
    }
    scene->asking = COMMAND_UNKNOWN;
    scene->typed = (struct label){{0}};
}

static void begin_another(struct scene *scene, struct session *session, enum command command)
{
    session_begin_another(session, command);
    review_free(&scene->findings);
    log_opening(scene, session);
}

static void play_action(struct scene *scene, struct session *session, enum command command)
{
    if (command_is_step(command) && hunt_is_over(session->hunt)) { /* look round a big map */
        scene->camera = position_step(scene->camera, (enum direction)command);
        return;
    }
    if (!scene_offers(scene, command)) {
        return;
    }
    if (command == COMMAND_GO || command == COMMAND_ASK) {
        scene->asking = command;
    } else if (command == COMMAND_MENU) {
        session->wants_menu = true;
    } else if (command_forms[command].typed) {
        do_and_log(scene, session, command);
    } else {
        begin_another(scene, session, command);
    }
    follow(scene, session->hunt);
}

/* Going back plays the record again from its start, so that the fog closes in as it was. */
static void seek(struct scene *scene, struct session *session, size_t count)
{
    size_t from = count > SCENE_LOG_ENTRIES ? count - SCENE_LOG_ENTRIES : 0;
    session_seek(session, from);
    log_opening(scene, session);
    for (size_t i = from; i < count; i++) {
        do_and_log(scene, session, scene->replayed->items[i]);
    }
    follow(scene, session->hunt);
}

static void replay_action(struct scene *scene, struct session *session, enum command command)
{
    size_t done = hunt_record(session->hunt)->log.count;
    if (command == COMMAND_EAST && done < scene->replayed->count) {
        do_and_log(scene, session, scene->replayed->items[done]);
        follow(scene, session->hunt);
    } else if (command == COMMAND_WEST && done > 0) {
        seek(scene, session, done - 1);
    } else if (command == COMMAND_NORTH || command == COMMAND_SOUTH) {
        seek(scene, session, command == COMMAND_NORTH ? 0 : scene->replayed->count);
    }
}

static void take_keys(struct scene *scene, struct session *session)
{
    while (!session->wants_menu) {
        bool visible = scene_draw(scene);
        int key = screen_keys_read_key();
        enum command command = keymap_command(&scene->settings->keymap, key);
        if (scene->asking != COMMAND_UNKNOWN && key >= 0 && visible) {
            take_label(scene, session, key);
            continue;
        }
        if (key == SCREEN_KEYS_LEAVE || (command == COMMAND_QUIT && !(scene->helping && visible))) {
            return;
        }
        if (key == SCREEN_KEYS_REDRAW || !visible) {
            continue; /* no move is made blind */
        }
        if (scene->helping || command == COMMAND_HELP) {
            scene->helping = !scene->helping;
        } else if (scene->replayed != NULL) {
            replay_action(scene, session, command);
        } else {
            play_action(scene, session, command);
        }
    }
}

/* The screen is gone once it is closed, so a few lines are left in the scrollback. */
static void print_summary(const struct scene *scene, const struct session *session)
{
    const struct hunt *hunt = session->hunt;
    struct buffer text = {0};
    narrate_title(hunt, &text);
    say_line(hunt, &text, PHRASE_BANNER, NULL);
    narrate_ending(hunt, &text);
    buffer_add(&text, buffer_text(&scene->review));
    session_tell_command(session, &text);
    narrate_outro(hunt, &text);
    if (isatty(STDOUT_FILENO)) { /* it is not, once the terminal has closed */
        fputs(buffer_text(&text), stdout);
    }
    buffer_free(&text);
}

const char *screen_face_show(struct session *session, const struct settings *settings, bool replay)
{
    const char *problem = screen_keys_open();
    if (problem != NULL) {
        return problem;
    }
    struct scene scene = {.settings = settings,
                          .asking = COMMAND_UNKNOWN,
                          .replayed = replay ? &session->opened.log : NULL};
    struct terminal terminal = terminal_detect(STDOUT_FILENO, settings->color);
    canvas_start(&scene.canvas, &terminal);
    log_opening(&scene, session);
    follow(&scene, session->hunt);
    take_keys(&scene, session);
    screen_keys_close();
    if (!replay) {
        autosave_restore(&session->autosave, hunt_record(session->hunt));
        print_summary(&scene, session);
    }
    forget_game(&scene);
    review_free(&scene.findings);
    clear_log(&scene);
    screen_keys_pass_signal_on();
    return NULL;
}
