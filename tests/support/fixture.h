/* What the unit tests share: cmocka, and small worlds written in YAML. */
#ifndef SUPPORT_FIXTURE_H
#define SUPPORT_FIXTURE_H

/* cmocka.h needs these first. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "load/world/load.h"
#include "play/commands.h"
#include "play/scene/picture.h"
#include "treasure/treasure.h"

/* A world with the classic lands (. T o ~ X) in equal shares, and these that only a layout or a
 * change brings in: # wall, L lookout, S signpost, b berries (+3, then forest), c crust (then
 * wall). Each change is a KEY=VALUE, as for --set. What these return lasts until
 * fixture_clean_up(). */
#define CLASSIC_WITH(...) fixture_world((const char *const[]){__VA_ARGS__, NULL})
const struct loaded_world *fixture_world(const char *const *overrides);

/* Loads a world from its text. Returns NULL if it is refused. */
const struct loaded_world *fixture_load(const char *yaml, const struct land_type *registry);

/* The diagnostics of the latest load. */
const char *fixture_messages(void);

/* The map of a seed, and a game or a playthrough on it. */
const struct map *fixture_map(const struct loaded_world *loaded, uint64_t seed);
struct game *fixture_game(const struct loaded_world *loaded, uint64_t seed);
struct playthrough *fixture_playthrough(const struct loaded_world *loaded, uint64_t seed);

/* Takes the steps of a route such as "nnw", and returns the result of the last. */
enum step_result fixture_walk(struct game *game, const char *route);

/* The same for a playthrough, with h for a hint and u for an undo. */
struct reply fixture_play(struct playthrough *play, const char *keys);

/* What a part of the opening scene says, and the news after a reply. */
const char *fixture_words(const struct playthrough *play, enum part part);
const char *fixture_news(const struct playthrough *play, struct reply reply);

/* Whether each clue that one view has read gave the same answer in another. */
bool fixture_told_alike(const struct view *view, const struct view *other);

/* A teardown, for a test or a group. */
int fixture_clean_up(void **state);

#define assert_contains(text, part) fixture_assert_contains(text, part, __FILE__, __LINE__)
void fixture_assert_contains(const char *text, const char *part, const char *file, int line);

#endif
