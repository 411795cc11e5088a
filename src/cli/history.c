/* treasure history: recent games, and how each world has gone. */
#include "cli/invocation.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "base/numeral.h"
#include "base/path.h"
#include "base/utf8.h"
#include "saves/history.h"
#include "ui/json/json_line.h"

enum { GAMES_SHOWN = 10 };

static json_t *json_of_level(int level)
{
    return level > 0 ? json_integer(level) : json_null();
}

static json_t *json_of_rules(uint32_t rules)
{
    return json_sprintf("%08" PRIx32, rules);
}

/* A path may be any bytes, but JSON must be Unicode, so it is escaped. */
static json_t *json_of_game(struct arena *arena, const struct past_game *game, size_t number)
{
    return json_pack("{ss ss ss so si si ss ss si si si sb sb so sI}", "file",
                     utf8_escaped(arena, game->path), "started", game->started.text, "world",
                     game->world, "rules", json_of_rules(game->rules), "width", game->width,
                     "height", game->height, "seed", game->seed, "result", history_result(game),
                     "moves", game->result.moves, "hints", game->hints, "undos", game->undos,
                     "assisted", history_is_assisted(game), "practice", game->practice, "level",
                     json_of_level(game->level), "number", (json_int_t)number);
}

static void print_json(struct arena *arena, const struct history *history)
{
    json_t *worlds = json_array();
    for (size_t i = 0; i < history->standing_count; i++) {
        const struct standing *s = &history->standings[i];
        json_line_append(worlds,
                         json_pack("{ss so si si si si si so si si so}", "world", s->first.world,
                                   "rules", json_of_rules(s->first.rules), "width", s->first.width,
                                   "height", s->first.height, "played", s->played, "won", s->won,
                                   "assisted", s->assisted, "best",
                                   s->best > 0 ? json_integer(s->best) : json_null(), "streak",
                                   s->streak, "best_streak", s->best_streak, "level",
                                   json_of_level(s->first.level)));
    }
    json_t *games = json_array();
    for (size_t i = 0; i < history->game_count; i++) {
        json_line_append(games, json_of_game(arena, &history->games[i], history->game_count - i));
    }
    json_line_print(json_pack("{so so}", "worlds", worlds, "games", games));
}

/* A world's name, with the number of its level. */
static const char *name_of(struct arena *arena, const struct past_game *game)
{
    return game->level > 0 ? arena_format(arena, "%s (%d)", game->world, game->level) : game->world;
}

static void print_name(const char *name, int width)
{
    printf("%s%*s  ", name, width - utf8_text_width(name), "");
}

static void print_games(struct arena *arena, const struct history *history, int width)
{
    int digits = number_max((int)strlen(numeral((int64_t)history->game_count).text), 4);
    printf("%*s  Started (UTC)     ", digits, "Game");
    print_name("World", width);
    puts("Result      Moves  Seed");
    for (size_t i = 0; i < history->game_count && i < GAMES_SHOWN; i++) {
        const struct past_game *game = &history->games[i];
        printf("%*zu  %.10s %.5s  ", digits, history->game_count - i, game->started.text,
               strchr(game->started.text, 'T') + 1);
        print_name(name_of(arena, game), width);
        printf("%-10s  %5d  %s%s%s\n", history_result(game), game->result.moves, game->seed,
               history_is_assisted(game) ? ", assisted" : "", game->practice ? ", practice" : "");
    }
}

static void print_standings(struct arena *arena, const struct history *history, int width)
{
    print_name("World", width);
    puts("Rules          Size  Played    Won  Win rate  Best  Streak");
    for (size_t i = 0; i < history->standing_count; i++) {
        const struct standing *standing = &history->standings[i];
        print_name(name_of(arena, &standing->first), width);
        int digits = (int)strlen(numeral(standing->first.height).text);
        printf("%08" PRIx32 "  %*dx%d  %6d  %5d  ", standing->first.rules, 8 - digits,
               standing->first.width, standing->first.height, standing->played, standing->won);
        if (standing->played > 0) {
            printf("%7.0f%%", 100.0 * standing->won / standing->played);
        } else {
            printf("%8s", "-");
        }
        printf("  %4s  %d (longest %d)\n", standing->best > 0 ? numeral(standing->best).text : "-",
               standing->streak, standing->best_streak);
    }
}

static void print_tables(struct arena *arena, const struct history *history)
{
    int width = (int)strlen("World");
    for (size_t i = 0; i < history->standing_count; i++) {
        width = number_max(width, utf8_text_width(name_of(arena, &history->standings[i].first)));
    }
    print_games(arena, history, width);
    putchar('\n');
    print_standings(arena, history, width);
    printf("\nPractice and unfinished games are not counted. Best is the fewest moves; it and\n"
           "the streak count only wins with no hint or undo. A world whose rules were\nchanged has "
           "a row for each set of them.\nThe records are in %s\nTo open a game: treasure resume N, "
           "or treasure replay N\n",
           utf8_escaped(arena, path_resolved(arena, history->games[0].path, "")));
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
    } else if (history.game_count == 0) {
        puts("No games yet. Each game that is played on a terminal will be listed here.");
    } else {
        print_tables(&run->arena, &history);
    }
    return EXIT_DONE;
}
