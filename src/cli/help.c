/* --help. */
#include "cli/options.h"

#include <stdio.h>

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
        puts("\n'treasure COMMAND --help' lists the options of the other commands.");
    }
}
