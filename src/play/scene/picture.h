/* What a turn's map shows, for every front end: the marks on each cell, and the legend. A front end
 * gives each mark a glyph. It leaves out a mark that it has no glyph for, in the legend too. */
#pragma once

#include "play/playthrough.h"

/* A front end with room for only one mark on a cell shows the first. */
enum mark {
    MARK_PLAYER,
    MARK_FOUND,   /* a hint speaks of it */
    MARK_BECAUSE, /* and uses its clue */
    MARK_FLAG,
    MARK_SAFE,   /* by a note, a 0 or a visit */
    MARK_LIT,    /* the clue that is looked at counts it, or allows it */
    MARK_STUCK,  /* its thing can never get to where it is needed */
    MARK_PERIL,  /* it must hide what a warning was about */
    MARK_DOUBT,  /* it may */
    MARK_OMEN,   /* the next move will make it deadly */
    MARK_WARNED, /* a warning was told here */
    MARK_START,
    MARK_POSSIBLE, /* the treasure can still be here, unseen */
    MARK_CROSSED,  /* a site that is ruled out */
    MARK_BOTH,     /* on both of the next two */
    MARK_SHORTEST,
    MARK_TRAIL, /* the player's own route */
    MARK_UNSEEN,
    MARK_COUNT
};

/* A mark's name, for the page. */
const char *picture_mark_name(enum mark mark);

struct tile {
    const struct land *land;  /* the ground's form, or NULL in the fog */
    const struct land *thing; /* the form of what lies on it, or NULL */
    bool marks[MARK_COUNT];
    struct label label; /* of a site or a clue that has more to tell, or "" */
    int cost;           /* in play, the energy that it takes to get to that; or 0 */
    const char *told;   /* the sign of the clue that was read there, or NULL */
    char letter;        /* what a hint calls that clue, or '\0' */
    unsigned areas;     /* a bit for each of a hint's lettered clues that counts the cell */
    unsigned trail;     /* a bit for each direction in which the player's route leaves the cell */
    unsigned shortest;  /* and the same for the shortest route */
};

/* What shows of a tile: its thing, or else its ground. */
static inline const struct land *tile_top(const struct tile *tile)
{
    return tile->thing != NULL ? tile->thing : tile->land;
}

/* A picture is good until the next command. */
struct picture {
    const struct playthrough *play;
    bool whole;          /* it shows every cell */
    bool with_signs;     /* In a fair hunt too, each clue that was read shows its answer. */
    bool played;         /* if not, the player is drawn at the start */
    struct position end; /* of the trail */
    struct span across;  /* the columns and the rows that are drawn */
    struct span down;
    const uint8_t *trail; /* for each cell; either is NULL if there is no such route */
    const uint8_t *shortest;
    const bool *lit;           /* for each cell; or NULL */
    const struct proof *proof; /* that of a hint that has just been given, or NULL */
    uint64_t omens;            /* the set of lands that the next move will make deadly */
    const uint8_t *forms;      /* if it shows the map as dealt, each land's form then; or NULL */
};

/* What the player knows or, once the game is over, the whole map with the shortest route. A puzzle
 * that is lost keeps that route to itself, since it can be tried again. */
struct picture picture_of_play(const struct playthrough *play);

/* The same, with the cells lit that a reply speaks of. In a hunt by logic those are otherwise the
 * cells of the clue that the player stands on. */
struct picture picture_of_reply(const struct playthrough *play, struct reply reply);

/* Lights the cells of the clue that was read on a cell, if there is one, and no others. */
void picture_light(struct picture *picture, struct position position);

/* The whole map before any move, with a route from its start, which may have no steps. */
struct picture picture_of_route(const struct playthrough *play, struct route route);

/* Draws at most so many columns and rows, centred on a cell as far as the map allows. */
void picture_frame(struct picture *picture, struct position center, int columns, int rows);

/* A sentence on which part is drawn, with no line end; or "" if the whole map is. */
const char *picture_part(const struct picture *picture);

/* What to draw after the player's sign on a tile: the symbol of a plate under them, or else "". */
const char *picture_underfoot(const struct playthrough *play, const struct tile *tile);

/* The set of lands that can turn up in the disguise of another. */
uint64_t picture_hidden_by(const struct loaded_world *loaded, const struct land *mask);

struct tile picture_tile(const struct picture *picture, struct position position);

/* The legend has the player, every land that is dealt or has been seen, and the marks that are
 * drawn. */
struct legend {
    struct legend_entry {
        struct tile tile; /* a sample, which has no ground or thing if the entry is for a mark */
        enum mark mark;
        const char *meaning;
        bool drawn; /* it is on some cell within the frame */
    } entries[SYMBOL_COUNT + MARK_COUNT];
    int count;
};
struct legend picture_legend(const struct picture *picture);

/* At most `room` of `size` things in a row, centred on `middle` as far as the row allows. */
struct span picture_span(int middle, int room, int size);
