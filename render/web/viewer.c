/* The page that `ndhex draw -o game.html` writes. */
#include <ndhex/page.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "render/scene/palette.h"
#include "render/web/data.h"

/* Built in by web.mk: the page's script, and the policy that lets it and nothing else run. */
extern const char hex_web_viewer[];
extern const char hex_web_viewer_policy[];

/* A node that is still to be written, and the position that it follows. */
typedef struct {
    hex_record_node node;
    size_t actions;
    size_t parent;
} waiting_node;

typedef struct {
    hex_record *record;
    hex_record_node shown_node;
    hex_game *game;
    hex_buffer text;
    size_t count; /* Of positions written. */
    size_t shown;
    waiting_node *waiting;
    size_t waiting_count, waiting_capacity;
} viewer_job;

static hex_status add_json(hex_buffer *text, hex_json *json, hex_status status, hex_error *err)
{
    if (status != HEX_OK) {
        hex_json_discard(json);
        return status;
    }
    hex_bytes bytes;
    HEX_TRY(hex_json_finish(json, &bytes, err));
    hex_buffer_add(text, bytes.data, bytes.size);
    hex_bytes_free(&bytes);
    return HEX_OK;
}

/* A run of set-up edits makes one position, unless there is reason to stop inside it. */
static bool is_passed_over(const viewer_job *job, hex_record_node node)
{
    const hex_record *record = job->record;
    hex_record_node child = hex_record_child(record, node);
    return child && !hex_record_sibling(record, child) && node != job->shown_node &&
           hex_web_is_edit(hex_record_action(record, child)) &&
           (node == HEX_RECORD_ROOT || (hex_web_is_edit(hex_record_action(record, node)) &&
                                        !hex_record_comment(record, node)));
}

static hex_status push(viewer_job *job, hex_record_node node, size_t actions, size_t parent,
                       hex_error *err)
{
    waiting_node *grown =
        hex_grow(job->waiting, &job->waiting_capacity, job->waiting_count + 1, sizeof *grown);
    if (!grown) {
        return HEX_FAIL_MEMORY(err);
    }
    job->waiting = grown;
    grown[job->waiting_count++] = (waiting_node){node, actions, parent};
    return HEX_OK;
}

typedef hex_status (*visit_fn)(viewer_job *job, hex_record_node node, size_t parent,
                               hex_error *err);

/* Visits each position before those that follow it, and the main line before the variations. */
static hex_status walk(viewer_job *job, visit_fn visit, hex_error *err)
{
    job->count = 0;
    HEX_TRY(push(job, HEX_RECORD_ROOT, 0, 0, err));
    while (job->waiting_count > 0) {
        waiting_node at = job->waiting[--job->waiting_count];
        hex_game_rewind(job->game, at.actions);
        if (at.node != HEX_RECORD_ROOT) {
            hex_record_node sibling = hex_record_sibling(job->record, at.node);
            HEX_TRY(sibling ? push(job, sibling, at.actions, at.parent, err) : HEX_OK);
            HEX_TRY(hex_game_replay(job->game, hex_record_action(job->record, at.node), err));
        }
        if (!is_passed_over(job, at.node)) {
            HEX_TRY(visit(job, at.node, at.parent, err));
            at.parent = job->count++;
        }
        hex_record_node child = hex_record_child(job->record, at.node);
        HEX_TRY(child ? push(job, child, hex_game_action_count(job->game), at.parent, err)
                      : HEX_OK);
    }
    return HEX_OK;
}

static hex_status check_size(viewer_job *job, hex_record_node node, size_t parent, hex_error *err)
{
    (void)node;
    (void)parent;
    size_t most = HEX_MAX_PAGE_SIZE / hex_board_cells(hex_game_board(job->game));
    if (job->count == most) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE,
                        "a page of this board holds at most %zu positions, with the variations",
                        most);
    }
    return HEX_OK;
}

static hex_status add_position(viewer_job *job, hex_record_node node, size_t parent, hex_error *err)
{
    const char *comment = hex_record_comment(job->record, node);
    hex_json json = hex_json_start();
    if (job->count > 0) {
        hex_buffer_text(&job->text, ",\n");
        hex_json_count(&json, "parent", parent);
    } else if (!comment) {
        comment = hex_record_comment(job->record, HEX_RECORD_ROOT);
    }
    hex_json_text(&json, "comment", comment);
    job->shown = node == job->shown_node ? job->count : job->shown;
    return add_json(&job->text, &json, hex_web_position(&json, job->game, err), err);
}

static hex_status add_record(viewer_job *job, const char *source, const hex_draw_options *options,
                             hex_theme theme, hex_error *err)
{
    hex_bytes native;
    HEX_TRY(hex_record_write(job->record, HEX_RECORD_NATIVE, &native, NULL, err));
    hex_json json = hex_json_start();
    hex_json_text(&json, "record", native.data);
    hex_bytes_free(&native);
    hex_json_text(&json, "source", source);
    hex_json_text(&json, "title",
                  options->title ? options->title : hex_record_info(job->record, "title"));
    hex_json_count(&json, "shown", job->shown);
    hex_json_int(&json, "focus", options->set_focus ? options->focus + 1 : 0);
    hex_json_array(&json, "names");
    for (int seat = 0; seat < hex_game_players(job->game); seat++) {
        char key[16];
        snprintf(key, sizeof key, "name%d", seat + 1);
        hex_json_text(&json, NULL, hex_record_info(job->record, key));
    }
    hex_json_end(&json);
    hex_json_object(&json, "camera");
    if (options->set_camera) {
        hex_json_real(&json, "azimuth", options->azimuth);
        hex_json_real(&json, "elevation", options->elevation);
    }
    if (options->set_camera || options->explode > 0) {
        hex_json_real(&json, "explode", options->explode);
    }
    hex_json_end(&json);
    hex_web_look(&json, theme);
    hex_json_object(&json, "board");
    return add_json(&job->text, &json, hex_web_board(&json, job->game, err), err);
}

static hex_status write_page(viewer_job *job, const char *source, const hex_draw_options *options,
                             hex_theme theme, hex_error *err)
{
    hex_buffer *text = &job->text;
    if (options->set_focus &&
        (options->focus < 0 || options->focus >= hex_game_players(job->game))) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no player %lld to focus on",
                        options->focus + 1LL);
    }
    HEX_TRY(walk(job, check_size, err));
    hex_buffer_printf(text,
                      "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
                      "<meta http-equiv=\"Content-Security-Policy\" content=\"%s\">\n"
                      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                      "<title>Hex</title>\n<style>%s</style>\n<body>\n"
                      "<noscript>This page needs JavaScript to draw the board.</noscript>\n"
                      "<script type=\"application/json\" id=\"positions\">[",
                      hex_web_viewer_policy, hex_web_style);
    HEX_TRY(walk(job, add_position, err));
    hex_buffer_text(text, "]</script>\n<script type=\"application/json\" id=\"record\">");
    HEX_TRY(add_record(job, source, options, theme, err));
    hex_buffer_printf(text, "</script>\n<script>%s</script>\n<script type=\"module\">%s</script>\n",
                      hex_web_three, hex_web_viewer);
    return HEX_OK;
}

static hex_status open_job(viewer_job *job, const hex_record *record, const hex_game *game,
                           hex_error *err)
{
    HEX_TRY(hex_record_game_at(record, HEX_RECORD_ROOT, &job->game, err));
    const hex_board *board = hex_game_board(job->game);
    if (hex_board_cells(board) > HEX_MAX_PAGE_CELLS) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE,
                        "a page holds at most %d cells, and %s has more; draw it as PNG or SVG",
                        HEX_MAX_PAGE_CELLS, hex_size_name(board).text);
    }
    HEX_TRY(hex_record_copy(record, &job->record, err));
    job->shown_node = hex_record_shown(record);
    return game ? hex_record_add_line(job->record, game, &job->shown_node, err) : HEX_OK;
}

hex_status hex_draw_page(const hex_record *record, const hex_game *game, const char *source,
                         const hex_draw_options *options, const hex_picture_options *picture,
                         hex_bytes *out, hex_error *err)
{
    *out = (hex_bytes){0};
    hex_draw_options own_options;
    hex_picture_options own_picture;
    HEX_TRY(hex_struct_read(&own_options, sizeof own_options, options, err));
    HEX_TRY(hex_struct_read(&own_picture, sizeof own_picture, picture, err));
    if (!hex_palette_of(own_picture.theme)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no theme %d", (int)own_picture.theme);
    }
    viewer_job job = {0};
    hex_status status = open_job(&job, record, game, err);
    status = status ? status : write_page(&job, source, &own_options, own_picture.theme, err);
    status = status ? status : hex_buffer_finish(&job.text, out, err);
    hex_buffer_free(&job.text);
    free(job.waiting);
    hex_game_free(job.game);
    hex_record_free(job.record);
    return status;
}
