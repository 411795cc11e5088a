/* Finding the next thing that can be proved in a hunt by logic, and why it is so. It goes by what
 * the player was told, and never by their notes or by the true map. */
#pragma once

#include "knowledge/knowledge.h"
#include "knowledge/reasoner.h"

/* What a player has noted of a cell: that it hides a trap or the treasure, or that it hides
 * neither. */
enum note { NOTE_NONE, NOTE_FLAG, NOTE_SAFE };

enum finding {
    FINDING_NONE, /* no way on can be proved */
    FINDING_WAY,  /* the way on is plain, or all noted */
    FINDING_FLAG, /* these two are to be noted */
    FINDING_SAFE,
    FINDING_NO_TRAP, /* and these two to be walked to */
    FINDING_TREASURE
};

/* Why a step's counts lead to its finding. The last of them is the one that the cell lies in. */
enum argument {
    ARGUMENT_FULL,    /* That count has all that it may have. */
    ARGUMENT_NEEDY,   /* It needs every cell that it has left. */
    ARGUMENT_FILLED,  /* The others put all that it may have into the cells that they share. */
    ARGUMENT_STARVED, /* The others let it have so few of those that it needs all its own. */
    ARGUMENT_CLASH    /* Were it otherwise, they could not all be met. */
};

struct proof {
    enum finding finding;
    int cell;
    bool corrects; /* the player's note there is wrong */
    bool midway;   /* the chain goes on from here, so even the treasure is to be noted */

    /* For each other cell, whether the same argument proves the same note. */
    bool alike[REASONER_CELLS];

    enum argument argument;
    struct count counts[WORLD_MAX_DEPTH]; /* all but a total are among the knowledge's facts */
    int depth;
    int wanted; /* how many more the last count needs, or may have */
    int shared; /* how many of those the shared cells can hold, if it is starved */

    /* For each cell, whether it is undecided in that count and another. */
    bool is_shared[REASONER_CELLS];

    /* For each cell, whether its clue was used: in the step, or in one that no note accounts for.
     */
    bool because[REASONER_CELLS];

    int goal; /* the unread clue, or the cell that may hold the treasure, that this leads to */
    enum direction direction;
};

/* Takes the shallowest chain of steps that opens the way on, and gives its first conclusion that is
 * not among the `notes`, which has one for each cell. A note that is proved wrong comes first. With
 * NULL for the notes, it gives the chain's last conclusion, and every clue that it used. */
void proof_find(struct proof *proof, const struct knowledge *knowledge, const uint8_t *notes);
