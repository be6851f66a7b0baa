/* From the arguments of `ndhex draw` to its files. */
#include <ndhex/fill.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/draw/draw.h"
#include "cli/message.h"
#include "cli/outputs.h"
#include "cli/position.h"
#include "cli/progress.h"

enum { MOST_FRAMES = 10000 };

typedef struct {
    const cli_draw_args *args;
    hex_game *game;
    hex_record *record;
    hex_overlay *overlay;
    hex_draw_options options;
    hex_picture_options picture;
    char *path;
    size_t path_size;
    size_t first_frame, last_frame;
} draw_job;

static cli_exit fill_at_random(const cli_call *call, draw_job *job)
{
    if (call->shared.position || call->shared.moves || cli_given(call, "goal")) {
        return CLI_USAGE(call,
                         "--random fills an empty board, so it takes no position, moves or goal");
    }
    hex_fill_options options = HEX_INIT(hex_fill_options);
    options.players = hex_game_players(job->game);
    options.seed = job->args->random;
    options.threads = 1;
    hex_error err;
    hex_fill *fill = NULL;
    hex_status status = hex_fill_create(hex_game_board(job->game), &options, &fill, &err);
    hex_game_free(job->game);
    hex_record_free(job->record);
    job->game = NULL;
    job->record = NULL;
    status = status == HEX_OK ? hex_fill_replay(fill, 0, &job->game, &err) : status;
    status = status == HEX_OK ? hex_record_from_game(job->game, &job->record, &err) : status;
    hex_fill_free(fill);
    return cli_report(status, &err);
}

/* The picture carries the record up to the position that it shows, with names and comments. */
static cli_exit write_picture(draw_job *job)
{
    hex_error err;
    hex_bytes record = {0};
    hex_status status = HEX_OK;
    if (job->picture.format == HEX_PICTURE_PNG) {
        status = hex_record_follow(job->record, job->game, &err);
        status = status == HEX_OK
                     ? hex_record_write(job->record, HEX_RECORD_NATIVE, &record, NULL, &err)
                     : status;
    }
    hex_draw_options options = job->options;
    options.record = record.data;
    options.title = options.title ? options.title : hex_record_info(job->record, "title");
    for (int player = 0; player < hex_game_players(job->game); player++) {
        char key[16];
        snprintf(key, sizeof key, "name%d",
                 hex_game_sides_swapped(job->game) ? 2 - player : player + 1);
        options.names[player] = hex_record_info(job->record, key);
    }
    if (status == HEX_OK) {
        status = hex_draw_file(job->game, job->overlay, &options, &job->picture, job->path, &err);
    }
    hex_bytes_free(&record);
    return cli_report(status, &err);
}

/* game.png becomes game-007.png, with digits enough for the names to sort. */
static const char *name_frame(draw_job *job, size_t move)
{
    const char *output = job->args->output;
    const char *extension = strrchr(output, '.');
    if (job->args->frames) {
        snprintf(job->path, job->path_size, "%.*s-%0*zu%s", (int)(extension - output), output,
                 job->last_frame > 999 ? 4 : 3, move, extension);
    } else {
        snprintf(job->path, job->path_size, "%s", output);
    }
    return job->path;
}

/* From the last move back, since taking a move back is cheap. */
static cli_exit write_frames(draw_job *job)
{
    const hex_board *board = hex_game_board(job->game);
    job->last_frame = hex_game_move_count(job->game);
    if (job->last_frame >= MOST_FRAMES) {
        cli_note("--frames writes at most %d pictures; --at %d would fit", MOST_FRAMES,
                 MOST_FRAMES - 1);
        return CLI_EXIT_USAGE;
    }
    if (job->options.show == HEX_SHOW_DEFAULT && hex_board_dimensions(board) > 2) {
        job->options.show = HEX_SHOW_STONES;
    }
    /* A mesh cannot be empty. */
    job->first_frame = job->picture.format >= HEX_PICTURE_OBJ && job->last_frame > 0;
    cli_progress progress = cli_progress_start("drawing");
    cli_exit status = CLI_EXIT_OK;
    for (size_t move = job->last_frame + 1; !status && move-- > job->first_frame;) {
        name_frame(job, move);
        status = write_picture(job);
        hex_game_undo(job->game);
        double done = 1 - (double)move / (double)(job->last_frame + 1);
        status = cli_progress_update(&progress, done) ? status : CLI_EXIT_INTERRUPTED;
    }
    cli_progress_finish(&progress);
    return status;
}

static cli_exit report(const cli_call *call, draw_job *job)
{
    const char *title =
        job->options.title ? job->options.title : hex_record_info(job->record, "title");
    hex_picture_format format = job->picture.format;
    if (title && (format == HEX_PICTURE_PNG || format == HEX_PICTURE_PDF) &&
        !hex_picture_can_show(title)) {
        cli_note("no installed font has every character of the title; the Noto fonts cover most "
                 "scripts");
    }
    if (call->shared.json) {
        hex_json json = hex_json_start();
        hex_json_array(&json, "files");
        for (size_t move = job->first_frame; move <= job->last_frame; move++) {
            hex_json_text(&json, NULL, name_frame(job, move));
        }
        hex_json_end(&json);
        return cli_print_json(&json);
    }
    name_frame(job, job->first_frame);
    hex_text_make_printable(job->path);
    printf("Wrote %s", job->path);
    if (job->last_frame > job->first_frame) {
        name_frame(job, job->last_frame);
        hex_text_make_printable(job->path);
        printf(" to %s", job->path);
    }
    putchar('\n');
    return CLI_EXIT_OK;
}

static cli_exit draw(const cli_call *call, draw_job *job)
{
    const cli_draw_args *args = job->args;
    hex_error err;
    cli_exit status =
        cli_report(hex_picture_format_of(args->output, &job->picture.format, &err), &err);
    status = status ? status : cli_open_position(call, &job->game, &job->record);
    if (!status && cli_given(call, "random")) {
        status = fill_at_random(call, job);
    }
    if (status) {
        return status;
    }
    const hex_board *board = hex_game_board(job->game);
    status = cli_draw_options(call, args, board, job->picture.format, &job->options);
    status = status ? status : cli_report(hex_overlay_create(board, &job->overlay, &err), &err);
    status = status ? status : cli_draw_annotate(call, args, job->game, job->overlay);
    if (!status) {
        name_frame(job, 0);
        status = args->frames ? write_frames(job) : write_picture(job);
    }
    return status ? status : report(call, job);
}

cli_exit cli_draw_run(const cli_call *call, const void *arguments)
{
    const cli_draw_args *args = arguments;
    if (!args->output) {
        return CLI_USAGE(call, "name the picture with -o FILE, as in -o board.png");
    }
    draw_job job = {
        .args = args, .picture = args->picture, .path_size = strlen(args->output) + sizeof "-0000"};
    job.picture.struct_size = sizeof job.picture;
    job.path = malloc(job.path_size);
    cli_exit status = CLI_EXIT_OK;
    if (job.path) {
        status = draw(call, &job);
    } else {
        status = CLI_FAIL("out of memory");
    }
    hex_overlay_free(job.overlay);
    hex_record_free(job.record);
    hex_game_free(job.game);
    free(job.path);
    return status;
}
