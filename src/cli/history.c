/* treasure history: recent games, and how each world has gone. */
#include "cli/invocation.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/number.h"
#include "base/numeral.h"
#include "base/path.h"
#include "base/utf8.h"
#include "cli/subcommands.h"
#include "play/history/statistics.h"
#include "ui/json/json_line.h"

enum { GAMES_SHOWN = 10 };

static json_t *json_of_level(int level)
{
    return level > 0 ? json_integer(level) : json_null();
}

/* A path may be any bytes, but JSON must be Unicode, so it is escaped. */
static json_t *json_of_game(struct arena *arena, const struct saved_game *game, size_t number)
{
    const struct summary *about = &game->about;
    struct log_tally tally = about->result.tally;
    return json_pack("{ss ss ss ss? ss si si ss ss si si si si sb sb so sI}", "file",
                     utf8_escaped(arena, about->path), "started", about->started, "world",
                     about->world, "id", *about->id != '\0' ? about->id : NULL, "rules",
                     about->rules, "width", about->width, "height", about->height, "seed",
                     about->seed, "result", games_result(game), "moves", about->result.moves,
                     "hints", tally.hints, "undos", tally.undos, "restarts", tally.restarts,
                     "assisted", games_is_assisted(game), "practice", game->practice, "level",
                     json_of_level(about->level), "number", (json_int_t)number);
}

static void print_json(struct arena *arena, const struct games *games)
{
    json_t *worlds = json_array();
    struct statistics_table table = statistics_of(*games, arena);
    for (size_t i = 0; i < table.count; i++) {
        const struct statistics *s = &table.items[i];
        json_line_append(
            worlds,
            json_pack("{ss ss si si si si si so si si so}", "world", s->first->world, "rules",
                      s->first->rules, "width", s->first->width, "height", s->first->height,
                      "played", s->played, "won", s->won, "assisted", s->assisted, "best",
                      s->best > 0 ? json_integer(s->best) : json_null(), "streak", s->streak,
                      "best_streak", s->best_streak, "level", json_of_level(s->first->level)));
    }
    json_t *listed = json_array();
    for (size_t number = games->count; number > 0; number--) {
        json_line_append(listed, json_of_game(arena, &games->items[number - 1], number));
    }
    json_line_print(json_pack("{so so}", "worlds", worlds, "games", listed));
}

/* A level is named after its pack, so that it can be told from another pack's. */
static const char *pack_of(struct arena *arena, const struct summary *game)
{
    return *game->series != '\0' ? path_world_name(arena, game->series) : game->world;
}

static const char *name_of(struct arena *arena, const struct summary *game)
{
    return game->level > 0
               ? arena_format(arena, "%s %d: %s", pack_of(arena, game), game->level, game->world)
               : game->world;
}

static void print_games(struct arena *arena, const struct games *games)
{
    enum { NAME_COLUMNS = 20, NOTE_COLUMNS = 21 };
    printf(" Game  Day (UTC)   %-*s  Result     Moves  Seed\n", NAME_COLUMNS, "World");
    for (size_t number = games->count; number > 0 && games->count - number < GAMES_SHOWN;
         number--) {
        const struct saved_game *game = &games->items[number - 1];
        const char *notes = arena_format(arena, "%s%s", games_is_assisted(game) ? ", assisted" : "",
                                         game->practice ? ", practice" : "");
        const char *seed =
            utf8_fitted(arena, game->about.seed, number_max(NOTE_COLUMNS - (int)strlen(notes), 1));
        printf("%5zu  %.10s  %s  %-10s %5d  %s%s\n", number, game->about.started,
               utf8_fitted(arena, name_of(arena, &game->about), NAME_COLUMNS), games_result(game),
               game->about.result.moves, utf8_trimmed(arena, seed), notes);
    }
}

/* A row of the table of worlds. */
struct row {
    const char *pack;
    const struct statistics *statistics;
};

static int compare_rows(const void *a, const void *b)
{
    const struct row *first = a;
    const struct row *second = b;
    int order = strcasecmp(first->pack, second->pack);
    order = order != 0 ? order : first->statistics->first->level - second->statistics->first->level;
    return order != 0
               ? order
               : strcmp(first->statistics->first->started, second->statistics->first->started);
}

static void print_statistics(struct arena *arena, const struct games *games)
{
    enum { NAME_COLUMNS = 26 };
    struct statistics_table table = statistics_of(*games, arena);
    struct row *rows = arena_allocate(arena, table.count, sizeof *rows);
    for (size_t i = 0; i < table.count; i++) {
        rows[i] = (struct row){pack_of(arena, table.items[i].first), &table.items[i]};
    }
    qsort(rows, table.count, sizeof *rows, compare_rows);
    printf("%-*s      Size  Played    Won  Rate  Best     Run  Longest\n", NAME_COLUMNS, "World");
    for (size_t i = 0; i < table.count; i++) {
        const struct statistics *statistics = rows[i].statistics;
        const char *rate =
            statistics->played > 0
                ? arena_format(arena, "%.0f%%", 100.0 * statistics->won / statistics->played)
                : "-";
        printf("%s %9s  %6d  %5d  %4s  %4s  %6d  %7d\n",
               utf8_fitted(arena, name_of(arena, statistics->first), NAME_COLUMNS),
               arena_format(arena, "%dx%d", statistics->first->width, statistics->first->height),
               statistics->played, statistics->won, rate,
               statistics->best > 0 ? numeral(statistics->best).text : "-", statistics->streak,
               statistics->best_streak);
    }
}

static void print_tables(struct arena *arena, const struct games *games)
{
    print_games(arena, games);
    putchar('\n');
    print_statistics(arena, games);
    printf("\nPractice and unfinished games are not counted. Best is the fewest moves; it and\n"
           "a run of wins count only those with no help. A world whose rules were changed\n"
           "has a row for each set of them, the earliest first.\nThe records are in %s\nTo open a "
           "game: treasure resume N, "
           "or treasure replay N\n",
           utf8_escaped(arena, path_resolved(arena, games->items[0].about.path, "")));
}

enum exit_status run_history(struct invocation *run)
{
    struct games games = games_load(run->session.request.registry, &run->arena, &run->diagnostics);
    if (run->diagnostics.errors > 0) {
        return EXIT_BAD_FILE;
    }
    invocation_flush(run);
    if (options_get(&run->options, OPTION_JSON) != NULL) {
        print_json(&run->arena, &games);
    } else if (games.count == 0) {
        puts("No games yet. Each game that is played on a terminal will be listed here.");
    } else {
        print_tables(&run->arena, &games);
    }
    return EXIT_DONE;
}
