/* The text front end. A terminal adds colour, an energy bar and the explored map to the words. */
#include "ui/text/text_ui.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/number.h"
#include "base/spelling.h"
#include "base/utf8.h"
#include "play/commands.h"
#include "play/history/resume.h"
#include "play/scene/say.h"
#include "play/scene/surroundings.h"
#include "play/shell.h"
#include "ui/terminal.h"
#include "ui/text/prompt.h"
#include "ui/text_map.h"
#include "ui/wrap.h"

enum { BAR_LENGTH = 20, NARROWEST_WRAP = 20, REVIEW_ROWS = 12 };

struct text_ui {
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
static void print_with_map(const struct text_ui *ui)
{
    const struct playthrough *play = ui->scene.play;
    const char *head = arena_copy(play->arena, buffer_text(&ui->text), ui->map_at);
    const char *words = buffer_text(&ui->text) + ui->map_at;
    struct picture picture = picture_of_reply(play, ui->scene.reply);
    const char *map = text_map_explored(picture, &ui->terminal, INT_MAX);
    int rows = ui->terminal.rows - 1;
    if (ui->terminal.present && wrap_count_lines(squeeze(play->arena, head), WRAP_NEVER) +
                                        wrap_count_lines(map, WRAP_NEVER) +
                                        wrap_count_lines(words, WRAP_NEVER) >
                                    rows) {
        bool opening = ui->scene.detail == DETAIL_OPENING;
        words = squeeze(play->arena, opening ? buffer_text(&ui->text) : words);
        head = opening ? "" : head;
        map = text_map_explored(picture, &ui->terminal,
                                number_max(rows - wrap_count_lines(words, WRAP_NEVER), 1));
    }
    printf("%s%s%s", head, map, words);
}

static void flush(struct text_ui *ui)
{
    if (ui->wants_map) {
        print_with_map(ui);
    } else {
        fputs(buffer_text(&ui->text), stdout);
    }
    ui->wants_map = false;
    buffer_truncate(&ui->text, 0);
}

/* Adds prose, wrapped to a terminal's width, in a land's colour or else in a tone. */
static void add_prose(struct text_ui *ui, const char *words, const struct land *land,
                      enum tone tone)
{
    const struct playthrough *play = ui->scene.play;
    int columns = ui->terminal.columns >= NARROWEST_WRAP ? ui->terminal.columns - 1 : WRAP_NEVER;
    while (*words != '\0') {
        const char *start = words;
        const char *line = arena_copy(play->arena, start, wrap_next_line(&words, columns));
        if (land != NULL) {
            struct color color = appearance_of(play->loaded, land)->color;
            terminal_add_colored(&ui->terminal, &ui->text, color, line);
        } else {
            terminal_add_toned(&ui->terminal, &ui->text, tone, line);
        }
        buffer_add_char(&ui->text, '\n');
    }
}

static void add_part(struct text_ui *ui, enum part part)
{
    add_prose(ui, scene_words(&ui->scene, part), NULL, scene_tone(&ui->scene, part));
}

/* Whether the front end may draw what only a sighted person on a terminal wants. */
static bool may_draw(const struct text_ui *ui)
{
    return ui->terminal.present && ui->settings->map != WHEN_NEVER;
}

static bool draws_map(const struct text_ui *ui)
{
    return may_draw(ui) || ui->settings->map == WHEN_ALWAYS;
}

static void add_banner(struct text_ui *ui)
{
    const char *words = scene_words(&ui->scene, PART_BANNER);
    words = arena_format(ui->scene.play->arena, "======== %.*s ========", (int)strlen(words) - 1,
                         words);
    add_prose(ui, words, NULL, TONE_BOLD);
    struct gauge gauge = scene_gauge(&ui->scene, BAR_LENGTH);
    if (may_draw(ui) && gauge.length > 0) {
        bool beside = utf8_text_width(words) + 1 + gauge.length < ui->terminal.columns;
        buffer_truncate(&ui->text, ui->text.length - beside);
        buffer_add(&ui->text, beside ? " " : "         ");
        terminal_add_bar(&ui->terminal, &ui->text, gauge.tone, gauge.filled, gauge.length);
        buffer_add_char(&ui->text, '\n');
    }
    add_part(ui, PART_HOLDING);
}

/* A turn's map comes before its words. */
static void add_turn_map(struct text_ui *ui)
{
    if (!playthrough_is_over(ui->scene.play) && draws_map(ui)) {
        ui->wants_map = true;
        ui->map_at = ui->text.length;
        buffer_add_char(&ui->text, '\n');
    }
}

/* Each neighbour's line is in the colour of its land. A map with no fog makes them needless. */
static void add_surroundings(struct text_ui *ui)
{
    const struct playthrough *play = ui->scene.play;
    if (!play->loaded->world.fogless || !may_draw(ui)) {
        buffer_add_char(&ui->text, '\n');
        add_prose(ui, say(play, "see_heading", NULL), NULL, TONE_PLAIN);
        for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
            struct step step = narrate_step(play, way);
            add_prose(ui, step.sight, step.land, TONE_PLAIN);
        }
    }
    add_part(ui, PART_WARNINGS);
    buffer_add(&ui->text, *scene_words(&ui->scene, PART_TARGETS) != '\0' ? "\n" : "");
    add_part(ui, PART_TARGETS);
}

/* "[n]orth" where the word begins with its key, and otherwise as in "[w] ouest"; then a step's
 * cost. A choice that would run past a terminal's edge starts a new line. */
static void add_choice(struct text_ui *ui, enum command command, int *column)
{
    const struct playthrough *play = ui->scene.play;
    const char *key = command_shortest_word(play->loaded->phrases, command);
    const char *word = say_command(play, command);
    bool begins = word[0] == key[0] && key[1] == '\0';
    struct step step = {.cost = "", .note = ""};
    if (command_is_move(command)) {
        step = narrate_step(play, (enum direction)command);
    }
    const char *cost =
        utf8_trimmed(play->arena, arena_format(play->arena, "%s%s", step.cost, step.note));
    const char *name = arena_format(play->arena, "[%s]%s%s%s", key, begins ? "" : " ",
                                    word + begins, *cost != '\0' ? " " : "");

    int width = utf8_text_width(name) + utf8_text_width(cost);
    bool fits = !ui->terminal.present || *column + width < ui->terminal.columns;
    buffer_format(&ui->text, "%s%s", *column > 0 && fits ? "  " : "\n", name);
    *column = (fits ? *column : 0) + width + 2;
    terminal_add_toned(&ui->terminal, &ui->text,
                       step.tone == TONE_BAD || step.tone == TONE_WARY ? step.tone : TONE_PLAIN,
                       cost);
}

static void add_choices(struct text_ui *ui)
{
    int column = 0;
    for (enum command move = 0; command_is_move(move); move++) {
        if (scene_suits(&ui->scene, move)) {
            add_choice(ui, move, &column);
        }
    }
    if (ui->scene.play->loaded->world.logic) {
        buffer_format(&ui->text, "\n%s", say(ui->scene.play, "choices_logic", NULL));
        column = 2 + utf8_text_width(say(ui->scene.play, "choices_logic", NULL));
    }
    add_choice(ui, COMMAND_QUIT, &column);
    add_choice(ui, COMMAND_HELP, &column);
    buffer_add_char(&ui->text, '\n');
}

static void add_opening(struct text_ui *ui)
{
    add_part(ui, PART_TITLE);
    add_part(ui, PART_LEVEL);
    add_part(ui, PART_NEWS);
    add_part(ui, PART_CLUES);
    buffer_format(&ui->text, "%s\n", session_say_unfinished(ui->session));
    add_turn_map(ui);
}

static void add_answer(struct text_ui *ui)
{
    buffer_add_char(&ui->text, '\n');
    if (ui->scene.detail > DETAIL_ANSWER ||
        (ui->scene.reply.has_place && !ui->scene.reply.refused)) {
        add_turn_map(ui);
    }
    add_part(ui, PART_NEWS);
    add_part(ui, PART_SIGHTS);
    if (!draws_map(ui)) {
        add_part(ui, PART_STIRS);
    }
    add_part(ui, PART_COMMANDS);
    if (ui->scene.reply.command == COMMAND_HELP && ui->session->for_person &&
        say_goes_with(ui->scene.play, "commands_menu", "commands")) {
        add_prose(ui, say(ui->scene.play, "commands_menu", NULL), NULL, TONE_PLAIN);
    }
    if (ui->scene.reply.command == COMMAND_MAP) {
        buffer_add(&ui->text, text_map_explored(picture_of_play(ui->scene.play), &ui->terminal, 0));
    }
}

static void add_scene(struct text_ui *ui)
{
    if (ui->scene.detail == DETAIL_OPENING) {
        add_opening(ui);
    } else if (ui->scene.reply.command != COMMAND_BLANK) {
        add_answer(ui);
    }
    if (ui->scene.detail > DETAIL_ANSWER) {
        add_banner(ui);
    }
    if (ui->scene.detail > DETAIL_ANSWER && !playthrough_is_over(ui->scene.play)) {
        add_surroundings(ui);
    }
}

static void add_review(struct text_ui *ui)
{
    const struct playthrough *play = ui->scene.play;
    struct route route = route_of_view(play->view);
    buffer_add_char(&ui->text, '\n');
    if (ui->settings->map != WHEN_NEVER) {
        buffer_format(&ui->text, "%s\n\n%s\n", say(play, "whole_map", NULL),
                      text_map_route(play, &ui->terminal, route, ui->terminal.rows - REVIEW_ROWS));
    }
    flush(ui); /* The review may take a moment. */
    if (route.length > 0) {
        add_part(ui, PART_ROUTES);
        buffer_add_char(&ui->text, '\n');
        if (may_draw(ui) && view_status(play->view) != GAME_QUIT) {
            add_part(ui, PART_ENDING); /* The map may have pushed it out of sight. */
        }
        add_part(ui, PART_REVIEW);
        buffer_add_char(&ui->text, '\n');
    }
    free(route.steps);
}

static void add_ending(struct text_ui *ui)
{
    buffer_add_char(&ui->text, '\n');
    add_part(ui, PART_ENDING);
    if (playthrough_is_over(ui->scene.play)) {
        add_review(ui);
    }
    buffer_add(&ui->text, session_say_commands(ui->session)); /* A command is never wrapped. */
    add_part(ui, PART_OUTRO);
}

/* Returns the next line. The end of input is as good as quitting. */
static const char *ask(struct text_ui *ui)
{
    flush(ui);
    bool read = prompt_ask(ui->prompt, &ui->line);
    ui->terminal = terminal_detect(STDOUT_FILENO, ui->settings->color); /* it may be resized */
    return read ? buffer_text(&ui->line) : command_forms[COMMAND_QUIT].name;
}

/* A person who has lost a puzzle may try again. Returns that command, or else COMMAND_QUIT. */
static enum command ask_to_retry(struct text_ui *ui)
{
    const struct playthrough *play = ui->scene.play;
    if (!ui->session->for_person || !playthrough_can_retry(play)) {
        return COMMAND_QUIT;
    }
    enum command answer = COMMAND_UNKNOWN;
    buffer_add_char(&ui->text, '\n');
    add_part(ui, PART_ENDING);
    while (answer != COMMAND_UNDO && answer != COMMAND_AGAIN && answer != COMMAND_QUIT) {
        add_prose(ui, say(play, "ask_retry", NULL), NULL, TONE_BOLD);
        answer = command_parse(play->arena, play->loaded->phrases, ask(ui)).command;
    }
    return answer;
}

/* Only a person has a menu to go to, and a world's own words come first. */
static bool asks_for_menu(const struct session *session, const char *line)
{
    const struct playthrough *play = session->play;
    const char *word = utf8_trimmed(play->arena, line);
    return session->for_person && command_find(play->loaded->phrases, word) == COMMAND_UNKNOWN &&
           spelling_is(word, command_forms[COMMAND_MENU].name);
}

static void play_game(struct text_ui *ui)
{
    struct session *session = ui->session;
    ui->scene = scene_opening(session->play);
    while (ui->scene.reply.command != COMMAND_QUIT) {
        diagnostics_flush(session->diagnostics,
                          terminal_wants_color(STDERR_FILENO, ui->settings->color));
        add_scene(ui);
        if (!playthrough_is_over(session->play)) {
            add_choices(ui);
            const char *line = ask(ui);
            if (asks_for_menu(session, line)) {
                session->leaving = LEAVING_FOR_MENU;
                return;
            }
            ui->scene = commands_line(session, line);
            continue;
        }
        enum command retry = ask_to_retry(ui);
        if (retry == COMMAND_QUIT) {
            break;
        }
        ui->scene = commands_do(session, retry);
    }
    add_ending(ui);
}

/* Only a person is asked: a script's lines were written for one game. */
static bool wants_next_level(struct text_ui *ui)
{
    const struct playthrough *play = ui->scene.play;
    enum command answer = COMMAND_UNKNOWN;
    while (ui->session->for_person && playthrough_leads_on(play) &&
           session_missing_pack(ui->session) == NULL && answer != COMMAND_QUIT &&
           answer != COMMAND_BLANK) {
        buffer_add_char(&ui->text, '\n');
        add_prose(ui, say(play, "ask_next_level", NULL), NULL, TONE_BOLD);
        answer = command_parse(play->arena, play->loaded->phrases, ask(ui)).command;
    }
    return answer == COMMAND_BLANK;
}

static void play_games(struct text_ui *ui)
{
    ui->prompt = prompt_create();
    play_game(ui);
    while (wants_next_level(ui) && resume_next_level(ui->session)) {
        buffer_add_char(&ui->text, '\n');
        play_game(ui);
    }
    flush(ui);
    prompt_destroy(ui->prompt, true);
}

static void replay_playthrough(struct text_ui *ui)
{
    struct session *session = ui->session;
    const char *letters = buffer_text(&session->opened.log.letters);
    ui->scene = scene_opening(session->play);
    add_scene(ui);
    for (; *letters != '\0' && !ferror(stdout); letters++) {
        flush(ui);
        ui->scene = commands_replay(session);
        bool restarted = ui->scene.detail == DETAIL_OPENING;
        struct reply reply = ui->scene.reply;
        printf("\n> %s%s%s\n",
               say_command(session->play, restarted ? COMMAND_AGAIN : reply.command),
               reply.has_place ? " " : "",
               reply.has_place ? say_position(session->play, reply.place) : "");
        add_scene(ui);
    }
    if (playthrough_is_over(session->play)) {
        add_ending(ui);
    } else {
        buffer_add_char(&ui->text, '\n');
        add_prose(ui, say(session->play, "replay_unfinished", NULL), NULL, TONE_PLAIN);
    }
    flush(ui);
}

void text_ui_show(struct session *session, const struct settings *settings, bool replay)
{
    struct text_ui ui = {session, settings, terminal_detect(STDOUT_FILENO, settings->color),
                         .prompt = NULL};
    (replay ? replay_playthrough : play_games)(&ui);
    buffer_free(&ui.line);
    buffer_free(&ui.text);
}
