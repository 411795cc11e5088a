/* The slips that people make in YAML, told in their terms and not the parser's. */
#pragma once

#include "load/source/diagnostics.h"

/* libyaml's own account of why it stopped. */
struct syntax_error {
    const char *problem;
    int line;
    int column;
    int context_line; /* where the thing that it was reading began; 0 if it does not say */
};

/* Reports a syntax error. If one line's value is to blame, blanks it in `patched`, a copy of the
 * source, and returns true: parsing that will show the mistakes further on. */
bool yaml_advice_explain(struct diagnostics *diagnostics, const struct source *source,
                         const struct syntax_error *error, struct source *patched);

/* If the text at `location` looks like key:value, reports the missing space and returns true. */
bool yaml_advice_missing_space(struct diagnostics *diagnostics, struct location location);

/* Adds to the latest diagnostic the advice to put the rest of the line in quotes. */
void yaml_advice_quote(struct diagnostics *diagnostics, struct location location);
