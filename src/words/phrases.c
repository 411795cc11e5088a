/* The game's own words, in English. The keys are a promise to every world that overrides them. */
#include "words/phrases.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

const struct phrase_form phrase_forms[PHRASE_COUNT] = {
    [PHRASE_NORTH] = {"north", "north", {NULL}},
    [PHRASE_SOUTH] = {"south", "south", {NULL}},
    [PHRASE_WEST] = {"west", "west", {NULL}},
    [PHRASE_EAST] = {"east", "east", {NULL}},
    [PHRASE_LOOK] = {"look", "look", {NULL}},
    [PHRASE_MAP] = {"map", "map", {NULL}},
    [PHRASE_HINT] = {"hint", "hint", {NULL}},
    [PHRASE_UNDO] = {"undo", "undo", {NULL}},
    [PHRASE_HELP] = {"help", "help", {NULL}},
    [PHRASE_QUIT] = {"quit", "quit", {NULL}},

    [PHRASE_NORTH_WEST] = {"north_west", "north-west", {NULL}},
    [PHRASE_NORTH_EAST] = {"north_east", "north-east", {NULL}},
    [PHRASE_SOUTH_WEST] = {"south_west", "south-west", {NULL}},
    [PHRASE_SOUTH_EAST] = {"south_east", "south-east", {NULL}},

    [PHRASE_TITLE] = {"title", "{name} (from {source}, seed {seed})", {"source"}},
    [PHRASE_TITLE_BUILT_IN] = {"title_built_in",
                               "{name} (built-in world {source}, seed {seed})",
                               {"source"}},
    [PHRASE_SEE_HEADING] = {"see_heading", "You see,", {NULL}},
    [PHRASE_SEE_ITEM] = {"see_item", "{land} to the {direction},", {"land", "direction"}},
    [PHRASE_SEE_LAST] = {"see_last", "{land} to the {direction}.", {"land", "direction"}},
    [PHRASE_EDGE] = {"edge", "the edge of the world", {NULL}},
    [PHRASE_STEP_BLOCKED] = {"step_blocked", "blocked", {NULL}},
    [PHRASE_STEP_FATAL] = {"step_fatal", "{change} fatal!", {"change"}},
    [PHRASE_STEP_WINS] = {"step_wins", "treasure!", {NULL}},
    [PHRASE_BANNER] = {"banner", "Energy: {energy} | Moves: {moves} | Position: {x},{y}", {NULL}},
    [PHRASE_OFF_EDGE] = {"off_edge", "You cannot go past the edge of the world.", {NULL}},
    [PHRASE_UNKNOWN_COMMAND] =
        {"unknown_command",
         "\"{input}\" is not a command. Try n, s, w, e, look, map, hint, undo, help or q.",
         {"input"}},
    [PHRASE_GOAL] = {"goal",
                     "Find the treasure before your energy runs out. The number beside each "
                     "direction is what that step adds or takes away.",
                     {NULL}},
    [PHRASE_COMMANDS] = {"commands",
                         "n, s, w, e  take a step (or type north, or go north)\n"
                         "nnn, 3n     take several (or n n e), stopping at any news\n"
                         "l, look     say what matters; look NAME tells where you saw one\n"
                         "m, map      draw what you have explored\n"
                         "h, hint     ask the scout bot for a move\n"
                         "u, undo     take back a move\n"
                         "q           quit\n"
                         "For a full-screen view, start the game with --ui screen.",
                         {NULL}},

    [PHRASE_LOOKOUT] = {"lookout", "From here you make out, in steps:", {NULL}},
    [PHRASE_KNOWN] = {"known", "Further off you know of, in steps:", {NULL}},
    [PHRASE_SIGHTING] = {"sighting", "{land}: {places}", {"land", "places"}},
    [PHRASE_OFFSET] = {"offset", "{steps} {direction}", {"steps", "direction"}},
    [PHRASE_MORE] = {"more", "and {count} more", {"count"}},
    [PHRASE_SIGNPOST] = {"signpost", "The treasure lies to the {bearing}.", {"bearing"}},
    [PHRASE_SIGNPOST_BLANK] = {"signpost_blank", "It points nowhere.", {NULL}},
    [PHRASE_LAST_BEARING] = {"last_bearing",
                             "From {place} the treasure lies to the {bearing}.",
                             {"bearing", "place"}},

    [PHRASE_LEGEND_YOU] = {"legend_you", "you", {NULL}},
    [PHRASE_LEGEND_START] = {"legend_start", "start", {NULL}},
    [PHRASE_LEGEND_UNSEEN] = {"legend_unseen", "unseen", {NULL}},
    [PHRASE_MAP_PART] = {"map_part", "This is the part from {from} to {to}.", {"from", "to"}},

    [PHRASE_WON] = {"won", "The treasure is yours! You found it on move {moves}.", {NULL}},
    [PHRASE_EXHAUSTED] = {"exhausted",
                          "Your energy is gone, and the treasure stays hidden. Game over.",
                          {NULL}},
    [PHRASE_TRAPPED] = {"trapped", "You are trapped: no way is open. Game over.", {NULL}},
    [PHRASE_GOODBYE] = {"goodbye", "You leave the treasure for another day. Goodbye!", {NULL}},
    [PHRASE_GAME_OVER] = {"game_over", "This game is over.", {NULL}},
    [PHRASE_WHOLE_MAP] = {"whole_map", "The whole map:", {NULL}},
    [PHRASE_ROUTE] = {"route", "Your route: {route}", {"route"}},
    [PHRASE_PLAY_AGAIN] = {"play_again", "To play this map again: {command}", {"command"}},

    [PHRASE_HINT_MOVE] = {"hint_move", "Hint: go {direction}, {reason}.", {"direction", "reason"}},
    [PHRASE_REASON_TREASURE] = {"reason_treasure", "towards the treasure", {NULL}},
    [PHRASE_REASON_ENERGY] = {"reason_energy", "to gather energy", {NULL}},
    [PHRASE_REASON_LOOKOUT] = {"reason_lookout", "towards a place with a view", {NULL}},
    [PHRASE_REASON_SIGNPOST] = {"reason_signpost",
                                "towards something that will point the way",
                                {NULL}},
    [PHRASE_REASON_BEARING] = {"reason_bearing", "to search where the bearing leads", {NULL}},
    [PHRASE_REASON_EXPLORE] = {"reason_explore", "to explore new ground cheaply", {NULL}},
    [PHRASE_REASON_LAST_RESORT] = {"reason_last_resort", "for want of anything better", {NULL}},
    [PHRASE_UNDONE] = {"undone", "You take back a move.", {NULL}},
    [PHRASE_NOTHING_TO_UNDO] = {"nothing_to_undo", "There is no move to take back.", {NULL}},
    [PHRASE_ASSISTED] = {"assisted",
                         "An assisted game (hints: {hints}, undos: {undos}).",
                         {"hints", "undos"}},

    [PHRASE_REVIEW_YOURS] = {"review_yours", "Your moves: {moves}", {NULL}},
    [PHRASE_REVIEW_SHORTEST] = {"review_shortest", "Shortest route: {count}", {"count"}},
    [PHRASE_REVIEW_BEST_FOUND] = {"review_best_found", "Shortest route found: {count}", {"count"}},
    [PHRASE_REVIEW_NO_ROUTE] = {"review_no_route",
                                "Shortest route: none, this map cannot be won",
                                {NULL}},
    [PHRASE_REVIEW_UNKNOWN] = {"review_unknown", "Shortest route: too hard to work out", {NULL}},
    [PHRASE_REVIEW_SCOUT_WON] = {"review_scout_won", "The scout bot: won in {count}", {"count"}},
    [PHRASE_REVIEW_SCOUT_LOST] = {"review_scout_lost", "The scout bot: lost in {count}", {"count"}},
    [PHRASE_REVIEW_SCOUT_STALLED] = {"review_scout_stalled",
                                     "The scout bot: gave up after {count}",
                                     {"count"}},
    [PHRASE_REVIEW_LAST_CHANCE] =
        {"review_last_chance",
         "You could still have won until move {move}, when you went {direction}.",
         {"move", "direction"}},
    [PHRASE_REVIEW_A_CHANCE] = {"review_a_chance",
                                "You could still have won at move {move}, and perhaps later.",
                                {"move", "direction"}},
    [PHRASE_SHORTEST_ROUTE] = {"shortest_route", "The shortest: {route}", {"route"}},

    [PHRASE_SAVED] = {"saved", "Your game is saved. To go on: {command}", {"command"}},
    [PHRASE_UNFINISHED] = {"unfinished",
                           "You have an unfinished game. To go on: {command}",
                           {"command"}},
    [PHRASE_REPLAY_UNFINISHED] = {"replay_unfinished", "The game stops here, unfinished.", {NULL}},

    [PHRASE_SCREEN_TITLE] = {"screen_title", "{name}, seed {seed}", {NULL}},
    [PHRASE_LEGEND_TRAIL] = {"legend_trail", "your route", {NULL}},
    [PHRASE_LEGEND_SHORTEST] = {"legend_shortest", "shortest route", {NULL}},
    [PHRASE_LEGEND_BOTH] = {"legend_both", "both routes", {NULL}},
    [PHRASE_KEY_MOVE] = {"key_move", "move", {NULL}},
    [PHRASE_KEY_AGAIN] = {"key_again", "same map again", {NULL}},
    [PHRASE_KEY_NEW] = {"key_new", "new map", {NULL}},
    [PHRASE_KEY_BACK] = {"key_back", "back", {NULL}},
    [PHRASE_KEY_FORWARD] = {"key_forward", "forward", {NULL}},
    [PHRASE_KEY_START] = {"key_start", "to the start", {NULL}},
    [PHRASE_KEY_END] = {"key_end", "to the end", {NULL}},
    [PHRASE_KEY_ANY] = {"key_any", "Press any key to go back.", {NULL}},
    [PHRASE_REPLAY_STEP] = {"replay_step", "Step {step} of {steps}", {"step", "steps"}},
    [PHRASE_TOO_SMALL] = {"too_small",
                          "This window is too small. It needs {columns} by {rows}.",
                          {"columns", "rows"}},

    [PHRASE_HOLDING] = {"holding", "Holding: {items}", {"items"}},
    [PHRASE_HOLDING_NOTHING] = {"holding_nothing", "nothing", {NULL}},
    [PHRASE_ITEM] = {"item", "{item} x{amount}", {"item", "amount"}},
    [PHRASE_STEP_SHUT] = {"step_shut", "shut", {NULL}},
    [PHRASE_STEP_DEADLY] = {"step_deadly", "deadly!", {NULL}},
    [PHRASE_NOTE_NEEDS] = {"note_needs", "needs {items}", {"items"}},
    [PHRASE_NOTE_ENDS] = {"note_ends", "ends at {place}", {"place"}},
    [PHRASE_NOTE_UNSURE] = {"note_unsure", "leads on, out of sight", {NULL}},
    [PHRASE_LACKING] = {"lacking", "You cannot enter without {items}.", {"items"}},
    [PHRASE_CARRIED] = {"carried",
                        "You are carried to {x},{y}: {offset} from where you stood.",
                        {"offset"}},
    [PHRASE_CARRIED_BACK] = {"carried_back", "You are carried back to where you stood.", {NULL}},
    [PHRASE_JUMP_FAILED] = {"jump_failed", "It takes you nowhere.", {NULL}},
    [PHRASE_MILESTONE] = {"milestone", "Steps from here to the treasure: {steps}.", {"steps"}},
    [PHRASE_LAST_DISTANCE] = {"last_distance",
                              "Steps from {place} to the treasure: {steps}.",
                              {"steps", "place"}},
    [PHRASE_LOST_TO] = {"lost_to", "{cause} Game over.", {"cause"}},
    [PHRASE_REASON_FETCH] = {"reason_fetch", "to fetch what you need", {NULL}},
    [PHRASE_REASON_RISK] = {"reason_risk", "at a risk, since no safe way is left", {NULL}},
    [PHRASE_LEVEL] = {"level", "Level {level} of {levels}", {"level", "levels"}},
    [PHRASE_NEXT_LEVEL] = {"next_level", "To play the next level: {command}", {"command"}},
    [PHRASE_ASK_NEXT_LEVEL] = {"ask_next_level",
                               "Press Enter for the next level, or q to stop.",
                               {NULL}},
    [PHRASE_KEY_NEXT] = {"key_next", "next level", {NULL}},

    [PHRASE_ITEM_CHANGE] = {"item_change", "{item} {change}", {"item", "change"}},

    [PHRASE_GO] = {"go", "go", {NULL}},
    [PHRASE_ASK] = {"ask", "ask", {NULL}},
    [PHRASE_LEGEND_POSSIBLE] = {"legend_possible", "treasure?", {NULL}},
    [PHRASE_LEGEND_CROSSED] = {"legend_crossed", "ruled out", {NULL}},
    [PHRASE_WHEREABOUTS] =
        {"whereabouts",
         "The treasure may be in {count} places, from {from} to {to}; the nearest is {offset}.",
         {"count", "from", "to", "offset"}},
    [PHRASE_WHEREABOUTS_ONE] = {"whereabouts_one",
                                "The treasure can only be at {place}: {offset}.",
                                {"place", "offset"}},
    [PHRASE_SITES] = {"sites",
                      "Walk to a site (a wrong dig is {dig} more): {targets}",
                      {"dig", "targets"}},
    [PHRASE_SITES_CROSSED] = {"sites_crossed", "Ruled out: {targets}", {"targets"}},
    [PHRASE_CLUES] = {"clues", "Read a clue: {targets}", {"targets"}},
    [PHRASE_TARGET] = {"target", "{label} ({cost})", {"label", "cost"}},
    [PHRASE_TARGET_PLACE] = {"target_place",
                             "{label}: {land} at {place}, {offset}",
                             {"label", "land", "place", "offset"}},
    [PHRASE_NO_TARGET] = {"no_target",
                          "\"{input}\" is not the label of a site or a clue.",
                          {"input"}},
    [PHRASE_WHICH_TARGET] = {"which_target", "Which one? Press its label.", {NULL}},
    [PHRASE_ASK_HEADING] =
        {"ask_heading",
         "Getting to {label} leaves you {left}. What it may show, and the costs from there:",
         {"label", "left"}},
    [PHRASE_ASK_NOTHING] = {"ask_nothing", "{label} can tell you nothing new.", {"label"}},
    [PHRASE_ASK_TOO_FAR] = {"ask_too_far", "You cannot get to {label} alive.", {"label"}},
    [PHRASE_ASK_ANSWER] = {"ask_answer", "{answer}: {targets}", {"answer", "targets"}},
    [PHRASE_ASK_EMPTY] = {"ask_empty", "no treasure", {NULL}},
    [PHRASE_ASK_DISTANCE] = {"ask_distance", "distance {steps}", {"steps"}},
    [PHRASE_STEP_GAMBLE] = {"step_gamble", "{change} fatal, or treasure!", {"change"}},
    [PHRASE_WALK_HALTED] = {"walk_halted", "You stop, for the next step would be fatal.", {NULL}},
    [PHRASE_REASON_SURE] = {"reason_sure",
                            "towards {label}: whatever you find there, the win stays sure",
                            {"label"}},
    [PHRASE_REASON_HOPE] =
        {"reason_hope",
         "towards {label}, the cheapest site left, for no move makes the win sure any more",
         {"label"}},
    [PHRASE_COMMANDS_FAIR] = {"commands_fair",
                              "go B        walk the cheapest way to a site or a clue\nask B       "
                              "hear what it might tell, before you walk there\nYour energy is "
                              "always enough for a sure win. The puzzle is where to go first.",
                              {NULL}},
    [PHRASE_REVIEW_PAR] = {"review_par",
                           "Par: {par}, and you started with {start}",
                           {"par", "start"}},
    [PHRASE_REVIEW_SLIP] = {"review_slip",
                            "The win was sure until move {move}, when you went {direction}. Going "
                            "{better}, towards {label}, would have kept it so.",
                            {"move", "direction", "better", "label"}},
    [PHRASE_REVIEW_LUCKY] = {"review_lucky",
                             "You were lucky. Move {move}, {direction}, gave up the sure win: "
                             "going {better}, towards {label}, would have kept it.",
                             {"move", "direction", "better", "label"}},
    [PHRASE_REVIEW_FLAWLESS] = {"review_flawless", "The win was sure at every move.", {NULL}},

    [PHRASE_HINT_DOOMED] = {"hint_doomed", "Hint: every step from here is fatal.", {NULL}},
    [PHRASE_HINT_UNSURE] = {"hint_unsure", "No move makes the win sure any more.", {NULL}},
    [PHRASE_KNOWN_NONE] = {"known_none", "You know of no \"{input}\".", {"input"}},
    [PHRASE_KEY_MENU] = {"key_menu", "menu", {NULL}},
    [PHRASE_DAILY_WON] = {"daily_won", "You have won today's hunt.", {NULL}},
    [PHRASE_DAILY_LOST] = {"daily_lost", "Today's hunt is lost.", {NULL}},
    [PHRASE_DAILY_STREAK] =
        {"daily_streak",
         "Days won in a row: {count}. The next hunt is in {hours} h {minutes} min.",
         {"count", "hours", "minutes"}},
    [PHRASE_DAILY_SHARE] = {"daily_share", "To share: {line}", {"line"}},
    [PHRASE_SHARE] = {"share",
                      "Treasure {seed}: {result} | moves {moves} | energy left {energy} | hints "
                      "{hints} | undos {undos}",
                      {"result", "hints", "undos"}},
    [PHRASE_SHARE_SURE] = {"share_sure", "won, never needing luck", {NULL}},
    [PHRASE_SHARE_LUCKY] = {"share_lucky", "won, with some luck", {NULL}},
    [PHRASE_SHARE_LOST] = {"share_lost", "lost", {NULL}},

    [PHRASE_TO_NORTH] = {"to_north", "to the north", {NULL}},
    [PHRASE_TO_SOUTH] = {"to_south", "to the south", {NULL}},
    [PHRASE_TO_WEST] = {"to_west", "to the west", {NULL}},
    [PHRASE_TO_EAST] = {"to_east", "to the east", {NULL}},
    [PHRASE_TO_NORTH_WEST] = {"to_north_west", "to the north-west", {NULL}},
    [PHRASE_TO_NORTH_EAST] = {"to_north_east", "to the north-east", {NULL}},
    [PHRASE_TO_SOUTH_WEST] = {"to_south_west", "to the south-west", {NULL}},
    [PHRASE_TO_SOUTH_EAST] = {"to_south_east", "to the south-east", {NULL}},

    [PHRASE_OFFSET_BOTH] = {"offset_both", "{first} {second}", {"first", "second"}},
    [PHRASE_NO_WAY] = {"no_way", "You know of no plain way there.", {NULL}},
};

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
