/* The trial: a hasty search for any winning route, which goes after items and energy first. */
#pragma once

#include "search/routes.h"

/* The most that the dealer spends on one trial. The answers of the trial decide which map a seed
 * gives, so they must never change. */
enum { REACH_MOST_FOR_TRIAL = 2000000 };

/* For any lands. It may miss a winning route, so only ANSWER_YES is to be believed. */
enum answer reach_by_trial(struct origin origin, int64_t *budget, struct route *route);
