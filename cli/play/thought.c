#include "cli/play/thought.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <ndhex/analyse.h>

#include "base/deadline.h"
#include "cli/progress.h"
#include "cli/seats/error.h"

enum { PROGRESS_STEPS = 1000 };

struct play_thought {
    pthread_t thread;
    int ready[2]; /* A pipe, whose write end the thread closes when it is done. */
    double started;
    atomic_int progress;
    atomic_bool hurried, abandoned;
    /* The thread's own until it is joined. */
    cli_seat *seat;
    const hex_game *game;
    bool explain;
    play_idea idea;
    hex_status status;
    hex_error err;
};

static bool keep_thinking(void *context, double done)
{
    play_thought *thought = context;
    thought->progress = done < 0 ? -PROGRESS_STEPS : (int)(done * PROGRESS_STEPS);
    if (thought->abandoned) {
        cli_seat_abandon(thought->seat);
        return false;
    }
    return !thought->hurried;
}

/* A hint is still of use without its reason, so a failure here is dropped. */
static void explain(play_thought *thought)
{
    hex_analysis_options options = HEX_INIT(hex_analysis_options);
    options.skip_solver = options.skip_heat = true;
    options.progress = keep_thinking;
    options.context = thought;
    hex_analysis *analysis = NULL;
    hex_reason reason;
    if (hex_analysis_create(thought->game, &options, &analysis, NULL) == HEX_OK &&
        hex_analysis_explain(analysis, thought->idea.choice.move.cell, &reason, NULL) == HEX_OK) {
        snprintf(thought->idea.reason, sizeof thought->idea.reason, "%s", reason.text);
    }
    hex_analysis_free(analysis);
}

static void *think(void *context)
{
    play_thought *thought = context;
    thought->status = cli_seat_choose(thought->seat, thought->game, keep_thinking, thought,
                                      &thought->idea.choice, &thought->err);
    if (thought->status == HEX_OK && thought->explain && !thought->abandoned &&
        thought->idea.choice.move.kind == HEX_MOVE_PLACE) {
        explain(thought);
    }
    close(thought->ready[1]);
    return NULL;
}

/* Returns an errno value. */
static int launch(play_thought *thought)
{
    if (pipe(thought->ready) != 0) {
        return errno;
    }
    fcntl(thought->ready[0], F_SETFD, FD_CLOEXEC);
    fcntl(thought->ready[1], F_SETFD, FD_CLOEXEC);
    /* Signals must wake the thread that reads the keyboard, so this one takes none. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigdelset(&all, SIGSEGV);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int failure = pthread_create(&thought->thread, NULL, think, thought);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (failure) {
        close(thought->ready[0]);
        close(thought->ready[1]);
    }
    return failure;
}

hex_status play_thought_start(cli_seat *seat, const hex_game *game, bool explain,
                              play_thought **out, hex_error *err)
{
    *out = NULL;
    play_thought *thought = calloc(1, sizeof *thought);
    if (!thought) {
        return CLI_ERROR_MEMORY(err);
    }
    thought->seat = seat;
    thought->explain = explain;
    thought->started = hex_seconds();
    thought->game = game;
    int failure = launch(thought);
    if (failure) {
        free(thought);
        return CLI_ERROR(err, HEX_ERR_IO, "cannot start a thread: %s", strerror(failure));
    }
    *out = thought;
    return HEX_OK;
}

int play_thought_descriptor(const play_thought *thought)
{
    return thought->ready[0];
}

bool play_thought_is_ready(const play_thought *thought)
{
    return poll(&(struct pollfd){.fd = thought->ready[0], .events = POLLIN}, 1, 0) > 0;
}

double play_thought_progress(const play_thought *thought)
{
    return (double)thought->progress / PROGRESS_STEPS;
}

double play_thought_seconds(const play_thought *thought)
{
    return hex_seconds() - thought->started;
}

void play_thought_hurry(play_thought *thought)
{
    thought->hurried = true;
}

hex_status play_thought_finish(play_thought *thought, play_idea *out, hex_error *err)
{
    pthread_join(thought->thread, NULL);
    close(thought->ready[0]);
    hex_status status = thought->status;
    *out = thought->idea;
    *err = thought->err;
    free(thought);
    return status;
}

void play_thought_abandon(play_thought *thought)
{
    if (thought) {
        play_idea idea;
        hex_error err;
        thought->abandoned = true;
        play_thought_finish(thought, &idea, &err);
    }
}
