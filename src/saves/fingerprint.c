/* Fingerprints. */
#include "saves/fingerprint.h"

#include "base/memory.h"
#include "base/random.h"
#include "engine/grid.h"
#include "saves/seed.h"

static uint64_t hash_name(const struct land *land)
{
    return land != NULL ? seed_hash_word(land->name) : 0;
}

/* Goes by the lands' names, so that a change of texts or symbols does not make a map new. */
uint64_t fingerprint_of_map(const struct world *world, const struct map *map)
{
    uint64_t names[WORLD_MAX_LANDS] = {0};
    for (int i = 0; i < world->land_count; i++) {
        names[i] = seed_hash_word(world->lands[i].name);
    }
    uint64_t hash = random_mix((uint64_t)world->width << 32 | (uint64_t)world->start.y << 16 |
                               (uint64_t)world->start.x);
    for (struct position at = {0, 0}; at.y < world->height; at.y++) {
        for (at.x = 0; at.x < world->width; at.x++) {
            hash = random_mix(hash + names[map_land_at(map, at) - world->lands] +
                              3 * hash_name(map_thing_at(map, at)));
        }
    }
    return hash;
}

static uint64_t hash_numbers(uint64_t hash, const int *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        hash = random_mix(hash + (uint64_t)numbers[i]);
    }
    return hash;
}

/* The lands and the items that a fingerprint takes in. */
struct scope {
    uint64_t lands;
    uint64_t items;
};

/* 0 for ground that has no forms or patches, and swallows nothing. */
static uint64_t hash_life(const struct world *world, const struct land *land)
{
    uint64_t hash = (uint64_t)land->patch + hash_name(land->filled) + 3 * hash_name(land->turns);
    hash += land->motion != NULL
                ? random_mix(seed_hash_word(land->motion->name) + (uint64_t)land->speed)
                : 0;
    for (int i = 0; i < world->land_count; i++) {
        hash += (land->keeps_to & grid_bit(i)) != 0 ? 5 * hash_name(&world->lands[i]) : 0;
    }
    for (const struct land_case *when = land->when;
         when != NULL && when < &land->when[land->case_count]; when++) {
        hash = random_mix(hash + hash_name(when->is) + 3 * hash_name(when->covered));
        for (int i = 0; i < world->item_count; i++) {
            hash += seed_hash_word(world->items[i].name) *
                    ((uint64_t)when->has[i] << 32 | (uint64_t)when->lacks[i]);
        }
    }
    return random_mix(hash);
}

static uint64_t hash_additions(const struct world *world, const struct land *land,
                               struct scope scope)
{
    uint64_t hash = random_mix(land->direction + (land->warning != NULL ? DIRECTION_COUNT : 0));
    hash += hash_name(land->to) + 3 * hash_name(land->looks_like) + hash_life(world, land);
    for (int i = 0; i < world->item_count; i++) {
        const int amounts[] = {land->gives[i], land->takes[i], land->needs[i]};
        if ((scope.items & grid_bit(i)) != 0) {
            hash += hash_numbers(seed_hash_word(world->items[i].name), amounts, COUNT_OF(amounts));
        }
    }
    return random_mix(hash * (seed_hash_word(land->name) | 1));
}

/* A sum over the lands, so that their order in the file does not matter. */
static uint64_t hash_rules(const struct world *world, uint64_t of_map, struct scope scope)
{
    const int numbers[] = {world->width,      world->height,  world->winnable, world->energy,
                           world->max_energy, world->start.x, world->start.y};
    uint64_t hash = hash_numbers(world->layout != NULL ? of_map : 0, numbers, COUNT_OF(numbers));
    for (int i = 0; i < world->land_count; i++) {
        const struct land *land = &world->lands[i];
        const int own[] = {land->energy,       land->radius,       land->count,
                           land->min_distance, land->max_distance, land == world->start_land};
        uint64_t names = random_mix(seed_hash_word(land->name)) + seed_hash_word(land->type->name) +
                         3 * seed_hash_word(land->becomes != NULL ? land->becomes->name : "");
        if ((scope.lands & grid_bit(i)) != 0) {
            hash += hash_numbers(random_mix(names) + land->weight, own, COUNT_OF(own)) +
                    hash_additions(world, land, scope);
        }
    }
    for (int i = 0; i < world->item_count; i++) {
        const struct world_item *item = &world->items[i];
        const int own[] = {item->start, item->max, item->runs_out != NULL};
        if ((scope.items & grid_bit(i)) != 0) {
            hash += hash_numbers(seed_hash_word(item->name), own, COUNT_OF(own)) +
                    seed_hash_word(item->name) * (uint64_t)(2 * item->each_move + item->wraps);
        }
    }
    hash += random_mix(world->fogless + 2 * (uint64_t)world->fair +
                       4 * (uint64_t)world->spare_energy + ((uint64_t)world->shortest << 32));
    return hash;
}

uint32_t fingerprint_of_rules(const struct world *world, uint64_t of_map)
{
    return (uint32_t)hash_rules(world, of_map, (struct scope){UINT64_MAX, UINT64_MAX});
}

uint64_t fingerprint_of_level(const struct loaded_world *loaded, uint64_t of_map)
{
    const struct world *world = &loaded->world;
    struct scope used = {0, 0};
    for (int i = 0; i < world->land_count; i++) {
        const struct land *land = &world->lands[i];
        used.lands |= loaded->appears[i] ? grid_bit(i) : 0;
        for (int item = 0; loaded->appears[i] && item < world->item_count; item++) {
            const struct world_item *rules = &world->items[item];
            bool matters =
                land_uses_item(land, item) || (rules->each_move != 0 && rules->runs_out != NULL);
            used.items |= matters ? grid_bit(item) : 0;
        }
    }
    return hash_rules(world, of_map, used) +
           (world->layout != NULL ? 0 : seed_hash_word(loaded->name));
}
