/* Every word and sentence that the game itself says in play. A world's `text` overrides them. */
#pragma once

#include <stddef.h>

enum phrase {
    PHRASE_NORTH,
    PHRASE_SOUTH,
    PHRASE_WEST,
    PHRASE_EAST,
    PHRASE_LOOK,
    PHRASE_MAP,
    PHRASE_HINT,
    PHRASE_UNDO,
    PHRASE_HELP,
    PHRASE_QUIT,

    PHRASE_NORTH_WEST,
    PHRASE_NORTH_EAST,
    PHRASE_SOUTH_WEST,
    PHRASE_SOUTH_EAST,

    PHRASE_TITLE,
    PHRASE_TITLE_BUILT_IN,
    PHRASE_SEE_HEADING,
    PHRASE_SEE_ITEM,
    PHRASE_SEE_LAST,
    PHRASE_EDGE,
    PHRASE_STEP_BLOCKED,
    PHRASE_STEP_FATAL,
    PHRASE_STEP_WINS,
    PHRASE_BANNER,
    PHRASE_OFF_EDGE,
    PHRASE_UNKNOWN_COMMAND,
    PHRASE_GOAL,
    PHRASE_COMMANDS,

    PHRASE_LOOKOUT,
    PHRASE_KNOWN,
    PHRASE_SIGHTING,
    PHRASE_OFFSET,
    PHRASE_MORE,
    PHRASE_SIGNPOST,
    PHRASE_SIGNPOST_BLANK,
    PHRASE_LAST_BEARING,

    PHRASE_LEGEND_YOU,
    PHRASE_LEGEND_START,
    PHRASE_LEGEND_UNSEEN,
    PHRASE_MAP_PART,

    PHRASE_WON,
    PHRASE_EXHAUSTED,
    PHRASE_TRAPPED,
    PHRASE_GOODBYE,
    PHRASE_GAME_OVER,
    PHRASE_WHOLE_MAP,
    PHRASE_ROUTE,
    PHRASE_PLAY_AGAIN,

    PHRASE_HINT_MOVE,
    PHRASE_REASON_TREASURE,
    PHRASE_REASON_ENERGY,
    PHRASE_REASON_LOOKOUT,
    PHRASE_REASON_SIGNPOST,
    PHRASE_REASON_BEARING,
    PHRASE_REASON_EXPLORE,
    PHRASE_REASON_LAST_RESORT,
    PHRASE_UNDONE,
    PHRASE_NOTHING_TO_UNDO,
    PHRASE_ASSISTED,

    PHRASE_REVIEW_YOURS,
    PHRASE_REVIEW_SHORTEST,
    PHRASE_REVIEW_BEST_FOUND,
    PHRASE_REVIEW_NO_ROUTE,
    PHRASE_REVIEW_UNKNOWN,
    PHRASE_REVIEW_SCOUT_WON,
    PHRASE_REVIEW_SCOUT_LOST,
    PHRASE_REVIEW_SCOUT_STALLED,
    PHRASE_REVIEW_LAST_CHANCE,
    PHRASE_REVIEW_A_CHANCE,
    PHRASE_SHORTEST_ROUTE,

    PHRASE_SAVED,
    PHRASE_UNFINISHED,
    PHRASE_REPLAY_UNFINISHED,

    PHRASE_SCREEN_TITLE,
    PHRASE_LEGEND_TRAIL,
    PHRASE_LEGEND_SHORTEST,
    PHRASE_LEGEND_BOTH,
    PHRASE_KEY_MOVE,
    PHRASE_KEY_AGAIN,
    PHRASE_KEY_NEW,
    PHRASE_KEY_BACK,
    PHRASE_KEY_FORWARD,
    PHRASE_KEY_START,
    PHRASE_KEY_END,
    PHRASE_KEY_ANY,
    PHRASE_REPLAY_STEP,
    PHRASE_TOO_SMALL,

    PHRASE_HOLDING,
    PHRASE_HOLDING_NOTHING,
    PHRASE_ITEM,
    PHRASE_STEP_SHUT,
    PHRASE_STEP_DEADLY,
    PHRASE_NOTE_NEEDS,
    PHRASE_NOTE_ENDS,
    PHRASE_NOTE_UNSURE,
    PHRASE_LACKING,
    PHRASE_CARRIED,
    PHRASE_CARRIED_BACK,
    PHRASE_JUMP_FAILED,
    PHRASE_MILESTONE,
    PHRASE_LAST_DISTANCE,
    PHRASE_LOST_TO,
    PHRASE_REASON_FETCH,
    PHRASE_REASON_RISK,
    PHRASE_LEVEL,
    PHRASE_NEXT_LEVEL,
    PHRASE_ASK_NEXT_LEVEL,
    PHRASE_KEY_NEXT,

    PHRASE_ITEM_CHANGE,

    PHRASE_GO,
    PHRASE_ASK,
    PHRASE_LEGEND_POSSIBLE,
    PHRASE_LEGEND_CROSSED,
    PHRASE_WHEREABOUTS,
    PHRASE_WHEREABOUTS_ONE,
    PHRASE_SITES,
    PHRASE_SITES_CROSSED,
    PHRASE_CLUES,
    PHRASE_TARGET,
    PHRASE_TARGET_PLACE,
    PHRASE_NO_TARGET,
    PHRASE_WHICH_TARGET,
    PHRASE_ASK_HEADING,
    PHRASE_ASK_NOTHING,
    PHRASE_ASK_TOO_FAR,
    PHRASE_ASK_ANSWER,
    PHRASE_ASK_EMPTY,
    PHRASE_ASK_DISTANCE,
    PHRASE_STEP_GAMBLE,
    PHRASE_WALK_HALTED,
    PHRASE_REASON_SURE,
    PHRASE_REASON_HOPE,
    PHRASE_COMMANDS_FAIR,
    PHRASE_REVIEW_PAR,
    PHRASE_REVIEW_SLIP,
    PHRASE_REVIEW_LUCKY,
    PHRASE_REVIEW_FLAWLESS,

    PHRASE_HINT_DOOMED,
    PHRASE_HINT_UNSURE,
    PHRASE_KNOWN_NONE,
    PHRASE_KEY_MENU,
    PHRASE_DAILY_WON,
    PHRASE_DAILY_LOST,
    PHRASE_DAILY_STREAK,
    PHRASE_DAILY_SHARE,
    PHRASE_SHARE,
    PHRASE_SHARE_SURE,
    PHRASE_SHARE_LUCKY,
    PHRASE_SHARE_LOST,

    PHRASE_TO_NORTH,
    PHRASE_TO_SOUTH,
    PHRASE_TO_WEST,
    PHRASE_TO_EAST,
    PHRASE_TO_NORTH_WEST,
    PHRASE_TO_NORTH_EAST,
    PHRASE_TO_SOUTH_WEST,
    PHRASE_TO_SOUTH_EAST,

    PHRASE_OFFSET_BOTH,
    PHRASE_NO_WAY,

    PHRASE_COUNT
};

/* A saved game whose world rewords this or a later one needs format 2. */
enum { PHRASE_FIRST_OF_FORMAT_2 = PHRASE_HOLDING };

enum { PHRASE_MAX_PLACEHOLDERS = 4 };

struct phrase_form {
    const char *key;
    const char *english;
    const char *placeholders[PHRASE_MAX_PLACEHOLDERS + 1]; /* its own, then NULL */
};

extern const struct phrase_form phrase_forms[PHRASE_COUNT];

/* The placeholders that any phrase but a command word may use, then NULL. */
enum common_placeholder {
    COMMON_ENERGY,
    COMMON_MOVES,
    COMMON_X,
    COMMON_Y,
    COMMON_SEED,
    COMMON_NAME
};
extern const char *const phrase_common_placeholders[];

/* A phrase is a run of pieces, each either text to print or a placeholder. "{{" is one brace. */
struct piece {
    const char *text; /* to print, if it is no placeholder */
    size_t length;
    char placeholder[24]; /* its name, cut short if it is longer than any real one; or "" */
    const char *forms;    /* in {count|step|steps}, the first bar; or NULL */
    int form_count;
};

/* Beside {direction} and its like there is {to_direction}. For such a name, returns the bare one;
 * and for any other, the name itself. */
const char *phrase_bare_placeholder(const char *name);

/* Reads the piece at the start of `phrase`, which must not be empty, and steps past it. */
struct piece phrase_next_piece(const char **phrase);
