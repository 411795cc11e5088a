/* The marks on a map, and its legend. */
#include "play/scene/picture.h"

#include <string.h>

#include "base/number.h"
#include "base/numeral.h"
#include "engine/known.h"
#include "knowledge/danger.h"
#include "play/scene/roles.h"
#include "play/scene/say.h"
#include "play/scene/telling/counters.h"
#include "play/scene/telling/goal.h"
#include "play/scene/telling/reasons.h"

static const struct {
    const char *name;
    const char *meaning;
} marks[MARK_COUNT] = {
    [MARK_PLAYER] = {"you", "legend_you"},
    [MARK_FOUND] = {"found", "legend_found"},
    [MARK_BECAUSE] = {"because", "legend_because"},
    [MARK_FLAG] = {"flag", "legend_flag"},
    [MARK_SAFE] = {"safe", "legend_safe"},
    [MARK_LIT] = {"lit", "legend_lit"},
    [MARK_STUCK] = {"stuck", "legend_stuck"},
    [MARK_PERIL] = {"peril", "legend_peril"},
    [MARK_DOUBT] = {"doubt", "legend_doubt"},
    [MARK_OMEN] = {"omen", "legend_omen"},
    [MARK_WARNED] = {"warned", "legend_warned"},
    [MARK_START] = {"start", "legend_start"},
    [MARK_POSSIBLE] = {"possible", "legend_possible"},
    [MARK_CROSSED] = {"crossed", "legend_crossed"},
    [MARK_BOTH] = {"both", "legend_both"},
    [MARK_SHORTEST] = {"shortest", "legend_shortest"},
    [MARK_TRAIL] = {"trail", "legend_trail"},
    [MARK_UNSEEN] = {"unseen", "legend_unseen"},
};

/* A route has a byte for each cell: a bit for each way in which it leaves, and this one if it came
 * there at all. */
enum { TOUCHED = 1 << DIRECTION_COUNT };

const char *picture_mark_name(enum mark mark)
{
    return marks[mark].name;
}

/* Adds to a trail the moves that it lacks, so that a turn costs no more in a long game. */
static const uint8_t *trace(struct trail *trail, const struct view *view)
{
    const struct map *map = known_of(view).map;
    uint8_t *route = trail->cells;
    if (view_move_count(view) == 0) {
        return NULL;
    }
    if (trail->moves == 0) {
        memset(route, 0, map->cell_count);
    }
    int from = grid_cell(map, trail->moves > 0 ? view_move(view, trail->moves - 1).position
                                               : map->world->start);
    route[from] |= TOUCHED;
    for (; trail->moves < view_move_count(view); trail->moves++) {
        int i = trail->moves;
        struct move move = view_move(view, i);
        for (int visit = 0; visit < move.visit_count; visit++) {
            int to = grid_cell(map, view_move_visit(view, i, visit).position);
            for (int way = 0; way < DIRECTION_COUNT; way++) {
                route[from] |= from + map->offsets[way] == to ? (uint8_t)(1 << way) : 0;
            }
            route[to] |= TOUCHED;
            from = to;
        }
        from = grid_cell(map, move.position); /* A portal may have led elsewhere. */
        route[from] |= TOUCHED;
    }
    return route;
}

static struct picture picture_of_view(const struct playthrough *play, const struct view *view,
                                      struct trail *trail)
{
    return (struct picture){play, .end = player_position(view_player(view)),
                            .across = {0, view_rules(view)->width},
                            .down = {0, view_rules(view)->height}, .trail = trace(trail, view)};
}

struct picture picture_of_route(const struct playthrough *play, struct route route)
{
    struct game *game = game_create(play->record.map);
    uint8_t *forms = arena_allocate(play->arena, GRID_VALUES, 1);
    memcpy(forms, known_of(game_view(game)).forms, GRID_VALUES);
    for (int i = 0; i < route.length; i++) {
        game_step(game, route.steps[i]);
    }
    struct trail trail = {.cells = arena_allocate(play->arena, play->record.map->cell_count, 1)};
    struct picture picture = picture_of_view(play, game_view(game), &trail);
    picture.whole = true;
    picture.forms = forms;
    game_destroy(game);
    return picture;
}

struct picture picture_of_play(const struct playthrough *play)
{
    struct picture picture = picture_of_view(play, play->view, play->trail);
    picture.played = true;
    picture.whole = playthrough_is_over(play);
    picture.omens = goal_omens(play, 1, true);
    /* A route makes most sense on the map as dealt, but things stay where they came to rest. */
    if (picture.whole && !known_of(play->view).census->has_forms_or_things) {
        picture.forms = known_of(play->view).forms;
    }
    if (picture.whole && !playthrough_is_unsolved(play) && !play->loaded->world.logic) {
        picture.shortest = picture_of_route(play, playthrough_review(play)->shortest.route).trail;
    }
    return picture;
}

void picture_light(struct picture *picture, struct position position)
{
    const struct playthrough *play = picture->play;
    const struct map *map = play->record.map;
    struct clue clue;
    if (!picture->whole &&
        knowledge_clue_at(playthrough_knowledge(play), grid_cell(map, position), &clue)) {
        bool *lit = arena_allocate(play->arena, map->cell_count, sizeof *lit);
        counters_light(play, clue, lit);
        picture->lit = lit;
        picture->proof = NULL;
    }
}

struct picture picture_of_reply(const struct playthrough *play, struct reply reply)
{
    struct picture picture = picture_of_play(play);
    picture.with_signs = reply.on_board && play->loaded->world.fair;
    picture.proof = reply.hint.none ? NULL : reply.hint.proof;
    if (reply.command == COMMAND_LOOK && reply.has_place) {
        picture_light(&picture, reply.place);
    } else if (play->loaded->world.logic && picture.proof == NULL) {
        picture_light(&picture, picture.end);
    }
    return picture;
}

struct span picture_span(int middle, int room, int size)
{
    room = number_clamp(room, 1, size);
    int first = number_clamp(middle - room / 2, 0, size - room);
    return (struct span){first, first + room};
}

void picture_frame(struct picture *picture, struct position center, int columns, int rows)
{
    const struct world *world = &picture->play->loaded->world;
    picture->across = picture_span(center.x, columns, world->width);
    picture->down = picture_span(center.y, rows, world->height);
}

const char *picture_part(const struct picture *picture)
{
    const struct playthrough *play = picture->play;
    const struct world *world = &play->loaded->world;
    struct position first = {picture->across.first, picture->down.first};
    struct position last = {picture->across.end - 1, picture->down.end - 1};
    if (position_distance(first, last) == world->width + world->height - 2) {
        return "";
    }
    return say(play, "map_part", WITH(say_position(play, first), say_position(play, last)));
}

/* Marks what is known of the treasure on a cell. A whole map shows the treasure itself. */
static void mark_treasure(const struct picture *picture, int cell, struct tile *tile)
{
    struct targets *targets = picture->play->targets;
    int target = targets_find_cell(targets, cell);
    if (target >= 0 && (picture->whole || targets_is_worth_a_visit(targets, target))) {
        tile->label = targets_label(targets_par(targets), target);
        int cost =
            targets_cost(targets_par(targets), target, view_player(picture->play->view)->cell);
        tile->cost = !picture->whole && cost < WAYS_NONE ? cost : 0;
    } else if (target >= 0) {
        tile->marks[MARK_CROSSED] = target < targets_par(targets)->site_count;
    } else if (!picture->whole && !picture->play->loaded->world.logic) {
        /* Once a treasure is in view, the places where others may be are of no interest. */
        const struct knowledge *knowledge = playthrough_knowledge(picture->play);
        int found = knowledge->facts.found;
        uint64_t shown = grid_bit(knowledge->map->cells[cell]);
        tile->marks[MARK_POSSIBLE] =
            (shown & knowledge->facts.treasures) == 0 &&
            (found != GRID_NOWHERE ? cell == found : knowledge_allows_treasure(knowledge, cell));
    }
}

static void mark_warnings(const struct playthrough *play, int cell, struct tile *tile)
{
    struct danger danger = danger_at(playthrough_knowledge(play), cell);
    tile->marks[MARK_PERIL] = danger.certain;
    tile->marks[MARK_DOUBT] = danger.land != NULL && !danger.certain;
    tile->marks[MARK_WARNED] = known_warned(play->view, cell) != 0;
    tile->marks[MARK_POSSIBLE] &= !danger.certain;
}

static void mark_proof(const struct picture *picture, int cell, struct tile *tile)
{
    const struct proof *proof = picture->proof;
    tile->marks[MARK_FOUND] = cell == proof->cell || proof->alike[cell] ||
                              (reasons_lead_on(proof) && cell == proof->goal);
    tile->marks[MARK_BECAUSE] = proof->because[cell];
    tile->letter = reasons_letter(proof, cell);
    for (int i = 0; i < proof->depth; i++) {
        const struct count *count = &proof->counts[i];
        if (count->kind != COUNT_TOTAL && count->kind != COUNT_ANSWER &&
            facts_has_member(&picture->play->knowledge->facts, count, cell)) {
            tile->areas |= 1U << (reasons_letter(proof, count->source) - 'A');
        }
    }
}

uint64_t picture_hidden_by(const struct loaded_world *loaded, const struct land *mask)
{
    uint64_t hidden = 0;
    for (int i = 0; mask != NULL && i < loaded->world.land_count; i++) {
        hidden |= loaded->appears[i] && loaded->lands[i].looks_like == mask ? grid_bit(i) : 0;
    }
    return hidden;
}

/* Marks the player's notes, and what each clue has shown by itself. */
static void mark_notes(const struct picture *picture, int cell, struct tile *tile)
{
    const struct playthrough *play = picture->play;
    const struct knowledge *knowledge = playthrough_knowledge(play);
    bool logic = play->loaded->world.logic;
    struct clue clue;
    if (knowledge_clue_at(knowledge, cell, &clue) && clue.answer >= 0 &&
        (logic || picture->with_signs || clue.land->type->area != NULL)) {
        tile->told = say_clue_sign(play, clue);
    }
    if (picture->whole) {
        return;
    }
    enum note note = playthrough_note_at(play, cell);
    bool could_hide = logic && picture_hidden_by(play->loaded, tile->land) != 0;
    tile->marks[MARK_FLAG] = note == NOTE_FLAG;
    tile->marks[MARK_SAFE] =
        note == NOTE_SAFE || (note == NOTE_NONE && could_hide && tile->told == NULL &&
                              knowledge_is_plainly_safe(knowledge, cell));
    tile->marks[MARK_LIT] = picture->lit != NULL && picture->lit[cell];
    if (picture->proof != NULL) {
        mark_proof(picture, cell, tile);
    }
}

const char *picture_underfoot(const struct playthrough *play, const struct tile *tile)
{
    const struct world *world = &play->loaded->world;
    bool shows =
        tile->marks[MARK_PLAYER] && (roles_plates(world) & grid_set_of(world, tile->land)) != 0;
    return shows ? arena_copy(play->arena, &appearance_of(play->loaded, tile->land)->symbol, 1)
                 : "";
}

struct tile picture_tile(const struct picture *picture, struct position position)
{
    const struct playthrough *play = picture->play;
    const struct map *map = play->record.map;
    struct position start = map->world->start;
    int cell = grid_cell(map, position);
    unsigned trail = picture->trail != NULL ? picture->trail[cell] : 0;
    unsigned shortest = picture->shortest != NULL ? picture->shortest[cell] : 0;
    struct tile tile = {view_land_at(play->view, position), view_thing_at(play->view, position),
                        .trail = trail % TOUCHED, .shortest = shortest % TOUCHED};
    if (picture->forms != NULL) {
        tile.land = map->lands[picture->forms[map->cells[cell]]];
        tile.thing = map->lands[picture->forms[map->things[cell]]];
    }
    tile.marks[MARK_STUCK] = picture->played && playthrough_is_stuck(play, cell);
    tile.marks[MARK_OMEN] = (picture->omens & grid_bit(known_of(play->view).map->cells[cell])) != 0;
    mark_treasure(picture, cell, &tile);
    if (picture->played) {
        mark_notes(picture, cell, &tile);
    }
    if (!picture->whole) {
        mark_warnings(play, cell, &tile);
    }
    tile.marks[MARK_PLAYER] =
        position_distance(position, picture->played ? picture->end : start) == 0;
    if (tile.marks[MARK_PLAYER] && picture->played && view_status(play->view) == GAME_KILLED) {
        const struct land *killer =
            playthrough_last_move(play).land; /* A thing is gone once it is met. */
        tile.thing = killer != NULL && killer->motion != NULL ? killer : tile.thing;
    }
    /* In a puzzle or a hunt by logic the route crosses itself so often that a trail would hide the
     * board. */
    bool clutters = (play->loaded->puzzle || play->loaded->world.logic) && !picture->whole;
    if (!tile.marks[MARK_PLAYER] && tile.thing == NULL && !clutters) {
        tile.marks[MARK_START] = position_distance(position, start) == 0;
        tile.marks[MARK_BOTH] = trail != 0 && shortest != 0;
        tile.marks[MARK_SHORTEST] = shortest != 0;
        tile.marks[MARK_TRAIL] = trail != 0;
    }
    tile.marks[MARK_POSSIBLE] &= tile.thing == NULL; /* The two signs would read as one. */
    tile.marks[MARK_UNSEEN] = tile_top(&tile) == NULL && !tile.marks[MARK_POSSIBLE];
    return tile;
}

/* A land's label, and what it does to the energy. */
static const char *say_land(const struct playthrough *play, int index)
{
    const struct effect *effect = &play->record.map->effects[index];
    const char *name = play->loaded->lands[index].label;
    if (effect->gain == 0 || effect->varies) {
        return name;
    }
    return arena_format(play->arena, "%s %s", name, numeral_signed(effect->gain).text);
}

/* Notes the symbols and the marks within the frame. The player hides the land under them. */
static void survey(const struct picture *picture, bool *drawn, bool *marked)
{
    for (struct position at = {0, picture->down.first}; at.y < picture->down.end; at.y++) {
        for (at.x = picture->across.first; at.x < picture->across.end; at.x++) {
            struct tile tile = picture_tile(picture, at);
            if (tile_top(&tile) != NULL && !tile.marks[MARK_PLAYER]) {
                drawn[(unsigned char)loaded_world_symbol(picture->play->loaded, tile.thing,
                                                         tile.land)] = true;
            }
            for (int mark = 0; mark < MARK_COUNT; mark++) {
                marked[mark] |= tile.marks[mark];
            }
        }
    }
}

/* The names of the lands that the player has been warned of. */
static const char *say_warned(const struct playthrough *play)
{
    struct known known = known_of(play->view);
    uint64_t lands = 0;
    for (int i = 0; i < known.alarm_count; i++) {
        lands |= known.alarms[i].lands;
    }
    return say_lands(play, lands);
}

static void add_entry(struct legend *legend, struct symbol symbol, const char *meaning, bool drawn)
{
    legend->entries[legend->count++] =
        (struct legend_entry){{symbol.ground, .thing = symbol.thing}, MARK_COUNT, meaning, drawn};
}

static void add_mark(struct legend *legend, enum mark mark, const char *meaning)
{
    legend->entries[legend->count] = (struct legend_entry){.mark = mark, meaning, true};
    legend->entries[legend->count++].tile.marks[mark] = true;
}

struct legend picture_legend(const struct picture *picture)
{
    const struct playthrough *play = picture->play;
    const struct loaded_world *loaded = play->loaded;
    bool drawn[SYMBOL_COUNT] = {false};
    bool marked[MARK_COUNT] = {false};
    survey(picture, drawn, marked);

    struct legend legend = {.count = 0};
    add_mark(&legend, MARK_PLAYER,
             say(play, marks[picture->played ? MARK_PLAYER : MARK_START].meaning, NULL));
    for (int i = 0; i < loaded->world.land_count; i++) {
        unsigned char symbol = (unsigned char)loaded->appearances[i].symbol;
        if (drawn[symbol] || loaded->dealt[i]) {
            add_entry(&legend, loaded->symbols[symbol], say_land(play, i), drawn[symbol]);
        }
    }
    for (int i = 0; i < SYMBOL_COUNT; i++) {
        struct symbol over = loaded->symbols[i];
        if (drawn[i] && over.thing != NULL && over.ground != NULL) {
            add_entry(&legend, over,
                      say(play, "legend_over", WITH(over.thing->label, over.ground->label)), true);
        }
    }
    for (enum mark mark = MARK_PLAYER + 1; mark < MARK_COUNT; mark++) {
        if (marked[mark]) {
            add_mark(&legend, mark, say(play, marks[mark].meaning, WITH(say_warned(play))));
        }
    }
    return legend;
}
