/* Reading a typed command. */
#include "world/command.h"

#include <string.h>

#include "base/utf8.h"

_Static_assert((int)COMMAND_NORTH == (int)DIRECTION_NORTH &&
                   (int)COMMAND_EAST == (int)DIRECTION_EAST,
               "a step's command is its direction");

static enum command find_word(const struct loaded_world *loaded, const char *word)
{
    int found = phrase_english_command(word);
    struct buffer translated = {0};
    for (int i = 0; found < 0 && i < PHRASE_COMMAND_COUNT; i++) {
        buffer_truncate(&translated, 0);
        utf8_add_lowered(&translated, loaded->phrases[i]);
        found = strcmp(word, buffer_text(&translated)) == 0 ? i : -1;
    }
    buffer_free(&translated);
    return found < 0 ? COMMAND_UNKNOWN : (enum command)found;
}

enum command command_parse(const struct loaded_world *loaded, const char *line)
{
    struct buffer trimmed = {0};
    struct buffer lowered = {0};
    utf8_add_trimmed(&trimmed, line);
    utf8_add_lowered(&lowered, buffer_text(&trimmed));
    const char *words = buffer_text(&lowered);

    enum command command = *words == '\0' ? COMMAND_BLANK : find_word(loaded, words);
    size_t gap = strncmp(words, "go", 2) == 0 ? strspn(words + 2, " \t") : 0;
    if (command == COMMAND_UNKNOWN && gap > 0) {
        enum command way = find_word(loaded, words + 2 + gap);
        command = way <= COMMAND_EAST ? way : COMMAND_UNKNOWN;
    }
    buffer_free(&trimmed);
    buffer_free(&lowered);
    return command;
}
