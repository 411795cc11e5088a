/* What the journeys of a seeded player share. */
#include "support/journey.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "base/path.h"
#include "base/random.h"

int today;
static long ticks;
static uint64_t dice;
static char folder[] = "journeys-XXXXXX";

/* These two take the place of the C library's, so that days can pass. */
time_t time(time_t *unused) // NOLINT(readability-*)
{
    (void)unused;
    return (time_t)(FIRST_DAY + today) * SEED_SECONDS_IN_DAY;
}

int clock_gettime(clockid_t clock, struct timespec *now) // NOLINT(readability-*)
{
    (void)clock;
    *now = (struct timespec){time(NULL), ++ticks * 1000};
    return 0;
}

int roll(int sides)
{
    dice = random_mix(dice + 1);
    return (int)(dice % (uint64_t)sides);
}

void write_file(const char *path, const char *text)
{
    struct arena arena = {0};
    path_make_folders(arena_format(&arena, "%s", path));
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
    arena_free(&arena);
}

static void empty_folder(const char *path)
{
    struct arena arena = {0};
    DIR *listing = opendir(path);
    for (struct dirent *item; listing != NULL && (item = readdir(listing)) != NULL;) {
        const char *inner = arena_format(&arena, "%s/%s", path, item->d_name);
        if (item->d_name[0] != '.') {
            empty_folder(inner);
            remove(inner);
        }
    }
    if (listing != NULL) {
        closedir(listing);
    }
    arena_free(&arena);
}

void use_device(const char *name)
{
    struct arena arena = {0};
    const char *here = arena_adopt(&arena, realpath(".", NULL));
    setenv("XDG_STATE_HOME", arena_format(&arena, "%s/%s", here, name), 1);
    setenv("XDG_CACHE_HOME", arena_format(&arena, "%s/%s", here, name), 1);
    arena_free(&arena);
}

void begin_journey(uint64_t seed)
{
    empty_folder(".");
    use_device(".");
    dice = seed;
    ticks = 0;
}

struct session open_window(const char *world, int level)
{
    static struct diagnostics unheard = {.mute = true};
    struct session window = {&unheard, .request = {world, .level = level}, .for_person = true};
    assert_true(session_load(&window));
    return window;
}

int enter_folder(void **state)
{
    (void)state;
    return mkdtemp(folder) != NULL ? chdir(folder) : -1;
}

int leave_folder(void **state)
{
    (void)state;
    empty_folder(".");
    return chdir("..") | rmdir(folder);
}
