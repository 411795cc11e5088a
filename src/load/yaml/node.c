/* A YAML document as a tree. */
#include "load/yaml/node.h"

#include "base/spelling.h"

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
