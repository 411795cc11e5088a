/* One value of a world file, checked by itself against its key. */
#include "load/draft/value.h"

#include <string.h>

#include "base/numeral.h"
#include "base/spelling.h"
#include "base/utf8.h"
#include "lands/motions.h"
#include "lands/registry.h"
#include "load/draft/color.h"
#include "load/yaml/advice.h"
#include "words/command.h"

void value_show_example(struct diagnostics *diagnostics, const struct key *key)
{
    report_help(diagnostics, "write it like this: %s: %s", key->name, key->example);
}

/* Where a comment begins on the line on which a bare scalar ends, or NULL. */
static const char *comment_after(const struct node *node)
{
    const char *after = node->location.source->text + node->end;
    after += strspn(after, " \t");
    return node->style == STYLE_PLAIN && *after == '#' ? after : NULL;
}

static struct location location_within(const struct node *node, const char *at)
{
    return location_at_offset(node->location, (size_t)(at - node->location.source->text));
}

static void report_empty(struct diagnostics *diagnostics, const struct key *key,
                         const struct node *node)
{
    const char *comment = comment_after(node);
    if (comment != NULL) {
        struct location location = location_within(node, comment);
        report_error(diagnostics, location, "'#' starts a comment, so '%s' has no value",
                     key->name);
        yaml_advice_quote(diagnostics, location);
    } else if (node->style == STYLE_LITERAL || node->style == STYLE_FOLDED) {
        report_error(diagnostics, node->location, "this starts a block of text, but none follows");
        yaml_advice_quote(diagnostics, node->location);
    } else {
        report_error(diagnostics, node->location, "'%s' has no value", key->name);
        report_help(diagnostics, "write one, such as %s, or null %s", key->example,
                    key->parent == KEY_TEXT ? "for the usual words: a phrase cannot be left out"
                                            : "to remove the key");
    }
}

bool value_expect_scalar(struct diagnostics *diagnostics, const struct key *key,
                         const struct node *node)
{
    if (node->kind == NODE_LIST || node->kind == NODE_MAPPING) {
        report_error(diagnostics, node->location, "'%s' takes one value, but this is a %s",
                     key->name, node->kind == NODE_LIST ? "list" : "mapping");
        if (key == &world_keys[KEY_EXTENDS]) {
            report_help(diagnostics, "name one world, and copy what you want of any other");
        } else if (node->style == STYLE_QUOTED &&
                   (key->kind == VALUE_TEXT || key->kind == VALUE_LINE)) {
            yaml_advice_quote(diagnostics, node->location);
        } else {
            value_show_example(diagnostics, key);
        }
    } else if (node->kind == NODE_SCALAR && node->length == 0) {
        report_empty(diagnostics, key, node);
    }
    return node->kind == NODE_SCALAR && node->length > 0;
}

static bool check_characters(struct diagnostics *diagnostics, const struct node *node,
                             bool one_line)
{
    const char *end = node->text + node->length;
    for (const char *at = node->text; at < end;) {
        int32_t character = utf8_next(&at);
        if (character == '\n' && one_line && at + strspn(at, "\n") < end) {
            report_error(diagnostics, node->location, "this must fit on one line");
            report_help(diagnostics, "remove the line break");
            return false;
        }
        if (character != '\n' && utf8_is_control(character)) {
            report_error(diagnostics, node->location,
                         "this text holds a control character (U+%04X)",
                         character == UTF8_INVALID ? 0xfffdU : (unsigned)character);
            report_help(diagnostics, "remove it; between double quotes, write a backslash as \\\\");
            return false;
        }
    }
    return true;
}

/* Any scalar's text, less the white space at its ends. Returns NULL after reporting an error. */
static const char *read_text(struct parse_context context, const struct key *key,
                             const struct node *node)
{
    if (!value_expect_scalar(context.diagnostics, key, node) ||
        !check_characters(context.diagnostics, node, key->kind != VALUE_TEXT)) {
        return NULL;
    }
    const char *trimmed = utf8_trimmed(context.arena, node->text);
    size_t length = strlen(trimmed);
    size_t limit = key->kind == VALUE_NAME ? KEY_MAX_NAME_BYTES : KEY_MAX_TEXT_BYTES;
    if (length > 0 && length <= limit) {
        return trimmed;
    }
    if (length == 0) {
        report_error(context.diagnostics, node->location, "'%s' holds nothing but white space",
                     key->name);
        value_show_example(context.diagnostics, key);
    } else {
        report_error(context.diagnostics, node->location,
                     "this text has %zu bytes, and the limit is %zu", length, limit);
        report_help(context.diagnostics, "shorten it");
    }
    return NULL;
}

static void warn_of_lost_words(struct diagnostics *diagnostics, const struct node *node)
{
    const char *comment = comment_after(node);
    if (comment != NULL && strchr(" \t\n#", comment[1]) == NULL) {
        report_warning(diagnostics, location_within(node, comment),
                       "'#' starts a comment, so the text stops here");
        yaml_advice_quote(diagnostics, node->location);
    }
}

static bool has_curly_quotes(const char *text)
{
    int32_t first = utf8_next(&text);
    return first >= 0x2018 && first <= 0x201e && *text != '\0';
}

static void advise_on_number(struct diagnostics *diagnostics, const struct key *key,
                             const char *text)
{
    struct excerpt mended = utf8_excerpt(text);
    char *percent = strchr(mended.text, '%');
    char *comma = strchr(mended.text, ',');
    bool grouped =
        strpbrk(mended.text, ",_' ") != NULL && strpbrk(mended.text, "0123456789") != NULL;
    if (percent != NULL) {
        *percent = '\0';
    }
    if (comma != NULL && strlen(comma) != strlen(",000")) {
        *comma = '.';
    }
    int64_t number = 0;
    if (key->kind == VALUE_WEIGHT && numeral_parse(mended.text, &number) == NUMERAL_OK &&
        number >= 0 && number <= (int64_t)key->max * NUMERAL_ONE) {
        report_help(diagnostics, "%s: write %s",
                    percent != NULL ? "weights are ratios, not percentages"
                                    : "decimals take a point",
                    mended.text);
    } else if (grouped) {
        report_help(diagnostics, "write only digits, with no units and nothing between thousands");
    } else {
        value_show_example(diagnostics, key);
    }
}

static bool read_number(struct diagnostics *diagnostics, const struct key *key, struct value *value)
{
    bool whole = key->kind != VALUE_WEIGHT;
    enum numeral_result result = numeral_parse(value->text, &value->number);
    const char *point = strchr(value->text, '.');
    /* In much of the world 1.000 is a thousand, so it is not taken for 1. */
    bool fraction = value->number % NUMERAL_ONE != 0 ||
                    (point != NULL && strlen(point) == 4 && strpbrk(point, "eE") == NULL);
    if (result == NUMERAL_TOO_PRECISE && !whole) {
        report_error(diagnostics, value->location, "a weight may have at most %d decimals",
                     NUMERAL_DECIMALS);
        report_help(diagnostics, "round it, or scale all the weights up");
        return false;
    }
    if (result != NUMERAL_OK || (whole && fraction)) {
        report_error(diagnostics, value->location, "'%s' takes a %snumber, not '%s'", key->name,
                     whole ? "whole " : "", utf8_excerpt(value->text).text);
        advise_on_number(diagnostics, key, value->text);
        return false;
    }
    bool low = value->number < (int64_t)key->min * NUMERAL_ONE;
    if (low || value->number > (int64_t)key->max * NUMERAL_ONE) {
        report_error(diagnostics, value->location, "%s is too %s for '%s'",
                     utf8_excerpt(value->text).text, low ? "low" : "high", key->name);
        report_help(diagnostics, "write a number from %d to %d", key->min, key->max);
        return false;
    }
    value->number /= whole ? NUMERAL_ONE : 1;
    return true;
}

static bool read_boolean(struct diagnostics *diagnostics, const struct key *key,
                         struct value *value)
{
    bool three = key->kind == VALUE_WINNABLE;
    value->number = spelling_boolean(value->text);
    value->number =
        value->number < 0 && three ? spelling_find(value->text, key->words) : value->number;
    if (value->number < 0) {
        report_error(diagnostics, value->location, "'%s' is either true or false%s", key->name,
                     three ? ", or fair, or logic" : "");
        value_show_example(diagnostics, key);
    }
    return value->number >= 0;
}

static bool read_symbol(struct diagnostics *diagnostics, const struct value *value)
{
    const char *text = value->text;
    if (utf8_next(&text) >= 0x80) {
        report_error(diagnostics, value->location, "a symbol must be an ASCII character");
        report_help(diagnostics, "use 'icon' for any other character, or for an emoji");
    } else if (*text != '\0') {
        report_error(diagnostics, value->location, "a symbol is a single character");
        report_help(diagnostics, "keep just one");
    } else if (strchr("@?", value->text[0]) != NULL) {
        report_error(diagnostics, value->location,
                     "maps use '@' for the player and '?' for the unseen");
        report_help(diagnostics, "choose another symbol");
    } else {
        return true;
    }
    return false;
}

/* An icon that is more than one character is dropped, so that the land's symbol is drawn. */
static void read_icon(struct diagnostics *diagnostics, struct value *value)
{
    if (!utf8_is_one_character(value->text)) {
        report_warning(diagnostics, value->location,
                       "this icon is not a single character or emoji, so the symbol is drawn");
        report_help(diagnostics, "keep just one");
        value->state = VALUE_ABSENT;
    }
}

static bool read_color(struct diagnostics *diagnostics, const struct value *value)
{
    if (color_parse(value->text).kind != COLOR_NONE) {
        return true;
    }
    report_error(diagnostics, value->location, "unknown colour '%s'",
                 utf8_excerpt(value->text).text);
    if (value->text[0] != '#') {
        report_guess_among(value->text, color_names, diagnostics);
    }
    report_help(diagnostics, "any colour can be written as six hex digits, like \"#ff8800\"");
    return false;
}

static bool read_type(struct diagnostics *diagnostics, const struct value *value,
                      const struct land_type *registry)
{
    if (registry_find(registry, value->text) != NULL) {
        return true;
    }
    report_error(diagnostics, value->location, "unknown type '%s'", utf8_excerpt(value->text).text);
    struct guess guess = {.typed = value->text};
    for (; registry->name != NULL; registry++) {
        spelling_offer(&guess, registry->name);
    }
    report_guess(&guess, diagnostics);
    if (guess.best == NULL) {
        report_help(diagnostics,
                    "a wall is a barrier, a danger is a hazard, and the goal is ruins");
    }
    return false;
}

static bool read_motion(struct diagnostics *diagnostics, struct value *value)
{
    struct guess guess = {.typed = value->text};
    for (int i = 0; registry_motions[i].name != NULL; i++) {
        if (spelling_is(value->text, registry_motions[i].name)) {
            value->number = i;
            return true;
        }
        spelling_offer(&guess, registry_motions[i].name);
    }
    report_error(diagnostics, value->location, "unknown motion '%s'",
                 utf8_excerpt(value->text).text);
    report_guess(&guess, diagnostics);
    return false;
}

static bool read_direction(struct parse_context context, struct value *value)
{
    enum command command = command_find(NULL, value->text);
    if (!command_is_step(command)) {
        report_error(context.diagnostics, value->location, "'%s' is not a direction",
                     utf8_excerpt(value->text).text);
        report_help(context.diagnostics, "write north, south, west or east");
        return false;
    }
    value->number = command;
    value->text = command_forms[command].name;
    return true;
}

static bool read_word(struct diagnostics *diagnostics, const struct key *key, struct value *value)
{
    value->number = spelling_find(value->text, key->words);
    if (value->number < 0) {
        struct buffer words = {0};
        for (const char *const *word = key->words; *word != NULL; word++) {
            buffer_separate(&words, word[1] != NULL ? ", " : " or ");
            buffer_add(&words, *word);
        }
        report_error(diagnostics, value->location, "'%s' cannot be '%s'", key->name,
                     utf8_excerpt(value->text).text);
        report_help(diagnostics, "write %s", buffer_text(&words));
        buffer_free(&words);
    }
    return value->number >= 0;
}

static bool read_scalar(struct parse_context context, const struct key *key, struct value *value,
                        const struct land_type *registry)
{
    value->text = read_text(context, key, value->node);
    if (value->text == NULL) {
        return false;
    }
    if (key->kind == VALUE_TEXT || key->kind == VALUE_LINE) {
        warn_of_lost_words(context.diagnostics, value->node);
        return true;
    }
    if (has_curly_quotes(value->text) && value->node->style == STYLE_PLAIN) {
        report_error(context.diagnostics, value->location, "YAML does not know curly quotes");
        report_help(context.diagnostics, "use straight ones: \"");
        return false;
    }
    switch (key->kind) {
    case VALUE_BOOLEAN:
    case VALUE_WINNABLE:
        return read_boolean(context.diagnostics, key, value);
    case VALUE_SYMBOL:
        return read_symbol(context.diagnostics, value);
    case VALUE_ICON:
        read_icon(context.diagnostics, value);
        return true;
    case VALUE_COLOR:
        return read_color(context.diagnostics, value);
    case VALUE_DIRECTION:
        return read_direction(context, value);
    case VALUE_MOTION:
        return read_motion(context.diagnostics, value);
    case VALUE_NAME:
        value->text = context.exact_names ? value->text : utf8_lowered(context.arena, value->text);
        return key->words == NULL || read_word(context.diagnostics, key, value);
    case VALUE_TYPE:
        value->text = utf8_lowered(context.arena, value->text);
        return read_type(context.diagnostics, value, registry);
    default:
        return read_number(context.diagnostics, key, value);
    }
}

static bool read_position(struct parse_context context, const struct key *key, struct value *value)
{
    const struct node *node = value->node;
    if (node->kind != NODE_LIST || node->count != 2) {
        report_error(context.diagnostics, node->location, "'%s' takes two numbers, [x, y]",
                     key->name);
        value_show_example(context.diagnostics, key);
        return false;
    }
    struct key part = *key;
    part.kind = VALUE_INTEGER;
    struct value x = value_read(context, &part, node->entries[0].value, NULL);
    struct value y = value_read(context, &part, node->entries[1].value, NULL);
    value->position = (struct position){(int)x.number, (int)y.number};
    return x.state == VALUE_GIVEN && y.state == VALUE_GIVEN;
}

struct value value_read(struct parse_context context, const struct key *key,
                        const struct node *node, const struct land_type *registry)
{
    struct value value = {VALUE_GIVEN, .location = node->location, .node = node};
    bool good = node->kind != NODE_BROKEN;
    if (good && key->kind == VALUE_POSITION) {
        good = read_position(context, key, &value);
    } else if (good && key->kind != VALUE_LAYOUT) { /* a layout is read once the lands are known */
        good = read_scalar(context, key, &value, registry);
    }
    value.state = good ? value.state : VALUE_BROKEN;
    return value;
}

const char *value_read_name(struct parse_context context, const struct node *node)
{
    static const struct key key = {.kind = VALUE_NAME, .name = "name", .example = "swamp"};
    struct value value = value_read(context, &key, node, NULL);
    return value.state == VALUE_GIVEN ? value.text : NULL;
}
