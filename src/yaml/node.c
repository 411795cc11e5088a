/* Reading a YAML document: the checks before, the parse, and carrying on after a syntax error. */
#include "yaml/node.h"

#include "source/spelling.h"
#include "yaml/advice.h"
#include "yaml/builder.h"

/* Each syntax error means parsing again, so only this much text is parsed in search of more. */
enum { BYTES_TO_RETRY = 256 * 1024 };

const struct node *node_parse(struct parse_context context, struct source *source,
                              size_t longest_scalar)
{
    if (!yaml_advice_prepare(context.diagnostics, source)) {
        return NULL;
    }
    struct source *patched = source;
    for (size_t parsed = source->length;; parsed += source->length) {
        struct syntax_error error = {0};
        const struct node *root =
            yaml_builder_run(context, source, patched, longest_scalar, &error);
        if (error.problem == NULL) {
            return root;
        }
        if (patched == source) {
            patched = source_of_text(context.arena, source->name, source->text);
        }
        if (!yaml_advice_explain(context.diagnostics, source, &error, patched) ||
            parsed > BYTES_TO_RETRY) {
            return NULL;
        }
    }
}

bool node_is_null(const struct node *node)
{
    return node->style == STYLE_PLAIN && spelling_is(node->text, "null");
}

const struct node *node_find(const struct node *mapping, const char *key)
{
    for (size_t i = 0; mapping->kind == NODE_MAPPING && i < mapping->count; i++) {
        if (spelling_is(mapping->entries[i].key->text, key)) {
            return mapping->entries[i].value;
        }
    }
    return NULL;
}
