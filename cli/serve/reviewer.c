#include "cli/serve/reviewer.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/threads.h"
#include "cli/review/report.h"
#include "render/web/data.h"

struct serve_reviewer {
    hex_game *game;
    hex_review_options options;
    hex_pool *pool;
    atomic_int percent;
    atomic_bool cancelled;

    hex_review *review;
    hex_status status;
    hex_error err;
};

static bool note_progress(void *context, double done)
{
    serve_reviewer *reviewer = context;
    reviewer->percent = done > 0 ? (int)(100 * done) : 0;
    return !reviewer->cancelled;
}

static void review(void *context, int thread)
{
    (void)thread;
    serve_reviewer *reviewer = context;
    reviewer->status =
        hex_review_create(reviewer->game, &reviewer->options, &reviewer->review, &reviewer->err);
}

hex_status serve_reviewer_start(const hex_game *game, hex_review_options options,
                                serve_reviewer **out, hex_error *err)
{
    serve_reviewer *reviewer = calloc(1, sizeof *reviewer);
    if (!reviewer) {
        return HEX_FAIL_MEMORY(err);
    }
    options.progress = note_progress;
    options.context = reviewer;
    reviewer->options = options;
    hex_status status = hex_game_copy(game, &reviewer->game, err);
    status = status ? status : hex_pool_start(1, review, reviewer, &reviewer->pool, err);
    if (status != HEX_OK) {
        serve_reviewer_free(reviewer);
        return status;
    }
    *out = reviewer;
    return HEX_OK;
}

void serve_reviewer_free(serve_reviewer *reviewer)
{
    if (reviewer) {
        reviewer->cancelled = true;
        hex_pool_join(reviewer->pool);
        hex_review_free(reviewer->review);
        hex_game_free(reviewer->game);
        free(reviewer);
    }
}

int serve_reviewer_percent(const serve_reviewer *reviewer)
{
    return reviewer->percent;
}

bool serve_reviewer_finished(serve_reviewer *reviewer)
{
    return hex_pool_finished(reviewer->pool, 0);
}

static hex_status add_line(hex_json *json, const char *key, const hex_review *review, size_t start,
                           hex_variation line, hex_error *err)
{
    hex_game *game = NULL;
    hex_status status = hex_review_game(review, start, &game, err);
    hex_json_array(json, key);
    for (size_t i = 0; i < line.count && status == HEX_OK; i++) {
        hex_json_object(json, NULL);
        status = hex_game_replay(game, line.moves[i], err);
        status = status ? status : hex_web_position(json, game, err);
        hex_json_end(json);
    }
    hex_json_end(json);
    hex_game_free(game);
    return status;
}

hex_status serve_reviewer_report(const serve_reviewer *reviewer, hex_json *json, hex_error *err)
{
    if (reviewer->status != HEX_OK) {
        return HEX_FAIL(err, reviewer->status, "%s", reviewer->err.message);
    }
    const hex_review *review = reviewer->review;
    cli_review_json(json, review);
    hex_json_array(json, "lines");
    const hex_mistake *mistake = NULL;
    for (size_t rank = 0; (mistake = hex_review_mistake(review, rank)); rank++) {
        hex_json_object(json, NULL);
        HEX_TRY(add_line(json, "better", review, mistake->first - 1, mistake->better, err));
        HEX_TRY(add_line(json, "refutation", review, mistake->last, mistake->refutation, err));
        hex_json_end(json);
    }
    hex_json_end(json);
    return HEX_OK;
}
