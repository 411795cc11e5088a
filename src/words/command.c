/* The table of commands, and reading a typed one. */
#include "words/command.h"

#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"

const struct command_form command_forms[COMMAND_COUNT] = {
    [COMMAND_NORTH] = {"north", "n", "north", true, 'n'},
    [COMMAND_SOUTH] = {"south", "s", "south", true, 's'},
    [COMMAND_WEST] = {"west", "w", "west", true, 'w'},
    [COMMAND_EAST] = {"east", "e", "east", true, 'e'},
    [COMMAND_WAIT] = {"wait", "z", "wait", false, 'z'},
    [COMMAND_LOOK] = {"look", NULL, "look", true, 0},
    [COMMAND_MAP] = {"map", NULL, "map", true, 0},
    [COMMAND_HINT] = {"hint", NULL, "hint", true, 'h'},
    [COMMAND_UNDO] = {"undo", NULL, "undo", true, 'u'},
    [COMMAND_HELP] = {"help", "?", "help", true, '?'},
    [COMMAND_QUIT] = {"quit", "q", "quit", true, 'q'},
    [COMMAND_AGAIN] = {"again", NULL, "restart", false, 'r'},
    [COMMAND_NEW] = {"new", NULL, "key_new", false, 'm'},
    [COMMAND_NEXT] = {"next", NULL, "key_next", false, '\n'},
    [COMMAND_MENU] = {"menu", NULL, "key_menu", false, '\t'},
    [COMMAND_GO] = {"go", NULL, "go", false, 'g'},
    [COMMAND_ASK] = {"ask", NULL, "ask", false, 'a'},
};

bool command_is_step(enum command command)
{
    return (int)command < DIRECTION_COUNT;
}

bool command_is_move(enum command command)
{
    return command <= COMMAND_WAIT;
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

enum command command_find(const char *const *phrases, const char *word)
{
    for (enum command command = 0; command < COMMAND_COUNT; command++) {
        const struct command_form *form = &command_forms[command];
        if (form->typed &&
            (strcmp(word, form->name) == 0 ||
             (form->letter != NULL && strcmp(word, form->letter) == 0) ||
             (phrases != NULL && utf8_lowers_to(phrases[phrase_find(form->word)], word)))) {
            return command;
        }
    }
    return COMMAND_UNKNOWN;
}

static bool is_word_for(const char *const *phrases, const char *word, enum command command,
                        bool marks)
{
    const struct command_form *form = &command_forms[command];
    return utf8_is_alike(word, form->name, marks) ||
           utf8_is_alike(word, phrases[phrase_find(form->word)], marks);
}

/* An exact match comes first, then one with the same accents. */
static enum command find_loosely(const char *const *phrases, const char *word)
{
    enum command found = command_find(phrases, word);
    for (int marks = 1; marks >= 0; marks--) {
        for (enum command command = 0; command < COMMAND_COUNT && found == COMMAND_UNKNOWN;
             command++) {
            if (command_forms[command].typed && is_word_for(phrases, word, command, marks)) {
                found = command;
            }
        }
    }
    return found;
}

bool command_is_wait(const char *const *phrases, const char *word)
{
    const struct command_form *form = &command_forms[COMMAND_WAIT];
    bool english = strcmp(word, form->letter) == 0 || strcmp(word, form->name) == 0;
    if (phrases == NULL) {
        return english;
    }
    return (english || is_word_for(phrases, word, COMMAND_WAIT, false)) &&
           find_loosely(phrases, word) == COMMAND_UNKNOWN;
}

static enum command find_initial(char letter)
{
    enum command command = 0;
    while (command < COMMAND_COUNT &&
           !(command_forms[command].typed && command_forms[command].name[0] == letter)) {
        command++;
    }
    return command;
}

/* The command, if there is one, that a word in lower case names and that a topic may follow. */
static enum command find_verb(const char *const *phrases, const char *word)
{
    static const enum command verbs[] = {COMMAND_GO, COMMAND_ASK, COMMAND_LOOK};
    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        if (is_word_for(phrases, word, verbs[i], false) ||
            (word[1] == '\0' && find_initial(word[0]) == verbs[i])) {
            return verbs[i];
        }
    }
    return COMMAND_UNKNOWN;
}

/* These words count only if the world has not given them to another command. */
static bool is_restart(const char *const *phrases, const char *word)
{
    return strcmp(word, "r") == 0 || strcmp(word, "restart") == 0 ||
           is_word_for(phrases, word, COMMAND_AGAIN, false);
}

struct typed command_parse(struct arena *arena, const char *const *phrases, const char *line)
{
    line = utf8_trimmed(arena, line);
    const char *words = utf8_lowered(arena, line);
    struct typed typed = {*line == '\0' ? COMMAND_BLANK : find_loosely(phrases, words),
                          COMMAND_UNKNOWN, NULL};
    if (typed.command == COMMAND_UNKNOWN && words[1] == '\0') {
        typed.command = find_initial(words[0]);
    }
    size_t length = strcspn(line, " \t");
    if (typed.command == COMMAND_UNKNOWN) {
        typed.verb = find_verb(phrases, utf8_lowered(arena, arena_copy(arena, line, length)));
        typed.topic = utf8_trimmed(arena, &line[length]);
    }
    if (typed.command == COMMAND_UNKNOWN && is_restart(phrases, words)) {
        typed.command = COMMAND_AGAIN;
    }
    if (typed.verb == COMMAND_GO) {
        enum command way = find_loosely(phrases, utf8_lowered(arena, typed.topic));
        typed.command = command_is_step(way) ? way : COMMAND_UNKNOWN;
    }
    return typed;
}
