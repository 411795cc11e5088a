/* Reading the command line. Options may not be abbreviated: a new one must break no script. */
#include "cli/options.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/numeral.h"
#include "base/path.h"
#include "base/spelling.h"
#include "base/utf8.h"
#include "load/world/shipped.h"
#include "treasure/world.h"

const struct option_form option_forms[OPTION_COUNT] = {
    [OPTION_WORLD] = {"--world", "FILE|NAME",
                      "a world file, or the name of a shipped world or your own"},
    [OPTION_LEVEL] = {"--level", "N", "the level (default: 1, or in play the first not yet won)"},
    [OPTION_SEED] = {"--seed", "SEED", "a number or a word that picks the map"},
    [OPTION_DAILY] = {"--daily", NULL, "today's map, the same for everyone"},
    [OPTION_SIZE] = {"--size", "WxH", "the map's size, such as 20x12"},
    [OPTION_SET] = {"--set", "KEY=VALUE", "change the world: player.energy=9 (repeatable)"},
    [OPTION_UI] = {"--ui", "KIND", "text, screen, json, or auto: puzzles get the full screen"},
    [OPTION_MAP] = {"--map", "WHEN", "the text view's maps and bar: auto, yes or no"},
    [OPTION_SAVE] = {"--save", "FILE", "save the game in this new file"},
    [OPTION_AGAIN] = {"--again", NULL, "start afresh on the saved game's map"},
    [OPTION_BOT] = {"--bot", "NAME", "random, greedy, casual or scout (simulate takes several)"},
    [OPTION_GAMES] = {"--games", "N",
                      "games of each bot (default: 10000, fewer in big or rich worlds)"},
    [OPTION_THREADS] = {"--threads", "N", "threads to use (default: one for each core)"},
    [OPTION_MAX_MOVES] = {"--max-moves", "N",
                          "moves after which a game has stalled (default: 1000)"},
    [OPTION_SWEEP] = {"--sweep", "KEY=VALUES",
                      "try each value: 3..9, 0.5..2:0.25 or 1,2,4 (repeatable)"},
    [OPTION_TARGET] = {"--target", "PERCENT", "how often the bot (default: scout) should win"},
    [OPTION_VARY] = {"--vary", "KEY=A..B", "a key to turn, and how far (repeatable)"},
    [OPTION_JSON] = {"--json", NULL, "print JSON"},
    [OPTION_YAML] = {"--yaml", NULL, "print the map as an entry for a world's levels"},
    [OPTION_COLOR] = {"--color", "WHEN", "auto, always or never"},
    [OPTION_CONFIG] = {"--config", "FILE", "read the settings from this file"},
    [OPTION_HELP] = {"--help", NULL, "show this help"},
    [OPTION_VERSION] = {"--version", NULL, "show the version"},
};

const char *options_get(const struct options *options, enum option_id id)
{
    const struct words *given = &options->given[id];
    return given->count > 0 ? given->items[given->count - 1] : NULL;
}

/* Returns OPTION_COUNT after reporting an unknown one. */
static enum option_id find_option(struct diagnostics *diagnostics, const char *name)
{
    name = strcmp(name, "-h") == 0 ? "--help" : strcmp(name, "--colour") == 0 ? "--color" : name;
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        if (strcmp(name, option_forms[id].name) == 0) {
            return id;
        }
    }
    report_error(diagnostics, NOWHERE, "unknown option '%s'", utf8_excerpt(name).text);
    struct guess guess = {.typed = name};
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        spelling_offer(&guess, option_forms[id].name);
    }
    report_guess(&guess, diagnostics);
    return OPTION_COUNT;
}

/* Takes the option at `*at`, and its argument, which may be the next word. */
static bool take_option(struct options *options, struct arena *arena, char ***at)
{
    struct diagnostics *diagnostics = options->diagnostics;
    const char *word = **at;
    size_t length = strcspn(word, "=");
    enum option_id id = find_option(diagnostics, arena_copy(arena, word, length));
    if (id == OPTION_COUNT) {
        return false;
    }
    const struct option_form *form = &option_forms[id];
    const char *argument = word[length] == '=' ? word + length + 1 : NULL;
    if (form->argument == NULL && argument != NULL) {
        report_error(diagnostics, NOWHERE, "%s takes no value", form->name);
        return false;
    }
    if (form->argument != NULL && argument == NULL && (*at)[1] != NULL) {
        argument = *++*at;
    }
    if (form->argument != NULL && (argument == NULL || *argument == '\0' ||
                                   (id == OPTION_SET && strchr(argument, '=') == NULL))) {
        report_error(diagnostics, NOWHERE, "%s takes %s", form->name, form->argument);
        report_help(diagnostics, "%s", form->help);
        return false;
    }
    struct words *given = &options->given[id];
    given->items[given->count++] = argument != NULL ? argument : "";
    return true;
}

static bool take_subcommand(struct options *options, const char *name)
{
    struct diagnostics *diagnostics = options->diagnostics;
    if (strcmp(name, "help") == 0) {
        options->given[OPTION_HELP].items[options->given[OPTION_HELP].count++] = "";
        return true;
    }
    struct guess guess = {.typed = name};
    for (const struct subcommand *known = options->subcommands; known->name != NULL; known++) {
        spelling_offer(&guess, known->name);
        if (strcmp(name, known->name) == 0) {
            options->subcommand = known;
            options->subcommand_named = true;
            return true;
        }
    }
    report_error(diagnostics, NOWHERE, "unknown command '%s'", utf8_excerpt(name).text);
    if (path_exists(name) || shipped_find(name) != NULL) {
        report_help(diagnostics, "to play that world: treasure --world %s", name);
    }
    report_guess(&guess, diagnostics);
    return false;
}

static bool check_fit(const struct options *options)
{
    struct diagnostics *diagnostics = options->diagnostics;
    const struct subcommand *subcommand = options->subcommand;
    size_t errors = diagnostics->errors;
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        if (options->given[id].count > 0 &&
            ((subcommand->options | OPTIONS_EVERYWHERE) & OPTION_BIT(id)) == 0) {
            report_error(diagnostics, NOWHERE, "'%s' does not take %s", subcommand->name,
                         option_forms[id].name);
        }
    }
    if (options->given[OPTION_SEED].count > 0 && options->given[OPTION_DAILY].count > 0) {
        report_error(diagnostics, NOWHERE, "--seed and --daily both pick the map; give only one");
    }
    bool many = strstr(subcommand->operands, "...") != NULL;
    int most = subcommand->operands[0] != '\0';
    if (many && options->operands.count == 0) {
        report_error(diagnostics, NOWHERE, "'%s' takes %s", subcommand->name, subcommand->operands);
    } else if (!many && options->operands.count > most) {
        report_error(diagnostics, NOWHERE, "'%s' does not expect '%s'", subcommand->name,
                     utf8_excerpt(options->operands.items[most]).text);
        if ((subcommand->options & OPTION_BIT(OPTION_WORLD)) != 0) {
            report_help(diagnostics, "if it is a world, put --world before it");
        }
    }
    if (diagnostics->errors > errors) {
        report_help(diagnostics, "see 'treasure %s --help'", subcommand->name);
    }
    return diagnostics->errors == errors;
}

bool options_parse(struct options *options, struct arena *arena, int count, char **arguments)
{
    options->subcommand = &options->subcommands[0];
    options->operands.items = arena_allocate(arena, (size_t)count, sizeof(const char *));
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        options->given[id].items = arena_allocate(arena, (size_t)count, sizeof(const char *));
    }
    bool options_ended = false;
    bool good = true;
    for (char **at = arguments + 1; good && at < arguments + count; at++) {
        if (!options_ended && strcmp(*at, "--") == 0) {
            options_ended = true;
        } else if (!options_ended && (*at)[0] == '-' && (*at)[1] != '\0') {
            good = take_option(options, arena, &at);
        } else if (!options->subcommand_named) {
            good = take_subcommand(options, *at);
        } else {
            options->operands.items[options->operands.count++] = *at;
        }
    }
    bool only_asking = options->given[OPTION_HELP].count + options->given[OPTION_VERSION].count > 0;
    return good && (only_asking || check_fit(options));
}

static void report_wrong(struct diagnostics *diagnostics, enum option_id id, const char *word)
{
    report_error(diagnostics, NOWHERE, "%s cannot be '%s'", option_forms[id].name,
                 utf8_excerpt(word).text);
}

int options_choose(struct diagnostics *diagnostics, enum option_id id, const char *word,
                   const char *const *names)
{
    int choice = spelling_find(word, names);
    if (choice < 0) {
        report_wrong(diagnostics, id, word);
        report_guess_among(word, names, diagnostics);
    }
    return choice;
}

bool options_get_choice(const struct options *options, enum option_id id, const char *const *names,
                        int *choice)
{
    const char *word = options_get(options, id);
    if (word != NULL) {
        *choice = options_choose(options->diagnostics, id, word, names);
    }
    return word == NULL || *choice >= 0;
}

bool options_get_number(const struct options *options, enum option_id id, int64_t most,
                        int64_t *number)
{
    const char *word = options_get(options, id);
    uint64_t given = 0;
    if (word == NULL) {
        return true;
    }
    if (!numeral_parse_digits(word, &given) || given < 1 || given > (uint64_t)most) {
        report_wrong(options->diagnostics, id, word);
        report_help(options->diagnostics, "give a number from 1 to %" PRId64 ", in plain digits",
                    most);
        return false;
    }
    *number = (int64_t)given;
    return true;
}

static bool parse_side(const char *digits, int *side)
{
    uint64_t number = 0;
    bool good = numeral_parse_digits(digits, &number) && number >= 1 && number <= WORLD_MAX_SIDE;
    *side = good ? (int)number : 0;
    return good;
}

bool options_get_size(const struct options *options, int *width, int *height)
{
    const char *size = options_get(options, OPTION_SIZE);
    if (size == NULL) {
        return true;
    }
    struct excerpt parts = utf8_excerpt(size);
    char *cross = strpbrk(parts.text, "xX");
    if (cross != NULL) {
        *cross = '\0';
        if (parse_side(parts.text, width) && parse_side(cross + 1, height)) {
            return true;
        }
    }
    report_wrong(options->diagnostics, OPTION_SIZE, size);
    report_help(options->diagnostics,
                "give the width and the height, each from 1 to %d, like this: 20x12",
                WORLD_MAX_SIDE);
    return false;
}

static void print_entry(const char *name, const char *argument, const char *help)
{
    enum { HELP_COLUMN = 22 };
    int width = printf("  %s %s", name, argument != NULL ? argument : "");
    printf("%*s%s\n", HELP_COLUMN - width, "", help);
}

static void print_overview(const struct subcommand *subcommands)
{
    puts("Treasure: find the hidden ruins before your energy runs out.\n\n"
         "Usage: treasure [COMMAND] [OPTIONS]\n\n"
         "Commands:");
    for (const struct subcommand *known = subcommands; known->name != NULL; known++) {
        print_entry(known->name, known->operands, known->help);
    }
}

void help_print(const struct options *options)
{
    const struct subcommand *subcommand = options->subcommand;
    if (options->subcommand_named) {
        printf("Usage: treasure %s [OPTIONS]%s%s\n  %s\n", subcommand->name,
               subcommand->operands[0] != '\0' ? " " : "", subcommand->operands, subcommand->help);
    } else {
        print_overview(options->subcommands);
    }
    printf("\nOptions of %s:\n", subcommand->name);
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        if (((subcommand->options | OPTIONS_EVERYWHERE) & OPTION_BIT(id)) != 0) {
            print_entry(option_forms[id].name, option_forms[id].argument, option_forms[id].help);
        }
    }
    if (!options->subcommand_named) {
        puts("\n'treasure COMMAND --help' lists the options of the other commands.\n"
             "The manual begins with README.md, in the source or in share/doc/treasure/.");
    }
}
