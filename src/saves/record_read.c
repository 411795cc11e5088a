/* Reading a record. The moves are written last, so a file cut short anywhere before them is
 * refused, and one cut among them ends at its last whole move. */
#include "saves/record_read.h"

#include <string.h>

#include "base/numeral.h"
#include "base/spelling.h"
#include "deal/drawn.h"
#include "engine/census.h"
#include "engine/rules.h"
#include "load/draft/overlay.h"
#include "load/source/decode.h"
#include "load/world/build/build.h"
#include "load/world/build/drawing.h"
#include "load/yaml/builder.h"
#include "load/yaml/node.h"
#include "saves/record.h"
#include "search/par.h"

enum { FIRST_FORMAT_WITH_PRACTICE = 5 };

enum field {
    FIELD_FORMAT,
    FIELD_STARTED,
    FIELD_SEED,
    FIELD_WORLD,
    FIELD_MAP,
    FIELD_MOVES,
    FIELD_LEVEL, /* this and the rest may be left out */
    FIELD_LEVELS,
    FIELD_SERIES,
    FIELD_ENERGY,
    FIELD_THINGS,
    FIELD_ID,
    FIELD_PRACTICE,
    FIELD_COUNT
};
static const char *const field_names[] = {"format", "started", "seed",     "world",  "map",
                                          "moves",  "level",   "levels",   "series", "energy",
                                          "things", "id",      "practice", NULL};

static bool damaged(struct diagnostics *diagnostics, struct location location, const char *problem)
{
    report_error(diagnostics, location, "this saved game is damaged: %s", problem);
    report_help(diagnostics, "use another copy of it, if there is one; this file is left as it is");
    return false;
}

static bool read_format(struct diagnostics *diagnostics, const struct node *root,
                        struct record *record)
{
    const struct node *format = node_find(root, field_names[FIELD_FORMAT]);
    uint64_t number = 0;
    if (format == NULL) {
        report_error(diagnostics, location_of_file(root->location.source),
                     "this is not a saved game");
        report_help(diagnostics,
                    "a saved game begins with 'format:'; to play a world, use --world");
        return false;
    }
    if (!numeral_parse_digits(format->text, &number) || number == 0) {
        return damaged(diagnostics, format->location, "its format is not a version number");
    }
    if (number > RECORD_NEWEST_FORMAT) {
        report_error(diagnostics, format->location,
                     "this game was saved in a newer format than this program knows (%d)",
                     RECORD_NEWEST_FORMAT);
        report_help(diagnostics, "open it with a newer release of Treasure");
    }
    record->omits_practice = number < FIRST_FORMAT_WITH_PRACTICE;
    return number <= RECORD_NEWEST_FORMAT;
}

static bool find_fields(struct diagnostics *diagnostics, const struct node *root,
                        const struct node **fields)
{
    for (size_t i = 0; i < root->count; i++) {
        const struct node *key = root->entries[i].key;
        int field = spelling_find(key->text, field_names);
        if (field < 0 || fields[field] != NULL) {
            return damaged(diagnostics, key->location, "this key does not belong here");
        }
        fields[field] = root->entries[i].value;
    }
    for (int field = 0; field < FIELD_LEVEL; field++) {
        if (fields[field] == NULL) {
            return damaged(diagnostics, location_of_file(root->location.source),
                           "it is cut short, or lacks a part");
        }
    }
    return true;
}

static bool read_timestamp(struct diagnostics *diagnostics, const struct node *node,
                           struct timestamp *timestamp)
{
    return timestamp_parse(node->text, timestamp) ||
           damaged(diagnostics, node->location,
                   "this is not a time like 2026-12-25T10:30:00.000000Z");
}

/* A field that is left out is 0. */
static bool read_count(struct diagnostics *diagnostics, const struct node *node, int most,
                       int *count)
{
    uint64_t number = 0;
    if (node != NULL &&
        (!numeral_parse_digits(node->text, &number) || number == 0 || number > (uint64_t)most)) {
        return damaged(diagnostics, node->location, "this number is out of range");
    }
    *count = (int)number;
    return true;
}

/* A field that is left out is false. */
static bool read_flag(struct diagnostics *diagnostics, const struct node *node, bool *flag)
{
    int value = node != NULL ? spelling_boolean(node->text) : 0;
    *flag = value > 0;
    return value >= 0 || damaged(diagnostics, node->location, "this is neither true nor false");
}

/* A field that is left out is NULL. */
static bool read_name(struct diagnostics *diagnostics, const struct node *node, const char **name)
{
    if (node != NULL && (node->length == 0 || strlen(node->text) != node->length ||
                         !utf8_is_printable(node->text))) {
        return damaged(diagnostics, node->location, "this is not the name of a world");
    }
    *name = node != NULL ? node->text : NULL;
    return true;
}

static bool read_level(struct loaded_world *loaded, const struct node *const *fields)
{
    return read_name(loaded->diagnostics, fields[FIELD_ID], &loaded->id) &&
           read_name(loaded->diagnostics, fields[FIELD_SERIES], &loaded->series) &&
           read_count(loaded->diagnostics, fields[FIELD_LEVELS], KEY_MAX_LEVELS,
                      &loaded->level_count) &&
           read_count(loaded->diagnostics, fields[FIELD_LEVEL], loaded->level_count,
                      &loaded->level);
}

static bool read_world(struct loaded_world *loaded, const struct node *node)
{
    struct diagnostics *diagnostics = loaded->diagnostics;
    size_t errors = diagnostics->errors;
    if (node_find(node, world_keys[KEY_EXTENDS].name) != NULL ||
        node_find(node, world_keys[KEY_LEVELS].name) != NULL ||
        node_find(node, world_keys[KEY_WEEK].name) != NULL) {
        return damaged(diagnostics, node->location,
                       "its world must stand alone, without 'extends', 'levels' or 'week'");
    }
    diagnostics->errors_only = true; /* the warnings were for the world's author */
    overlay_apply(loaded->draft, node);
    build_world(loaded, false);
    diagnostics->errors_only = false;
    return diagnostics->errors == errors;
}

static bool read_map(struct record *record, const struct node *node, const struct node *things)
{
    const struct world *world = &record->loaded->world;
    struct parse_context context = record->loaded->draft->context;
    struct drawing drawing;
    if (!drawing_read(context, record->loaded, node, &drawing)) {
        return false;
    }
    if (things != NULL && !drawing_read_things(context, record->loaded, things, &drawing)) {
        return false;
    }
    int cells = world->width * world->height;
    int start = world->start.y * world->width + world->start.x;
    if (drawing.width != world->width || drawing.height != world->height ||
        memchr(drawing.cells, GRID_FOG, (size_t)cells) != NULL ||
        !rules_may_start_on(&world->lands[drawing.cells[start]]) ||
        (drawing.things != NULL &&
         (drawing.things[start] != NULL || cells > WORLD_MAX_CELLS_WITH_THINGS))) {
        return damaged(context.diagnostics, node->location, "this map does not fit its world");
    }
    record->map = drawn_map(world, drawing.cells, drawing.things);
    return true;
}

/* Whether a map has only what the proof of a fair world, or of a hunt by logic, takes for granted.
 */
static bool fits_proof(const struct map *map)
{
    struct census dealt = census_of_map(map);
    struct census allowed = census_take(map->world);
    bool fits = dealt.most_treasures == 1;
    for (int i = 0; i < map->world->land_count; i++) {
        fits &= census_has(&allowed, i) || !census_has(&dealt, i);
    }
    return fits && (!map->world->fair || par_has_sites(map));
}

static bool read_fair_energy(struct record *record, const struct node *const *fields)
{
    const struct world *world = &record->loaded->world;
    struct diagnostics *diagnostics = record->loaded->draft->context.diagnostics;
    if (world->fair != (fields[FIELD_ENERGY] != NULL) ||
        ((world->fair || world->logic) && !fits_proof(record->map))) {
        return damaged(diagnostics, fields[FIELD_MAP]->location,
                       "this map, or its energy, does not fit its world");
    }
    return !world->fair ||
           read_count(diagnostics, fields[FIELD_ENERGY], world->max_energy, &record->map->energy);
}

/* The command that a line of the moves names. The place of a note is put in `on`. */
static enum command parse_command(const char *line, size_t length, struct logged_game *on)
{
    char word[16] = {0};
    while (length > 0 && line[length - 1] == ' ') {
        length--;
    }
    if (length >= sizeof word || memchr(line, '\0', length) != NULL) {
        return COMMAND_UNKNOWN;
    }
    memcpy(word, line, length);
    if (strcmp(word, record_word(COMMAND_UNDO_MORE)) == 0) {
        return COMMAND_UNDO_MORE;
    }
    for (enum command note = COMMAND_FLAG; command_is_note(note); note++) {
        size_t before_place = strlen(record_word(note));
        if (strncmp(word, record_word(note), before_place) == 0 &&
            command_read_place(&word[before_place], &on->place)) {
            return map_contains(on->map, on->place) ? note : COMMAND_UNKNOWN;
        }
    }
    enum command command = command_find(NULL, word);
    return command_is_move(command) || length > 1 ? command : COMMAND_UNKNOWN; /* It may be torn. */
}

static bool play_log(struct diagnostics *diagnostics, struct record *record, struct game *game,
                     const struct node *node)
{
    const char *end = node->text + node->length;
    struct logged_game on = {game, .map = record->map};
    int line_number = node->location.line + 1;
    bool may_be_torn = node->style == STYLE_LITERAL; /* a tool that rewrote it wrote it whole */
    if (node->kind != NODE_SCALAR) {
        return damaged(diagnostics, node->location, "the moves must follow '|', one on each line");
    }
    for (const char *line = node->text; line < end; line_number++) {
        size_t length = strcspn(line, "\n");
        enum command command = parse_command(line, length, &on);
        bool known = command != COMMAND_UNKNOWN;
        if (!log_do(&record->log, &on, command) && length > 0 &&
            (known || line + length < end || !may_be_torn)) {
            return damaged(diagnostics, location_at_line(node->location, line_number, 3),
                           !known ? "this is not a move" : "the rules do not allow this move");
        }
        line += length + 1;
    }
    return true;
}

/* After a power cut, some file systems leave zeros where the last bytes were to go. */
static size_t length_without_padding(const struct buffer *bytes)
{
    const char *text = buffer_text(bytes);
    size_t length = strlen(text);
    for (size_t i = length; i < bytes->length; i++) {
        if (text[i] != '\0') {
            return bytes->length;
        }
    }
    return length;
}

static bool read_fields(struct record *record, struct loaded_world *loaded, const struct node *root)
{
    struct diagnostics *diagnostics = loaded->diagnostics;
    const struct node *fields[FIELD_COUNT] = {0};
    if (!read_format(diagnostics, root, record) || !find_fields(diagnostics, root, fields)) {
        return false;
    }
    if (fields[FIELD_SEED]->length == 0) {
        return damaged(diagnostics, fields[FIELD_SEED]->location, "this is not a seed");
    }
    record->seed = seed_parse(fields[FIELD_SEED]->text);
    if (!read_timestamp(diagnostics, fields[FIELD_STARTED], &record->started) ||
        !read_flag(diagnostics, fields[FIELD_PRACTICE], &record->practice) ||
        !read_level(loaded, fields) || !read_world(loaded, fields[FIELD_WORLD]) ||
        !read_map(record, fields[FIELD_MAP], fields[FIELD_THINGS]) ||
        !read_fair_energy(record, fields)) {
        return false;
    }
    loaded->next_level = loaded->level < loaded->level_count ? loaded->level + 1 : 0;
    struct game *game = game_create(record->map);
    record->log.puzzle = loaded->puzzle;
    bool good = play_log(diagnostics, record, game, fields[FIELD_MOVES]);
    game_destroy(game);
    return good;
}

struct loaded_world *record_read(struct record *record, const struct land_type *registry,
                                 const char *name, const struct buffer *bytes,
                                 struct diagnostics *diagnostics)
{
    size_t errors = diagnostics->errors;
    struct loaded_world *loaded = build_begin(diagnostics, registry);
    loaded->draft->context.exact_names = true;
    struct parse_context context = loaded->draft->context;
    struct source *source =
        source_decode(context, name, buffer_text(bytes), length_without_padding(bytes));
    const struct node *root =
        source != NULL ? yaml_builder_parse(context, source, SOURCE_MAX_BYTES) : NULL;
    *record = (struct record){.loaded = loaded};
    if (root == NULL || diagnostics->errors > errors) {
        report_help(diagnostics,
                    "if this is a saved game, it is damaged or cut short; it is left as it is");
    } else {
        loaded->origin = source->name;
        loaded->draft->source = source;
        if (read_fields(record, loaded, root)) {
            return loaded;
        }
    }
    record_free(record);
    loaded_world_destroy(loaded);
    return NULL;
}
