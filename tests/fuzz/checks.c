/* The things that must hold whatever a fuzzer feeds in. */
#include "checks.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "play/commands.h"
#include "play/scene/picture.h"
#include "play/scene/telling/surroundings.h"
#include "saves/record_read.h"

static void check_printable(struct buffer *text)
{
    for (const char *at = buffer_text(text); at < buffer_text(text) + text->length;) {
        int32_t character = utf8_next(&at);
        if (character != '\n' && utf8_is_control(character)) {
            abort();
        }
    }
    buffer_free(text);
}

void check_diagnostics(struct diagnostics *diagnostics)
{
    struct buffer text = {0};
    diagnostics_take(diagnostics, &text, false);
    check_printable(&text);
}

/* A record that is read and written again must come out just the same. */
static void check_round_trip(const struct record *record)
{
    struct buffer first = {0};
    struct diagnostics diagnostics = {0};
    struct record again;
    char *written = record_write(record);
    buffer_add(&first, written);
    struct loaded_world *loaded = record_read(&again, NULL, "again.yaml", &first, &diagnostics);
    if (loaded == NULL) {
        diagnostics_flush(&diagnostics, false);
        abort();
    }
    char *rewritten = record_write(&again);
    if (strcmp(written, rewritten) != 0) {
        abort();
    }
    record_free(&again);
    loaded_world_destroy(loaded);
    diagnostics_free(&diagnostics);
    buffer_free(&first);
    free(written);
    free(rewritten);
}

/* Asks a scene for all that a front end may, but the review, which is slow and has tests of its
 * own. */
static void add_scene(struct buffer *text, struct scene scene)
{
    for (enum part part = 0; part < PART_COUNT; part++) {
        buffer_add(text,
                   part != PART_REVIEW && part != PART_ROUTES ? scene_words(&scene, part) : "");
    }
    if (playthrough_is_over(scene.play)) {
        return;
    }
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        struct step step = narrate_step(scene.play, way);
        buffer_format(text, "%s%s", step.cost, step.note);
    }
    struct picture picture = picture_of_play(scene.play);
    picture_frame(&picture, picture.end, 20, 20);
    struct legend legend = picture_legend(&picture);
    for (int i = 0; i < legend.count; i++) {
        buffer_add(text, legend.entries[i].meaning);
    }
}

/* Points at each corner, asks about a site, and then gives every command. */
void check_play(struct playthrough *play)
{
    struct session session = {.play = play};
    const struct world *world = &play->loaded->world;
    struct buffer text = {0};
    add_scene(&text, scene_opening(play));
    for (int corner = 0; corner < 4 && !playthrough_is_over(play); corner++) {
        struct position place = {corner % 2 * (world->width - 1), corner / 2 * (world->height - 1)};
        add_scene(&text, commands_target(&session, COMMAND_ASK, "A"));
        add_scene(&text, commands_place(&session, place));
    }
    for (enum command command = 0; command <= COMMAND_QUIT; command++) {
        add_scene(&text, scene_after(play, playthrough_do(play, command)));
    }
    check_printable(&text);
    check_round_trip(&play->record);
}
