/* A scene, in JSON for the page to lay out. */
#include "web/wasm/scene.h"

#include <string.h>

#include "engine/known.h"
#include "play/daily.h"
#include "play/scene/say.h"
#include "play/scene/surroundings.h"
#include "ui/json/json_line.h"
#include "web/wasm/page.h"
#include "web/wasm/picture.h"

enum { BAR_LENGTH = 30 };

static const char *const tones[] = {
    [TONE_PLAIN] = "plain", [TONE_BOLD] = "plain", [TONE_FAINT] = "faint",
    [TONE_GOOD] = "good",   [TONE_WARY] = "wary",  [TONE_BAD] = "bad",
};

static json_t *describe_step(const struct hunt *hunt, enum direction way)
{
    struct step step = narrate_step(hunt, way);
    return json_pack("{ss ss ss si}", "cost", step.cost, "note", step.note, "tone",
                     tones[step.tone], "land", page_index(hunt->loaded, step.land));
}

static json_t *describe_offers(const struct scene *scene)
{
    json_t *offers = json_array();
    for (enum command command = 0; command < COMMAND_COUNT; command++) {
        if (scene_offers(scene, command)) {
            json_t *step = command_is_move(command)
                               ? describe_step(scene->hunt, (enum direction)command)
                               : NULL;
            json_line_append(offers,
                             json_pack("{ss ss so?}", "command", command_forms[command].name,
                                       "word", scene_name_of(scene, command), "step", step));
        }
    }
    return offers;
}

/* The cells that the player has passed through, since the first `moves` of those that stand. */
static json_t *describe_path(const struct view *view, int moves)
{
    json_t *path = json_array();
    for (int i = moves; i < view_move_count(view); i++) {
        struct move move = view_move(view, i);
        struct position at = move.position;
        for (int visit = 0; visit < move.visit_count; visit++) {
            at = view_move_visit(view, i, visit).position;
            json_line_append(path, json_pack("[ii]", at.x, at.y));
        }
        if (position_distance(at, move.position) > 0) {
            json_line_append(path, json_pack("[ii]", move.position.x, move.position.y));
        }
    }
    return path;
}

/* Each step that a thing has taken since then. */
static json_t *describe_shifts(const struct view *view, int moves)
{
    const struct map *map = known_of(view).map;
    struct changes changes = known_changes(view, moves);
    json_t *shifts = json_array();
    for (int i = 0; i < changes.count; i++) {
        struct change change = changes.items[i];
        struct position from = grid_position(map->stride, change.from);
        struct position to = grid_position(map->stride, change.cell - (int)map->cell_count);
        if (change.from != 0) {
            json_line_append(shifts, json_pack("{si s[ii] s[ii]}", "thing",
                                               known_of(view).forms[change.after], "from", from.x,
                                               from.y, "to", to.x, to.y));
        }
    }
    return shifts;
}

/* What is said of the daily that the hunt is, or NULL. It has a line to share once it is over. */
static json_t *describe_daily(struct page *page, struct scene scene)
{
    const struct hunt *hunt = scene.hunt;
    const char *path = autosave_path(&page->session.autosave);
    int day = record_day(&hunt->record);
    if (day < 0 || (scene.detail != DETAIL_OPENING && !hunt_is_over(hunt))) {
        return NULL;
    }
    struct daily_report report = daily_report(&page->session, day);
    if (!report.daily.over || path == NULL || strcmp(path, report.daily.game->about.path) != 0) {
        report.words = day < seed_today() ? say(hunt, "daily_earlier", NULL) : "";
        report.share = NULL;
    }
    return json_pack("{so ss? sb}", "words", json_line_words(report.words), "share", report.share,
                     "past", day < seed_today());
}

json_t *describe_scene(struct page *page, struct scene scene, int moves)
{
    const struct hunt *hunt = scene.hunt;
    struct gauge gauge = scene_gauge(&scene, BAR_LENGTH);
    enum command did = scene.reply.command;
    json_t *story = json_array();
    json_t *words = json_object();
    for (enum part part = 0; part < PART_COUNT; part++) {
        json_t *text = json_line_words(scene_words(&scene, part));
        if (part < PART_STORY_COUNT) {
            json_line_append(story, json_pack("{ss ss so}", "part", scene_part_name(part), "tone",
                                              tones[scene_tone(&scene, part)], "text", text));
        } else {
            json_line_set(words, scene_part_name(part), text);
        }
    }
    return json_pack(
        "{ss? ss si sb ss? sb sb sb ss? s{si si ss} so so so so so so so?}", "series",
        hunt->loaded->series, "seed", hunt->record.seed.text, "level", hunt->loaded->level, "dealt",
        hunt->loaded->world.layout == NULL, "saved", autosave_path(&page->session.autosave),
        "opening", scene.detail == DETAIL_OPENING, "over", hunt_is_over(hunt), "retry",
        hunt_can_retry(hunt), "did", did < COMMAND_COUNT ? command_forms[did].name : NULL, "gauge",
        "filled", gauge.filled, "length", gauge.length, "tone", tones[gauge.tone], "story", story,
        "words", words, "offers", describe_offers(&scene), "path", describe_path(hunt->view, moves),
        "shifts", describe_shifts(hunt->view, moves), "picture",
        describe_picture(picture_of_hunt(hunt)), "daily", describe_daily(page, scene));
}
