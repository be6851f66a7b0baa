#include "cli/draw/drawing.h"

#include <ndhex/page.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cli/message.h"
#include "cli/outputs.h"
#include "cli/progress.h"

enum {
    TURN_FRAMES = 40,
    MOST_WALK_FRAMES_IN_GIF = 200,
    GIF_PIXELS = 800,
    TURNING_GIF_PIXELS = 560
};

static size_t path_size(const cli_drawing *drawing)
{
    return strlen(drawing->args->output) + sizeof "-0000";
}

static hex_picture_format format_of(const cli_drawing *drawing)
{
    return drawing->args->page.picture.format;
}

static bool is_animated(const cli_drawing *drawing)
{
    return format_of(drawing) == HEX_PICTURE_GIF && !drawing->args->frames;
}

cli_exit cli_drawing_choose_format(cli_drawing *drawing, bool models)
{
    const cli_call *call = drawing->call;
    cli_draw_args *args = drawing->args;
    const char *extension = strrchr(args->output, '.');
    const char *asked = args->page.format ? args->page.format : extension ? extension + 1 : "";
    drawing->web_page = models && (hex_same_word(asked, "html") || hex_same_word(asked, "htm"));
    cli_exit status =
        cli_page_open(call, drawing->web_page ? NULL : args->output, models, &args->page);
    if (status) {
        return status;
    }
    if (args->frames && (drawing->web_page || hex_file_is_stream(args->output))) {
        return CLI_USAGE(call, "--frames writes a file for each picture, so it needs a picture's "
                               "name, as in -o game.png");
    }
    if (args->turn && !args->frames && format_of(drawing) != HEX_PICTURE_GIF) {
        return CLI_USAGE(call, "--turn needs a .gif or --frames");
    }
    if (args->delay > 0 && !is_animated(drawing)) {
        return CLI_USAGE(call, "--delay needs an animated .gif");
    }
    drawing->path = malloc(path_size(drawing));
    return drawing->path ? CLI_EXIT_OK : CLI_FAIL("out of memory");
}

cli_exit cli_drawing_read_options(cli_drawing *drawing, const hex_board *board, hex_view usual)
{
    if (drawing->web_page || drawing->args->turn || cli_is_mesh(format_of(drawing))) {
        usual = HEX_VIEW_SOLID;
    }
    return cli_draw_options(drawing->call, drawing->args, board, format_of(drawing), usual,
                            &drawing->options);
}

cli_exit cli_drawing_annotate(cli_drawing *drawing, bool markup)
{
    hex_error err;
    cli_exit status = cli_report(
        hex_overlay_create(hex_game_board(drawing->game), &drawing->overlay, &err), &err);
    /* Marks belong to one position, and not to the frames before it. */
    bool one_position = drawing->args->turn || !(drawing->args->frames || is_animated(drawing));
    if (!status && markup && drawing->record && one_position) {
        status = cli_draw_markup(drawing->record, drawing->overlay);
    }
    return status
               ? status
               : cli_draw_annotate(drawing->call, drawing->args, drawing->game, drawing->overlay);
}

static void take_names(cli_drawing *drawing)
{
    hex_draw_options *options = &drawing->options;
    options->title = options->title ? options->title : hex_record_info(drawing->record, "title");
    for (int player = 0; player < hex_game_players(drawing->game); player++) {
        char key[16];
        snprintf(key, sizeof key, "name%d",
                 hex_game_sides_swapped(drawing->game) ? 2 - player : player + 1);
        options->names[player] = hex_record_info(drawing->record, key);
    }
}

/* A position without moves can only turn. */
static cli_exit choose_motion(cli_drawing *drawing)
{
    hex_draw_options *options = &drawing->options;
    size_t moves = hex_game_move_count(drawing->game);
    bool solid =
        options->view == HEX_VIEW_SOLID && hex_board_dimensions(hex_game_board(drawing->game)) > 2;
    if (drawing->args->turn ||
        (is_animated(drawing) && solid && moves == 0 && !drawing->walk_steps)) {
        options->motion = HEX_MOTION_TURN;
        drawing->last_frame = TURN_FRAMES - 1;
        return solid ? CLI_EXIT_OK
                     : CLI_USAGE(drawing->call,
                                 "--turn needs the solid view of a board of 3D or more");
    }
    options->motion = drawing->walk_steps ? HEX_MOTION_WALK : HEX_MOTION_MOVES;
    drawing->last_frame = drawing->walk_steps ? drawing->walk_steps : moves;
    /* A mesh cannot be empty. */
    drawing->first_frame = cli_is_mesh(format_of(drawing)) && moves > 0;
    if (drawing->last_frame < HEX_MAX_FRAMES || (drawing->walk_steps && is_animated(drawing))) {
        return CLI_EXIT_OK;
    }
    return CLI_USAGE(drawing->call, "there can be %d frames, and these would be %zu; %s",
                     HEX_MAX_FRAMES, drawing->last_frame + 1,
                     drawing->walk_steps ? "a .gif leaves steps out"
                                         : "--at ends the game earlier");
}

static hex_status draw_frame(const cli_drawing *drawing, size_t frame, const char *record,
                             hex_picture_options picture, hex_bytes *out, hex_error *err)
{
    hex_draw_options options = drawing->options;
    options.frame = options.motion == HEX_MOTION_TURN ? frame * 360 / TURN_FRAMES : frame;
    options.record = record;
    double *least = picture.smallest_text;
    double smallest = *least;
    picture.smallest_text = &smallest;
    hex_status status = hex_draw(drawing->game, drawing->overlay, &options, &picture, out, err);
    *least = smallest < *least ? smallest : *least;
    return status;
}

/* game.png becomes game-007.png, with digits enough for the names to sort. */
static const char *name_frame(cli_drawing *drawing, size_t frame)
{
    const char *output = drawing->args->output;
    const char *extension = strrchr(output, '.');
    extension = extension && !strchr(extension, '/') ? extension : output + strlen(output);
    if (!drawing->args->frames) {
        return output;
    }
    snprintf(drawing->path, path_size(drawing), "%.*s-%0*zu%s", (int)(extension - output), output,
             drawing->last_frame > 999 ? 4 : 3, frame, extension);
    return drawing->path;
}

/* A PNG carries the record up to the position that it shows, with names and comments. */
static hex_status write_frame(cli_drawing *drawing, size_t frame, const hex_game *shown,
                              hex_error *err)
{
    hex_bytes record = {0};
    hex_bytes picture = {0};
    hex_status status = HEX_OK;
    if (format_of(drawing) == HEX_PICTURE_PNG && drawing->record) {
        status = hex_record_follow(drawing->record, shown, err);
        status = status ? status
                        : hex_record_write(drawing->record, HEX_RECORD_NATIVE, &record, NULL, err);
    }
    status = status ? status
                    : draw_frame(drawing, frame, record.data, drawing->args->page.picture, &picture,
                                 err);
    status = status ? status
                    : hex_file_write(name_frame(drawing, frame), picture.data, picture.size, err);
    hex_bytes_free(&record);
    hex_bytes_free(&picture);
    return status;
}

static cli_exit check_frame_names(cli_drawing *drawing)
{
    const char *inputs[] = {drawing->call->shared.position, drawing->args->heat};
    for (size_t frame = drawing->first_frame; frame <= drawing->last_frame; frame++) {
        for (size_t i = 0; i < sizeof inputs / sizeof inputs[0]; i++) {
            if (inputs[i] && hex_file_same(name_frame(drawing, frame), inputs[i])) {
                return CLI_USAGE(
                    drawing->call,
                    "--frames would replace %s, which is being read; name another file", inputs[i]);
            }
        }
    }
    return CLI_EXIT_OK;
}

/* From the last back, since taking a move back is cheap. */
static cli_exit write_frames(cli_drawing *drawing)
{
    hex_error err;
    hex_game *shown = NULL;
    hex_status status = hex_game_copy(drawing->game, &shown, &err);
    cli_progress progress = cli_progress_start("Drawing");
    bool going = true;
    for (size_t frame = drawing->last_frame + 1;
         !status && going && frame-- > drawing->first_frame;) {
        status = write_frame(drawing, frame, shown, &err);
        if (drawing->options.motion == HEX_MOTION_MOVES) {
            hex_game_undo(shown);
        }
        going =
            cli_progress_update(&progress, 1 - (double)frame / (double)(drawing->last_frame + 1));
    }
    cli_progress_finish(&progress);
    hex_game_free(shown);
    return going ? cli_report(status, &err) : CLI_EXIT_INTERRUPTED;
}

static cli_exit write_animation(cli_drawing *drawing)
{
    bool turning = drawing->options.motion == HEX_MOTION_TURN;
    double delay = drawing->args->delay > 0 ? drawing->args->delay : turning ? 0.12 : 0.6;
    hex_picture_options picture = drawing->args->page.picture;
    picture.format = HEX_PICTURE_PNG;
    if (!picture.width && !picture.height && !picture.dpi && picture.width_points == 0) {
        picture.width = picture.height = turning ? TURNING_GIF_PIXELS : GIF_PIXELS;
    }
    size_t last = drawing->last_frame;
    size_t count = drawing->options.motion == HEX_MOTION_WALK && last > MOST_WALK_FRAMES_IN_GIF
                       ? MOST_WALK_FRAMES_IN_GIF
                       : last;
    hex_error err;
    hex_animation *animation = NULL;
    hex_status status = hex_animation_create(&picture, &animation, &err);
    cli_progress progress = cli_progress_start("Drawing");
    bool going = true;
    for (size_t i = 0; !status && going && i <= count; i++) {
        hex_bytes png = {0};
        status = draw_frame(drawing, count ? i * last / count : 0, "", picture, &png, &err);
        status = status ? status : hex_animation_add(animation, &png, delay, &err);
        hex_bytes_free(&png);
        going = cli_progress_update(&progress, (double)(i + 1) / (double)(count + 1));
    }
    cli_progress_finish(&progress);
    hex_bytes gif = {0};
    status = status || !going ? status : hex_animation_write(animation, &gif, &err);
    hex_animation_free(animation);
    if (!going) {
        return CLI_EXIT_INTERRUPTED;
    }
    return status ? cli_report(status, &err) : cli_write_output(drawing->args->output, &gif);
}

/* POSITION, if that file alone gives the record. */
static const char *source_of(const cli_call *call)
{
    static const char *const changes[] = {"game",   "variation", "moves", "judge-on", "read-as",
                                          "size",   "dim",       "board", "steps",    "players",
                                          "preset", "goal",      "turns", "swap"};
    for (size_t i = 0; i < sizeof changes / sizeof changes[0]; i++) {
        if (cli_given(call, changes[i])) {
            return NULL;
        }
    }
    const char *position = call->shared.position;
    return position && strcmp(position, "-") != 0 ? position : NULL;
}

static cli_exit write_web_page(cli_drawing *drawing)
{
    hex_error err;
    hex_bytes page = {0};
    hex_status status =
        drawing->record ? HEX_OK : hex_record_from_game(drawing->game, &drawing->record, &err);
    status = status ? status
                    : hex_draw_page(drawing->record, drawing->game, source_of(drawing->call),
                                    &drawing->options, &drawing->args->page.picture, &page, &err);
    return status ? cli_report(status, &err) : cli_write_output(drawing->args->output, &page);
}

static void warn(const cli_drawing *drawing)
{
    hex_picture_format format = format_of(drawing);
    const char *title = drawing->options.title;
    if (title &&
        (format == HEX_PICTURE_PNG || format == HEX_PICTURE_PDF || format == HEX_PICTURE_GIF) &&
        !hex_picture_can_show(title)) {
        cli_note("no installed font has every character of the title; the Noto fonts cover most "
                 "scripts");
    }
    cli_page_warn(&drawing->args->page);
}

cli_exit cli_drawing_write(cli_drawing *drawing)
{
    if (drawing->record) {
        take_names(drawing);
    }
    cli_exit status = cli_check_outputs(drawing->call);
    if (!status && drawing->web_page) {
        return write_web_page(drawing);
    }
    bool frames = drawing->args->frames;
    status = !status && (frames || is_animated(drawing)) ? choose_motion(drawing) : status;
    status = !status && frames ? check_frame_names(drawing) : status;
    if (!status && (frames || is_animated(drawing))) {
        status = frames ? write_frames(drawing) : write_animation(drawing);
    } else if (!status) {
        hex_error err;
        status = cli_report(write_frame(drawing, 0, drawing->game, &err), &err);
    }
    if (!status) {
        warn(drawing);
    }
    return status;
}

static void print_name(cli_drawing *drawing, const char *before, size_t frame)
{
    char name[4096];
    snprintf(name, sizeof name, "%s", cli_output_name(name_frame(drawing, frame)));
    hex_text_make_printable(name);
    printf("%s%s", before, name);
}

void cli_drawing_print_files(cli_drawing *drawing)
{
    print_name(drawing, "Wrote ", drawing->first_frame);
    if (drawing->args->frames && drawing->last_frame > drawing->first_frame) {
        print_name(drawing, " to ", drawing->last_frame);
    }
    putchar('\n');
}

void cli_drawing_list_files(cli_drawing *drawing, hex_json *json)
{
    size_t last = drawing->args->frames ? drawing->last_frame : drawing->first_frame;
    hex_json_array(json, "files");
    for (size_t frame = drawing->first_frame; frame <= last; frame++) {
        hex_json_text(json, NULL, name_frame(drawing, frame));
    }
    hex_json_end(json);
}

void cli_drawing_close(cli_drawing *drawing)
{
    hex_overlay_free(drawing->overlay);
    hex_record_free(drawing->record);
    hex_game_free(drawing->game);
    free(drawing->path);
}
