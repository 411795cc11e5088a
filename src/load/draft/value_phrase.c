/* One phrase of a world's `text`, checked against the placeholders that it may use. */
#include "load/draft/value_phrase.h"

#include <string.h>

#include "base/spelling.h"
#include "load/draft/value.h"
#include "words/command.h"
#include "words/phrases.h"

static bool check_placeholder(struct diagnostics *diagnostics, int phrase, struct location location,
                              const char *name)
{
    struct placeholders own = phrase_placeholders(phrase);
    if (phrase_find_placeholder(&own, phrase_bare_placeholder(name)) >= 0 ||
        spelling_find(name, phrase_common_placeholders) >= 0) {
        return true;
    }
    report_error(diagnostics, location, "'%s' has no placeholder {%s}", phrase_forms[phrase].key,
                 name);
    struct guess guess = {.typed = name};
    for (int i = 0; i < own.count; i++) {
        spelling_offer(&guess, own.pieces[i].placeholder);
    }
    for (const char *const *known = phrase_common_placeholders; *known != NULL; known++) {
        spelling_offer(&guess, *known);
    }
    report_guess(&guess, diagnostics);
    report_help(diagnostics, "for a plain brace, write {{");
    return false;
}

struct value value_read_phrase(struct parse_context context, int phrase, const struct node *node)
{
    const struct key key = {.parent = KEY_TEXT,
                            .kind = VALUE_TEXT,
                            .name = phrase_forms[phrase].key,
                            .example = "\"your words\""};
    struct value value = value_read(context, &key, node, NULL);
    if (value.state == VALUE_GIVEN && command_has_word(key.name) &&
        strpbrk(value.text, "{\n") != NULL) {
        report_warning(context.diagnostics, value.location,
                       "a word that is typed as a command is one line, with no placeholder");
        report_help(context.diagnostics, "write just the word");
    }
    for (const char *at = value.state == VALUE_GIVEN ? value.text : ""; *at != '\0';) {
        struct piece piece = phrase_next_piece(&at);
        if ((piece.placeholder[0] != '\0' || piece.forms != NULL) &&
            !check_placeholder(context.diagnostics, phrase, value.location, piece.placeholder)) {
            value.state = VALUE_BROKEN;
        } else if (piece.form_count == 1 || piece.form_count > 3) {
            report_error(context.diagnostics, value.location, "a number takes two words, or three");
            report_help(context.diagnostics, "write {%s|one|more} or {%s|none|one|more}",
                        piece.placeholder, piece.placeholder);
            value.state = VALUE_BROKEN;
        }
    }
    return value;
}
