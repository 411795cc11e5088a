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
#include "saves/standing.h"
#include "ui/json/json_line.h"

enum { GAMES_SHOWN = 10 };

static json_t *json_of_level(int level)
{
    return level > 0 ? json_integer(level) : json_null();
}

/* A path may be any bytes, but JSON must be Unicode, so it is escaped. */
static json_t *json_of_game(struct arena *arena, const struct past_game *game, size_t number)
{
    const struct summary *about = &game->about;
    struct log_tally tally = about->result.tally;
    return json_pack("{ss ss ss ss? ss si si ss ss si si si si sb sb so sI}", "file",
                     utf8_escaped(arena, about->path), "started", about->started, "world",
                     about->world, "id", *about->id != '\0' ? about->id : NULL, "rules",
                     about->rules, "width", about->width, "height", about->height, "seed",
                     about->seed, "result", history_result(game), "moves", about->result.moves,
                     "hints", tally.hints, "undos", tally.undos, "restarts", tally.restarts,
                     "assisted", history_is_assisted(game), "practice", game->practice, "level",
                     json_of_level(about->level), "number", (json_int_t)number);
}

static void print_json(struct arena *arena, const struct history *history)
{
    json_t *worlds = json_array();
    struct standings standings = standings_of(*history, arena);
    for (size_t i = 0; i < standings.count; i++) {
        const struct standing *s = &standings.items[i];
        json_line_append(
            worlds,
            json_pack("{ss ss si si si si si so si si so}", "world", s->first->world, "rules",
                      s->first->rules, "width", s->first->width, "height", s->first->height,
                      "played", s->played, "won", s->won, "assisted", s->assisted, "best",
                      s->best > 0 ? json_integer(s->best) : json_null(), "streak", s->streak,
                      "best_streak", s->best_streak, "level", json_of_level(s->first->level)));
    }
    json_t *games = json_array();
    for (size_t number = history->count; number > 0; number--) {
        json_line_append(games, json_of_game(arena, &history->games[number - 1], number));
    }
    json_line_print(json_pack("{so so}", "worlds", worlds, "games", games));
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

static void print_games(struct arena *arena, const struct history *history)
{
    enum { NAME_COLUMNS = 20, NOTE_COLUMNS = 21 };
    printf(" Game  Day (UTC)   %-*s  Result     Moves  Seed\n", NAME_COLUMNS, "World");
    for (size_t number = history->count; number > 0 && history->count - number < GAMES_SHOWN;
         number--) {
        const struct past_game *game = &history->games[number - 1];
        const char *notes =
            arena_format(arena, "%s%s", history_is_assisted(game) ? ", assisted" : "",
                         game->practice ? ", practice" : "");
        const char *seed =
            utf8_fitted(arena, game->about.seed, number_max(NOTE_COLUMNS - (int)strlen(notes), 1));
        printf("%5zu  %.10s  %s  %-10s %5d  %s%s\n", number, game->about.started,
               utf8_fitted(arena, name_of(arena, &game->about), NAME_COLUMNS), history_result(game),
               game->about.result.moves, utf8_trimmed(arena, seed), notes);
    }
}

/* A row of the table of worlds. */
struct row {
    const char *pack;
    const struct standing *standing;
};

static int compare_rows(const void *a, const void *b)
{
    const struct row *first = a;
    const struct row *second = b;
    int order = strcasecmp(first->pack, second->pack);
    order = order != 0 ? order : first->standing->first->level - second->standing->first->level;
    return order != 0 ? order
                      : strcmp(first->standing->first->started, second->standing->first->started);
}

static void print_standings(struct arena *arena, const struct history *history)
{
    enum { NAME_COLUMNS = 26 };
    struct standings standings = standings_of(*history, arena);
    struct row *rows = arena_allocate(arena, standings.count, sizeof *rows);
    for (size_t i = 0; i < standings.count; i++) {
        rows[i] = (struct row){pack_of(arena, standings.items[i].first), &standings.items[i]};
    }
    qsort(rows, standings.count, sizeof *rows, compare_rows);
    printf("%-*s      Size  Played    Won  Rate  Best     Run  Longest\n", NAME_COLUMNS, "World");
    for (size_t i = 0; i < standings.count; i++) {
        const struct standing *standing = rows[i].standing;
        const char *rate =
            standing->played > 0
                ? arena_format(arena, "%.0f%%", 100.0 * standing->won / standing->played)
                : "-";
        printf("%s %9s  %6d  %5d  %4s  %4s  %6d  %7d\n",
               utf8_fitted(arena, name_of(arena, standing->first), NAME_COLUMNS),
               arena_format(arena, "%dx%d", standing->first->width, standing->first->height),
               standing->played, standing->won, rate,
               standing->best > 0 ? numeral(standing->best).text : "-", standing->streak,
               standing->best_streak);
    }
}

static void print_tables(struct arena *arena, const struct history *history)
{
    print_games(arena, history);
    putchar('\n');
    print_standings(arena, history);
    printf("\nPractice and unfinished games are not counted. Best is the fewest moves; it and\n"
           "a run of wins count only those with no help. A world whose rules were changed\n"
           "has a row for each set of them, the earliest first.\nThe records are in %s\nTo open a "
           "game: treasure resume N, "
           "or treasure replay N\n",
           utf8_escaped(arena, path_resolved(arena, history->games[0].about.path, "")));
}

enum exit_status run_history(struct invocation *run)
{
    struct history history =
        history_load(run->session.request.registry, &run->arena, &run->diagnostics);
    if (run->diagnostics.errors > 0) {
        return EXIT_BAD_FILE;
    }
    invocation_flush(run);
    if (options_get(&run->options, OPTION_JSON) != NULL) {
        print_json(&run->arena, &history);
    } else if (history.count == 0) {
        puts("No games yet. Each game that is played on a terminal will be listed here.");
    } else {
        print_tables(&run->arena, &history);
    }
    return EXIT_DONE;
}
