/* A sitting. */
#include "play/session.h"

#include <errno.h>
#include <string.h>

#include "files/shell.h"
#include "play/say.h"

bool session_load(struct session *session)
{
    session->scenario = scenario_load(session->request, session->report);
    return session->scenario != NULL;
}

static void begin_hunt(struct session *session, const struct seed *seed, const struct map *map)
{
    struct hunt *hunt = hunt_create(session->scenario, seed, map);
    hunt_destroy(session->hunt);
    session->hunt = hunt;
}

void session_advise_easier(struct report *report)
{
    report_help(report, "raise player.energy, make costly lands and barriers rarer, or bring the "
                        "ruins nearer with max_distance");
}

bool session_deal(struct session *session, const char *seed)
{
    struct seed chosen = seed_parse(seed != NULL ? seed : "");
    if (seed == NULL && !seed_random(&chosen)) {
        report_error(session->report, (struct place){0}, "the system gives no random seed: %s",
                     strerror(errno));
        report_help(session->report, "pick one with --seed");
        return false;
    }
    struct dealer *dealer = dealer_create(&session->scenario->world);
    struct deal deal = dealer_deal(dealer, chosen.number);
    if (deal.hopeless) {
        report_warning(session->report, scenario_place(session->scenario),
                       "none of the %d maps drawn was winnable, so this is the first of them",
                       deal.draws);
        session_advise_easier(session->report);
    }
    begin_hunt(session, &chosen, deal.map);
    dealer_destroy(dealer);
    return true;
}

static void add_command(const struct session *session, struct buffer *command)
{
    const struct scenario_request *request = session->request;
    shell_add_word(command, session->program);
    buffer_add(command, " --world ");
    shell_add_word(command, session->scenario->origin);
    if (request->width > 0) {
        buffer_format(command, " --size %dx%d", request->width, request->height);
    }
    for (int i = 0; i < request->change_count; i++) {
        buffer_add(command, " --set ");
        shell_add_word(command, request->changes[i]);
    }
    buffer_add(command, " --seed ");
    shell_add_word(command, session->hunt->seed.text);
}

void session_tell_command(const struct session *session, struct buffer *text)
{
    struct buffer command = {0};
    add_command(session, &command);
    say_line(session->hunt, text, PHRASE_PLAY_AGAIN, WITH(buffer_text(&command)));
    buffer_free(&command);
}

void session_end(struct session *session)
{
    hunt_destroy(session->hunt);
    scenario_destroy(session->scenario);
}
