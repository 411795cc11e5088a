/* The game's own words, in English. The keys are a promise to every world that overrides them. */
#include "words/phrases.h"

#include <assert.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/spelling.h"

const struct phrase_form phrase_forms[] = {
    /* Words that are commands too. */
    {"north", "north"},
    {"south", "south"},
    {"west", "west"},
    {"east", "east"},
    {"look", "look"},
    {"map", "map"},
    {"hint", "hint"},
    {"undo", "undo"},
    {"redo", "redo"},
    {"help", "help"},
    {"quit", "quit"},
    {"go", "go"},
    {"ask", "ask"},

    /* Bearings. */
    {"north_west", "north-west"},
    {"north_east", "north-east"},
    {"south_west", "south-west"},
    {"south_east", "south-east"},

    /* A turn. */
    {"title", "{name} (from {source}, seed {seed})"},
    {"title_built_in", "{name} (built-in world {source}, seed {seed})"},
    {"see_heading", "You see,"},
    {"see_item", "{land} to the {direction},"},
    {"see_last", "{land} to the {direction}."},
    {"edge", "the edge of the world"},
    {"step_blocked", "blocked"},
    {"step_fatal", "{change} fatal!"},
    {"step_wins", "treasure!"},
    {"banner", "Energy: {energy} | Moves: {moves} | Position: {x},{y}"},
    {"off_edge", "You cannot go past the edge of the world."},
    {"unknown_command",
     "\"{input}\" is not a command. Try n, s, w, e, look, map, hint, undo, help or q."},
    {"goal", "Find the treasure before your energy runs out. The number beside each "
             "direction is what that step adds or takes away."},
    {"commands", "n, s, w, e  take a step (or type north, or go north)\n"
                 "nnn, 3n     take several (or n n e), stopping at any news\n"
                 "l, look     say what matters; look NAME tells where you saw one\n"
                 "m, map      draw what you have explored\n"
                 "h, hint     ask for a good move\n"
                 "u, undo     take back a move, or a walk; redo makes it again\n"
                 "r, restart  begin this map again\n"
                 "q           quit"},

    /* Clues, look and walks. */
    {"lookout", "From here you make out, in steps:"},
    {"known", "Further off you know of, in steps:"},
    {"sighting", "{land}: {places}"},
    {"offset", "{steps} {direction}"},
    {"offset_both", "{first} {second}"},
    {"more", "and {count} more"},
    {"signpost", "The treasure lies to the {bearing}."},
    {"signpost_blank", "It points nowhere."},
    {"last_bearing", "From {place} the treasure lies to the {bearing}."},
    {"answer", "It tells you: {answer}."},
    {"last_answer", "At {place} you were told: {answer}."},
    {"milestone", "Steps from here to the treasure: {steps}."},
    {"last_distance", "Steps from {place} to the treasure: {steps}."},
    {"known_none", "You know of no \"{input}\"."},
    {"whereabouts",
     "The treasure may be in {count} places, from {from} to {to}; the nearest is {offset}."},
    {"whereabouts_one", "The treasure can only be at {place}: {offset}."},
    {"no_way", "You know of no plain way there."},
    {"walk_halted", "You stop, for the next step would be fatal."},
    {"walk_risky", "You stop, for the next step may be deadly."},
    {"scenery", "Also in view: {lands}. To hear where, type look and a name."},
    {"about_bearings",
     "A bearing names two ways, as in north-east, unless the treasure is at least twice as far "
     "along one as along the other."},
    {"about_distances",
     "A distance is the steps north or south plus the steps east or west, whatever lies between."},

    /* Maps. */
    {"legend_you", "you"},
    {"legend_start", "start"},
    {"legend_unseen", "unseen"},
    {"legend_possible", "treasure?"},
    {"legend_crossed", "ruled out"},
    {"map_part", "This is the part from {from} to {to}."},
    {"legend_warned", "warning told"},
    {"legend_doubt", "may be {lands}"},
    {"legend_peril", "must be {lands}"},

    /* Endings. */
    {"won", "The treasure is yours! You found it on move {moves}."},
    {"exhausted", "Your energy is gone, and the treasure stays hidden. Game over."},
    {"trapped", "You are trapped: no way is open. Game over."},
    {"goodbye", "You leave the treasure for another day. Goodbye!"},
    {"game_over", "This game is over."},
    {"whole_map", "The whole map:"},
    {"route", "Your route: {route}"},
    {"play_again", "To play this map again: {command}"},
    {"restart", "restart"},
    {"practice", "This try is practice. It changes nothing in your results or your dailies."},
    {"in_practice", "{words} (practice)"},
    {"older_version",
     "This is an older version of the level, so a win may not count for the new one."},
    {"all_levels_won", "You have won every level. Here is the first again."},
    {"ask_ending", "Press Enter to see the ending, or type undo."},
    {"ask_retry", "Type undo to take back a move, restart to begin again, or q to stop."},
    {"cannot_begin", "That game cannot be begun: {cause}."},

    /* Hints and undo. */
    {"hint_move", "Hint: go {direction}, {reason}."},
    {"reason_treasure", "towards the treasure"},
    {"reason_energy", "to gather energy"},
    {"reason_lookout", "towards a place with a view"},
    {"reason_signpost", "towards something that will point the way"},
    {"reason_bearing", "to search where the clues lead"},
    {"reason_explore", "to explore new ground cheaply"},
    {"reason_last_resort", "for want of anything better"},
    {"reason_fetch", "to fetch what you need"},
    {"reason_risk", "at a risk, since no safe way is left"},
    {"hint_doomed", "Hint: every step from here is fatal."},
    {"undone", "You take back a move."},
    {"nothing_to_undo", "There is no move to take back."},
    {"nothing_to_redo", "There is no move to make again."},
    {"assisted_restarts",
     "An assisted game (hints: {hints}, undos: {undos}, restarts: {restarts})."},
    {"assisted", "An assisted game (hints: {hints}, undos: {undos})."},
    {"reason_shortest", "on a shortest route, with {count} {count|move|moves} to go"},
    {"hint_none", "No hint: this is too hard to work out from here."},
    {"hint_lost", "This game can no longer be won. Take moves back, or begin again."},
    {"hint_take_back_at_most",
     "This game can no longer be won. Take back at most {count} {count|move|moves}."},
    {"hint_take_back", "This game can no longer be won. Take back {count} {count|move|moves}."},
    {"map_unproved", "No win was found on this map, so it may have none."},
    {"hint_never", "This map cannot be won, even from its start."},
    {"undone_restart", "You take back the restart."},
    {"undone_many", "You take back {count} moves."},

    /* The review. */
    {"review_yours", "Your moves: {moves}"},
    {"headline_perfect", "Perfect: {moves} {moves|move|moves}"},
    {"headline_solved", "Solved in {moves} {moves|move|moves}"},
    {"headline_won", "Won in {moves} {moves|move|moves}"},
    {"headline_lost", "Lost after {moves} {moves|move|moves}"},
    {"praise_shortest", "No shorter way exists."},
    {"praise_lucky", "You had luck: had it lain elsewhere, you might have run out."},
    {"praise_shorter", "It can be done in {count}."},
    {"review_shortest", "Shortest route: {count}"},
    {"review_best_found", "Shortest route found: {count}"},
    {"review_no_route", "Shortest route: none, this map cannot be won"},
    {"review_unknown", "Shortest route: too hard to work out"},
    {"review_scout_won", "The scout bot: won in {count}"},
    {"review_scout_lost", "The scout bot: lost in {count}"},
    {"review_scout_stalled", "The scout bot: gave up after {count}"},
    {"review_last_chance",
     "You could still have won until move {move}, when you went {direction}."},
    {"review_a_chance", "You could still have won at move {move}, and perhaps later."},
    {"shortest_route", "The shortest: {route}"},

    /* Saved games. */
    {"saved", "Your game is saved. To go on: {command}"},
    {"unfinished", "You have an unfinished game of {world}. To go on: {command}"},
    {"replay_unfinished", "The game stops here, unfinished."},

    /* Items, carries and hazards. */
    {"holding", "Holding: {items}"},
    {"holding_nothing", "nothing"},
    {"item", "{item} x{amount}"},
    {"item_change", "{item} {change}"},
    {"step_shut", "shut"},
    {"step_deadly", "deadly!"},
    {"step_risky", "may be deadly"},
    {"note_needs", "needs {items}"},
    {"note_ends", "ends at {place}"},
    {"note_unsure", "leads on, out of sight"},
    {"lacking", "You cannot enter without {items}."},
    {"carried", "You are carried to {x},{y}: {offset} from where you stood."},
    {"carried_back", "You are carried back to where you stood."},
    {"jump_failed", "It takes you nowhere."},
    {"lost_to", "{cause} Game over."},
    {"note_doubt", "may be {land}"},
    {"note_peril", "must be {land}"},
    {"perils_certain", "You know these to be hidden, in steps:"},
    {"perils_possible", "These may be hidden, in steps:"},
    {"perils_warned", "You were warned of these, in steps:"},

    /* Levels. */
    {"level", "Level {level} of {levels}"},
    {"next_level", "To play the next level: {command}"},
    {"ask_next_level", "Press Enter for the next level, or q to stop."},
    {"ask_menu", "Press Enter for the menu, or q to stop."},
    {"needs_pack", "The next level needs its pack, {pack}, which is not here."},

    /* The fair hunt. */
    {"sites", "Walk to a site (a wrong dig is {dig} more): {targets}"},
    {"sites_crossed", "Ruled out: {targets}"},
    {"clues", "Read a clue: {targets}"},
    {"target", "{label} ({cost})"},
    {"target_place", "{label}: {land} at {place}, {offset}"},
    {"no_target", "\"{input}\" is not the label of a site or a clue."},
    {"which_target", "Which one? Press its label."},
    {"ask_heading",
     "Getting to {label} leaves you {left}. What it may show, and the costs from there:"},
    {"ask_site_on_board",
     "The walk there costs {cost}, and a wrong dig {dig} more. Tap it again to go and dig."},
    {"ask_clue_on_board", "Reading it costs {cost}. On each letter is what you would read if the "
                          "{lands} lay there. Tap again to go."},
    {"ask_nothing", "{label} can tell you nothing new."},
    {"ask_too_far", "You cannot get to {label} alive."},
    {"ask_answer", "{answer}: {targets}"},
    {"ask_empty", "no treasure"},
    {"ask_distance", "distance {steps}"},
    {"step_gamble", "{change} fatal, or treasure!"},
    {"reason_sure", "towards {label}: whatever you find there, the win stays sure"},
    {"reason_hope",
     "towards {label}, the cheapest site left, for no move makes the win sure any more"},
    {"hint_unsure", "No move makes the win sure any more."},
    {"commands_fair", "go B        walk the cheapest way to a site or a clue\nask B       "
                      "hear what it might tell, before you walk there\nYour energy is "
                      "always enough for a sure win. The puzzle is where to go first."},
    {"review_par", "A sure win takes {par} energy, and you started with {start}"},
    {"review_slip", "The win was sure until move {move}, when you went {direction}. Going "
                    "{better}, towards {label}, would have kept it so."},
    {"review_lucky", "You were lucky. Move {move}, {direction}, gave up the sure win: "
                     "going {better}, towards {label}, would have kept it."},
    {"review_flawless", "The win was sure at every move."},
    {"target_far", "{label} ({cost}, too far)"},
    {"sites_too_far", "You cannot get to any site alive."},
    {"walk_crosses", "The cheapest way leads over {label}, though that is ruled out."},
    {"which_label", "Which one? Put its label after the word."},

    /* The daily hunt. */
    {"daily_won", "You have won today's game."},
    {"daily_lost", "Today's game is lost."},
    {"daily_streak", "Days won in a row: {count}. The next one is in {hours} h {minutes} min."},
    {"daily_share", "To share: {line}"},
    {"share", "Treasure {seed}: {result} | moves {moves} | energy left {energy} | hints "
              "{hints} | undos {undos}"},
    {"share_sure", "won, never needing luck"},
    {"share_lucky", "won, with some luck"},
    {"share_lost", "lost"},
    {"daily_past", "That was the game of {seed}. Today has its own."},
    {"daily_earlier", "This is the game of {seed}, and not today's."},
    {"daily_unkept", "This game is not kept with your dailies, so it does not count as today's."},
    {"daily_joined", "This day's game was begun in another window. Here it is."},
    {"share_restarts", "{line} | restarts {restarts}"},
    {"card", "{name}, {seed}\n{result}\n{notes}"},
    {"card_help", "help x{count}"},
    {"card_shortest", "shortest {count}"},
    {"card_streak", "streak {count}"},
    {"share_won", "won"},
    {"share_world", "{line} | world {name}"},
    {"share_puzzle",
     "Treasure {name} {seed}: solved | moves {moves} | shortest {shortest} | hints {hints} | undos "
     "{undos} | restarts {restarts}"},

    /* A world that moves. */
    {"wait", "wait"},
    {"waited", "You wait."},
    {"commands_wait", "z, wait     let a move pass"},
    {"hint_wait", "Hint: wait, {reason}."},
    {"review_last_wait", "You could still have won until move {move}, when you waited."},
    {"underfoot", "You are standing on {description}."},
    {"goal_tireless", "Find the treasure, in as few moves as you can."},
    {"goal_win", "To win, in as few moves as you can: {aims}."},
    {"aim_covered", "cover every {land}"},
    {"aim_gone", "leave no {land}"},
    {"aim_has", "hold {item} x{amount}"},
    {"aim_lacks", "hold less than {item} x{amount}"},
    {"progress", "So far: {aims}"},
    {"progress_covered", "{land} {count} of {total} covered"},
    {"progress_gone", "{land} {count} of {total} gone"},
    {"progress_has", "{item} {count} of {total}"},
    {"step_wins_goal", "wins!"},
    {"won_goal", "You have done it, in {moves} {moves|move|moves}!"},
    {"stuck", "That {thing} can never reach any {land} now."},
    {"legend_stuck", "stuck"},
    {"clock", "Clock: {item} at {amount}"},
    {"omen", "Beware! After this move, this will be deadly: {lands}."},
    {"legend_omen", "deadly after this move"},
    {"met_hazard", "You have met {land}."},
    {"way_shut", "That way is shut."},
    {"things", "On the map, in steps:"},
    {"things_moved", "Moved, and now at:"},
    {"lands_changed", "Changed, and now:"},
    {"legend_over", "{thing} on {land}"},
    {"banner_tireless", "Moves: {moves} | Position: {x},{y}"},
    {"commands_menu", "menu        choose another game, such as today's puzzles"},
    {"commands_screen", "For a full-screen view, start the game with --ui screen."},
    {"walk_stirred", "You stop, for something has stirred close by."},
    {"route_too_long", "A line can hold up to 1,000 steps. Send the rest on another."},
    {"space_the_steps", "To take several steps, put spaces between them."},

    /* Counters, notes, and hunts by logic. */
    {"flag", "flag"},
    {"safe", "safe"},
    {"either", "{first} or {second}"},
    {"both", "{first} and {second}"},
    {"count", "{count} {count|cell|cells} {area} {count|is|are} {lands}."},
    {"about_disguise", "Any {land} may hide the {lands}."},
    {"about_signpost",
     "The {land} points roughly at the {lands}. The further off, the more cells fit it."},
    {"about_milestone",
     "The {land} tells how many steps away the {lands} is, as if nothing lay between."},
    {"about_warning", "Beside {land} you are warned: {warning}"},
    {"about_counter", "The {land} tells how many cells {area} are {lands}."},
    {"area_around", "round {center}"},
    {"area_beside", "beside {center}"},
    {"area_row", "in the same row as {center}"},
    {"area_column", "in the same column as {center}"},
    {"area_cross", "in the same row or column as {center}"},
    {"center_you", "you"},
    {"center_it", "it"},
    {"center_treasure", "the treasure"},
    {"totals", "On this map: {items}"},
    {"goal_logic",
     "Find the treasure without a guess. Steps are free, and there is always a safe way on."},
    {"choices_logic", "go X,Y  flag X,Y  safe X,Y  look X,Y  [h]int"},
    {"commands_notes", "go 3,4      walk to column 3, row 4, over ground that you know\n"
                       "look 3,4    hear a clue again, and which cells it is about\n"
                       "flag 3,4    note a trap or the treasure there; safe 3,4 notes neither"},
    {"which_place", "Which cell? Put its column and its row after the word, as in 3,4."},
    {"no_such_place", "That is not on the map."},
    {"no_safe_way", "You know of no safe way there yet. You walk only up, down and sideways, over "
                    "cells that you have been on or noted as safe."},
    {"note_flag", "You flag {cell}."},
    {"note_safe", "You note {cell} as safe."},
    {"note_cleared", "You clear your note on {cell}."},
    {"note_refused", "Nothing can be hidden there."},
    {"step_flagged", "That cell is flagged. To step on it, choose it again."},
    {"step_unproved", "A trap there would end the game. If you are sure, choose it again."},
    {"cells_open", "Still open: {places}"},
    {"cells_flagged", "Flagged: {places}"},
    {"cells_safe", "Safe: {places}"},
    {"cells_unread", "Not yet read: {places}"},
    {"clue_fits_lit", "From here the treasure is: {answer}. The lit cells fit that."},
    {"legend_flag", "flagged"},
    {"legend_safe", "safe"},
    {"legend_lit", "what the clue is about"},
    {"legend_because", "clue used"},
    {"legend_found", "the hint is about it"},
    {"about_costs", "Raised digits on the map tell what the walk there costs."},
    {"about_cursor", "The keys for go, flag and safe show a cursor, and then act on it. Esc hides "
                     "it. A left click goes, and a right click flags."},
    {"thinking", "Thinking..."},
    {"key_ending", "see the ending"},
    {"key_point", "point"},
    {"cell_ringed", "the ringed cell"},
    {"cell_each_ringed", "each ringed cell"},
    {"cell_each", "each of {places}"},
    {"cell_that", "that cell"},
    {"clue_at", "the {clue} at {place}"},
    {"clue_lettered", "{clue} {letter}"},
    {"clue_lit", "the {clue}"},
    {"clue_warning", "warning"},
    {"clue_silence", "silence"},
    {"clue_one_treasure", "the count of one treasure"},
    {"why_wrong_note", "Your note on {cell} is wrong."},
    {"why_fits", "The treasure must fit {clues}."},
    {"why_recall", "Bear in mind {clues}."},
    {"why_found", "The treasure is known to be elsewhere."},
    {"why_last_place", "Only one place is left for the treasure."},
    {"why_misfit", "With the treasure there, {clue} would have said something else."},
    {"why_silence", "{clue} means that no cell beside it is {lands}."},
    {"why_warning", "{clue} means {lands} beside it, and only one cell there is left."},
    {"why_zero", "{clue} counts nothing at all."},
    {"why_full", "{clue} counts {count}, and you know where {count|that one is|they all are}."},
    {"why_needs_all", "{clue} counts {count}, and only {count} of its cells can hide anything."},
    {"why_needs_rest", "{clue} counts {count}. It needs {wanted} more, and has just {wanted} open "
                       "{wanted|cell|cells} left."},
    {"why_filled",
     "{clue} has {wanted} left to find. For {others} to be right, {wanted|that one|all of those} "
     "must be in the shared cells, so the other cells of {clue} have none."},
    {"why_treasure_fills", "{clue} has {wanted} left to find. Every place left for the treasure is "
                           "among its cells, so that is the one."},
    {"why_starved", "{clue} has {wanted} left to find. Going by {others}, the shared cells hold at "
                    "most {shared}, so its other cells must hold the rest."},
    {"why_shared", "(Shared: {places}.)"},
    {"why_clash", "Suppose that {cell} hid something. Then {clues} could not be met together, "
                  "however you placed the rest."},
    {"why_clash_safe", "Suppose that {cell} hid nothing. Then {clues} could not be met together, "
                       "however you placed the rest."},
    {"why_clash_trap", "Take {cell}, with {clues}. Were it {lands}, those could not be met "
                       "together, however you placed the rest."},
    {"so_flag", "So {cell} is {lands}, and gets a flag."},
    {"so_safe", "So {cell} is safe."},
    {"so_no_trap", "So {cell} is not {lands}."},
    {"so_treasure", "So {cell} is the treasure!"},
    {"way_to_clue",
     "The way is safe to {place}, starting {direction}. Go and read the {clue} there."},
    {"way_to_cell", "The way is safe to {place}, starting {direction}."},
    {"way_to_clue_ringed", "The way is safe to the ringed {clue}. Go and read it."},
    {"way_to_cell_ringed", "The way is safe to the ringed cell."},
    {"hint_no_proof", "No hint: from here, no way on can be proved safe."},
    {"hint_no_proof_back", "No way on can be proved from here. Take back {count} "
                           "{count|move|moves}, to before your first guess."},
    {"review_no_guess", "No step was a guess."},
    {"review_guesses", "Guesses: {count}. The first was move {move}, on to {place}."},
    {"review_instead", "You could have proved the way to {place} safe instead."},
    {"praise_guessed", "You guessed {count} {count|time|times}. It can be done with no guess."},
    {"headline_proved", "Perfect"},
    {"headline_found", "Treasure found"},
    {"headline_missed", "Treasure lost"},
    {"share_logic", "Treasure {seed}: {result} | {strip} | hints {hints} | undos {undos}"},

    /* Ways to go. */
    {"to_north", "to the north"},
    {"to_south", "to the south"},
    {"to_west", "to the west"},
    {"to_east", "to the east"},
    {"to_north_west", "to the north-west"},
    {"to_north_east", "to the north-east"},
    {"to_south_west", "to the south-west"},
    {"to_south_east", "to the south-east"},

    /* The full-screen view. */
    {"screen_title", "{name}, seed {seed}"},
    {"legend_trail", "your route"},
    {"legend_shortest", "shortest route"},
    {"legend_both", "both routes"},
    {"key_move", "move"},
    {"key_again", "same map again"},
    {"key_new", "new map"},
    {"key_next", "next level"},
    {"key_menu", "menu"},
    {"key_back", "back"},
    {"key_forward", "forward"},
    {"key_start", "to the start"},
    {"key_end", "to the end"},
    {"key_more", "Press any key for more."},
    {"key_any", "Press any key to go back."},
    {"replay_step", "Step {step} of {steps}"},
    {"too_small", "This window is too small. It needs {columns} by {rows}."},

    /* The game never says this, but saved games and worlds may have reworded it. */
    {"hint_guess", "This is too hard to work out exactly, so the hint is the scout's guess."},
};
_Static_assert(COUNT_OF(phrase_forms) == PHRASE_COUNT, "PHRASE_COUNT is the number of rows");

int phrase_find(const char *key)
{
    int index = 0;
    while (strcmp(phrase_forms[index].key, key) != 0) {
        index++;
        assert(index < PHRASE_COUNT);
    }
    return index;
}

const char *const phrase_common_placeholders[] = {
    [COMMON_ENERGY] = "energy",
    [COMMON_MOVES] = "moves",
    [COMMON_X] = "x",
    [COMMON_Y] = "y",
    [COMMON_SEED] = "seed",
    [COMMON_NAME] = "name",
    NULL,
};

struct piece phrase_next_piece(const char **phrase)
{
    const char *at = *phrase;
    struct piece piece = {.text = at, .length = 1 + strcspn(at + 1, "{}")};
    if ((at[0] == '{' || at[0] == '}') && at[1] == at[0]) {
        *phrase += 2;
        return piece;
    }
    if (at[0] == '{' && at[piece.length] == '}' && piece.length > 1) {
        size_t name = strcspn(at + 1, "|}");
        snprintf(piece.placeholder, sizeof piece.placeholder, "%.*s", (int)name, at + 1);
        piece.forms = at[1 + name] == '|' ? &at[1 + name] : NULL;
        for (size_t i = 0; i < piece.length; i++) {
            piece.form_count += at[i] == '|';
        }
        piece.length++;
    }
    *phrase += piece.length;
    return piece;
}

int phrase_find_placeholder(const struct placeholders *own, const char *name)
{
    int index = own->count - 1;
    while (index >= 0 && !spelling_is(name, own->pieces[index].placeholder)) {
        index--;
    }
    return index;
}

/* Stored worlds use {direction} in one phrase whose English does not. */
struct placeholders phrase_placeholders(int row)
{
    const char *key = phrase_forms[row].key;
    struct placeholders own = {.count = 0};
    for (const char *at = phrase_forms[row].english; *at != '\0';) {
        struct piece piece = phrase_next_piece(&at);
        if (piece.placeholder[0] != '\0' && phrase_find_placeholder(&own, piece.placeholder) < 0 &&
            spelling_find(piece.placeholder, phrase_common_placeholders) < 0) {
            own.pieces[own.count++] = piece;
        }
    }
    if (strcmp(key, "review_a_chance") == 0) {
        own.pieces[own.count++] = (struct piece){.placeholder = "direction"};
    }
    return own;
}

const char *phrase_bare_placeholder(const char *name)
{
    bool is_way = strcmp(name, "to_direction") == 0 || strcmp(name, "to_bearing") == 0 ||
                  strcmp(name, "to_better") == 0;
    return is_way ? name + strlen("to_") : name;
}
