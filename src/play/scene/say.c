/* Saying one of the game's phrases. */
#include "play/scene/say.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/numeral.h"
#include "base/spelling.h"
#include "base/utf8.h"

static void add_common(const struct playthrough *play, struct buffer *text,
                       enum common_placeholder which)
{
    const struct player *player = view_player(play->view);
    const int numbers[] = {
        [COMMON_ENERGY] = player_energy(player),
        [COMMON_MOVES] = view_move_count(play->view),
        [COMMON_X] = player_position(player).x,
        [COMMON_Y] = player_position(player).y,
    };
    if (which == COMMON_SEED) {
        buffer_add(text, play->record.seed.text);
    } else if (which == COMMON_NAME) {
        buffer_add(text, play->loaded->shown_name);
    } else {
        buffer_format(text, "%d", numbers[which]);
    }
}

/* The phrase for going the way that a direction's word names. */
static const char *way_to(const struct playthrough *play, const char *word)
{
    static const char *const ways[] = {"to_north", "to_north_west", "to_south", "to_north_east",
                                       "to_west",  "to_south_west", "to_east",  "to_south_east"};
    const char *const *phrases = play->loaded->phrases;
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        if (strcmp(word, phrases[phrase_find(ways[i] + strlen("to_"))]) == 0) {
            return phrases[phrase_find(ways[i])];
        }
    }
    return word;
}

/* Swaps the number at the end of a text for its form in "|one|more}" or "|none|one|more}". */
static void choose_form(struct buffer *text, size_t number_at, const char *forms, int count)
{
    const char *number = buffer_text(text) + number_at;

    int wanted = count - 1 - (strcmp(number + (*number == '-' || *number == '+'), "1") == 0);
    for (int i = strcmp(number, "0") == 0 && count > 2 ? 0 : wanted; i > 0; i--) {
        forms += 1 + strcspn(forms + 1, "|}");
    }
    buffer_truncate(text, number_at);
    buffer_add_bytes(text, forms + 1, strcspn(forms + 1, "|}"));
}

const char *say(const struct playthrough *play, const char *phrase, const char *const *values)
{
    struct buffer text = {0};
    int row = phrase_find(phrase);
    struct placeholders placeholders =
        values != NULL ? phrase_placeholders(row) : (struct placeholders){.count = 0};
    for (const char *at = play->loaded->phrases[row]; *at != '\0';) {
        struct piece piece = phrase_next_piece(&at);
        const char *name = phrase_bare_placeholder(piece.placeholder);
        int own = phrase_find_placeholder(&placeholders, name);
        int common = spelling_find(name, phrase_common_placeholders);
        size_t before = text.length;
        if (values != NULL && own >= 0) {
            buffer_add(&text, name == piece.placeholder ? values[own] : way_to(play, values[own]));
        } else if (common >= 0) {
            add_common(play, &text, (enum common_placeholder)common);
        } else {
            buffer_add_bytes(&text, piece.text, piece.length);
        }
        if (piece.forms != NULL) {
            choose_form(&text, before, piece.forms, piece.form_count);
        }
    }
    return arena_keep(play->arena, &text);
}

static bool is_reworded(const struct playthrough *play, const char *phrase)
{
    int row = phrase_find(phrase);
    return play->loaded->phrases[row] != phrase_forms[row].english;
}

bool say_goes_with(const struct playthrough *play, const char *phrase, const char *other)
{
    return is_reworded(play, phrase) || !is_reworded(play, other);
}

void say_line(const struct playthrough *play, struct buffer *text, const char *phrase,
              const char *const *values)
{
    buffer_format(text, "%s\n", say(play, phrase, values));
}

const char *say_sentence(const struct playthrough *play, const char *sentence)
{
    int32_t last = 0;
    for (const char *at = sentence; *at != '\0';) {
        last = utf8_next(&at);
    }
    bool open = (last >= '0' && last <= '9') || (last >= 'A' && last <= 'Z') ||
                (last >= 'a' && last <= 'z') || (last >= 0xc0 && last < 0x530);
    return open ? arena_format(play->arena, "%s.", sentence) : sentence;
}

const char *say_list(const struct playthrough *play, const char *list, const char *item)
{
    return arena_format(play->arena, "%s%s%s", list, *list != '\0' ? ", " : "", item);
}

static const char *say_steps(const struct playthrough *play, int steps, enum direction way)
{
    return say(play, "offset", WITH(numeral(abs(steps)).text, say_direction(play, way)));
}

const char *say_lands(const struct playthrough *play, uint64_t lands)
{
    const char *names = "";
    for (int i = 0; i < play->loaded->world.land_count; i++) {
        if ((lands & grid_bit(i)) != 0) {
            names = say_list(play, names, play->loaded->lands[i].label);
        }
    }
    return names;
}

const char *say_offset(const struct playthrough *play, struct position from, struct position to)
{
    int south = to.y - from.y;
    int east = to.x - from.x;
    const char *down = say_steps(play, south, south < 0 ? DIRECTION_NORTH : DIRECTION_SOUTH);
    const char *across = say_steps(play, east, east < 0 ? DIRECTION_WEST : DIRECTION_EAST);
    if (east == 0) {
        return south == 0 ? "" : down;
    }
    return south == 0 ? across : say(play, "offset_both", WITH(down, across));
}

const char *say_position(const struct playthrough *play, struct position position)
{
    return arena_format(play->arena, "%d,%d", position.x, position.y);
}

const char *say_route(const struct playthrough *play, struct route route, const char *separator)
{
    struct buffer text = {0};
    for (int i = 0; i < route.length; i++) {
        buffer_separate(&text, separator);
        buffer_add(&text, command_forms[route.steps[i]].letter);
    }
    return arena_keep(play->arena, &text);
}

const char *say_command(const struct playthrough *play, enum command command)
{
    return play->loaded->phrases[phrase_find(command_forms[command].word)];
}

const char *say_direction(const struct playthrough *play, enum direction direction)
{
    return say_command(play, (enum command)direction);
}

const char *say_bearing_phrase(struct bearing bearing)
{
    static const char *const compass[3][3] = {
        {"north_west", "north", "north_east"},
        {"west", NULL, "east"},
        {"south_west", "south", "south_east"},
    };
    assert(bearing.east != 0 || bearing.south != 0);
    return compass[bearing.south + 1][bearing.east + 1];
}

const char *say_remark(const struct playthrough *play, const char *phrase)
{
    return arena_format(play->arena, "%s\n", say(play, phrase, NULL));
}

static const char *say_own_answer(const struct playthrough *play, struct clue clue)
{
    if (clue.land->type->area != NULL) {
        return arena_format(play->arena, "%d", clue.answer);
    }
    return clue.land->type->answer != NULL ? clue.land->type->tell(clue.land, clue.answer) : "";
}

const char *say_clue(const struct playthrough *play, struct clue clue)
{
    const char *words = clue.has_bearing ? say(play, say_bearing_phrase(clue.bearing), NULL) : "";
    if (clue.has_distance) {
        words = say_list(play, words, say(play, "ask_distance", WITH(numeral(clue.distance).text)));
    }
    return *say_own_answer(play, clue) != '\0' ? say_list(play, words, say_own_answer(play, clue))
                                               : words;
}

const char *say_clue_sign(const struct playthrough *play, struct clue clue)
{
    static const char *const arrows[3][3] = {{"↖", "↑", "↗"}, {"←", "", "→"}, {"↙", "↓", "↘"}};
    return arena_format(
        play->arena, "%s%s%s", arrows[clue.bearing.south + 1][clue.bearing.east + 1],
        clue.has_distance ? numeral(clue.distance).text : "", say_own_answer(play, clue));
}

const char *say_joined(const struct playthrough *play, const char *phrase, const char *const *items,
                       int count)
{
    const char *list = "";
    for (int i = 0; i < count; i++) {
        list = i > 0 && i + 1 == count ? say(play, phrase, WITH(list, items[i]))
                                       : say_list(play, list, items[i]);
    }
    return list;
}

const char *say_either_land(const struct playthrough *play, uint64_t lands)
{
    const char *names[WORLD_MAX_LANDS];
    int count = 0;
    for (int i = 0; i < play->loaded->world.land_count; i++) {
        if ((lands & grid_bit(i)) != 0) {
            names[count++] = play->loaded->lands[i].label;
        }
    }
    return say_joined(play, "either", names, count);
}
