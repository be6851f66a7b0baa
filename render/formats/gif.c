/* Animations. Frames wait as PNGs, which are small, until all are there to choose the colours from.
 * Each is then written as the box in which it differs from the one before. */
#include <gif_lib.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "render/formats/colour_table.h"
#include "render/formats/page.h"

enum { UNCHANGED = HEX_TABLE_COLOURS, HUNDREDTHS = 100, SHORTEST_DELAY = 2 };
static const double HOLD_SECONDS = 3;

typedef struct {
    hex_buffer png;
    double seconds;
} frame;

struct hex_animation {
    hex_colour ground;
    size_t width, height;
    frame *frames;
    size_t frame_count, frame_capacity;
};

typedef struct {
    const hex_animation *animation;
    GifFileType *file;
    hex_colour_table *table;
    uint8_t *pixels;  /* Of the frame in hand. */
    uint8_t *shown;   /* The entry that each pixel shows so far. */
    uint8_t *changes; /* The entry that this frame gives it, or UNCHANGED. */
} gif_job;

hex_status hex_animation_create(const hex_picture_options *picture, hex_animation **out,
                                hex_error *err)
{
    *out = NULL;
    hex_picture_options own;
    HEX_TRY(hex_picture_read(picture, &own, err));
    *out = calloc(1, sizeof **out);
    if (!*out) {
        return HEX_FAIL_MEMORY(err);
    }
    (*out)->ground = hex_palette_of(own.theme)->ground;
    return HEX_OK;
}

void hex_animation_free(hex_animation *animation)
{
    if (animation) {
        for (size_t i = 0; i < animation->frame_count; i++) {
            hex_buffer_free(&animation->frames[i].png);
        }
        free(animation->frames);
        free(animation);
    }
}

static hex_status fail_frame(const png_image *image, hex_error *err)
{
    return HEX_FAIL(err, HEX_ERR_FORMAT, "a frame cannot be read as a PNG: %s", image->message);
}

hex_status hex_animation_add(hex_animation *animation, const hex_bytes *png, double seconds,
                             hex_error *err)
{
    if (!(seconds >= 0 && seconds <= HEX_MAX_FRAME_SECONDS)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "a frame shows for 0 to %d seconds, not %g",
                        HEX_MAX_FRAME_SECONDS, seconds);
    }
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&image, png->data, png->size)) {
        return fail_frame(&image, err);
    }
    size_t width = image.width > animation->width ? image.width : animation->width;
    size_t height = image.height > animation->height ? image.height : animation->height;
    png_image_free(&image);
    if (width > HEX_MAX_PICTURE_SIDE || height > HEX_MAX_PICTURE_SIDE ||
        width * height > HEX_MAX_ANIMATION_PIXELS || animation->frame_count == HEX_MAX_FRAMES) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE,
                        "a GIF has at most %d frames of %d pixels, and this is frame %zu of %zu x "
                        "%zu",
                        HEX_MAX_FRAMES, HEX_MAX_ANIMATION_PIXELS, animation->frame_count + 1, width,
                        height);
    }
    frame *frames = hex_grow(animation->frames, &animation->frame_capacity,
                             animation->frame_count + 1, sizeof *frames);
    frame added = {.png.failed = !frames, .seconds = seconds};
    animation->frames = frames ? frames : animation->frames;
    hex_buffer_add(&added.png, png->data, png->size);
    if (!frames || added.png.failed) {
        return HEX_FAIL_MEMORY(err);
    }
    frames[animation->frame_count++] = added;
    animation->width = width;
    animation->height = height;
    return HEX_OK;
}

/* A frame that is smaller than the rest goes at the top, in the middle. */
static hex_status decode(const gif_job *job, size_t index, hex_error *err)
{
    const hex_animation *animation = job->animation;
    for (size_t i = 0; i < animation->width * animation->height; i++) {
        memcpy(job->pixels + 3 * i, &animation->ground, 3);
    }
    const hex_buffer *png = &animation->frames[index].png;
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&image, png->data, png->size)) {
        return fail_frame(&image, err);
    }
    image.format = PNG_FORMAT_RGB;
    uint8_t *corner = job->pixels + (animation->width - image.width) / 2 * 3;
    return png_image_finish_read(&image, NULL, corner, (png_int_32)(3 * animation->width), NULL)
               ? HEX_OK
               : fail_frame(&image, err);
}

typedef struct {
    size_t left, top, right, bottom; /* All are inside. */
} pixel_box;

static pixel_box find_changes(const gif_job *job)
{
    size_t width = job->animation->width;
    pixel_box box = {width, SIZE_MAX, 0, 0};
    for (size_t y = 0, at = 0; y < job->animation->height; y++) {
        for (size_t x = 0; x < width; x++, at++) {
            uint8_t entry = hex_colour_table_index(job->table, job->pixels + 3 * at);
            job->changes[at] = entry == job->shown[at] ? UNCHANGED : entry;
            if (entry != job->shown[at]) {
                box = (pixel_box){x < box.left ? x : box.left, y < box.top ? y : box.top,
                                  x > box.right ? x : box.right, y};
                job->shown[at] = entry;
            }
        }
    }
    return box.left < width ? box : (pixel_box){0};
}

static bool put_frame(const gif_job *job, double seconds)
{
    GraphicsControlBlock control = {
        .DisposalMode = DISPOSE_DO_NOT,
        .DelayTime = (int)fmax(SHORTEST_DELAY, round(seconds * HUNDREDTHS)),
        .TransparentColor = UNCHANGED,
    };
    GifByteType extension[4];
    int length = (int)EGifGCBToExtension(&control, extension);
    pixel_box box = find_changes(job);
    int width = (int)(box.right - box.left + 1);
    bool done = EGifPutExtension(job->file, GRAPHICS_EXT_FUNC_CODE, length, extension) &&
                EGifPutImageDesc(job->file, (int)box.left, (int)box.top, width,
                                 (int)(box.bottom - box.top + 1), false, NULL);
    for (size_t y = box.top; done && y <= box.bottom; y++) {
        done = EGifPutLine(job->file, job->changes + y * job->animation->width + box.left, width);
    }
    return done;
}

static bool put_header(const gif_job *job)
{
    static const char application[] = "NETSCAPE2.0";
    static const uint8_t loop_for_ever[] = {1, 0, 0};
    uint8_t chosen[HEX_TABLE_COLOURS][3];
    hex_colour_table_choose(job->table, chosen);
    GifColorType colours[HEX_TABLE_COLOURS + 1] = {{0}};
    for (int i = 0; i < HEX_TABLE_COLOURS; i++) {
        colours[i] = (GifColorType){chosen[i][0], chosen[i][1], chosen[i][2]};
    }
    ColorMapObject map = {HEX_TABLE_COLOURS + 1, 8, false, colours};
    EGifSetGifVersion(job->file, true);
    return EGifPutScreenDesc(job->file, (int)job->animation->width, (int)job->animation->height, 8,
                             0, &map) &&
           EGifPutExtensionLeader(job->file, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(job->file, (int)strlen(application), application) &&
           EGifPutExtensionBlock(job->file, sizeof loop_for_ever, loop_for_ever) &&
           EGifPutExtensionTrailer(job->file);
}

/* The sizes are valid and writing cannot fail, so giflib can only run out of memory. */
static hex_status put_frames(const gif_job *job, hex_error *err)
{
    const hex_animation *animation = job->animation;
    for (size_t i = 0; i < animation->frame_count; i++) {
        HEX_TRY(decode(job, i, err));
        hex_colour_table_count(job->table, job->pixels, animation->width * animation->height);
    }
    if (!put_header(job)) {
        return HEX_FAIL_MEMORY(err);
    }
    for (size_t i = 0; i < animation->frame_count; i++) {
        HEX_TRY(decode(job, i, err));
        double least = i + 1 == animation->frame_count ? HOLD_SECONDS : 0;
        if (!put_frame(job, fmax(animation->frames[i].seconds, least))) {
            return HEX_FAIL_MEMORY(err);
        }
    }
    return HEX_OK;
}

static int on_write(GifFileType *file, const GifByteType *data, int size)
{
    hex_buffer_add(file->UserData, data, (size_t)size);
    return size;
}

static hex_status write_animation(const hex_animation *animation, hex_buffer *out, hex_error *err)
{
    if (animation->frame_count == 0) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "the animation has no frame");
    }
    size_t pixels = animation->width * animation->height;
    int cause = 0;
    gif_job job = {
        .animation = animation,
        .file = EGifOpen(out, on_write, &cause),
        .table = hex_colour_table_create(),
        .pixels = calloc(pixels, 3),
        .shown = malloc(pixels),
        .changes = malloc(pixels),
    };
    hex_status status = HEX_OK;
    if (job.file && job.table && job.pixels && job.shown && job.changes) {
        memset(job.shown, UNCHANGED, pixels);
        status = put_frames(&job, err);
    } else {
        status = HEX_FAIL_MEMORY(err);
    }
    EGifCloseFile(job.file, &cause);
    free(job.table);
    free(job.pixels);
    free(job.shown);
    free(job.changes);
    return status;
}

hex_status hex_animation_write(const hex_animation *animation, hex_bytes *out, hex_error *err)
{
    *out = (hex_bytes){0};
    hex_buffer buffer = {0};
    hex_status status = write_animation(animation, &buffer, err);
    if (status != HEX_OK) {
        hex_buffer_free(&buffer);
        return status;
    }
    return hex_buffer_finish(&buffer, out, err);
}

hex_status hex_gif_write(const hex_page *page, hex_buffer *out, hex_error *err)
{
    hex_buffer png = {0};
    hex_animation *still = NULL;
    hex_status status = hex_png_write(page, &png, err);
    status = status == HEX_OK && png.failed ? HEX_FAIL_MEMORY(err) : status;
    status = status == HEX_OK ? hex_animation_create(&page->scene->picture, &still, err) : status;
    if (status == HEX_OK) {
        status = hex_animation_add(still, &(hex_bytes){png.data, png.size}, 0, err);
    }
    status = status == HEX_OK ? write_animation(still, out, err) : status;
    hex_animation_free(still);
    hex_buffer_free(&png);
    return status;
}
