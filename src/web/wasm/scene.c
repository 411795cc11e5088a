/* All that the page shows of a game at one moment. */
#include "web/wasm/scene.h"

#include <string.h>
#include <time.h>

#include "base/memory.h"
#include "base/number.h"
#include "play/daily.h"
#include "play/narration.h"
#include "play/say.h"
#include "ui/gauge.h"
#include "web/wasm/picture.h"

enum { BAR_LENGTH = 30 };

static const char *const tones[] = {
    [TONE_PLAIN] = "plain", [TONE_BOLD] = "plain", [TONE_FAINT] = "faint",
    [TONE_GOOD] = "good",   [TONE_WARY] = "wary",  [TONE_BAD] = "bad",
};

static void add_told(json_t *scene, const char *key, const struct hunt *hunt,
                     void (*narrate)(const struct hunt *hunt, struct buffer *text))
{
    struct buffer text = {0};
    narrate(hunt, &text);
    page_set_text(scene, key, &text);
}

static void add_phrase(json_t *scene, const char *key, const struct hunt *hunt, enum phrase phrase)
{
    struct buffer text = {0};
    say(hunt, &text, phrase, NULL);
    page_set_text(scene, key, &text);
}

static void add_step(json_t *offer, const struct hunt *hunt, enum direction way)
{
    const struct land *land = view_neighbor(hunt_view(hunt), way);
    struct buffer text = {0};
    bool fatal = narrate_cost(hunt, &text, way);
    page_set_text(offer, "cost", &text);
    narrate_note(hunt, &text, way);
    page_set_text(offer, "note", &text);
    json_line_set(offer, "tone",
                  json_string(tones[gauge_tone_of_step(hunt_view(hunt), way, fatal)]));
    json_line_set(offer, "land", json_integer(land != NULL ? land - hunt_world(hunt)->lands : -1));
}

static json_t *describe_offers(const struct hunt *hunt)
{
    json_t *offers = json_array();
    for (enum command command = 0; command < COMMAND_COUNT; command++) {
        const struct command_form *form = &command_forms[command];
        if (hunt_offers(hunt, command)) {
            json_t *offer = json_pack("{ss ss#}", "command", form->name, "key", &form->key, 1);
            add_phrase(offer, "word", hunt, form->word);
            if (command_is_step(command)) {
                add_step(offer, hunt, (enum direction)command);
            }
            json_line_append(offers, offer);
        }
    }
    return offers;
}

static void add_daily(json_t *scene, struct page *page)
{
    const char *saved = autosave_path(&page->session.autosave);
    struct daily daily;
    struct diagnostics unheard = {0}; /* of other games */
    if (saved != NULL && daily_find(&daily, NULL, page->opened_at, &page->arena, &unheard) &&
        daily.game != NULL && strcmp(daily.game->path, saved) == 0) {
        struct buffer text = {0};
        daily.seconds_left =
            number_max(daily.seconds_left - (int)(time(NULL) - page->opened_at), 0);
        daily_tell(page->session.hunt, daily, &text);
        page_set_text(scene, "daily", &text);
        add_told(scene, "share", page->session.hunt, daily_add_share);
    }

    diagnostics_free(&unheard);
}

static json_t *describe_end(struct page *page)
{
    const struct hunt *hunt = page->session.hunt;
    json_t *end = json_pack("{sb}", "lost", hunt_is_lost(hunt));
    struct buffer review = {0};
    review_update(&page->review, hunt);
    review_tell(hunt, &page->review, &review);
    narrate_help_taken(hunt, &review);
    page_set_text(end, "review", &review);
    add_told(end, "ending", hunt, narrate_ending);
    add_told(end, "outro", hunt, narrate_outro);
    if (hunt_world(hunt)->world.fair) {
        add_daily(end, page);
    }
    return end;
}

static json_t *describe_surroundings(const struct hunt *hunt)
{
    json_t *around = json_object();
    struct buffer text = {0};
    add_told(around, "neighbors", hunt, narrate_neighbors);
    add_told(around, "warnings", hunt, narrate_warnings);
    add_told(around, "targets", hunt, narrate_targets);
    narrate_clues(hunt, &text, NARRATE_ALL_CLUES);
    page_set_text(around, "clues", &text);
    return around;
}

json_t *scene_describe(struct page *page, struct buffer *told, int moves)
{
    const struct hunt *hunt = page->session.hunt;
    const struct loaded_world *loaded = hunt_world(hunt);
    struct gauge gauge = gauge_of(hunt_view(hunt), BAR_LENGTH);
    bool over = hunt_is_over(hunt);
    json_t *scene = memory_check(json_pack(
        "{ss si ss? s{si si ss} so so so}", "seed", hunt_record(hunt)->seed.text, "level",
        loaded->level, "saved", autosave_path(&page->session.autosave), "gauge", "filled",
        gauge.filled, "length", gauge.length, "tone", tones[gauge.tone], "offers",
        describe_offers(hunt), "path", picture_of_path(hunt, moves), over ? "end" : "around",
        over ? describe_end(page) : describe_surroundings(hunt)));
    json_line_set(scene, "picture",
                  picture_of_hunt(hunt, over ? page->review.shortest.route : (struct route){0}));
    page_set_text(scene, "told", told);
    if (loaded->world.layout != NULL) { /* whose seed means nothing */
        json_line_set(scene, "title", json_string(loaded->name));
    } else {
        add_phrase(scene, "title", hunt, PHRASE_SCREEN_TITLE);
    }
    add_phrase(scene, "banner", hunt, PHRASE_BANNER);
    add_phrase(scene, "goal", hunt, PHRASE_GOAL);
    add_told(scene, "ofLevels", hunt, narrate_level);
    add_told(scene, "intro", hunt, narrate_intro);
    add_told(scene, "holding", hunt, narrate_holding);
    return scene;
}
