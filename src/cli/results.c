/* Printing the results of a simulation, as tables or as JSON. */
#include "cli/results.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/numeral.h"
#include "base/utf8.h"
#include "bots/verdict.h"
#include "load/world/deal_report.h"
#include "ui/json/json_line.h"

enum { RATE_BAR = 20, BAND_BAR = 12 };

static enum verdict verdict_on(const struct results *results)
{
    if (survey_is_hopeless(results->survey)) {
        return VERDICT_HOPELESS;
    }
    bool whole = results->tally.games == results->asked;
    return whole ? verdict_of(results->simulation, &results->tally) : VERDICT_NONE;
}

static double percent(int64_t part, int64_t whole)
{
    return 100 * (double)part / (double)whole;
}

static void print_bar(const struct terminal *terminal, int64_t part, int64_t whole, int length)
{
    struct buffer bar = {0};
    terminal_add_bar(terminal, &bar, TONE_GOOD, (int)((part * length + whole / 2) / whole), length);
    fputs(buffer_text(&bar), stdout);
    buffer_free(&bar);
}

static void print_rates(const struct results *results, const struct terminal *terminal)
{
    int64_t games = results->tally.games;
    printf("%-6s  %6s  %-*s  %14s  %6s  %7s  %6s\n", "bot", "won", RATE_BAR, "", "95% interval",
           "lost", "stalled", "moves");
    for (int i = 0; i < results->simulation->bot_count; i++) {
        const struct bot_tally *bot = &results->tally.bots[i];
        struct interval interval = verdict_interval(bot->won, games);
        printf("%-6s  %5.1f%%  ", bot_names[results->simulation->bots[i]],
               percent(bot->won, games));
        print_bar(terminal, bot->won, games, RATE_BAR);
        printf("  %5.1f to %5.1f  %5.1f%%  %6.1f%%  %6.1f\n", 100 * interval.low,
               100 * interval.high, percent(bot->lost, games), percent(bot->stalled, games),
               (double)bot->moves / (double)games);
    }
}

static void print_histogram(const struct results *results, const struct terminal *terminal)
{
    const struct simulation *simulation = results->simulation;
    printf("%-10s", "moves");
    for (int i = 0; i < simulation->bot_count; i++) {
        printf("   %-*s", i + 1 < simulation->bot_count ? BAND_BAR + 5 : 0,
               bot_names[simulation->bots[i]]);
    }
    for (int band = 0, from = 0; band < SIMULATOR_BANDS; band++) {
        if (band + 1 < SIMULATOR_BANDS) {
            printf("\n%3d to %3d", from, simulator_band_ends[band]);
            from = simulator_band_ends[band] + 1;
        } else {
            printf("\n%3d and up", from);
        }
        for (int i = 0; i < simulation->bot_count; i++) {
            int64_t count = results->tally.bots[i].bands[band];
            fputs("   ", stdout);
            print_bar(terminal, count, results->tally.games, BAND_BAR);
            printf(" %3.0f%%", percent(count, results->tally.games));
        }
    }
    putchar('\n');
}

void results_print(const struct results *results, const struct terminal *terminal)
{
    const struct tally *tally = &results->tally;
    printf("%s: %" PRId64 " game%s of each bot, from seed %s\n\n", results->loaded->name,
           tally->games, tally->games == 1 ? "" : "s", results->seed->text);
    print_rates(results, terminal);
    putchar('\n');
    print_histogram(results, terminal);
    const struct world *world = &results->loaded->world;
    if (census_deals_puzzles(world)) {
        printf("\nPuzzles whose shortest route has %s, as asked: %.1f%%\n",
               deal_say_target(results->loaded, world->shortest, world->twists),
               percent(tally->on_target, tally->games));
    } else {
        printf("\nMaps redrawn to be winnable: %.1f%%\n", percent(tally->redrawn, tally->games));
    }
    enum verdict verdict = verdict_on(results);
    if (verdict == VERDICT_NONE) {
        puts(verdict_words[verdict].meaning);
    } else {
        printf("Verdict: %s. %s\n", verdict_words[verdict].name, verdict_words[verdict].meaning);
    }
    if (world->layout != NULL) {
        puts(
            "The map is drawn, so every game had the same one. 'treasure solve' tells more of it.");
    }
    if (results->survey.farms > 0) {
        printf("Energy can be farmed, by pacing between two cells, on %d of the first %d maps.\n",
               results->survey.farms, results->survey.maps);
    }
}

static void print_columns(const struct sweep *sweeps, int count, bool keys)
{
    for (int i = 0; i < count; i++) {
        const char *text = keys ? sweeps[i].key : sweeps[i].values.items[sweeps[i].at];
        printf("%*s%s", sweeps[i].width - utf8_text_width(text) + (i > 0 ? 2 : 0), "", text);
    }
}

void results_print_heading(const struct simulation *simulation, const struct sweep *sweeps,
                           int count)
{
    print_columns(sweeps, count, true);
    for (int i = 0; i < simulation->bot_count; i++) {
        printf("  %6s", bot_names[simulation->bots[i]]);
    }
    printf("  %s's wins\n", bot_names[simulation->bots[simulation->bot_count - 1]]);
}

void results_print_row(const struct results *results, const struct terminal *terminal,
                       const struct sweep *sweeps, int count)
{
    const struct tally *tally = &results->tally;
    int bots = results->simulation->bot_count;
    print_columns(sweeps, count, false);
    if (survey_found_no_win(results->survey)) {
        puts(survey_is_hopeless(results->survey) ? "  hopeless: no winnable map was drawn"
                                                 : "  no win was found");
        return;
    }
    for (int i = 0; i < bots; i++) {
        printf("  %5.1f%%", percent(tally->bots[i].won, tally->games));
    }
    fputs("  ", stdout);
    print_bar(terminal, tally->bots[bots - 1].won, tally->games, RATE_BAR);
    const char *verdict = verdict_words[verdict_on(results)].name;
    printf("%s%s\n", verdict != NULL ? "  " : "", verdict != NULL ? verdict : "");
}

static json_t *json_of_value(const char *value)
{
    int64_t millionths = 0;
    if (numeral_parse(value, &millionths) != NUMERAL_OK) {
        return json_string(value);
    }
    return millionths % NUMERAL_ONE == 0 ? json_integer(millionths / NUMERAL_ONE)
                                         : json_real((double)millionths / (double)NUMERAL_ONE);
}

void results_print_json(const struct results *results, const struct sweep *sweeps, int count)
{
    const struct tally *tally = &results->tally;
    json_t *bots = json_array();
    for (int i = 0; i < results->simulation->bot_count; i++) {
        const struct bot_tally *bot = &tally->bots[i];
        json_line_append(
            bots, json_pack("{ss sI sI sI sI}", "bot", bot_names[results->simulation->bots[i]],
                            "won", (json_int_t)bot->won, "lost", (json_int_t)bot->lost, "stalled",
                            (json_int_t)bot->stalled, "moves", (json_int_t)bot->moves));
    }
    json_t *line = json_pack("{ss sI sI so ss?}", "seed", results->seed->text, "games",
                             (json_int_t)tally->games, "redrawn", (json_int_t)tally->redrawn,
                             "bots", bots, "verdict", verdict_words[verdict_on(results)].name);
    if (census_deals_puzzles(&results->loaded->world)) {
        json_line_set(line, "on_target", json_integer(tally->on_target));
    }
    if (count > 0) {
        json_t *values = json_object();
        for (int i = 0; i < count; i++) {
            const char *value = sweeps[i].values.items[sweeps[i].at];
            json_line_set(values, sweeps[i].key, json_of_value(value));
        }
        json_line_set(line, "values", values);
    }
    json_line_print(line);
}
