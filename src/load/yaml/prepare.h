/* Preparing a text for libyaml. */
#pragma once

#include "load/source/diagnostics.h"

/* Rids a text of what libyaml would refuse or misread, and so must come before parsing. Returns
 * false after reporting lines that it would be no use to parse. */
bool yaml_prepare(struct diagnostics *diagnostics, struct source *source);

/* JSON writes an emoji as two escapes, which libyaml refuses. This puts the character in their
 * place, and returns whether there were any. */
bool yaml_prepare_surrogates(struct source *source);
