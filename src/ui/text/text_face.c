/* The text face. A terminal adds colour, an energy bar and the explored map to the words. */
#include "ui/text/text_face.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/utf8.h"
#include "play/narration.h"
#include "play/orders.h"
#include "play/review.h"
#include "play/say.h"
#include "ui/gauge.h"
#include "ui/terminal.h"
#include "ui/text/prompt.h"
#include "ui/text_map.h"
#include "ui/wrap.h"

enum { BAR_LENGTH = 20, NARROWEST_WRAP = 20 };

struct face_state {
    struct session *session;
    struct hunt *hunt;
    const struct settings *settings;
    struct terminal terminal;
    struct prompt *prompt;
    struct buffer text;   /* what is about to be printed */
    struct buffer passed; /* what came of a walk, before its last step */
};

static struct face_state begin(struct session *session, const struct settings *settings)
{
    return (struct face_state){session, session->hunt, settings,
                               terminal_detect(STDOUT_FILENO, settings->color), .prompt = NULL};
}

/* Prints the text as it is. */
static void emit(struct face_state *face)
{
    fputs(buffer_text(&face->text), stdout);
    buffer_truncate(&face->text, 0);
}

/* Prints the text as prose, wrapped to a terminal's width, in a land's colour or else in a tone. */
static void tell_in(struct face_state *face, const struct land *land, enum tone tone)
{
    int columns =
        face->terminal.columns >= NARROWEST_WRAP ? face->terminal.columns - 1 : INT32_MAX / 2;
    struct buffer line = {0};
    struct buffer painted = {0};
    for (const char *at = buffer_text(&face->text); *at != '\0';) {
        const char *start = at;
        buffer_truncate(&line, 0);
        buffer_add_bytes(&line, start, wrap_next_line(&at, columns));
        if (land != NULL) {
            struct color color = appearance_of(hunt_world(face->hunt), land)->color;
            terminal_add_colored(&face->terminal, &painted, color, buffer_text(&line));
        } else {
            terminal_add_toned(&face->terminal, &painted, tone, buffer_text(&line));
        }
        buffer_add_char(&painted, '\n');
    }
    buffer_free(&line);
    buffer_free(&face->text);
    face->text = painted;
    emit(face);
}

static void tell(struct face_state *face)
{
    tell_in(face, NULL, TONE_PLAIN);
}

static void show_banner(struct face_state *face)
{
    buffer_add(&face->text, "======== ");
    say(face->hunt, &face->text, PHRASE_BANNER, NULL);
    buffer_add(&face->text, " ========");
    tell_in(face, NULL, TONE_BOLD);
    if (face->terminal.present && face->settings->map != WHEN_NEVER) {
        struct gauge gauge = gauge_of(hunt_view(face->hunt), BAR_LENGTH);
        buffer_add(&face->text, "         ");
        terminal_add_bar(&face->terminal, &face->text, gauge.tone, gauge.filled, gauge.length);
        buffer_add_char(&face->text, '\n');
        emit(face);
    }
    narrate_holding(face->hunt, &face->text);
    tell(face);
}

/* A turn's map comes before its words, so that on a short terminal the map scrolls off. */
static void show_turn_map(struct face_state *face)
{
    enum when map = face->settings->map;
    if (!hunt_is_over(face->hunt) &&
        (map == WHEN_ALWAYS || (map == WHEN_AUTO && face->terminal.present))) {
        text_map_add_explored(face->hunt, &face->terminal, &face->text, true);
        buffer_add_char(&face->text, '\n');
        emit(face);
    }
}

static void show_surroundings(struct face_state *face)
{
    putchar('\n');
    say_line(face->hunt, &face->text, PHRASE_SEE_HEADING, NULL);
    tell(face);
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        narrate_neighbor(face->hunt, &face->text, way);
        tell_in(face, view_neighbor(hunt_view(face->hunt), way), TONE_PLAIN);
    }
    narrate_warnings(face->hunt, &face->text);
    tell_in(face, NULL, TONE_WARY);
    if (hunt_world(face->hunt)->world.fair) {
        putchar('\n');
        narrate_targets(face->hunt, &face->text);
        tell(face);
    }
}

/* "[n]orth" where the word begins with its key, and otherwise as in "[w] ouest"; then a step's
 * cost. A choice that would run past a terminal's edge starts a new line. */
static void add_choice(struct face_state *face, enum command command, int *column)
{
    const char *key = command_forms[command].letter;
    const char *word = hunt_world(face->hunt)->phrases[command_forms[command].word];
    bool begins = word[0] == key[0];
    struct buffer name = {0};
    struct buffer cost = {0};
    bool fatal =
        command_is_step(command) && narrate_cost(face->hunt, &cost, (enum direction)command);
    if (command_is_step(command)) {
        narrate_note(face->hunt, &cost, (enum direction)command);
    }
    buffer_format(&name, "[%s]%s%s%s", key, begins ? "" : " ", word + begins,
                  cost.length > 0 ? " " : "");

    int width = utf8_text_width(buffer_text(&name)) + utf8_text_width(buffer_text(&cost));
    bool fits = !face->terminal.present || *column + width < face->terminal.columns;
    buffer_add(&face->text, *column > 0 && fits ? "  " : "\n");
    *column = (fits ? *column : 0) + width + 2;
    buffer_add(&face->text, buffer_text(&name));
    terminal_add_toned(&face->terminal, &face->text, fatal ? TONE_BAD : TONE_PLAIN,
                       buffer_text(&cost));
    buffer_free(&name);
    buffer_free(&cost);
}

static void show_choices(struct face_state *face)
{
    int column = 0;
    for (enum command step = 0; command_is_step(step); step++) {
        add_choice(face, step, &column);
    }
    add_choice(face, COMMAND_QUIT, &column);
    add_choice(face, COMMAND_HELP, &column);
    buffer_add_char(&face->text, '\n');
    emit(face);
}

/* Outside UTF-8, the editor would drop the letters of a translated command. */
static bool may_edit(const struct face_state *face)
{
    bool ascii = true;
    for (enum command command = 0; command < COMMAND_COUNT; command++) {
        for (const char *at = hunt_world(face->hunt)->phrases[command_forms[command].word];
             *at != '\0'; at++) {
            ascii &= (unsigned char)*at < 0x80;
        }
    }
    return ascii || face->terminal.unicode;
}

static bool ask(struct face_state *face, struct buffer *line)
{
    bool read = prompt_ask(face->prompt, line);
    face->terminal = terminal_detect(STDOUT_FILENO, face->settings->color); /* it may be resized */
    return read;
}

static void show_reply(struct face_state *face, struct reply reply)
{
    bool describe = reply_is_move(reply) || face->passed.length > 0 ||
                    (reply.command == COMMAND_LOOK && reply.topic == NULL) ||
                    (reply.command == COMMAND_UNDO && !reply.refused);
    if (reply.command == COMMAND_BLANK) {
        return;
    }
    putchar('\n');
    if (describe) {
        show_turn_map(face);
    }
    buffer_add(&face->text, buffer_text(&face->passed));
    buffer_free(&face->passed);
    narrate_reply(face->hunt, &face->text, reply);
    tell(face);
    if (reply.command == COMMAND_MAP) {
        text_map_add_explored(face->hunt, &face->terminal, &face->text, false);
        emit(face);
    }
    if (describe) {
        show_banner(face);
    }
    if (describe && !hunt_is_over(face->hunt)) {
        show_surroundings(face);
    }
}

static void show_opening(struct face_state *face)
{
    narrate_title(face->hunt, &face->text);
    tell_in(face, NULL, TONE_BOLD);
    narrate_intro(face->hunt, &face->text);
    narrate_clues(face->hunt, &face->text, NARRATE_ALL_CLUES);
    tell(face);
    session_tell_unfinished(face->session, &face->text);
    emit(face);
    putchar('\n');
    show_turn_map(face);
    show_banner(face);
    if (!hunt_is_over(face->hunt)) {
        show_surroundings(face);
    }
}

static void show_whole_map(struct face_state *face)
{
    struct trail trail = trail_of_view(hunt_view(face->hunt));
    say_line(face->hunt, &face->text, PHRASE_WHOLE_MAP, NULL);
    buffer_add_char(&face->text, '\n');
    text_map_add_route(face->hunt, &face->terminal, &face->text, &trail);
    buffer_add_char(&face->text, '\n');
    emit(face);
    trail_free(&trail);
}

static void show_review(struct face_state *face)
{
    struct route route = route_of_view(hunt_view(face->hunt));
    if (route.length > 0) {
        struct review review = {0};
        review_update(&review, face->hunt);
        narrate_route(face->hunt, &face->text, PHRASE_ROUTE, route);
        narrate_route(face->hunt, &face->text, PHRASE_SHORTEST_ROUTE, review.shortest.route);
        buffer_add_char(&face->text, '\n');
        if (face->terminal.present && face->settings->map != WHEN_NEVER &&
            view_status(hunt_view(face->hunt)) != GAME_QUIT) {
            narrate_ending(face->hunt, &face->text); /* the map may have pushed it out of sight */
        }
        review_tell(face->hunt, &review, &face->text);
        narrate_help_taken(face->hunt, &face->text);
        buffer_add_char(&face->text, '\n');
        tell(face);
        review_free(&review);
    }
    free(route.steps);
}

static void show_ending(struct face_state *face)
{
    const struct hunt *hunt = face->hunt;
    putchar('\n');
    narrate_ending(hunt, &face->text);
    enum tone tone = view_status(hunt_view(hunt)) == GAME_WON ? TONE_GOOD : TONE_BOLD;
    tell_in(face, NULL, hunt_is_lost(hunt) ? TONE_BAD : tone);
    if (hunt_is_over(hunt)) {
        putchar('\n');
        if (face->settings->map != WHEN_NEVER) {
            show_whole_map(face);
        }
        show_review(face);
    }
    session_tell_command(face->session, &face->text);
    emit(face); /* never wrapped, so that it can be copied */
    narrate_outro(hunt, &face->text);
    tell(face);
}

static void play_hunt(struct face_state *face, struct buffer *line)
{
    struct session *session = face->session;
    face->hunt = session->hunt;
    show_opening(face);
    while (!hunt_is_over(face->hunt)) {
        show_choices(face);
        struct reply reply = ask(face, line)
                                 ? orders_line(session, buffer_text(line), &face->passed)
                                 : session_do(session, COMMAND_QUIT);
        if (reply.command == COMMAND_QUIT) {
            break;
        }
        diagnostics_flush(session->diagnostics,
                          terminal_wants_color(STDERR_FILENO, face->settings->color));
        show_reply(face, reply);
    }
    show_ending(face);
}

/* Only a person is asked: a script's lines were written for one game. */
static bool wants_next_level(struct face_state *face, struct buffer *line)
{
    enum command answer = COMMAND_UNKNOWN;
    while (face->session->autosaves && hunt_leads_on(face->hunt) && answer != COMMAND_QUIT &&
           answer != COMMAND_BLANK) {
        putchar('\n');
        say_line(face->hunt, &face->text, PHRASE_ASK_NEXT_LEVEL, NULL);
        tell_in(face, NULL, TONE_BOLD);
        answer = ask(face, line) ? command_parse(face->session->loaded->phrases, buffer_text(line))
                                 : COMMAND_QUIT;
    }
    return answer == COMMAND_BLANK;
}

void text_face_play(struct session *session, const struct settings *settings)
{
    struct face_state face = begin(session, settings);
    struct buffer line = {0};
    face.prompt = prompt_create(may_edit(&face));
    play_hunt(&face, &line);
    while (wants_next_level(&face, &line) && session_next_level(session)) {
        session->unfinished = NULL;
        putchar('\n');
        play_hunt(&face, &line);
    }
    prompt_destroy(face.prompt, true);
    buffer_free(&line);
    buffer_free(&face.text);
}

void text_face_replay(struct session *session, const struct settings *settings)
{
    struct face_state face = begin(session, settings);
    const struct command_log *log = &session->opened.log;
    show_opening(&face);
    for (size_t i = 0; i < log->count && !ferror(stdout); i++) {
        printf("\n> %s\n", session->loaded->phrases[command_forms[log->items[i]].word]);
        show_reply(&face, hunt_do(face.hunt, log->items[i]));
    }
    if (hunt_is_over(face.hunt)) {
        show_ending(&face);
    } else {
        putchar('\n');
        say_line(face.hunt, &face.text, PHRASE_REPLAY_UNFINISHED, NULL);
        tell(&face);
    }
    buffer_free(&face.text);
}
