/* Changes from the command line. KEY=VALUE is turned into the tree that a file would have given. */
#include "load/draft/override.h"

#include <string.h>

#include "base/spelling.h"
#include "base/utf8.h"
#include "load/draft/draft.h"
#include "load/draft/overlay.h"
#include "load/yaml/builder.h"
#include "load/yaml/node.h"

static struct node *scalar_at(struct arena *arena, const struct source *source, size_t from,
                              size_t to)
{
    struct node *node = arena_allocate(arena, 1, sizeof *node);
    *node = (struct node){
        .kind = NODE_SCALAR,
        .location = location_at_offset(location_of_start(source), from),
        .end = to,
        .text = arena_copy(arena, source->text + from, to - from),
        .length = to - from,
    };
    return node;
}

static const struct node *mapping_of(struct arena *arena, const struct node *key,
                                     const struct node *value)
{
    struct node *node = arena_allocate(arena, 1, sizeof *node);
    struct node_entry *entry = arena_allocate(arena, 1, sizeof *entry);
    *entry = (struct node_entry){key, value, node};
    *node = (struct node){
        .kind = NODE_MAPPING, .location = key->location, .text = "", .entries = entry, .count = 1};
    return node;
}

/* A value is taken as it stands, unless it is in quotes, or in brackets where no text is due. */
static bool is_yaml(const struct node *key, const struct node *value, bool under_text)
{
    const char *text = value->text;
    if (value->length < 2 || !utf8_is_printable(text)) {
        return false;
    }
    if (text[0] == '"' || text[0] == '\'') {
        return strchr(text + 1, text[0]) == &text[value->length - 1];
    }
    for (enum key_id id = 0; id < KEY_TOTAL; id++) {
        enum value_kind kind = world_keys[id].kind;
        if ((kind == VALUE_TEXT || kind == VALUE_LINE) &&
            spelling_is(key->text, world_keys[id].name)) {
            return false;
        }
    }
    return !under_text && (text[0] == '[' || text[0] == '{');
}

static const struct node *parse_value(struct parse_context context, const struct node *raw)
{
    struct source *source = source_of_text(context.arena, raw->location.source->name, raw->text);
    source->order = raw->location.source->order;
    return yaml_builder_parse(context, source, NODE_LONGEST_IN_WORLD);
}

void override_apply(struct draft *draft, const char *override, int order)
{
    struct arena *arena = draft->context.arena;
    struct source *source = source_of_text(arena, "--set", override);
    source->order = order;

    /* A key has up to three parts. Only the middle one, a land's name, may hold dots itself. */
    size_t equals = strcspn(override, "=");
    size_t first_end = strcspn(override, ".=");
    size_t last_start = equals;
    while (last_start > 0 && override[last_start - 1] != '.') {
        last_start--;
    }
    const struct node *first = scalar_at(arena, source, 0, first_end);
    const struct node *last = scalar_at(arena, source, last_start, equals);
    const struct node *tree =
        scalar_at(arena, source, equals + (override[equals] == '='), source->length);
    enum key_id top = world_keys_find(KEY_TOP, first->text);
    if ((top == KEY_EXTENDS && last_start == 0) || top == KEY_LEVELS || top == KEY_WEEK) {
        report_error(draft->context.diagnostics, first->location, "'%s' cannot be changed here",
                     world_keys[top].name);
        report_help(draft->context.diagnostics, top != KEY_EXTENDS
                                                    ? "choose one with --level, and change its keys"
                                                    : "choose the world with --world");
        return;
    }
    if (is_yaml(last, tree,
                last_start > 0 && spelling_is(first->text, world_keys[KEY_TEXT].name))) {
        tree = parse_value(draft->context, tree);
    }
    if (tree == NULL) {
        draft->incomplete = true;
        return;
    }
    tree = mapping_of(arena, last, tree);
    if (last_start > first_end + 1) {
        tree = mapping_of(arena, scalar_at(arena, source, first_end + 1, last_start - 1), tree);
    }
    overlay_apply(draft, last_start > 0 ? mapping_of(arena, first, tree) : tree);
}

void override_size(struct draft *draft, int width, int height, int order)
{
    struct source *source = source_of_text(draft->context.arena, "--size", "");
    source->order = order;
    struct value side = {VALUE_GIVEN, .location = location_of_file(source),
                         .in_level = draft->in_level};
    draft->values[KEY_WIDTH] = draft->values[KEY_HEIGHT] = side;
    draft->values[KEY_WIDTH].number = width;
    draft->values[KEY_HEIGHT].number = height;
}
