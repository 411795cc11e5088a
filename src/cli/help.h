/* --help, written from the tables of subcommands and options. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/options.h"

void help_print(const struct options *options);

#endif
