/* A playthrough in progress: a game, and the record of what was done in it. */
#pragma once

#include "play/guesses.h"
#include "play/hint.h"
#include "play/targets.h"
#include "saves/record.h"
#include "search/dead_cells.h"
#include "search/solver.h"

struct played_move {
    enum direction direction;
    bool continues; /* One command, such as a walk, made both it and the move before it. */
    bool is_guess;
    int first_clue; /* Its clues begin here among the view's, which keeps those of undone moves. */
};

/* The route of the first so many `moves`, with a byte for each cell. scene/picture.c fills it in.
 */
struct trail {
    uint8_t *cells;
    int moves;
};

/* Only playthrough_do() changes a playthrough's game. The parts that it points to are caches: each
 * is filled in when it is first needed, even through a pointer to a const playthrough. */
struct playthrough {
    struct record record;
    const struct loaded_world *loaded;
    struct game *game;
    const struct view *view;
    struct knowledge *knowledge; /* ask for it with playthrough_knowledge() */
    struct targets *targets;
    struct review *review;
    struct trail *trail;
    struct arena *arena; /* the words and pictures of the present turn; each command empties it */
    struct dead_cells dead_cells;
    int *shortest;      /* what playthrough_shortest() gives, or -1 before it is asked */
    const char *remark; /* a phrase to say at its opening, or NULL */
    const char *caveat; /* one that tells why a win may not count, at its opening and its ending */

    /* These are for a world with disguises, and the last two for a hunt by logic. */
    uint8_t *notes; /* an enum note for each cell */
    int doubted;    /* the cell before which a step has just been stopped, or GRID_NOWHERE */
    struct guesses guesses;
    struct proof *proof; /* that of the last hint */

    /* The moves that stand are followed by those that can be made again. */
    struct played_move *moves;
    int move_count;
    size_t move_capacity;
    struct arena lasting; /* what lasts as long as the playthrough */
};

/* What came of a command. */
struct reply {
    enum command command;
    bool logged;             /* it was added to the record */
    bool refused;            /* it was no command, or cannot be done now */
    enum step_result step;   /* for a step */
    const struct land *land; /* for a step, the land that showed that way, or that stopped it */
    unsigned sites;          /* for a step, those that were left before it */
    struct hint hint;        /* for a hint */
    int target;              /* for ask */
    struct position place;   /* for a note, or a look at one cell */
    bool has_place;
    bool on_board; /* The front end points at cells, so the words need not say where they are. */
    int undone;    /* for an undo, how many moves it took back; 0 for a restart */
    const char *passed; /* for a walk, what came of the steps before the last; or NULL */
    bool halted;        /* a walk stopped short of a fatal step */
    const char *remark; /* lines on why a walk stopped, or other advice; or NULL */
    const char *topic;  /* what followed go, ask or look, or a line that is no command */
};

/* Starts a playthrough on a copy of a record's map, and does the first `count` of its commands. The
 * record's world must outlive the playthrough. */
struct playthrough *playthrough_create(const struct record *record, size_t count);
void playthrough_destroy(struct playthrough *play);

/* A hint is logged only if it tells something new. */
struct reply playthrough_do(struct playthrough *play, enum command command);

/* The hint of a hunt by logic, which is not logged. `notes` is as for proof_find(). */
struct hint playthrough_prove(const struct playthrough *play, const uint8_t *notes);

/* Sets a note on a cell, or clears it if it is there. It is refused where nothing can be hidden. */
struct reply playthrough_note(struct playthrough *play, enum command command,
                              struct position place);

/* Does one of the commands of a log, which is logged again whatever it tells. */
struct reply playthrough_replay(struct playthrough *play, const struct log *log, size_t index);
bool reply_is_move(struct reply reply);

/* What follows from all that the player has been shown so far. */
struct knowledge *playthrough_knowledge(const struct playthrough *play);

/* The last move that stands, one of its visits, how many clues it read, and the first of them among
 * the view's. There must be such a move. */
struct move playthrough_last_move(const struct playthrough *play);
struct move_visit playthrough_last_visit(const struct playthrough *play, int visit);
int playthrough_fresh_clues(const struct playthrough *play);
int playthrough_first_clue(const struct playthrough *play);

/* How many moves stood before the command that made the last one. */
int playthrough_before_command(const struct playthrough *play);

/* In a puzzle, the length of the shortest route, if a small budget finds it; and otherwise 0. */
int playthrough_shortest(const struct playthrough *play);

/* The first vital item of which none is left, or NULL. */
const struct world_item *playthrough_spent_item(const struct playthrough *play);

/* Whether the thing on a cell has been pushed to where it can never again be of use. */
bool playthrough_is_stuck(const struct playthrough *play, int cell);

/* The note that shows on a cell. One that has been visited has none. */
enum note playthrough_note_at(const struct playthrough *play, int cell);

bool playthrough_can_note(const struct playthrough *play);
bool playthrough_can_undo(const struct playthrough *play);
bool playthrough_can_redo(const struct playthrough *play);
bool playthrough_can_wait(const struct playthrough *play);
bool playthrough_is_over(const struct playthrough *play);
bool playthrough_is_lost(const struct playthrough *play);

/* Whether it is a puzzle that has not been won yet, so that its route must not be shown. */
bool playthrough_is_unsolved(const struct playthrough *play);

/* Whether it is a puzzle that was lost, which spoils nothing. */
bool playthrough_can_retry(const struct playthrough *play);

/* Whether it is over in any other way. A lost puzzle has no ending, since it is just tried again.
 */
bool playthrough_has_ending(const struct playthrough *play);

/* Whether a level has been won, and there is another after it. */
bool playthrough_leads_on(const struct playthrough *play);

/* The review of a finished game sets the player's moves beside the solver's and the scout's. */
struct review {
    struct solution shortest;
    enum game_status scout_status;
    int scout_moves;
    struct last_chance last_chance; /* its move is 0 unless a winnable game was lost */
    size_t commands; /* how many the record had when that was worked out, or SIZE_MAX before then */
};

/* It is worked out when it is first asked for, which may take a moment. */
const struct review *playthrough_review(const struct playthrough *play);
