/* A file of summaries. Its first line is a checksum, and each other line is one summary. */
#include "saves/summary_cache.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/path.h"
#include "load/source/source.h"

enum { TEXT_COUNT = 10, NUMBER_COUNT = 17 };

/* Where each field of a line belongs. The fields that are no int pass through `others`. */
struct fields {
    const char **texts[TEXT_COUNT];
    int *numbers[NUMBER_COUNT];
};

struct others {
    int puzzle;
    int drawn;
    int practice;
    int omits_practice;
    int status;
    int outcome;
};

static struct fields fields_of(struct summary *game, struct others *others)
{
    struct log_result *result = &game->result;
    return (struct fields){{&game->path, &game->stamp, &game->id, &game->world, &game->series,
                            &game->seed, &game->started, &game->rules, &game->map, &game->log},
                           {&game->level, &game->width, &game->height, &game->day, &result->moves,
                            &result->commands, &result->best, &result->tally.steps,
                            &result->tally.hints, &result->tally.undos, &result->tally.restarts,
                            &others->puzzle, &others->drawn, &others->practice,
                            &others->omits_practice, &others->status, &others->outcome}};
}

static void add_line(struct buffer *text, struct summary game)
{
    struct others others = {game.puzzle,
                            game.drawn,
                            game.practice,
                            game.omits_practice,
                            (int)game.result.status,
                            (int)game.result.outcome};
    struct fields fields = fields_of(&game, &others);
    for (int i = 0; i < TEXT_COUNT; i++) {
        buffer_add(text, *fields.texts[i]);
        buffer_add_char(text, '\t');
    }
    for (int i = 0; i < NUMBER_COUNT; i++) {
        buffer_format(text, " %d", *fields.numbers[i]);
    }
    buffer_add_char(text, '\n');
}

/* Cuts a line into its fields. */
static struct summary read_line(char *line)
{
    struct summary game = {0};
    struct others others = {0};
    struct fields fields = fields_of(&game, &others);
    for (int i = 0; i < TEXT_COUNT; i++) {
        *fields.texts[i] = line;
        line += strcspn(line, "\t");
        if (*line != '\0') {
            *line++ = '\0';
        }
    }
    for (int i = 0; i < NUMBER_COUNT; i++) {
        *fields.numbers[i] = (int)strtol(line, &line, 10);
    }
    game.puzzle = others.puzzle != 0;
    game.drawn = others.drawn != 0;
    game.practice = others.practice != 0;
    game.omits_practice = others.omits_practice != 0;
    game.result.status = (enum game_status)others.status;
    game.result.outcome = (enum game_status)others.outcome;
    return game;
}

static char *cache_path(struct arena *arena)
{
    return path_in_user_folder(arena, "XDG_CACHE_HOME", ".cache", "summaries");
}

static const char *first_line(struct arena *arena, const char *rest)
{
    return arena_format(arena, "%s %" PRIx64, TREASURE_VERSION, seed_hash_word(rest));
}

static int by_path(const void *a, const void *b)
{
    return strcmp(((const struct summary *)a)->path, ((const struct summary *)b)->path);
}

struct summary_cache summary_cache_read(struct arena *arena)
{
    struct summary_cache cache = {0};
    struct buffer bytes = {0};
    const char *path = cache_path(arena);
    if (path != NULL) {
        source_read_path(UNHEARD, path, &bytes);
    }
    char *rest = NULL;
    const char *first = strtok_r(arena_keep(arena, &bytes), "\n", &rest);
    if (first == NULL || rest == NULL || strcmp(first, first_line(arena, rest)) != 0) {
        return cache;
    }
    size_t capacity = 0;
    for (char *line; (line = strtok_r(NULL, "\n", &rest)) != NULL;) {
        cache.items = memory_grow(cache.items, &capacity, cache.count + 1, sizeof *cache.items);
        cache.items[cache.count++] = read_line(line);
    }
    arena_adopt(arena, cache.items);
    return cache;
}

const struct summary *summary_cache_find(struct summary_cache cache, const char *path,
                                         const char *stamp)
{
    const struct summary key = {.path = path};
    const struct summary *found =
        cache.count > 0 ? bsearch(&key, cache.items, cache.count, sizeof key, by_path) : NULL;
    return found != NULL && strcmp(found->stamp, stamp) == 0 ? found : NULL;
}

/* Two writers at once may spoil the file, which its checksum then shows. */
void summary_cache_write(struct summary_cache cache)
{
    struct arena arena = {0};
    struct buffer text = {0};
    qsort(cache.items, cache.count, sizeof *cache.items, by_path);
    for (size_t i = 0; i < cache.count; i++) {
        if (strpbrk(cache.items[i].path, "\t\n") == NULL) {
            add_line(&text, cache.items[i]);
        }
    }
    char *path = cache_path(&arena);
    FILE *file = path != NULL && path_make_folders(path) == 0 ? fopen(path, "w") : NULL;
    if (file != NULL) {
        fprintf(file, "%s\n%s", first_line(&arena, buffer_text(&text)), buffer_text(&text));
        fclose(file);
    }
    buffer_free(&text);
    arena_free(&arena);
}
