/* The slips that people make in YAML. */
#include "load/yaml/advice.h"

#include <string.h>
#include <yaml.h>

#include "base/memory.h"
#include "base/utf8.h"

enum { LONGEST_LINE = 8192, LINES_TO_LOOK_BACK = 200, LONGEST_EXAMPLE = 200 };

static const char KEY_CHARACTERS[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";

/* The length of the rest of a line, as far as is worth looking. */
static size_t line_length(const char *text)
{
    size_t length = 0;
    while (length < LONGEST_LINE && text[length] != '\0' && text[length] != '\n') {
        length++;
    }
    return length;
}

static struct location skip_blanks(struct location location)
{
    return location_after(location, strspn(location_text(location), " \t"));
}

static void advise_in_brackets(struct diagnostics *diagnostics)
{
    report_help(
        diagnostics,
        "close each bracket, part its entries with commas, and put each text in quotes of its own");
}

/* There the text may end before its line does, and only its writer knows where. */
static bool is_in_brackets(struct location location)
{
    int depth = 0;
    const char *start = location.source->text;
    for (const char *at = location_text(location); at > start && at[-1] != '\n' && depth <= 0;
         at--) {
        depth += (at[-1] == '{' || at[-1] == '[') - (at[-1] == '}' || at[-1] == ']');
    }
    return depth > 0;
}

/* The rest of a line, less its comment, and less single quotes that an apostrophe has broken. */
static const char *meant_text(struct arena *arena, const char *from)
{
    const char *line = arena_copy(arena, from, line_length(from));
    const char *comment = strstr(line, " # ");
    line = utf8_trimmed(arena,
                        comment != NULL ? arena_copy(arena, line, (size_t)(comment - line)) : line);
    size_t length = strlen(line);
    bool quoted = length > 2 && line[0] == '\'' && line[length - 1] == '\'';
    return quoted ? arena_copy(arena, line + 1, length - 2) : line;
}

void yaml_advice_quote(struct diagnostics *diagnostics, struct location location)
{
    struct arena arena = {0};
    struct buffer quoted = {0};
    const char *text = meant_text(&arena, location_text(location));
    char quote = strpbrk(text, "\"\\") != NULL ? '\'' : '"';
    for (const char *at = text; *at != '\0'; at++) {
        buffer_add_bytes(&quoted, *at == quote ? "''" : at, *at == quote ? 2 : 1);
    }
    if (is_in_brackets(location)) {
        advise_in_brackets(diagnostics);
    } else if (strlen(text) > LONGEST_EXAMPLE || !utf8_is_printable(text)) {
        report_help(diagnostics, "if it is text, put it in single quotes, writing '' for each '");
    } else {
        report_help(diagnostics, "if it is text, put it in quotes: %c%s%c", quote,
                    buffer_text(&quoted), quote);
    }
    arena_free(&arena);
    buffer_free(&quoted);
}

/* Where the colon after the key at `location` ends, or 0 bytes on if there is no such key. */
static size_t key_length(struct location location)
{
    const char *text = location_text(location);
    size_t length = strspn(text, KEY_CHARACTERS);
    return length > 0 && text[length] == ':' ? length + 1 : 0;
}

bool yaml_advice_missing_space(struct diagnostics *diagnostics, struct location location)
{
    size_t length = key_length(location);
    const char *value = location_text(location) + length;
    if (length == 0 || strchr(" \t\n", *value) != NULL) {
        return false;
    }
    report_error(diagnostics, location_after(location, length), "%s",
                 utf8_begins_with_odd_space(value) ? "a no-break space follows this colon"
                                                   : "the space after this colon is missing");
    report_help(diagnostics, "put a space after the colon");
    return true;
}

static bool parses_alone(const char *line)
{
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser)) {
        memory_exhausted();
    }
    yaml_parser_set_input_string(&parser, (const unsigned char *)line, line_length(line));
    yaml_event_type_t type = YAML_STREAM_START_EVENT;
    while (type != YAML_STREAM_END_EVENT && type != YAML_NO_EVENT) {
        yaml_event_t event;
        yaml_parser_parse(&parser, &event); /* a failure leaves YAML_NO_EVENT */
        type = event.type;
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    return type == YAML_STREAM_END_EVENT;
}

/* Where a line's value begins, which is after any dash of a list, and after any key. */
static struct location find_value(struct location line)
{
    struct location first = skip_blanks(line);
    if (strncmp(location_text(first), "- ", 2) == 0) {
        first = skip_blanks(location_after(first, 1));
    }
    return skip_blanks(location_after(first, key_length(first)));
}

static bool is_unclosed_quote(const char *value)
{
    return (*value == '"' || *value == '\'') &&
           memchr(value + 1, *value, line_length(value + 1)) == NULL;
}

static void explain_value(struct diagnostics *diagnostics, struct location value,
                          const char *problem)
{
    const char *text = location_text(value);
    if (is_unclosed_quote(text)) {
        report_error(diagnostics, value, "this quote is never closed");
        report_help(diagnostics, "end the text with another %c", *text);
        return;
    }
    if (*text == '[' || *text == '{') {
        report_error(diagnostics, value, "the brackets here make no list or mapping (%s)", problem);
        const char *comment = strstr(text, " #");
        if (comment != NULL && comment < text + strcspn(text, "]}\n")) {
            report_help(diagnostics,
                        "a bare # starts a comment, so write \"#\" or \"#ff8800\" in quotes");
            return;
        }
        if (key_length(skip_blanks(location_after(value, 1))) > 0 ||
            text[strspn(text, "[{ ")] == '"' ||
            (*text == '[' && strcspn(text, ",\n") < line_length(text))) {
            advise_in_brackets(diagnostics);
            return;
        }
    } else if (*text == '"' && strstr(problem, "escape") != NULL) {
        report_error(diagnostics, value, "between double quotes, a backslash must be written \\\\");
        report_help(diagnostics, "double it, or use 'single quotes'");
        return;
    } else if (*text == '"' || *text == '\'') {
        report_error(diagnostics, value, "more text follows the closing quote");
    } else if (*text == '-' && strspn(text + 1 + strspn(text + 1, " "), "0123456789") > 0) {
        report_error(diagnostics, value, "YAML takes a '-' with a space after it for a list");
        report_help(diagnostics, "for a number, remove the space; for a text, put it in quotes");
        return;
    } else if (strchr("*&!@%`|>,]}?-", *text) != NULL) {
        report_error(diagnostics, value, "YAML gives '%c' a meaning at the start of a value",
                     *text);
    } else {
        report_error(diagnostics, value,
                     "this text holds a colon, which YAML takes for another key");
    }
    yaml_advice_quote(diagnostics, value);
}

enum blame { NOT_TO_BLAME, TO_BLAME, BLANKED };

/* Reports what is wrong with a line of the patched text, if anything plainly is. */
static enum blame examine(struct diagnostics *diagnostics, struct location line,
                          const char *problem, struct source *patched)
{
    const char *text = patched->text + line.offset;
    size_t spaces = strspn(text, " ");
    if (text[spaces] == '\t') {
        report_error(diagnostics, location_after(line, spaces), "this line is indented with a tab");
        report_help(diagnostics, "YAML allows no tabs there; use spaces, two for each level");
        return TO_BLAME;
    }
    struct location value = find_value(line);
    char *blank = patched->text + value.offset;
    if (value.offset == line.offset + spaces || strchr(" \n", *blank) != NULL) {
        return NOT_TO_BLAME;
    }
    if (!yaml_advice_missing_space(diagnostics, location_after(line, spaces))) {
        if (parses_alone(text)) {
            return NOT_TO_BLAME;
        }
        explain_value(diagnostics, value, problem);
    }
    /* A bracket that is open at the end of its line may be closed on a later one. */
    size_t length = strcspn(blank, "\n");
    if (strchr("[{", *blank) != NULL && strcspn(blank, "]}") >= length) {
        return TO_BLAME;
    }
    memset(blank, ' ', length);
    return BLANKED;
}

/* A quote left open swallows lines up to the next quote, and only there does the parser stumble. */
static int find_open_quote(struct location line, const struct source *patched)
{
    for (int i = 0; i < LINES_TO_LOOK_BACK && line.line > 1; i++) {
        line = location_at_line(line, line.line - 1, 1);
        const char *value = patched->text + find_value(line).offset;
        if (is_unclosed_quote(value)) {
            return line.line;
        }
    }
    return 0;
}

static void explain_shape(struct diagnostics *diagnostics, struct location location,
                          const struct syntax_error *error)
{
    if (strstr(error->problem, "expected ':'") != NULL && error->context_line > 0) {
        report_error(diagnostics, skip_blanks(location_at_line(location, error->context_line, 1)),
                     "this line has no colon");
        report_help(diagnostics,
                    "write it as 'key: value' or, if it goes on from above, indent it more");
        return;
    }
    if (*location_text(location) == '@') {
        report_error(diagnostics, location, "YAML lets no bare text begin with '@'");
        report_help(diagnostics,
                    "for a drawn map, put a '|' after 'layout:'; otherwise use quotes");
        return;
    }
    report_error(diagnostics, location, "this does not fit with the lines above (%s)",
                 error->problem);
    report_help(diagnostics,
                "check the indentation: keys that belong together start in one column, "
                "and each has a colon");
}

bool yaml_advice_explain(struct diagnostics *diagnostics, const struct source *source,
                         const struct syntax_error *error, struct source *patched)
{
    struct location location =
        location_at_line(location_of_start(source), error->line, error->column);
    const int suspects[] = {error->line, error->context_line, error->line - 1,
                            find_open_quote(location, patched)};
    for (size_t i = 0; i < COUNT_OF(suspects); i++) {
        if (suspects[i] > 0) {
            struct location line = location_at_line(location, suspects[i], 1);
            enum blame blame = examine(diagnostics, line, error->problem, patched);
            if (blame != NOT_TO_BLAME) {
                return blame == BLANKED;
            }
        }
    }
    explain_shape(diagnostics, location, error);
    return false;
}
