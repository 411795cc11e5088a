/* Reading a record. The moves are its last key, so a file cut short anywhere before them is
 * refused, and one cut among them ends at its last whole move. */
#include "saves/record.h"

#include <string.h>

#include "base/numeral.h"
#include "engine/rules.h"
#include "source/spelling.h"
#include "treasure/view.h"
#include "world/build.h"
#include "world/drawing.h"

enum field {
    FIELD_FORMAT,
    FIELD_STARTED,
    FIELD_SEED,
    FIELD_WORLD,
    FIELD_MAP,
    FIELD_MOVES,
    FIELD_COUNT
};
static const char *const field_names[] = {"format", "started", "seed", "world",
                                          "map",    "moves",   NULL};

static bool damaged(struct report *report, struct place place, const char *problem)
{
    report_error(report, place, "this saved game is damaged: %s", problem);
    report_help(report, "use another copy of it, if there is one; this file is left as it is");
    return false;
}

static bool check_format(struct report *report, const struct node *root)
{
    const struct node *format = node_find(root, field_names[FIELD_FORMAT]);
    uint64_t number = 0;
    if (format == NULL) {
        report_error(report, place_of_file(root->place.source), "this is not a saved game");
        report_help(report, "a saved game begins with 'format:'; to play a world, use --world");
        return false;
    }
    if (!numeral_parse_digits(format->text, &number) || number == 0) {
        return damaged(report, format->place, "its format is not a version number");
    }
    if (number > RECORD_FORMAT) {
        report_error(report, format->place,
                     "this game was saved in a newer format than this program knows (%d)",
                     RECORD_FORMAT);
        report_help(report, "open it with a newer release of Treasure");
    }
    return number <= RECORD_FORMAT;
}

static bool find_fields(struct report *report, const struct node *root, const struct node **fields)
{
    for (size_t i = 0; i < root->count; i++) {
        const struct node *key = root->entries[i].key;
        int field = spelling_find(key->text, field_names);
        if (field < 0 || fields[field] != NULL) {
            return damaged(report, key->place, "this key does not belong here");
        }
        fields[field] = root->entries[i].value;
    }
    for (int field = 0; field < FIELD_COUNT; field++) {
        if (fields[field] == NULL) {
            return damaged(report, place_of_file(root->place.source),
                           "it is cut short, or lacks a part");
        }
    }
    return true;
}

static bool read_moment(struct report *report, const struct node *node, struct moment *moment)
{
    static const char pattern[] = "0000-00-00T00:00:00.000000Z";
    bool good = node->length == strlen(pattern);
    for (size_t i = 0; good && i < node->length; i++) {
        char found = node->text[i];
        good = pattern[i] == '0' ? found >= '0' && found <= '9' : found == pattern[i];
        moment->text[i] = found;
    }
    return good ||
           damaged(report, node->place, "this is not a time like 2026-12-25T10:30:00.000000Z");
}

static bool read_world(struct scenario *scenario, const struct node *node)
{
    struct report *report = scenario->draft->reading.report;
    size_t errors = report->errors;
    if (node_find(node, world_keys[KEY_EXTENDS].name) != NULL) {
        return damaged(report, node->place, "its world must stand alone, without 'extends'");
    }
    report->errors_only = true; /* the warnings were for the world's author */
    draft_apply(scenario->draft, node);
    scenario_build(scenario);
    report->errors_only = false;
    return report->errors == errors;
}

static bool read_map(struct record *record, const struct node *node)
{
    const struct world *world = &record->scenario->world;
    struct reading reading = record->scenario->draft->reading;
    struct drawing drawing;
    if (!drawing_read(reading, record->scenario, node, &drawing)) {
        return false;
    }
    if (drawing.marked || drawing.width != world->width || drawing.height != world->height ||
        !rules_may_start_on(
            &world->lands[drawing.cells[world->start.y * world->width + world->start.x]])) {
        return damaged(reading.report, node->place, "this map does not fit its world");
    }
    record->map = map_create(world);
    for (int i = 0; i < world->width * world->height; i++) {
        map_set_land(record->map, (struct position){i % world->width, i / world->width},
                     &world->lands[drawing.cells[i]]);
    }
    return true;
}

/* The deed that a line of the moves names, or -1. */
static int parse_deed(const char *line, size_t length)
{
    char word[8] = {0};
    while (length > 0 && line[length - 1] == ' ') {
        length--;
    }
    if (length >= sizeof word || memchr(line, '\0', length) != NULL) {
        return -1;
    }
    return phrase_english_command(memcpy(word, line, length));
}

static bool play_deeds(struct report *report, struct record *record, struct game *game,
                       const struct node *node)
{
    const char *end = node->text + node->length;
    int line_number = node->place.line + 1;
    if (node->kind != NODE_SCALAR || (node->style != STYLE_LITERAL && node->length > 0)) {
        return damaged(report, node->place, "the moves must follow '|', one on each line");
    }
    for (const char *line = node->text; line < end; line_number++) {
        size_t length = strcspn(line, "\n");
        int deed = parse_deed(line, length);
        if (deed >= 0 && deeds_apply(game, (enum phrase)deed)) {
            deeds_add(&record->deeds, (enum phrase)deed);
        } else if (length > 0 && (deed >= 0 || line + length < end)) { /* the last may be torn */
            return damaged(report, place_at_line(node->place, line_number, 3),
                           deed < 0 ? "this is not a move" : "the rules do not allow this move");
        }
        line += length + 1;
    }
    return true;
}

static bool read_deeds(struct report *report, struct record *record, const struct node *node,
                       struct record_result *result)
{
    struct game *game = game_create(record->map);
    bool good = play_deeds(report, record, game, node);
    *result = (struct record_result){game_status(game), view_move_count(game_view(game))};
    game_destroy(game);
    return good;
}

/* After a power cut, some file systems leave zeros where the last bytes were to go. */
static size_t length_without_padding(const struct buffer *bytes)
{
    const char *text = buffer_text(bytes);
    size_t length = strlen(text);
    for (size_t i = length; i < bytes->length; i++) {
        if (text[i] != '\0') {
            return bytes->length; /* UTF-16, or damage */
        }
    }
    return length;
}

static bool read_fields(struct record *record, struct record_result *result,
                        struct scenario *scenario, const struct node *root)
{
    struct report *report = scenario->draft->reading.report;
    const struct node *fields[FIELD_COUNT] = {0};
    if (!check_format(report, root) || !find_fields(report, root, fields)) {
        return false;
    }
    if (fields[FIELD_SEED]->length == 0) {
        return damaged(report, fields[FIELD_SEED]->place, "this is not a seed");
    }
    record->seed = seed_parse(fields[FIELD_SEED]->text);
    return read_moment(report, fields[FIELD_STARTED], &record->started) &&
           read_world(scenario, fields[FIELD_WORLD]) && read_map(record, fields[FIELD_MAP]) &&
           read_deeds(report, record, fields[FIELD_MOVES], result);
}

struct scenario *record_read(struct record *record, struct record_result *result, const char *name,
                             const struct buffer *bytes, struct report *report)
{
    size_t errors = report->errors;
    struct scenario *scenario = scenario_begin(report, NULL);
    struct reading reading = scenario->draft->reading;
    struct source *source =
        source_decode(reading, name, buffer_text(bytes), length_without_padding(bytes));
    const struct node *root = source != NULL ? node_parse(reading, source, SOURCE_MAX_BYTES) : NULL;
    *record = (struct record){.scenario = scenario};
    if (root == NULL || report->errors > errors) {
        report_help(report,
                    "if this is a saved game, it is damaged or cut short; it is left as it is");
    } else {
        scenario->origin = source->name;
        scenario->draft->source = source;
        if (read_fields(record, result, scenario, root)) {
            return scenario;
        }
    }
    record_free(record);
    scenario_destroy(scenario);
    return NULL;
}
