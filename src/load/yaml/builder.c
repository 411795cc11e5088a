/* Building a tree from libyaml's events. Its own tree would accept repeated keys and aliases that
 * contain themselves, ignore `<<`, and take quadratic time over anchors and deep nesting. */
#include "load/yaml/builder.h"

#include <stdlib.h>
#include <string.h>
#include <yaml.h>

#include "base/memory.h"
#include "base/number.h"
#include "load/yaml/advice.h"
#include "load/yaml/anchors.h"
#include "load/yaml/node.h"
#include "load/yaml/prepare.h"

/* Each syntax error means parsing again, so only this much text is parsed in search of more. */
enum { BYTES_TO_RETRY = 256 * 1024 };

static const char MERGE_TAG[] = "tag:yaml.org,2002:merge";

struct builder {
    struct parse_context context;
    const struct source *source;
    size_t longest_scalar;
    struct syntax_error *error;
    yaml_parser_t parser;
    yaml_event_t event;     /* the current one */
    struct location cursor; /* in the patched text, whose offsets are those of the source */
    struct anchors anchors;
    int nodes; /* so far, with aliases expanded */
};

struct entries {
    struct node_entry *items;
    size_t count;
    size_t capacity;
};

static const struct node *build_node(struct builder *builder, int depth);

static bool next_event(struct builder *builder)
{
    const yaml_parser_t *parser = &builder->parser;
    yaml_event_delete(&builder->event);
    if (yaml_parser_parse(&builder->parser, &builder->event)) {
        return true;
    }
    if (parser->error == YAML_MEMORY_ERROR) {
        memory_exhausted();
    }
    *builder->error = (struct syntax_error){
        .problem = parser->problem != NULL ? parser->problem : "unknown problem",
        .line = (int)parser->problem_mark.line + 1,
        .column = (int)parser->problem_mark.column + 1,
        .context_line = parser->context != NULL ? (int)parser->context_mark.line + 1 : 0,
    };
    return false;
}

static struct location locate(struct builder *builder, yaml_mark_t mark)
{
    builder->cursor = location_at_line(builder->cursor, (int)mark.line + 1, (int)mark.column + 1);
    struct location location = builder->cursor;
    location.source = builder->source;
    return location;
}

static bool within_limits(struct builder *builder, struct location location, int size, int depth)
{
    struct diagnostics *diagnostics = builder->context.diagnostics;
    builder->nodes += size;
    if (builder->nodes > NODE_MAX_COUNT) {
        report_error(diagnostics, location,
                     "too many values: the limit is 200,000, with aliases expanded");
        report_help(diagnostics,
                    "use fewer aliases, and write a drawn map as one text for each row");
        return false;
    }
    if (depth > NODE_MAX_DEPTH) {
        report_error(diagnostics, location, "nested too deeply: the limit is %d levels",
                     NODE_MAX_DEPTH);
        report_help(diagnostics,
                    "look for brackets that are not closed; a world needs only 4 levels");
        return false;
    }
    return true;
}

/* Only YAML's own everyday tags are let by. Any other is most likely text that begins with '!'. */
static void check_tag(struct builder *builder, struct node *node, const yaml_char_t *written)
{
    static const char *const known[] = {
        YAML_STR_TAG, YAML_INT_TAG, YAML_FLOAT_TAG,     YAML_BOOL_TAG,
        YAML_SEQ_TAG, YAML_MAP_TAG, YAML_TIMESTAMP_TAG,
    };
    const char *tag = (const char *)written;
    if (tag == NULL) {
        return;
    }
    bool null = strcmp(tag, YAML_NULL_TAG) == 0;
    if (node->kind == NODE_SCALAR && (null || strcmp(tag, MERGE_TAG) == 0)) {
        node->style = STYLE_PLAIN;
        node->text = null ? "null" : "<<";
        node->length = strlen(node->text);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        if (strcmp(tag, known[i]) == 0) {
            node->style = node->style == STYLE_PLAIN ? STYLE_QUOTED : node->style;
            return;
        }
    }
    report_error(builder->context.diagnostics, node->location,
                 "'!' starts a YAML tag, and tags are not used here");
    yaml_advice_quote(builder->context.diagnostics, node->location);
    node->kind = NODE_BROKEN;
}

static enum node_style scalar_style(yaml_scalar_style_t style)
{
    if (style == YAML_LITERAL_SCALAR_STYLE) {
        return STYLE_LITERAL;
    }
    if (style == YAML_FOLDED_SCALAR_STYLE) {
        return STYLE_FOLDED;
    }
    return style == YAML_PLAIN_SCALAR_STYLE ? STYLE_PLAIN : STYLE_QUOTED;
}

/* Whether the rest of the cursor's line was blanked out after a syntax error. */
static bool was_blanked(const struct builder *builder, size_t offset)
{
    const char *patched = builder->cursor.source->text + offset;
    size_t spaces = strspn(patched, " ");
    return memcmp(patched, builder->source->text + offset, spaces) != 0;
}

static bool build_scalar(struct builder *builder, struct node *node)
{
    const yaml_event_t *event = &builder->event;
    if (event->data.scalar.length > builder->longest_scalar) {
        report_error(builder->context.diagnostics, node->location, "this text is far too long");
        report_help(builder->context.diagnostics,
                    "a text may have 4096 bytes, and a map 1000 rows");
        return false;
    }
    node->kind = NODE_SCALAR;
    node->style = scalar_style(event->data.scalar.style);
    node->length = event->data.scalar.length;
    node->text =
        arena_copy(builder->context.arena, (const char *)event->data.scalar.value, node->length);
    node->end = locate(builder, event->end_mark).offset;
    if (node->length == 0 && was_blanked(builder, node->end)) {
        node->kind = NODE_BROKEN;
    }
    check_tag(builder, node, event->data.scalar.tag);
    return true;
}

static void add_entry(struct entries *entries, struct node_entry entry)
{
    entries->items =
        memory_grow(entries->items, &entries->capacity, entries->count + 1, sizeof entry);
    entries->items[entries->count++] = entry;
}

/* `<<` takes a mapping, or a list of them in which the earlier override the later. */
static void merge(struct builder *builder, const struct node *value, struct entries *merged)
{
    if (value->kind == NODE_SCALAR) {
        report_error(builder->context.diagnostics, value->location,
                     "'<<' can merge only a mapping");
        report_help(builder->context.diagnostics, "mark a land with &name, then write <<: *name");
    }
    for (size_t i = 0; value->kind != NODE_BROKEN && i < value->count; i++) {
        if (value->kind == NODE_LIST) {
            merge(builder, value->entries[i].value, merged);
        } else {
            add_entry(merged, value->entries[i]);
        }
    }
}

static void file_entry(struct builder *builder, struct node_entry entry, struct entries *own,
                       struct entries *merged)
{
    const struct node *key = entry.key;
    if (key == NULL) {
        add_entry(own, entry);
    } else if (key->kind == NODE_SCALAR && strlen(key->text) == key->length) {
        if (key->style == STYLE_PLAIN && strcmp(key->text, "<<") == 0) {
            merge(builder, entry.value, merged);
        } else {
            add_entry(own, entry);
        }
    } else if (key->kind != NODE_BROKEN) {
        report_error(builder->context.diagnostics, key->location, "a key must be a plain word");
        report_help(builder->context.diagnostics, "if this is meant as text, put it in quotes");
    }
}

static const struct node *build_child(struct builder *builder, struct node *parent, int depth)
{
    const struct node *child = build_node(builder, depth + 1);
    if (child == NULL || !next_event(builder)) {
        return NULL;
    }
    parent->size += child->size;
    parent->depth = number_max(parent->depth, child->depth + 1);
    return child;
}

static bool build_children(struct builder *builder, struct node *node, int depth)
{
    bool keyed = builder->event.type == YAML_MAPPING_START_EVENT;
    yaml_event_type_t end = keyed ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT;
    struct entries own = {0};
    struct entries merged = {0};
    bool whole = next_event(builder);
    while (whole && builder->event.type != end) {
        struct node_entry entry = {.owner = node};
        entry.key = keyed ? build_child(builder, node, depth) : NULL;
        entry.value = keyed && entry.key == NULL ? NULL : build_child(builder, node, depth);
        whole = entry.value != NULL;
        if (whole) {
            file_entry(builder, entry, &own, &merged);
        }
    }
    for (size_t i = 0; i < merged.count; i++) {
        add_entry(&own, merged.items[i]);
    }
    free(merged.items);
    node->entries = arena_adopt(builder->context.arena, own.items);
    node->count = own.count;
    return whole;
}

/* Fills in a node from the event that begins it, and returns the name of its anchor, or NULL. */
static const yaml_char_t *begin_collection(struct builder *builder, struct node *node)
{
    const yaml_event_t *event = &builder->event;
    bool keyed = event->type == YAML_MAPPING_START_EVENT;
    bool flow = keyed ? event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE
                      : event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
    node->depth = 1;
    node->kind = keyed ? NODE_MAPPING : NODE_LIST;
    node->style = flow ? STYLE_QUOTED : STYLE_PLAIN;
    check_tag(builder, node,
              keyed ? event->data.mapping_start.tag : event->data.sequence_start.tag);
    return keyed ? event->data.mapping_start.anchor : event->data.sequence_start.anchor;
}

static const struct node *follow_alias(struct builder *builder, struct node *alias, int depth)
{
    const char *name = (const char *)builder->event.data.alias.anchor;
    const struct node *target = anchors_follow(&builder->anchors, name, alias->location);
    if (target == NULL) {
        alias->kind = NODE_BROKEN;
        target = alias;
    }
    return within_limits(builder, alias->location, target->size, depth + target->depth) ? target
                                                                                        : NULL;
}

/* Builds the node that begins at the current event, and stops on its last event. `depth` counts the
 * lists and mappings around it. */
static const struct node *build_node(struct builder *builder, int depth)
{
    struct node *node = arena_allocate(builder->context.arena, 1, sizeof *node);
    *node = (struct node){
        .location = locate(builder, builder->event.start_mark), .text = "", .size = 1};
    if (builder->event.type == YAML_ALIAS_EVENT) {
        return follow_alias(builder, node, depth);
    }
    bool scalar = builder->event.type == YAML_SCALAR_EVENT;
    const yaml_char_t *name =
        scalar ? builder->event.data.scalar.anchor : begin_collection(builder, node);
    struct anchor *anchor = anchors_open(&builder->anchors, (const char *)name, node->location);
    if (!within_limits(builder, node->location, 1, depth + node->depth) ||
        !(scalar ? build_scalar(builder, node) : build_children(builder, node, depth))) {
        return NULL;
    }
    anchors_close(anchor, node);
    return node;
}

static bool is_empty(const struct node *node)
{
    return node->kind == NODE_SCALAR && node->length == 0;
}

/* Reads to the end of the stream, so that no later document is ignored in silence. */
static const struct node *build_stream(struct builder *builder)
{
    struct diagnostics *diagnostics = builder->context.diagnostics;
    const struct node *root = NULL;
    while (next_event(builder) && builder->event.type != YAML_STREAM_END_EVENT) {
        if (builder->event.type != YAML_DOCUMENT_START_EVENT) {
            continue;
        }
        const struct node *node = next_event(builder) ? build_node(builder, 0) : NULL;
        if (node == NULL) {
            return NULL;
        }
        if (root != NULL && !is_empty(node)) {
            report_error(diagnostics, node->location, "a second YAML document begins here");
            report_help(diagnostics, "remove the '---' above it, or move it to a file of its own");
            break;
        }
        root = is_empty(node) ? root : node;
    }
    if (builder->error->problem != NULL) {
        return NULL;
    }
    if (root == NULL) {
        report_error(diagnostics, location_of_file(builder->source), "this file is empty");
        report_help(diagnostics, "the smallest world is one line, 'extends: default'");
    }
    anchors_warn_of_unused(&builder->anchors);
    return root;
}

/* Parses `patched`: the source itself, or a copy in which values found wrong are blanked out.
 * Returns the root, or else NULL and either fills `error` or reports one. */
static const struct node *build_tree(struct parse_context context, const struct source *source,
                                     const struct source *patched, size_t longest_scalar,
                                     struct syntax_error *error)
{
    struct builder builder = {
        .context = context,
        .source = source,
        .longest_scalar = longest_scalar,
        .error = error,
        .cursor = location_of_start(patched),
        .anchors = {.context = context},
    };
    if (!yaml_parser_initialize(&builder.parser)) {
        memory_exhausted();
    }
    yaml_parser_set_input_string(&builder.parser, (const unsigned char *)patched->text,
                                 patched->length);
    const struct node *root = build_stream(&builder);
    anchors_free(&builder.anchors);
    yaml_event_delete(&builder.event);
    yaml_parser_delete(&builder.parser);
    return root;
}

const struct node *yaml_builder_parse(struct parse_context context, struct source *source,
                                      size_t longest_scalar)
{
    if (!yaml_prepare(context.diagnostics, source)) {
        return NULL;
    }
    struct source *patched = source;
    for (size_t parsed = source->length;; parsed += source->length) {
        struct syntax_error error = {0};
        const struct node *root = build_tree(context, source, patched, longest_scalar, &error);
        if (error.problem == NULL) {
            return root;
        }
        if (patched == source && strstr(error.problem, "Unicode") != NULL &&
            yaml_prepare_surrogates(source)) {
            continue;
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
