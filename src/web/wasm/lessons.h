/* "How to play" for a hunt that never needs luck: a small board and a sentence for each of its
 * lands that hides or tells something. */
#pragma once

#include "play/playthrough.h"
#include "ui/json/json_line.h"

json_t *describe_lessons(const struct playthrough *play);
