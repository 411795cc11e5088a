/* The hints and the review of a hunt by logic, in words. */
#include "play/scene/telling/reasons.h"

#include "base/numeral.h"
#include "base/utf8.h"
#include "play/scene/say.h"

enum { MOST_NAMED = 6 };

struct teller {
    const struct playthrough *play;
    const struct proof *proof;
    bool on_board;
};

static const char *say_cell(const struct playthrough *play, int cell)
{
    return say_position(play, grid_position(play->record.map->stride, cell));
}

char reasons_letter(const struct proof *proof, int cell)
{
    char letter = 'A';
    for (int i = 0; i < proof->depth; i++) {
        if (proof->counts[i].source == cell) {
            return letter;
        }
        letter = (char)(letter + (proof->counts[i].source != GRID_NOWHERE));
    }
    return '\0';
}

/* A clue goes by its land, or as the warning or the silence that it was. */
static const char *say_source(const struct teller *teller, int cell, const struct count *count)
{
    const struct playthrough *play = teller->play;
    struct clue clue;
    const char *name =
        say(play, known_warned(play->view, cell) != 0 ? "clue_warning" : "clue_silence", NULL);
    if (count != NULL && count->kind == COUNT_WARNING) {
        name = say(play, count->most > 0 ? "clue_warning" : "clue_silence", NULL);
    } else if (knowledge_clue_at(play->knowledge, cell, &clue)) {
        name = clue.land->label;
    }
    char letter[] = {reasons_letter(teller->proof, cell), '\0'};
    if (!teller->on_board) {
        return say(play, "clue_at", WITH(name, say_cell(play, cell)));
    }
    return say(play, *letter != '\0' ? "clue_lettered" : "clue_lit", WITH(name, letter));
}

static const char *say_count(const struct teller *teller, const struct count *count)
{
    return count->kind == COUNT_TOTAL ? say(teller->play, "clue_one_treasure", NULL)
                                      : say_source(teller, count->source, count);
}

static const char *say_counts(const struct teller *teller, int count)
{
    const char *names[WORLD_MAX_DEPTH];
    for (int i = 0; i < count; i++) {
        names[i] = say_count(teller, &teller->proof->counts[i]);
    }
    return say_joined(teller->play, "both", names, count);
}

/* The clues of the earlier steps that no note accounts for. */
static const char *say_premises(const struct teller *teller)
{
    const struct playthrough *play = teller->play;
    const char *names[MOST_NAMED];
    int count = 0;
    bool all_locate = true;
    for (int cell = 0; cell < (int)play->record.map->cell_count && count < MOST_NAMED; cell++) {
        struct clue clue;
        if (teller->proof->because[cell] && reasons_letter(teller->proof, cell) == '\0') {
            all_locate &=
                knowledge_clue_at(play->knowledge, cell, &clue) && !clue_counts_here(clue.land);
            names[count++] = say_source(teller, cell, NULL);
        }
    }
    const char *phrase = all_locate ? "why_fits" : "why_recall";
    return count > 0 ? say(play, phrase, WITH(say_joined(play, "both", names, count))) : "";
}

/* The argument from one count. */
static const char *say_simple(const struct teller *teller)
{
    const struct playthrough *play = teller->play;
    const struct proof *proof = teller->proof;
    const struct count *count = &proof->counts[0];
    const char *name = say_count(teller, count);
    bool full = proof->argument == ARGUMENT_FULL;
    if (count->kind == COUNT_TOTAL) {
        return say(play, full ? "why_found" : "why_last_place", NULL);
    }
    if (count->kind == COUNT_ANSWER) {
        return say(play, "why_misfit", WITH(name));
    }
    if (count->kind == COUNT_WARNING) {
        return say(play, full ? "why_silence" : "why_warning",
                   WITH(name, say_either_land(play, count->lands)));
    }
    if (full) {
        return say(play, count->most == 0 ? "why_zero" : "why_full",
                   WITH(name, numeral(count->most).text));
    }
    return say(play, proof->wanted == count->least ? "why_needs_all" : "why_needs_rest",
               WITH(name, numeral(count->least).text, numeral(proof->wanted).text));
}

static const char *say_argument(const struct teller *teller, const char *cell, const char *lands)
{
    const struct playthrough *play = teller->play;
    const struct proof *proof = teller->proof;
    const struct count *last = &proof->counts[proof->depth - 1];
    const char *others = say_counts(teller, proof->depth - 1);
    if (proof->argument == ARGUMENT_CLASH || (proof->depth > 1 && last->kind == COUNT_TOTAL)) {
        const char *phrase = proof->finding == FINDING_SAFE      ? "why_clash"
                             : proof->finding == FINDING_NO_TRAP ? "why_clash_trap"
                                                                 : "why_clash_safe";
        return say(play, phrase, WITH(cell, say_counts(teller, proof->depth), lands));
    }
    if (proof->depth == 1) {
        return say_simple(teller);
    }
    const char *name = say_count(teller, last);
    struct numeral wanted = numeral(proof->wanted);
    if (proof->argument == ARGUMENT_STARVED) {
        return say(play, "why_starved",
                   WITH(name, wanted.text, others, numeral(proof->shared).text));
    }
    bool by_treasure = proof->depth == 2 && proof->counts[0].kind == COUNT_TOTAL;
    return say(play, by_treasure ? "why_treasure_fills" : "why_filled",
               WITH(name, wanted.text, others));
}

/* The places of some cells, and of one more, which may be GRID_NOWHERE. */
static const char *say_cells(const struct playthrough *play, const bool *chosen, int also)
{
    struct buffer places = {0};
    for (int cell = 0; cell < (int)play->record.map->cell_count; cell++) {
        if (chosen[cell] || cell == also) {
            buffer_separate(&places, "; ");
            buffer_add(&places, say_cell(play, cell));
        }
    }
    return arena_keep(play->arena, &places);
}

/* The cell that a proof is of, or else each of those that it settles alike. */
static const char *say_subject(const struct teller *teller)
{
    const struct playthrough *play = teller->play;
    const struct proof *proof = teller->proof;
    bool alone = *say_cells(play, proof->alike, GRID_NOWHERE) == '\0';
    if (teller->on_board) {
        return say(play, alone ? "cell_ringed" : "cell_each_ringed", NULL);
    }
    const char *places = say_cells(play, proof->alike, proof->cell);
    return alone ? places : say(play, "cell_each", WITH(places));
}

/* A board shows the cells that an argument calls shared. Words must list them. */
static const char *say_shared(const struct teller *teller)
{
    const struct proof *proof = teller->proof;
    bool by_treasure =
        proof->counts[0].kind == COUNT_TOTAL || proof->counts[proof->depth - 1].kind == COUNT_TOTAL;
    if (teller->on_board || by_treasure ||
        (proof->argument != ARGUMENT_FILLED && proof->argument != ARGUMENT_STARVED)) {
        return "";
    }
    return say(teller->play, "why_shared",
               WITH(say_cells(teller->play, proof->is_shared, GRID_NOWHERE)));
}

static void add_sentence(const struct playthrough *play, struct buffer *text, const char *sentence)
{
    if (*sentence != '\0') {
        buffer_separate(text, " ");
        buffer_add(text, utf8_capitalized(play->arena, sentence));
    }
}

static const char *say_way(const struct teller *teller)
{
    const struct playthrough *play = teller->play;
    const struct proof *proof = teller->proof;
    bool is_clue =
        (knowledge_lands(play->knowledge, proof->goal) & ~play->knowledge->census->clues) == 0;
    const char *name = known_ground(play->view, proof->goal)->label;
    if (teller->on_board) {
        return say(play, is_clue ? "way_to_clue_ringed" : "way_to_cell_ringed", WITH(name));
    }
    return say(play, is_clue ? "way_to_clue" : "way_to_cell",
               WITH(say_cell(play, proof->goal), say_direction(play, proof->direction), name));
}

void reasons_narrate_hint(const struct playthrough *play, struct buffer *text, struct hint hint,
                          bool on_board)
{
    static const char *const findings[] = {[FINDING_FLAG] = "so_flag",
                                           [FINDING_SAFE] = "so_safe",
                                           [FINDING_NO_TRAP] = "so_no_trap",
                                           [FINDING_TREASURE] = "so_treasure"};
    const struct proof *proof = hint.proof;
    struct teller teller = {play, proof, on_board};
    if (hint.none) {
        say_line(play, text, hint.take_back > 0 ? "hint_no_proof_back" : "hint_no_proof",
                 WITH(numeral(hint.take_back).text));
        return;
    }
    struct buffer words = {0};
    if (proof->finding != FINDING_WAY) {
        const struct census *census = play->knowledge->census;
        const char *cell = say_subject(&teller);
        uint64_t lands = knowledge_lands(play->knowledge, proof->cell) &
                         (census->traps | (proof->finding == FINDING_FLAG ? census->treasures : 0));
        add_sentence(play, &words, proof->corrects ? say(play, "why_wrong_note", WITH(cell)) : "");
        add_sentence(play, &words, say_premises(&teller));
        add_sentence(play, &words, say_argument(&teller, cell, say_either_land(play, lands)));
        add_sentence(play, &words, say_shared(&teller));
        add_sentence(play, &words,
                     say(play, findings[proof->finding], WITH(cell, say_either_land(play, lands))));
    }
    if (reasons_lead_on(proof) && !(on_board && proof->cell == proof->goal)) {
        add_sentence(play, &words, say_way(&teller));
    }
    buffer_format(text, "%s\n", buffer_text(&words));
    buffer_free(&words);
}

bool reasons_lead_on(const struct proof *proof)
{
    return !proof->corrects && !proof->midway &&
           (proof->finding == FINDING_WAY || proof->finding == FINDING_NO_TRAP ||
            proof->finding == FINDING_TREASURE);
}

void reasons_narrate_guesses(const struct playthrough *play, struct buffer *text)
{
    const struct guesses *guesses = &play->guesses;
    if (guesses->count == 0) {
        say_line(play, text, "review_no_guess", NULL);
        return;
    }
    say_line(play, text, "review_guesses",
             WITH(numeral(guesses->count).text, numeral(guesses->first_move).text,
                  say_cell(play, guesses->first_cell)));
    if (guesses->instead != GRID_NOWHERE) {
        say_line(play, text, "review_instead", WITH(say_cell(play, guesses->instead)));
    }
}

const char *reasons_say_strip(const struct playthrough *play)
{
    static const char *const marks[PASSAGE_COUNT] = {"🟩", "💡", "🎲", "🟥"};
    const struct guesses *guesses = &play->guesses;
    struct buffer strip = {0};
    for (int i = 0; i < guesses->passage_count; i++) {
        buffer_add(&strip, marks[guesses->passages[i]]);
    }
    buffer_add(&strip, playthrough_is_lost(play) ? marks[PASSAGE_SLIP] : "");
    return arena_keep(play->arena, &strip);
}
