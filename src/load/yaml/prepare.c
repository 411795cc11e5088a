/* Ridding a text of what libyaml would refuse or misread. */
#include "load/yaml/prepare.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

/* libyaml fails on a line that holds only a tab. */
static void blank_empty_lines(struct source *source)
{
    size_t kept = 0;
    for (const char *line = source->text; *line != '\0';) {
        const char *end = line + strcspn(line, "\n");
        const char *at = line;
        bool blank = true;
        while (blank && at < end) {
            blank = utf8_is_space(utf8_next(&at));
        }
        const char *from = blank ? end : line;
        line = end + (*end == '\n');
        memmove(source->text + kept, from, (size_t)(line - from));
        kept += (size_t)(line - from);
    }
    source->text[kept] = '\0';
    source->length = kept;
}

static void check_line(struct diagnostics *diagnostics, struct location line)
{
    const char *text = location_text(line);
    size_t indent = strspn(text, " \t");
    if (strncmp(text, "```", 3) == 0) {
        report_error(diagnostics, line, "a Markdown code fence is not YAML");
        report_help(diagnostics, "remove this line");
    } else if (strncmp(text, "%TAG", 4) == 0) {
        report_error(diagnostics, line, "%%TAG directives are not used here");
        report_help(diagnostics, "remove this line");
    } else if (utf8_begins_with_odd_space(text + indent)) {
        report_error(diagnostics, location_after(line, indent),
                     "this line is indented with no-break spaces");
        report_help(diagnostics, "they come from copying a web page; type ordinary spaces instead");
    }
}

bool yaml_prepare(struct diagnostics *diagnostics, struct source *source)
{
    size_t errors = diagnostics->errors;
    blank_empty_lines(source);
    for (struct location line = location_of_start(source); line.offset < source->length;
         line.line++) {
        check_line(diagnostics, line);
        line.offset += strcspn(location_text(line), "\n") + 1;
    }
    return diagnostics->errors == errors;
}

/* The value of \uXXXX at the start of a text, or 0. */
static long read_escape(const char *text)
{
    char digits[5] = {0};
    if (text[0] != '\\' || text[1] != 'u' || strspn(text + 2, "0123456789abcdefABCDEF") < 4) {
        return 0;
    }
    return strtol(memcpy(digits, text + 2, 4), NULL, 16);
}

bool yaml_prepare_surrogates(struct source *source)
{
    enum { HIGH = 0xd800, LOW = 0xdc00, SPAN = 0x400, ESCAPE = 6 };
    struct buffer text = {0};
    for (const char *at = source->text; *at != '\0';) {
        long high = read_escape(at) - HIGH;
        long low = high >= 0 && high < SPAN ? read_escape(at + ESCAPE) - LOW : -1;
        size_t length = at[0] == '\\' && at[1] != '\0' ? 2 : 1;
        if (low >= 0 && low < SPAN) {
            utf8_add(&text, (int32_t)(0x10000 + high * SPAN + low));
            length = ESCAPE + ESCAPE;
        } else {
            buffer_add_bytes(&text, at, length);
        }
        at += length;
    }
    bool changed = text.length < source->length;
    source->length = text.length;
    memcpy(source->text, buffer_text(&text), text.length + 1);
    buffer_free(&text);
    return changed;
}
