/* What each part of a turn says, and when. */
#include "play/scene/scene.h"

#include "base/number.h"
#include "base/numeral.h"
#include "base/utf8.h"
#include "engine/effect.h"
#include "play/scene/say.h"
#include "play/scene/telling/deduction.h"
#include "play/scene/telling/narration.h"
#include "play/scene/telling/review.h"
#include "play/scene/telling/sightings.h"
#include "play/scene/telling/surroundings.h"

struct scene scene_opening(const struct playthrough *play)
{
    return (struct scene){play, DETAIL_OPENING, .reply.command = COMMAND_BLANK};
}

struct scene scene_after(const struct playthrough *play, struct reply reply)
{
    struct scene scene = {play, DETAIL_ANSWER, .reply = reply};
    if (reply.command == COMMAND_LOOK && reply.topic == NULL) {
        scene.detail = DETAIL_LOOK;
    } else if ((reply.logged && reply.command != COMMAND_HINT) ||
               (reply.hint.proof != NULL && !reply.hint.none)) {
        scene.detail = DETAIL_CHANGE;
    }
    return scene;
}

static void narrate_commands(const struct playthrough *play, struct buffer *text)
{
    say_line(play, text, "commands", NULL);
    if (playthrough_can_wait(play)) {
        say_line(play, text, "commands_wait", NULL);
    }
    if (play->loaded->world.fair) {
        say_line(play, text, "commands_fair", NULL);
    }
    if (playthrough_can_note(play) && !play->loaded->world.fair) {
        say_line(play, text, "commands_notes", NULL);
    }
    if (say_goes_with(play, "commands_screen", "commands")) {
        say_line(play, text, "commands_screen", NULL);
    }
}

static void narrate_opening(const struct playthrough *play, struct buffer *text)
{
    if (play->remark != NULL) {
        say_line(play, text, play->remark, NULL);
    }
    if (!playthrough_is_over(play)) {
        narrate_caveat(play, text); /* The review of a finished game has it. */
    }
    if (view_move_count(play->view) > 0) {
        narrate_outcome(play, text, 0, false);
        return;
    }
    if (play->loaded->intro != NULL) {
        buffer_format(text, "%s\n", play->loaded->intro);
    }
    narrate_start(play, text);
}

static const char *say_banner(const struct playthrough *play)
{
    bool tireless = play->loaded->tireless && say_goes_with(play, "banner_tireless", "banner");
    return say(play, tireless ? "banner_tireless" : "banner", NULL);
}

/* The seed of a drawn map means nothing, so it is left out. */
static const char *say_heading(const struct playthrough *play)
{
    const struct loaded_world *loaded = play->loaded;
    const char *words =
        loaded->world.layout != NULL ? loaded->shown_name : say(play, "screen_title", NULL);
    return play->record.practice ? say(play, "in_practice", WITH(words)) : words;
}

enum occasion { ALWAYS, IN_PLAY, AT_THE_END, ON_LEAVING, IN_REVIEW, ON_A_MOVE, ON_HELP };

static const struct {
    const char *name;
    enum occasion occasion;
    enum tone tone;
    void (*narrate)(const struct playthrough *play,
                    struct buffer *text); /* or NULL; see say_line_of() */
} parts[PART_COUNT] = {
    [PART_NEWS] = {"news", ALWAYS, TONE_PLAIN, NULL},
    [PART_ENDING] = {"ending", ON_LEAVING, TONE_BOLD, narrate_ending},
    [PART_WARNINGS] = {"warnings", IN_PLAY, TONE_WARY, narrate_warnings},
    [PART_TARGETS] = {"targets", IN_PLAY, TONE_PLAIN, narrate_targets},
    [PART_REVIEW] = {"review", IN_REVIEW, TONE_PLAIN, narrate_review},
    [PART_OUTRO] = {"outro", AT_THE_END, TONE_PLAIN, NULL},
    [PART_SIGHTS] = {"sights", ON_A_MOVE, TONE_PLAIN, narrate_sights},
    [PART_NEIGHBORS] = {"neighbors", IN_PLAY, TONE_PLAIN, narrate_neighbors},
    [PART_BANNER] = {"banner", ALWAYS, TONE_BOLD, NULL},
    [PART_STIRS] = {"stirs", ON_A_MOVE, TONE_PLAIN, narrate_stirs},
    [PART_HOLDING] = {"holding", ALWAYS, TONE_PLAIN, narrate_holding},
    [PART_CLUES] = {"clues", IN_PLAY, TONE_PLAIN, narrate_clues},
    [PART_ROUTES] = {"routes", IN_REVIEW, TONE_PLAIN, narrate_routes},
    [PART_TITLE] = {"title", ALWAYS, TONE_BOLD, NULL},
    [PART_HEADING] = {"heading", ALWAYS, TONE_BOLD, NULL},
    [PART_LEVEL] = {"level", ALWAYS, TONE_BOLD, NULL},
    [PART_CAVEAT] = {"caveat", ALWAYS, TONE_WARY, narrate_caveat},
    [PART_INTRO] = {"intro", ALWAYS, TONE_PLAIN, NULL},
    [PART_GOAL] = {"goal", ALWAYS, TONE_PLAIN, narrate_goal},
    [PART_MEASURES] = {"measures", ALWAYS, TONE_PLAIN, narrate_measures},
    [PART_COMMANDS] = {"commands", ON_HELP, TONE_PLAIN, narrate_commands},
};

/* The words of a part that is just one text, or NULL if it has none. */
static const char *say_line_of(const struct playthrough *play, enum part part)
{
    const struct loaded_world *loaded = play->loaded;
    switch (part) {
    case PART_INTRO:
        return loaded->intro;
    case PART_OUTRO:
        return loaded->outro;
    case PART_TITLE:
        return say(play, loaded->shipped ? "title_built_in" : "title",
                   WITH(utf8_escaped(play->arena, loaded->origin)));
    case PART_HEADING:
        return say_heading(play);
    case PART_LEVEL:
        return loaded->level == 0
                   ? NULL
                   : say(play, "level",
                         WITH(numeral(loaded->level).text, numeral(loaded->level_count).text));
    default:
        return say_banner(play);
    }
}

const char *scene_part_name(enum part part)
{
    return parts[part].name;
}

static bool is_occasion(const struct scene *scene, enum occasion occasion)
{
    bool over = playthrough_is_over(scene->play);
    const bool holds[] = {
        [ALWAYS] = true,
        [IN_PLAY] = !over,
        [AT_THE_END] = over,
        [ON_LEAVING] = over || scene->reply.command == COMMAND_QUIT,
        [IN_REVIEW] = over && view_move_count(scene->play->view) > 0,
        [ON_A_MOVE] = reply_is_move(scene->reply),
        [ON_HELP] = scene->reply.command == COMMAND_HELP,
    };
    return holds[occasion];
}

const char *scene_words(const struct scene *scene, enum part part)
{
    const struct playthrough *play = scene->play;
    struct buffer text = {0};
    if (!is_occasion(scene, parts[part].occasion)) {
        return "";
    }
    if (part == PART_NEWS && scene->detail != DETAIL_OPENING) {
        narrate_reply(play, &text, scene->reply);
    } else if (part == PART_NEWS) {
        narrate_opening(play, &text);
    } else if (parts[part].narrate != NULL) {
        parts[part].narrate(play, &text);
    } else {
        const char *line = say_line_of(play, part);
        return line != NULL ? arena_format(play->arena, "%s\n", line) : "";
    }
    return arena_keep(play->arena, &text);
}

enum tone scene_tone(const struct scene *scene, enum part part)
{
    if (part == PART_ENDING && view_status(scene->play->view) == GAME_WON) {
        return TONE_GOOD;
    }
    return part == PART_ENDING && playthrough_is_lost(scene->play) ? TONE_BAD : parts[part].tone;
}

struct gauge scene_gauge(const struct scene *scene, int most)
{
    const struct world *rules = view_rules(scene->play->view);
    int energy = player_energy(view_player(scene->play->view));

    if (scene->play->loaded->tireless) {
        return (struct gauge){0};
    }
    bool can_gain = false;
    for (int i = 0; i < rules->land_count; i++) {
        can_gain |= effect_of(rules, &rules->lands[i]).gain > 0;
    }
    /* Most worlds have no real limit, so a full bar stands for plenty. */
    int plenty = number_max(can_gain ? number_max(most, 2 * rules->energy) : rules->energy, energy);
    int full = number_min(plenty, rules->max_energy);
    int length = number_min(full, most);
    struct gauge gauge = {.filled = (energy * length + full - 1) / full, .length = length};
    if (energy <= number_max(2, rules->energy / 4)) {
        gauge.tone = TONE_BAD;
    } else {
        gauge.tone = energy <= number_max(4, rules->energy / 2) ? TONE_WARY : TONE_GOOD;
    }
    return gauge;
}

bool scene_suits(const struct scene *scene, enum command command)
{
    const struct loaded_world *loaded = scene->play->loaded;
    switch (command) {
    case COMMAND_FLAG:
    case COMMAND_SAFE:
        return playthrough_can_note(scene->play);
    case COMMAND_GO:
        return loaded->world.fair || loaded->world.logic;
    case COMMAND_ASK:
        return loaded->world.fair;
    case COMMAND_WAIT:
        return playthrough_can_wait(scene->play);
    case COMMAND_NEXT:
        return loaded->level > 0;
    case COMMAND_NEW:
        return loaded->world.layout == NULL;
    default:
        return command < COMMAND_COUNT && command_forms[command].key != 0;
    }
}

bool scene_offers(const struct scene *scene, enum command command)
{
    if (command == COMMAND_NEXT) {
        return playthrough_leads_on(scene->play) || targets_are_out_of_reach(scene->play->targets);
    }
    bool in_play_only = command_is_move(command) || command == COMMAND_HINT ||
                        command == COMMAND_GO || command == COMMAND_ASK || command_is_note(command);
    return scene_suits(scene, command) && !(in_play_only && playthrough_is_over(scene->play));
}

const char *scene_name_of(const struct scene *scene, enum command command)
{
    bool ended = command == COMMAND_AGAIN && playthrough_is_over(scene->play);
    return say(scene->play, ended ? "key_again" : command_forms[command].word, NULL);
}
