/* One phrase of a world's `text`, checked against the placeholders that it may use. */
#pragma once

#include "load/draft/value.h"
#include "load/source/source.h"

struct value value_read_phrase(struct parse_context context, int phrase, const struct node *node);
