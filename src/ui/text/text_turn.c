/* Laying a turn out in lines. A terminal adds colour, an energy bar and the map to the words. */
#include "ui/text/text_turn.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/number.h"
#include "base/utf8.h"
#include "play/scene/say.h"
#include "play/scene/telling/surroundings.h"
#include "play/shell.h"
#include "ui/text_map.h"
#include "ui/wrap.h"

enum { BAR_LENGTH = 20, NARROWEST_WRAP = 20, REVIEW_ROWS = 12 };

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

static int count_lines(const char *head, const char *map, const char *words)
{
    return wrap_count_lines(head, WRAP_NEVER) + wrap_count_lines(map, WRAP_NEVER) +
           wrap_count_lines(words, WRAP_NEVER);
}

/* The map, the words and the prompt must be on a terminal together. So the blank lines give way
 * first, and then the map's furthest rows. An intro that would scroll off goes under the map. */
static void print_with_map(const struct text_turn *turn)
{
    const struct playthrough *play = turn->scene.play;
    const char *head = arena_copy(play->arena, buffer_text(&turn->text), turn->map_at);
    const char *words = buffer_text(&turn->text) + turn->map_at;
    struct picture picture = picture_of_reply(play, turn->scene.reply);
    const char *map = text_map_explored(picture, &turn->terminal, INT_MAX);
    bool opening = turn->scene.detail == DETAIL_OPENING;
    int rows = turn->terminal.present ? turn->terminal.rows - 1 : INT_MAX;
    /* Only at an opening must what comes before the map stay in sight. */
    if (count_lines(opening ? head : "", map, words) > rows) {
        head = opening ? squeeze(play->arena, head) : head;
        words = squeeze(play->arena, words);
    }
    if (count_lines(opening ? head : "", map, words) > rows) {
        words = arena_format(play->arena, "%s%s", opening ? head : "", words);
        head = opening ? "" : head;
        map = text_map_explored(picture, &turn->terminal, rows - count_lines("", "", words));
    }
    printf("%s%s%s", head, map, words);
}

void text_turn_print(struct text_turn *turn)
{
    if (turn->wants_map) {
        print_with_map(turn);
    } else {
        fputs(buffer_text(&turn->text), stdout);
    }
    turn->wants_map = false;
    buffer_truncate(&turn->text, 0);
}

/* Adds prose, wrapped to a terminal's width, in a land's colour or else in a tone. */
static void add_prose(struct text_turn *turn, const char *words, const struct land *land,
                      enum tone tone)
{
    const struct playthrough *play = turn->scene.play;
    int columns =
        turn->terminal.columns >= NARROWEST_WRAP ? turn->terminal.columns - 1 : WRAP_NEVER;
    while (*words != '\0') {
        const char *start = words;
        const char *line = arena_copy(play->arena, start, wrap_next_line(&words, columns));
        if (land != NULL) {
            struct color color = appearance_of(play->loaded, land)->color;
            terminal_add_colored(&turn->terminal, &turn->text, color, line);
        } else {
            terminal_add_toned(&turn->terminal, &turn->text, tone, line);
        }
        buffer_add_char(&turn->text, '\n');
    }
}

static void add_part(struct text_turn *turn, enum part part)
{
    add_prose(turn, scene_words(&turn->scene, part), NULL, scene_tone(&turn->scene, part));
}

/* Whether the front end may draw what only a sighted person on a terminal wants. */
static bool may_draw(const struct text_turn *turn)
{
    return turn->terminal.present && turn->settings->map != WHEN_NEVER;
}

static bool draws_map(const struct text_turn *turn)
{
    return may_draw(turn) || turn->settings->map == WHEN_ALWAYS;
}

static void add_banner(struct text_turn *turn)
{
    const char *words = scene_words(&turn->scene, PART_BANNER);
    words = arena_format(turn->scene.play->arena, "======== %.*s ========", (int)strlen(words) - 1,
                         words);
    add_prose(turn, words, NULL, TONE_BOLD);
    struct gauge gauge = scene_gauge(&turn->scene, BAR_LENGTH);
    if (may_draw(turn) && gauge.length > 0) {
        bool beside = utf8_text_width(words) + 1 + gauge.length < turn->terminal.columns;
        buffer_truncate(&turn->text, turn->text.length - beside);
        buffer_add(&turn->text, beside ? " " : "         ");
        terminal_add_bar(&turn->terminal, &turn->text, gauge.tone, gauge.filled, gauge.length);
        buffer_add_char(&turn->text, '\n');
    }
    add_part(turn, PART_HOLDING);
}

/* A turn's map comes before its words. */
static void add_turn_map(struct text_turn *turn)
{
    if (!playthrough_is_over(turn->scene.play) && draws_map(turn)) {
        turn->wants_map = true;
        turn->map_at = turn->text.length;
        buffer_add_char(&turn->text, '\n');
    }
}

/* Each neighbour's line is in the colour of its land. A map with no fog makes them needless. */
static void add_surroundings(struct text_turn *turn)
{
    const struct playthrough *play = turn->scene.play;
    if (!play->loaded->world.fogless || !may_draw(turn)) {
        buffer_add_char(&turn->text, '\n');
        text_turn_add_phrase(turn, "see_heading", TONE_PLAIN);
        for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
            struct step step = narrate_step(play, way);
            add_prose(turn, step.sight, step.land, TONE_PLAIN);
        }
    }
    add_part(turn, PART_WARNINGS);
    buffer_add(&turn->text, *scene_words(&turn->scene, PART_TARGETS) != '\0' ? "\n" : "");
    add_part(turn, PART_TARGETS);
}

/* "[n]orth" where the word begins with its key, and otherwise as in "[w] ouest"; then a step's
 * cost. A choice that would run past a terminal's edge starts a new line. */
static void add_choice(struct text_turn *turn, enum command command, int *column)
{
    const struct playthrough *play = turn->scene.play;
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
    bool fits = !turn->terminal.present || *column + width < turn->terminal.columns;
    buffer_format(&turn->text, "%s%s", *column > 0 && fits ? "  " : "\n", name);
    *column = (fits ? *column : 0) + width + 2;
    terminal_add_toned(&turn->terminal, &turn->text,
                       step.tone == TONE_BAD || step.tone == TONE_WARY ? step.tone : TONE_PLAIN,
                       cost);
}

void text_turn_add_choices(struct text_turn *turn)
{
    int column = 0;
    for (enum command move = 0; command_is_move(move); move++) {
        if (scene_suits(&turn->scene, move)) {
            add_choice(turn, move, &column);
        }
    }
    if (turn->scene.play->loaded->world.logic) {
        buffer_format(&turn->text, "\n%s", say(turn->scene.play, "choices_logic", NULL));
        column = 2 + utf8_text_width(say(turn->scene.play, "choices_logic", NULL));
    }
    add_choice(turn, COMMAND_QUIT, &column);
    add_choice(turn, COMMAND_HELP, &column);
    buffer_add_char(&turn->text, '\n');
}

static void add_opening(struct text_turn *turn)
{
    add_part(turn, PART_TITLE);
    add_part(turn, PART_LEVEL);
    add_part(turn, PART_NEWS);
    add_part(turn, PART_CLUES);
    buffer_format(&turn->text, "%s\n", session_say_unfinished(turn->session));
    add_turn_map(turn);
}

static void add_answer(struct text_turn *turn)
{
    buffer_add_char(&turn->text, '\n');
    if (turn->scene.detail > DETAIL_ANSWER ||
        (turn->scene.reply.has_place && !turn->scene.reply.refused)) {
        add_turn_map(turn);
    }
    add_part(turn, PART_NEWS);
    add_part(turn, PART_SIGHTS);
    if (!draws_map(turn)) {
        add_part(turn, PART_STIRS);
    }
    add_part(turn, PART_COMMANDS);
    if (turn->scene.reply.command == COMMAND_HELP && turn->session->for_person &&
        say_goes_with(turn->scene.play, "commands_menu", "commands")) {
        text_turn_add_phrase(turn, "commands_menu", TONE_PLAIN);
    }
    if (turn->scene.reply.command == COMMAND_MAP) {
        buffer_add(&turn->text,
                   text_map_explored(picture_of_play(turn->scene.play), &turn->terminal, INT_MAX));
    }
}

void text_turn_add_scene(struct text_turn *turn)
{
    /* A world's warnings come after the turn on a terminal, or it would push them out of sight. */
    struct diagnostics *diagnostics = turn->session->diagnostics;
    struct buffer warnings = {0};
    if (turn->terminal.present && isatty(STDERR_FILENO)) {
        diagnostics_take(diagnostics, &warnings, false);
    }
    diagnostics_flush(diagnostics, terminal_wants_color(STDERR_FILENO, turn->settings->color));
    if (turn->scene.detail == DETAIL_OPENING) {
        add_opening(turn);
    } else if (turn->scene.reply.command != COMMAND_BLANK) {
        add_answer(turn);
    }
    if (turn->scene.detail > DETAIL_ANSWER) {
        add_banner(turn);
    }
    if (turn->scene.detail > DETAIL_ANSWER && !playthrough_is_over(turn->scene.play)) {
        add_surroundings(turn);
    }
    buffer_add(&turn->text, warnings.length > 0 ? "\n" : "");
    add_prose(turn, arena_keep(turn->scene.play->arena, &warnings), NULL, TONE_WARY);
}

static void add_review(struct text_turn *turn)
{
    const struct playthrough *play = turn->scene.play;
    struct route route = route_of_view(play->view);
    buffer_add_char(&turn->text, '\n');
    if (turn->settings->map != WHEN_NEVER) {
        buffer_format(
            &turn->text, "%s\n\n%s\n", say(play, "whole_map", NULL),
            text_map_route(play, &turn->terminal, route, turn->terminal.rows - REVIEW_ROWS));
    }
    text_turn_print(turn); /* The review may take a moment. */
    if (route.length > 0) {
        add_part(turn, PART_ROUTES);
        buffer_add_char(&turn->text, '\n');
        if (may_draw(turn) && view_status(play->view) != GAME_QUIT) {
            add_part(turn, PART_ENDING); /* The map may have pushed it out of sight. */
        }
        add_part(turn, PART_REVIEW);
        buffer_add_char(&turn->text, '\n');
    }
    free(route.steps);
}

void text_turn_add_ending(struct text_turn *turn)
{
    text_turn_add_outcome(turn);
    if (playthrough_is_over(turn->scene.play)) {
        add_review(turn);
    }
    buffer_add(&turn->text, session_say_commands(turn->session)); /* A command is never wrapped. */
    add_part(turn, PART_OUTRO);
}

void text_turn_add_outcome(struct text_turn *turn)
{
    buffer_add_char(&turn->text, '\n');
    add_part(turn, PART_ENDING);
}

void text_turn_add_phrase(struct text_turn *turn, const char *phrase, enum tone tone)
{
    add_prose(turn, say(turn->scene.play, phrase, NULL), NULL, tone);
}
