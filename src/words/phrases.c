/* The game's own words, in English. The keys are a promise to every world that overrides them. */
#include "words/phrases.h"

#include <assert.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"

const struct phrase_form phrase_forms[] = {
    {"north", "north", {NULL}},
    {"south", "south", {NULL}},
    {"west", "west", {NULL}},
    {"east", "east", {NULL}},
    {"look", "look", {NULL}},
    {"map", "map", {NULL}},
    {"hint", "hint", {NULL}},
    {"undo", "undo", {NULL}},
    {"help", "help", {NULL}},
    {"quit", "quit", {NULL}},

    {"north_west", "north-west", {NULL}},
    {"north_east", "north-east", {NULL}},
    {"south_west", "south-west", {NULL}},
    {"south_east", "south-east", {NULL}},

    {"title", "{name} (from {source}, seed {seed})", {"source"}},
    {"title_built_in", "{name} (built-in world {source}, seed {seed})", {"source"}},
    {"see_heading", "You see,", {NULL}},
    {"see_item", "{land} to the {direction},", {"land", "direction"}},
    {"see_last", "{land} to the {direction}.", {"land", "direction"}},
    {"edge", "the edge of the world", {NULL}},
    {"step_blocked", "blocked", {NULL}},
    {"step_fatal", "{change} fatal!", {"change"}},
    {"step_wins", "treasure!", {NULL}},
    {"banner", "Energy: {energy} | Moves: {moves} | Position: {x},{y}", {NULL}},
    {"off_edge", "You cannot go past the edge of the world.", {NULL}},
    {"unknown_command",
     "\"{input}\" is not a command. Try n, s, w, e, look, map, hint, undo, help or q.",
     {"input"}},
    {"goal",
     "Find the treasure before your energy runs out. The number beside each "
     "direction is what that step adds or takes away.",
     {NULL}},
    {"commands",
     "n, s, w, e  take a step (or type north, or go north)\n"
     "nnn, 3n     take several (or n n e), stopping at any news\n"
     "l, look     say what matters; look NAME tells where you saw one\n"
     "m, map      draw what you have explored\n"
     "h, hint     ask for a good move\n"
     "u, undo     take back a move, or a walk\n"
     "r, restart  begin this map again\n"
     "q           quit\n"
     "For a full-screen view, start the game with --ui screen.",
     {NULL}},

    {"lookout", "From here you make out, in steps:", {NULL}},
    {"known", "Further off you know of, in steps:", {NULL}},
    {"sighting", "{land}: {places}", {"land", "places"}},
    {"offset", "{steps} {direction}", {"steps", "direction"}},
    {"more", "and {count} more", {"count"}},
    {"signpost", "The treasure lies to the {bearing}.", {"bearing"}},
    {"signpost_blank", "It points nowhere.", {NULL}},
    {"last_bearing", "From {place} the treasure lies to the {bearing}.", {"bearing", "place"}},

    {"legend_you", "you", {NULL}},
    {"legend_start", "start", {NULL}},
    {"legend_unseen", "unseen", {NULL}},
    {"map_part", "This is the part from {from} to {to}.", {"from", "to"}},

    {"won", "The treasure is yours! You found it on move {moves}.", {NULL}},
    {"exhausted", "Your energy is gone, and the treasure stays hidden. Game over.", {NULL}},
    {"trapped", "You are trapped: no way is open. Game over.", {NULL}},
    {"goodbye", "You leave the treasure for another day. Goodbye!", {NULL}},
    {"game_over", "This game is over.", {NULL}},
    {"whole_map", "The whole map:", {NULL}},
    {"route", "Your route: {route}", {"route"}},
    {"play_again", "To play this map again: {command}", {"command"}},

    {"hint_move", "Hint: go {direction}, {reason}.", {"direction", "reason"}},
    {"reason_treasure", "towards the treasure", {NULL}},
    {"reason_energy", "to gather energy", {NULL}},
    {"reason_lookout", "towards a place with a view", {NULL}},
    {"reason_signpost", "towards something that will point the way", {NULL}},
    {"reason_bearing", "to search where the bearing leads", {NULL}},
    {"reason_explore", "to explore new ground cheaply", {NULL}},
    {"reason_last_resort", "for want of anything better", {NULL}},
    {"undone", "You take back a move.", {NULL}},
    {"nothing_to_undo", "There is no move to take back.", {NULL}},
    {"assisted", "An assisted game (hints: {hints}, undos: {undos}).", {"hints", "undos"}},

    {"review_yours", "Your moves: {moves}", {NULL}},
    {"review_shortest", "Shortest route: {count}", {"count"}},
    {"review_best_found", "Shortest route found: {count}", {"count"}},
    {"review_no_route", "Shortest route: none, this map cannot be won", {NULL}},
    {"review_unknown", "Shortest route: too hard to work out", {NULL}},
    {"review_scout_won", "The scout bot: won in {count}", {"count"}},
    {"review_scout_lost", "The scout bot: lost in {count}", {"count"}},
    {"review_scout_stalled", "The scout bot: gave up after {count}", {"count"}},
    {"review_last_chance",
     "You could still have won until move {move}, when you went {direction}.",
     {"move", "direction"}},
    {"review_a_chance",
     "You could still have won at move {move}, and perhaps later.",
     {"move", "direction"}},
    {"shortest_route", "The shortest: {route}", {"route"}},

    {"saved", "Your game is saved. To go on: {command}", {"command"}},
    {"unfinished", "You have an unfinished game. To go on: {command}", {"command"}},
    {"replay_unfinished", "The game stops here, unfinished.", {NULL}},

    {"screen_title", "{name}, seed {seed}", {NULL}},
    {"legend_trail", "your route", {NULL}},
    {"legend_shortest", "shortest route", {NULL}},
    {"legend_both", "both routes", {NULL}},
    {"key_move", "move", {NULL}},
    {"key_again", "same map again", {NULL}},
    {"key_new", "new map", {NULL}},
    {"key_back", "back", {NULL}},
    {"key_forward", "forward", {NULL}},
    {"key_start", "to the start", {NULL}},
    {"key_end", "to the end", {NULL}},
    {"key_any", "Press any key to go back.", {NULL}},
    {"replay_step", "Step {step} of {steps}", {"step", "steps"}},
    {"too_small", "This window is too small. It needs {columns} by {rows}.", {"columns", "rows"}},

    /* A saved game whose world rewords any of the rest needs format 2, or a later one. */
    {"holding", "Holding: {items}", {"items"}},
    {"holding_nothing", "nothing", {NULL}},
    {"item", "{item} x{amount}", {"item", "amount"}},
    {"step_shut", "shut", {NULL}},
    {"step_deadly", "deadly!", {NULL}},
    {"note_needs", "needs {items}", {"items"}},
    {"note_ends", "ends at {place}", {"place"}},
    {"note_unsure", "leads on, out of sight", {NULL}},
    {"lacking", "You cannot enter without {items}.", {"items"}},
    {"carried", "You are carried to {x},{y}: {offset} from where you stood.", {"offset"}},
    {"carried_back", "You are carried back to where you stood.", {NULL}},
    {"jump_failed", "It takes you nowhere.", {NULL}},
    {"milestone", "Steps from here to the treasure: {steps}.", {"steps"}},
    {"last_distance", "Steps from {place} to the treasure: {steps}.", {"steps", "place"}},
    {"lost_to", "{cause} Game over.", {"cause"}},
    {"reason_fetch", "to fetch what you need", {NULL}},
    {"reason_risk", "at a risk, since no safe way is left", {NULL}},
    {"level", "Level {level} of {levels}", {"level", "levels"}},
    {"next_level", "To play the next level: {command}", {"command"}},
    {"ask_next_level", "Press Enter for the next level, or q to stop.", {NULL}},
    {"key_next", "next level", {NULL}},

    {"item_change", "{item} {change}", {"item", "change"}},

    {"go", "go", {NULL}},
    {"ask", "ask", {NULL}},
    {"legend_possible", "treasure?", {NULL}},
    {"legend_crossed", "ruled out", {NULL}},
    {"whereabouts",
     "The treasure may be in {count} places, from {from} to {to}; the nearest is {offset}.",
     {"count", "from", "to", "offset"}},
    {"whereabouts_one", "The treasure can only be at {place}: {offset}.", {"place", "offset"}},
    {"sites", "Walk to a site (a wrong dig is {dig} more): {targets}", {"dig", "targets"}},
    {"sites_crossed", "Ruled out: {targets}", {"targets"}},
    {"clues", "Read a clue: {targets}", {"targets"}},
    {"target", "{label} ({cost})", {"label", "cost"}},
    {"target_place", "{label}: {land} at {place}, {offset}", {"label", "land", "place", "offset"}},
    {"no_target", "\"{input}\" is not the label of a site or a clue.", {"input"}},
    {"which_target", "Which one? Press its label.", {NULL}},
    {"ask_heading",
     "Getting to {label} leaves you {left}. What it may show, and the costs from there:",
     {"label", "left"}},
    {"ask_nothing", "{label} can tell you nothing new.", {"label"}},
    {"ask_too_far", "You cannot get to {label} alive.", {"label"}},
    {"ask_answer", "{answer}: {targets}", {"answer", "targets"}},
    {"ask_empty", "no treasure", {NULL}},
    {"ask_distance", "distance {steps}", {"steps"}},
    {"step_gamble", "{change} fatal, or treasure!", {"change"}},
    {"walk_halted", "You stop, for the next step would be fatal.", {NULL}},
    {"reason_sure", "towards {label}: whatever you find there, the win stays sure", {"label"}},
    {"reason_hope",
     "towards {label}, the cheapest site left, for no move makes the win sure any more",
     {"label"}},
    {"commands_fair",
     "go B        walk the cheapest way to a site or a clue\nask B       "
     "hear what it might tell, before you walk there\nYour energy is "
     "always enough for a sure win. The puzzle is where to go first.",
     {NULL}},
    {"review_par", "Par: {par}, and you started with {start}", {"par", "start"}},
    {"review_slip",
     "The win was sure until move {move}, when you went {direction}. Going "
     "{better}, towards {label}, would have kept it so.",
     {"move", "direction", "better", "label"}},
    {"review_lucky",
     "You were lucky. Move {move}, {direction}, gave up the sure win: "
     "going {better}, towards {label}, would have kept it.",
     {"move", "direction", "better", "label"}},
    {"review_flawless", "The win was sure at every move.", {NULL}},

    {"hint_doomed", "Hint: every step from here is fatal.", {NULL}},
    {"hint_unsure", "No move makes the win sure any more.", {NULL}},
    {"known_none", "You know of no \"{input}\".", {"input"}},
    {"key_menu", "menu", {NULL}},
    {"daily_won", "You have won today's hunt.", {NULL}},
    {"daily_lost", "Today's hunt is lost.", {NULL}},
    {"daily_streak",
     "Days won in a row: {count}. The next hunt is in {hours} h {minutes} min.",
     {"count", "hours", "minutes"}},
    {"daily_share", "To share: {line}", {"line"}},
    {"share",
     "Treasure {seed}: {result} | moves {moves} | energy left {energy} | hints "
     "{hints} | undos {undos}",
     {"result", "hints", "undos"}},
    {"share_sure", "won, never needing luck", {NULL}},
    {"share_lucky", "won, with some luck", {NULL}},
    {"share_lost", "lost", {NULL}},

    {"to_north", "to the north", {NULL}},
    {"to_south", "to the south", {NULL}},
    {"to_west", "to the west", {NULL}},
    {"to_east", "to the east", {NULL}},
    {"to_north_west", "to the north-west", {NULL}},
    {"to_north_east", "to the north-east", {NULL}},
    {"to_south_west", "to the south-west", {NULL}},
    {"to_south_east", "to the south-east", {NULL}},

    {"offset_both", "{first} {second}", {"first", "second"}},
    {"no_way", "You know of no plain way there.", {NULL}},

    /* A saved game whose world rewords any of the rest needs format 3. */
    {"restart", "restart", {NULL}},
    {"ask_retry", "Type undo to take back a move, restart to begin again, or q to stop.", {NULL}},
    {"practice",
     "This try is practice. The game that counts, in your results and as a daily, is your first on "
     "this map.",
     {NULL}},
    {"undone_many", "You take back {count} moves.", {"count"}},
    {"needs_pack", "The next level needs its pack, {pack}, which is not here.", {"pack"}},
    {"cannot_begin", "That game cannot be begun: {cause}.", {"cause"}},

    {"reason_shortest", "on a shortest route, with {count} {count|move|moves} to go", {"count"}},
    {"hint_guess",
     "This is too hard to work out exactly, so the hint is the scout's guess.",
     {NULL}},
    {"hint_lost", "This game can no longer be won.", {NULL}},
    {"hint_take_back",
     "This game can no longer be won. Take back {count} {count|move|moves}.",
     {"count"}},
    {"hint_never", "This map cannot be won, even from its start.", {NULL}},

    {"legend_warned", "warning told", {NULL}},
    {"legend_doubt", "may be {lands}", {"lands"}},
    {"legend_peril", "must be {lands}", {"lands"}},
    {"note_doubt", "may be {land}", {"land"}},
    {"note_peril", "must be {land}", {"land"}},
    {"perils_certain", "You know these to be hidden, in steps:", {NULL}},
    {"perils_possible", "These may be hidden, in steps:", {NULL}},
    {"perils_warned", "You were warned of these, in steps:", {NULL}},
    {"scenery", "Also in view: {lands}. To hear where, type look and a name.", {"lands"}},

    {"target_far", "{label} ({cost}, too far)", {"label", "cost"}},
    {"sites_too_far", "You cannot get to any site alive.", {NULL}},
    {"walk_crosses", "The cheapest way leads over {label}, though that is ruled out.", {"label"}},
    {"which_label", "Which one? Put its label after the word.", {NULL}},
    {"about_bearings",
     "A bearing names two ways, as in north-east, unless the treasure is at least twice as far "
     "along one as along the other.",
     {NULL}},
    {"about_distances",
     "A distance is the steps north or south plus the steps east or west, whatever lies between.",
     {NULL}},

    {"daily_past", "That was the hunt of {seed}. There is a new one today.", {NULL}},
    {"share_won", "won", {NULL}},
    {"share_world", "{line} | world {name}", {"line"}},
    {"share_puzzle",
     "Treasure {name} {seed}: solved | moves {moves} | shortest {shortest} | hints {hints} | undos "
     "{undos} | restarts {restarts}",
     {"shortest", "hints", "undos", "restarts"}},

    {"wait", "wait", {NULL}},
    {"waited", "You wait.", {NULL}},
    {"commands_wait", "z, wait     let a move pass", {NULL}},
    {"hint_wait", "Hint: wait, {reason}.", {"reason"}},
    {"review_last_wait", "You could still have won until move {move}, when you waited.", {"move"}},
    {"goal_tireless", "Find the treasure, in as few moves as you can.", {NULL}},
    {"met_hazard", "You have met {land}.", {"land"}},
    {"way_shut", "That way is shut.", {NULL}},
    {"things", "On the map, in steps:", {NULL}},
    {"things_moved", "Moved, and now at:", {NULL}},
    {"lands_changed", "Changed, and now:", {NULL}},
    {"legend_over", "{thing} on {land}", {"thing", "land"}},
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

const char *phrase_bare_placeholder(const char *name)
{
    bool is_way = strcmp(name, "to_direction") == 0 || strcmp(name, "to_bearing") == 0 ||
                  strcmp(name, "to_better") == 0;
    return is_way ? name + strlen("to_") : name;
}
