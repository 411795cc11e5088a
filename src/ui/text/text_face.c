/* The text face. A terminal adds colour, an energy bar and the explored map to the words. */
#include "ui/text/text_face.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/number.h"
#include "base/spelling.h"
#include "base/utf8.h"
#include "play/coming_back.h"
#include "play/orders.h"
#include "play/scene/say.h"
#include "play/scene/surroundings.h"
#include "play/shell.h"
#include "ui/terminal.h"
#include "ui/text/prompt.h"
#include "ui/text_map.h"
#include "ui/wrap.h"

enum { BAR_LENGTH = 20, NARROWEST_WRAP = 20, REVIEW_ROWS = 12 };

struct text_face {
    struct session *session;
    const struct settings *settings;
    struct terminal terminal;
    struct prompt *prompt;
    struct buffer line; /* the last that was typed */
    struct scene scene;
    struct buffer text; /* what is about to be printed */
    bool wants_map;     /* if so, that goes in at map_at, once it is known how much room is left */
    size_t map_at;
};

/* Takes the blank lines out of a text. */
static const char *squeeze(struct arena *arena, const char *text)
{
    struct buffer kept = {0};
    for (const char *at = text; *at != '\0'; at++) {
        if (*at != '\n' || (at > text && at[-1] != '\n')) {
            buffer_add_char(&kept, *at);
        }
    }
    return arena_keep(arena, &kept);
}

/* The map, the words and the prompt must be on a terminal together. So the blank lines give way
 * first, and then the map's furthest rows. An intro that would scroll off goes under the map. */
static void print_with_map(const struct text_face *face)
{
    const struct hunt *hunt = face->scene.hunt;
    const char *head = arena_copy(hunt->arena, buffer_text(&face->text), face->map_at);
    const char *words = buffer_text(&face->text) + face->map_at;
    const char *map = text_map_explored(hunt, &face->terminal, INT_MAX);
    int rows = face->terminal.rows - 1;
    if (face->terminal.present && wrap_count_lines(squeeze(hunt->arena, head)) +
                                          wrap_count_lines(map) + wrap_count_lines(words) >
                                      rows) {
        bool opening = face->scene.detail == DETAIL_OPENING;
        words = squeeze(hunt->arena, opening ? buffer_text(&face->text) : words);
        head = opening ? "" : head;
        map =
            text_map_explored(hunt, &face->terminal, number_max(rows - wrap_count_lines(words), 1));
    }
    printf("%s%s%s", head, map, words);
}

static void flush(struct text_face *face)
{
    if (face->wants_map) {
        print_with_map(face);
    } else {
        fputs(buffer_text(&face->text), stdout);
    }
    face->wants_map = false;
    buffer_truncate(&face->text, 0);
}

/* Adds prose, wrapped to a terminal's width, in a land's colour or else in a tone. */
static void add_prose(struct text_face *face, const char *words, const struct land *land,
                      enum tone tone)
{
    const struct hunt *hunt = face->scene.hunt;
    int columns =
        face->terminal.columns >= NARROWEST_WRAP ? face->terminal.columns - 1 : INT32_MAX / 2;
    while (*words != '\0') {
        const char *start = words;
        const char *line = arena_copy(hunt->arena, start, wrap_next_line(&words, columns));
        if (land != NULL) {
            struct color color = appearance_of(hunt->loaded, land)->color;
            terminal_add_colored(&face->terminal, &face->text, color, line);
        } else {
            terminal_add_toned(&face->terminal, &face->text, tone, line);
        }
        buffer_add_char(&face->text, '\n');
    }
}

static void add_part(struct text_face *face, enum part part)
{
    add_prose(face, scene_words(&face->scene, part), NULL, scene_tone(&face->scene, part));
}

/* Whether the face may draw what only a sighted person on a terminal wants. */
static bool may_draw(const struct text_face *face)
{
    return face->terminal.present && face->settings->map != WHEN_NEVER;
}

static bool draws_map(const struct text_face *face)
{
    return may_draw(face) || face->settings->map == WHEN_ALWAYS;
}

static void add_banner(struct text_face *face)
{
    const char *words = scene_words(&face->scene, PART_BANNER);
    words = arena_format(face->scene.hunt->arena, "======== %.*s ========", (int)strlen(words) - 1,
                         words);
    add_prose(face, words, NULL, TONE_BOLD);
    struct gauge gauge = scene_gauge(&face->scene, BAR_LENGTH);
    if (may_draw(face) && gauge.length > 0) {
        bool beside = utf8_text_width(words) + 1 + gauge.length < face->terminal.columns;
        buffer_truncate(&face->text, face->text.length - beside);
        buffer_add(&face->text, beside ? " " : "         ");
        terminal_add_bar(&face->terminal, &face->text, gauge.tone, gauge.filled, gauge.length);
        buffer_add_char(&face->text, '\n');
    }
    add_part(face, PART_HOLDING);
}

/* A turn's map comes before its words. */
static void add_turn_map(struct text_face *face)
{
    if (!hunt_is_over(face->scene.hunt) && draws_map(face)) {
        face->wants_map = true;
        face->map_at = face->text.length;
        buffer_add_char(&face->text, '\n');
    }
}

/* Each neighbour's line is in the colour of its land. A map with no fog makes them needless. */
static void add_surroundings(struct text_face *face)
{
    const struct hunt *hunt = face->scene.hunt;
    if (!hunt->loaded->world.fogless || !may_draw(face)) {
        buffer_add_char(&face->text, '\n');
        add_prose(face, say(hunt, "see_heading", NULL), NULL, TONE_PLAIN);
        for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
            struct step step = narrate_step(hunt, way);
            add_prose(face, step.sight, step.land, TONE_PLAIN);
        }
    }
    add_part(face, PART_WARNINGS);
    buffer_add(&face->text, *scene_words(&face->scene, PART_TARGETS) != '\0' ? "\n" : "");
    add_part(face, PART_TARGETS);
}

/* "[n]orth" where the word begins with its key, and otherwise as in "[w] ouest"; then a step's
 * cost. A choice that would run past a terminal's edge starts a new line. */
static void add_choice(struct text_face *face, enum command command, int *column)
{
    const struct hunt *hunt = face->scene.hunt;
    const char *key = command_shortest_word(hunt->loaded->phrases, command);
    const char *word = say_command(hunt, command);
    bool begins = word[0] == key[0] && key[1] == '\0';
    struct step step = {.cost = "", .note = ""};
    if (command_is_move(command)) {
        step = narrate_step(hunt, (enum direction)command);
    }
    const char *cost =
        utf8_trimmed(hunt->arena, arena_format(hunt->arena, "%s%s", step.cost, step.note));
    const char *name = arena_format(hunt->arena, "[%s]%s%s%s", key, begins ? "" : " ",
                                    word + begins, *cost != '\0' ? " " : "");

    int width = utf8_text_width(name) + utf8_text_width(cost);
    bool fits = !face->terminal.present || *column + width < face->terminal.columns;
    buffer_format(&face->text, "%s%s", *column > 0 && fits ? "  " : "\n", name);
    *column = (fits ? *column : 0) + width + 2;
    terminal_add_toned(&face->terminal, &face->text,
                       step.tone == TONE_BAD || step.tone == TONE_WARY ? step.tone : TONE_PLAIN,
                       cost);
}

static void add_choices(struct text_face *face)
{
    int column = 0;
    for (enum command move = 0; command_is_move(move); move++) {
        if (scene_suits(&face->scene, move)) {
            add_choice(face, move, &column);
        }
    }
    add_choice(face, COMMAND_QUIT, &column);
    add_choice(face, COMMAND_HELP, &column);
    buffer_add_char(&face->text, '\n');
}

static void add_opening(struct text_face *face)
{
    add_part(face, PART_TITLE);
    add_part(face, PART_LEVEL);
    add_part(face, PART_NEWS);
    add_part(face, PART_CLUES);
    buffer_format(&face->text, "%s\n", session_say_unfinished(face->session));
    add_turn_map(face);
}

static void add_answer(struct text_face *face)
{
    buffer_add_char(&face->text, '\n');
    if (face->scene.detail > DETAIL_ANSWER) {
        add_turn_map(face);
    }
    add_part(face, PART_NEWS);
    add_part(face, PART_SIGHTS);
    if (!draws_map(face)) {
        add_part(face, PART_STIRS);
    }
    add_part(face, PART_COMMANDS);
    if (face->scene.reply.command == COMMAND_HELP && face->session->autosaves &&
        say_goes_with(face->scene.hunt, "commands_menu", "commands")) {
        add_prose(face, say(face->scene.hunt, "commands_menu", NULL), NULL, TONE_PLAIN);
    }
    if (face->scene.reply.command == COMMAND_MAP) {
        buffer_add(&face->text, text_map_explored(face->scene.hunt, &face->terminal, 0));
    }
}

static void add_scene(struct text_face *face)
{
    if (face->scene.detail == DETAIL_OPENING) {
        add_opening(face);
    } else if (face->scene.reply.command != COMMAND_BLANK) {
        add_answer(face);
    }
    if (face->scene.detail > DETAIL_ANSWER) {
        add_banner(face);
    }
    if (face->scene.detail > DETAIL_ANSWER && !hunt_is_over(face->scene.hunt)) {
        add_surroundings(face);
    }
}

static void add_review(struct text_face *face)
{
    const struct hunt *hunt = face->scene.hunt;
    struct route route = route_of_view(hunt->view);
    buffer_add_char(&face->text, '\n');
    if (face->settings->map != WHEN_NEVER) {
        buffer_format(
            &face->text, "%s\n\n%s\n", say(hunt, "whole_map", NULL),
            text_map_route(hunt, &face->terminal, route, face->terminal.rows - REVIEW_ROWS));
    }
    flush(face); /* The review may take a moment. */
    if (route.length > 0) {
        add_part(face, PART_ROUTES);
        buffer_add_char(&face->text, '\n');
        if (may_draw(face) && view_status(hunt->view) != GAME_QUIT) {
            add_part(face, PART_ENDING); /* The map may have pushed it out of sight. */
        }
        add_part(face, PART_REVIEW);
        buffer_add_char(&face->text, '\n');
    }
    free(route.steps);
}

static void add_ending(struct text_face *face)
{
    buffer_add_char(&face->text, '\n');
    add_part(face, PART_ENDING);
    if (hunt_is_over(face->scene.hunt)) {
        add_review(face);
    }
    buffer_add(&face->text, session_say_commands(face->session)); /* A command is never wrapped. */
    add_part(face, PART_OUTRO);
}

/* Returns the next line. The end of input is as good as quitting. */
static const char *ask(struct text_face *face)
{
    flush(face);
    bool read = prompt_ask(face->prompt, &face->line);
    face->terminal = terminal_detect(STDOUT_FILENO, face->settings->color); /* it may be resized */
    return read ? buffer_text(&face->line) : command_forms[COMMAND_QUIT].name;
}

/* A person who has lost a puzzle may try again. Returns that command, or else COMMAND_QUIT. */
static enum command ask_to_retry(struct text_face *face)
{
    const struct hunt *hunt = face->scene.hunt;
    if (!face->session->autosaves || !hunt_can_retry(hunt)) {
        return COMMAND_QUIT;
    }
    enum command answer = COMMAND_UNKNOWN;
    buffer_add_char(&face->text, '\n');
    add_part(face, PART_ENDING);
    while (answer != COMMAND_UNDO && answer != COMMAND_AGAIN && answer != COMMAND_QUIT) {
        add_prose(face, say(hunt, "ask_retry", NULL), NULL, TONE_BOLD);
        answer = command_parse(hunt->arena, hunt->loaded->phrases, ask(face)).command;
    }
    return answer;
}

/* Only a person has a menu to go to, and a world's own words come first. */
static bool asks_for_menu(const struct session *session, const char *line)
{
    const struct hunt *hunt = session->hunt;
    const char *word = utf8_trimmed(hunt->arena, line);
    return session->autosaves && command_find(hunt->loaded->phrases, word) == COMMAND_UNKNOWN &&
           spelling_is(word, command_forms[COMMAND_MENU].name);
}

static void play_hunt(struct text_face *face)
{
    struct session *session = face->session;
    face->scene = scene_opening(session->hunt);
    while (face->scene.reply.command != COMMAND_QUIT) {
        diagnostics_flush(session->diagnostics,
                          terminal_wants_color(STDERR_FILENO, face->settings->color));
        add_scene(face);
        if (!hunt_is_over(session->hunt)) {
            add_choices(face);
            const char *line = ask(face);
            if (asks_for_menu(session, line)) {
                session->leaving = LEAVING_FOR_MENU;
                return;
            }
            face->scene = orders_line(session, line);
            continue;
        }
        enum command retry = ask_to_retry(face);
        if (retry == COMMAND_QUIT) {
            break;
        }
        face->scene = orders_command(session, retry);
    }
    add_ending(face);
}

/* Only a person is asked: a script's lines were written for one game. */
static bool wants_next_level(struct text_face *face)
{
    const struct hunt *hunt = face->scene.hunt;
    enum command answer = COMMAND_UNKNOWN;
    while (face->session->autosaves && hunt_leads_on(hunt) &&
           session_missing_pack(face->session) == NULL && answer != COMMAND_QUIT &&
           answer != COMMAND_BLANK) {
        buffer_add_char(&face->text, '\n');
        add_prose(face, say(hunt, "ask_next_level", NULL), NULL, TONE_BOLD);
        answer = command_parse(hunt->arena, hunt->loaded->phrases, ask(face)).command;
    }
    return answer == COMMAND_BLANK;
}

static void play(struct text_face *face)
{
    face->prompt = prompt_create();
    play_hunt(face);
    while (wants_next_level(face) && coming_back_to_next_level(face->session)) {
        buffer_add_char(&face->text, '\n');
        play_hunt(face);
    }
    flush(face);
    prompt_destroy(face->prompt, true);
}

static void replay_hunt(struct text_face *face)
{
    struct session *session = face->session;
    const char *letters = buffer_text(&session->opened.log.letters);
    face->scene = scene_opening(session->hunt);
    add_scene(face);
    for (; *letters != '\0' && !ferror(stdout); letters++) {
        flush(face);
        face->scene = orders_replay(session);
        bool restarted = face->scene.detail == DETAIL_OPENING;
        printf("\n> %s\n",
               say_command(session->hunt, restarted ? COMMAND_AGAIN : face->scene.reply.command));
        add_scene(face);
    }
    if (hunt_is_over(session->hunt)) {
        add_ending(face);
    } else {
        buffer_add_char(&face->text, '\n');
        add_prose(face, say(session->hunt, "replay_unfinished", NULL), NULL, TONE_PLAIN);
    }
    flush(face);
}

void text_face_show(struct session *session, const struct settings *settings, bool replay)
{
    struct text_face face = {session, settings, terminal_detect(STDOUT_FILENO, settings->color),
                             .prompt = NULL};
    (replay ? replay_hunt : play)(&face);
    buffer_free(&face.line);
    buffer_free(&face.text);
}
