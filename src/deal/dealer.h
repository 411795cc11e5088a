/* What the program may ask of a dealer, beyond treasure/dealer.h. */
#pragma once

#include "treasure/dealer.h"

/* `watch` will hear what percent of its budget a puzzle has spent. */
void dealer_watch(struct dealer *dealer, void (*watch)(int percent));
