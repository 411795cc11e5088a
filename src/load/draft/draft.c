/* Looking things up in a draft. */
#include "load/draft/draft.h"

#include <string.h>

#include "base/spelling.h"

int draft_find(struct named_draft *const *members, int count, const char *name)
{
    for (int i = 0; i < count; i++) {
        if (strcmp(members[i]->name, name) == 0) {
            return i;
        }
    }
    return -1;
}

int draft_find_land(const struct draft *draft, const char *name)
{
    return draft_find(draft->lands, draft->land_count, name);
}

void draft_advise(const struct draft *draft, struct named_draft *const *members, int count,
                  const char *typed)
{
    struct guess guess = {.typed = typed};
    for (int i = 0; i < count; i++) {
        spelling_offer(&guess, members[i]->name);
    }
    report_guess(&guess, draft->context.diagnostics);
}

bool draft_is_inherited(const struct draft *draft, const struct named_draft *member)
{
    return member->location.source->order < draft->source->order ||
           member->in_level != draft->in_level;
}

int64_t draft_number(const struct value *values, enum key_id id)
{
    return values[id].state == VALUE_GIVEN ? values[id].number : world_keys[id].fallback;
}

const char *draft_text(const struct value *values, enum key_id id)
{
    return values[id].state == VALUE_GIVEN ? values[id].text : NULL;
}

struct location draft_later(const struct value *values, enum key_id one, enum key_id other)
{
    return location_later(values[one].location, values[other].location);
}

struct location draft_size_location(const struct draft *draft)
{
    const struct value *values = draft->values;
    if (values[KEY_LAYOUT].state != VALUE_ABSENT) {
        return values[KEY_LAYOUT].location;
    }
    return draft_later(values, KEY_WIDTH, KEY_HEIGHT);
}
