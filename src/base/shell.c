/* Writing a command for the user to copy. */
#include "base/path.h"

#include <string.h>

#include "base/utf8.h"

const char *shell_word(struct arena *arena, const char *word)
{
    static const char harmless[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:";
    if (*word != '\0' && word[strspn(word, harmless)] == '\0') {
        return word;
    }
    /* Only between $' and ' can a control character be written without printing one. */
    bool printable = utf8_is_printable(word);
    struct buffer quoted = {0};
    for (; *word != '\0'; word++) {
        bool special = *word == '\'' || (*word == '\\' && !printable);
        buffer_format(&quoted, !special ? "%c" : printable ? "'\\%c'" : "\\%c", *word);
    }
    return arena_format(arena, printable ? "'%s'" : "$'%s'",
                        utf8_escaped(arena, arena_keep(arena, &quoted)));
}
