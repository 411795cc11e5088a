/* Writing a command for the user to copy. */
#include "base/shell.h"

#include <string.h>

#include "base/utf8.h"

void shell_add_word(struct buffer *command, const char *word)
{
    static const char harmless[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:";
    if (*word != '\0' && word[strspn(word, harmless)] == '\0') {
        buffer_add(command, word);
        return;
    }
    /* Only between $' and ' can a control character be written without printing one. */
    bool printable = utf8_is_printable(word);
    buffer_add(command, printable ? "'" : "$'");
    while (*word != '\0') {
        const char *at = word;
        int32_t character = utf8_next(&word);
        if (character == '\'' && printable) {
            buffer_add(command, "'\\''");
        } else {
            buffer_add(command, !printable && (character == '\'' || character == '\\') ? "\\" : "");
            utf8_add_escaped(command, at, (size_t)(word - at));
        }
    }
    buffer_add_char(command, '\'');
}
