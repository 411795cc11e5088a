/* Breaking text into lines by display width. */
#include "ui/wrap.h"

#include <ctype.h>
#include <string.h>

#include "base/utf8.h"

/* Chinese and Japanese may break between any two characters, but not before their punctuation. */
static bool may_break_between(int32_t before, int32_t after)
{
    bool punctuation = (after >= 0x3001 && after <= 0x3002) || (after >= 0xff01 && after <= 0xff1f);
    if (before == ' ') {
        return false;
    }
    return after == ' ' || (utf8_width(before) == 2 && utf8_width(after) > 0 && !punctuation);
}

size_t wrap_next_line(const char **text, int columns)
{
    const char *start = *text;
    const char *last_break = start;
    const char *at = start;
    int32_t previous = ' ';
    for (int width = 0; *at != '\0' && *at != '\n';) {
        const char *next = at;
        int32_t character = utf8_next(&next);
        /* A label stays with the figure in brackets after it, as in "A (4)". */
        bool is_tied = strncmp(at, " (", 2) == 0 && isdigit((unsigned char)at[2]);
        if (may_break_between(previous, character) && !is_tied) {
            last_break = at;
        }
        width += utf8_width(character);
        if (width > columns && at > start) {
            at = last_break > start ? last_break : at;
            *text = at + strspn(at, " ");
            *text += **text == '\n';
            return (size_t)(at - start);
        }
        previous = character;
        at = next;
    }
    *text = at + (*at == '\n');
    return (size_t)(at - start);
}

int wrap_count_lines(const char *text, int columns)
{
    int count = 0;
    for (; *text != '\0'; count++) {
        wrap_next_line(&text, columns);
    }
    return count;
}
