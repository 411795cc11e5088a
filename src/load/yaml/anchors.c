/* The anchors of a YAML document. */
#include "load/yaml/anchors.h"

#include <search.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "load/yaml/advice.h"

struct anchor {
    const char *name;
    struct location location;
    const struct node *node; /* NULL while it is open */
    bool used;
    struct anchor *earlier;
};

static int compare_anchors(const void *a, const void *b)
{
    const struct anchor *first = a;
    const struct anchor *second = b;
    return strcmp(first->name, second->name);
}

struct anchor *anchors_open(struct anchors *anchors, const char *name, struct location location)
{
    if (name == NULL) {
        return NULL;
    }
    struct anchor *anchor = arena_allocate(anchors->context.arena, 1, sizeof *anchor);
    anchor->name = arena_copy(anchors->context.arena, name, strlen(name));
    anchor->location = location;
    anchor->earlier = anchors->latest;
    anchors->latest = anchor;
    tdelete(anchor, &anchors->by_name, compare_anchors); /* a name used again means the new node */
    memory_check(tsearch(anchor, &anchors->by_name, compare_anchors));
    return anchor;
}

void anchors_close(struct anchor *anchor, const struct node *node)
{
    if (anchor != NULL) {
        anchor->node = node;
    }
}

const struct node *anchors_follow(struct anchors *anchors, const char *name,
                                  struct location location)
{
    struct diagnostics *diagnostics = anchors->context.diagnostics;
    struct anchor **found =
        tfind(&(struct anchor){.name = name}, &anchors->by_name, compare_anchors);
    if (found == NULL) {
        report_error(diagnostics, location,
                     "'*' starts an alias, but there is no anchor '&%s' above",
                     utf8_excerpt(name).text);
        yaml_advice_quote(diagnostics, location);
        return NULL;
    }
    (*found)->used = true;
    if ((*found)->node == NULL) {
        report_error(diagnostics, location, "this alias is inside the value that it stands for");
        report_help(diagnostics, "move it out of the value marked on line %d",
                    (*found)->location.line);
    }
    return (*found)->node;
}

void anchors_warn_of_unused(const struct anchors *anchors)
{
    for (const struct anchor *anchor = anchors->latest; anchor != NULL; anchor = anchor->earlier) {
        if (!anchor->used) {
            report_warning(anchors->context.diagnostics, anchor->location,
                           "'&%s' is read as an anchor, and no alias uses it",
                           utf8_excerpt(anchor->name).text);
            report_help(anchors->context.diagnostics,
                        "remove it or, if it is text, put it in quotes");
        }
    }
}

void anchors_free(struct anchors *anchors)
{
    for (const struct anchor *anchor = anchors->latest; anchor != NULL; anchor = anchor->earlier) {
        tdelete(anchor, &anchors->by_name, compare_anchors);
    }
}
