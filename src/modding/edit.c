/* Checking that an edit of a world's text has done just what was asked. Each level is loaded before
 * and after, and written out whole, so that the two can be compared as texts. */
#include "modding/edit.h"

#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "load/draft/keys.h"
#include "load/world/load.h"
#include "load/world/writer.h"

/* A world with no levels counts as one. A level that has a mistake is NULL, and one left out is "".
 */
struct levels {
    const char **texts;
    int count;
    bool is_pack;
    const char *mistake; /* the last that the loader found, or "" */
};

static const char *written_out(struct arena *arena, const struct loaded_world *loaded)
{
    struct buffer yaml = {0};
    if (loaded == NULL) {
        return NULL;
    }
    const char *id = draft_text(loaded->draft->values, KEY_ID);
    buffer_add(&yaml, id != NULL ? id : "");
    writer_add(&yaml, loaded, 0);
    return arena_keep(arena, &yaml);
}

/* A map may be painted while it still lacks its ruins, so the world need not be finished. */
static struct levels read_levels(struct arena *arena, const char *path)
{
    struct levels levels = {arena_allocate(arena, KEY_MAX_LEVELS + 1, sizeof *levels.texts),
                            .count = 0};
    struct level_walk walk = {.request = {path, .unfinished = true}};
    struct diagnostics diagnostics = {.errors_only = true};
    while (load_next_level(&walk, &diagnostics)) {
        while (levels.count < walk.done - 1) {
            levels.texts[levels.count++] = "";
        }
        levels.texts[levels.count++] = written_out(arena, walk.loaded);
    }
    levels.is_pack = walk.count > 0;
    levels.mistake = arena_format(arena, "%s", diagnostics_last_error(&diagnostics));
    diagnostics_free(&diagnostics);
    return levels;
}

static const char *read_changed(struct arena *arena, const char *path, int level,
                                const char *const *settings, int count)
{
    struct load_request request = {path, .overrides = settings, .override_count = count,
                                   .level = level, .unfinished = true};
    struct loaded_world *loaded = load_world(&request, UNHEARD);
    const char *text = written_out(arena, loaded);
    loaded_world_destroy(loaded);
    return text;
}

/* Changes the levels from before the edit into those that ought to be there after it. A copy of a
 * level has words of its own, so it is compared without them. */
static void expect(struct arena *arena, struct edit edit, struct levels *wanted, struct levels *got)
{
    static const char *const wordless[] = {"name=null", "intro=null", "outro=null"};
    int index = number_clamp(edit.level, 1, wanted->count) - 1;
    const char **level = &wanted->texts[index];
    size_t later = (size_t)(wanted->count - index - 1) * sizeof *level;
    if (edit.kind == EDIT_KEYS) {
        *level = read_changed(arena, edit.before, edit.level, edit.settings, edit.setting_count);
    } else if (edit.kind == EDIT_REMOVE_LEVEL) {
        memmove(level, level + 1, later);
        wanted->count--;
    } else {
        memmove(level + 2, level + 1, later);
        wanted->count++;
        level[1] = read_changed(arena, edit.before, edit.level, wordless, COUNT_OF(wordless));
        got->texts[index + 1] =
            read_changed(arena, edit.after, index + 2, wordless, COUNT_OF(wordless));
    }
}

const char *edit_objection(struct arena *arena, struct edit edit)
{
    struct levels wanted = read_levels(arena, edit.before);
    struct levels got = read_levels(arena, edit.after);
    for (int i = 0; i < wanted.count; i++) {
        if (wanted.texts[i] == NULL && (edit.kind != EDIT_REMOVE_LEVEL || i + 1 != edit.level)) {
            return arena_format(arena, "It has a mistake, which must be mended first: %s.",
                                wanted.mistake);
        }
    }
    if (wanted.is_pack && edit.level == 0) {
        return "These levels belong to the world that this one extends. To change them, start from "
               "a copy of that world, under New world.";
    }
    expect(arena, edit, &wanted, &got);
    if (wanted.count > KEY_MAX_LEVELS) {
        return arena_format(arena, "A pack has at most %d levels.", KEY_MAX_LEVELS);
    }
    if (got.mistake[0] != '\0') {
        return arena_format(arena, "That change would make a mistake in it: %s.", got.mistake);
    }
    bool same = got.count == wanted.count;
    for (int i = 0; same && i < wanted.count; i++) {
        same = got.texts[i] != NULL && wanted.texts[i] != NULL &&
               strcmp(got.texts[i], wanted.texts[i]) == 0;
    }
    return same ? NULL : "The editor cannot make that change without changing more, so type it.";
}
