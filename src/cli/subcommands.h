/* The function that runs each subcommand. app.c has the table of them. */
#pragma once

#include "cli/options.h"

enum exit_status run_play(struct invocation *run);
enum exit_status run_daily(struct invocation *run);
enum exit_status run_menu(struct invocation *run);
enum exit_status run_resume(struct invocation *run);
enum exit_status run_replay(struct invocation *run);
enum exit_status run_history(struct invocation *run);
enum exit_status run_worlds(struct invocation *run);
enum exit_status run_check(struct invocation *run);
enum exit_status run_map(struct invocation *run);
enum exit_status run_solve(struct invocation *run);
enum exit_status run_simulate(struct invocation *run);
enum exit_status run_tune(struct invocation *run);
