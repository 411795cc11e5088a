/* Laying a turn out in lines, for the text front end. */
#pragma once

#include "play/scene/scene.h"
#include "play/session.h"
#include "ui/terminal.h"

/* Set the first three, and zero the rest. End it by freeing `text`. */
struct text_turn {
    struct session *session;
    const struct settings *settings;
    struct terminal terminal;
    struct scene scene;
    struct buffer text; /* what is about to be printed */
    bool wants_map;     /* if so, that goes in at map_at, once it is known how much room is left */
    size_t map_at;
};

/* These add to the text: what the scene tells; the commands to choose from; how the game has ended;
 * the same with its review; and one of the game's phrases. */
void text_turn_add_scene(struct text_turn *turn);
void text_turn_add_choices(struct text_turn *turn);
void text_turn_add_outcome(struct text_turn *turn);
void text_turn_add_ending(struct text_turn *turn);
void text_turn_add_phrase(struct text_turn *turn, const char *phrase, enum tone tone);

/* Prints the text, and empties it. */
void text_turn_print(struct text_turn *turn);
