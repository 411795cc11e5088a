/* The table of commands, and reading a typed one. */
#include "words/command.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/utf8.h"
#include "words/phrases.h"

const struct command_form command_forms[COMMAND_COUNT] = {
    [COMMAND_NORTH] = {"north", "n", "north", 'n', .typed = true},
    [COMMAND_SOUTH] = {"south", "s", "south", 's', .typed = true},
    [COMMAND_WEST] = {"west", "w", "west", 'w', .typed = true},
    [COMMAND_EAST] = {"east", "e", "east", 'e', .typed = true},
    [COMMAND_WAIT] = {"wait", "z", "wait", 'z', .typed = true},
    [COMMAND_LOOK] = {"look", "l", "look", .typed = true, .takes_topic = true},
    [COMMAND_MAP] = {"map", "m", "map", .typed = true},
    [COMMAND_HINT] = {"hint", "h", "hint", 'h', .typed = true},
    [COMMAND_UNDO] = {"undo", "u", "undo", 'u', .typed = true},
    [COMMAND_REDO] = {"redo", NULL, "redo", 'y', .typed = true},
    [COMMAND_HELP] = {"help", "?", "help", '?', .typed = true},
    [COMMAND_QUIT] = {"quit", "q", "quit", 'q', .typed = true},
    [COMMAND_AGAIN] = {"again", "r", "restart", 'r', .typed = true},
    [COMMAND_NEW] = {"new", NULL, "key_new", .key = 'm'},
    [COMMAND_NEXT] = {"next", NULL, "key_next", .key = '\n'},
    [COMMAND_MENU] = {"menu", NULL, "key_menu", .key = '\t'},
    [COMMAND_GO] = {"go", NULL, "go", 'g', .takes_topic = true},
    [COMMAND_ASK] = {"ask", NULL, "ask", 'a', .takes_topic = true},
    [COMMAND_FLAG] = {"flag", "f", "flag", 'f', .takes_topic = true},
    [COMMAND_SAFE] = {"safe", NULL, "safe", 'o', .takes_topic = true},
};

bool command_is_step(enum command command)
{
    return (int)command < DIRECTION_COUNT;
}

bool command_is_move(enum command command)
{
    return command <= COMMAND_WAIT;
}

bool command_is_note(enum command command)
{
    return command == COMMAND_FLAG || command == COMMAND_SAFE;
}

bool command_read_place(const char *text, struct position *place)
{
    char x[5];
    char y[5];
    char more = '\0';
    if (sscanf(text, " %4[0-9]%*[, ]%4[0-9] %c", x, y, &more) != 2) {
        return false;
    }
    *place = (struct position){(int)strtol(x, NULL, 10), (int)strtol(y, NULL, 10)};
    return true;
}

bool command_has_word(const char *phrase)
{
    for (enum command command = 0; command < COMMAND_COUNT; command++) {
        if (strcmp(command_forms[command].word, phrase) == 0) {
            return command_forms[command].typed;
        }
    }
    return false;
}

/* The ways in which a word can name a command, the best first. */
enum match { MATCH_OWN_WORD, MATCH_ENGLISH, MATCH_WITHOUT_ACCENTS, MATCH_NONE };

static enum match match_of(const char *const *phrases, const char *word,
                           const struct command_form *form)
{
    int row = phrase_find(form->word);
    bool own = phrases != NULL && phrases[row] != phrase_forms[row].english;
    if (own && utf8_is_alike(word, phrases[row], true)) {
        return MATCH_OWN_WORD;
    }
    if (strcasecmp(word, form->name) == 0 || strcasecmp(word, form->word) == 0 ||
        (form->letter != NULL && strcasecmp(word, form->letter) == 0)) {
        return MATCH_ENGLISH;
    }
    return phrases != NULL && utf8_is_alike(word, phrases[row], false) ? MATCH_WITHOUT_ACCENTS
                                                                       : MATCH_NONE;
}

/* Looks among the commands that take a topic, or else among those that are typed alone. */
static enum command find(const char *const *phrases, const char *word, bool with_topic)
{
    enum command found = COMMAND_UNKNOWN;
    enum match best = MATCH_NONE;
    for (enum command command = 0; command < COMMAND_COUNT; command++) {
        const struct command_form *form = &command_forms[command];
        bool wanted = with_topic ? form->takes_topic : form->typed;
        enum match match = wanted ? match_of(phrases, word, form) : MATCH_NONE;
        if (match < best) {
            found = command;
            best = match;
        }
    }
    return found;
}

enum command command_find(const char *const *phrases, const char *word)
{
    return find(phrases, word, false);
}

const char *command_shortest_word(const char *const *phrases, enum command command)
{
    const struct command_form *form = &command_forms[command];
    return command_find(phrases, form->letter) == command ? form->letter
                                                          : phrases[phrase_find(form->word)];
}

struct typed command_parse(struct arena *arena, const char *const *phrases, const char *line)
{
    line = utf8_trimmed(arena, line);
    struct typed typed = {*line == '\0' ? COMMAND_BLANK : command_find(phrases, line),
                          COMMAND_UNKNOWN, NULL};
    if (typed.command == COMMAND_UNKNOWN) {
        size_t length = strcspn(line, " \t");
        typed.verb = find(phrases, arena_copy(arena, line, length), true);
        typed.topic = utf8_trimmed(arena, &line[length]);
    }
    if (typed.verb == COMMAND_GO) {
        enum command way = command_find(phrases, typed.topic);
        typed.command = command_is_step(way) ? way : COMMAND_UNKNOWN;
    }
    return typed;
}
