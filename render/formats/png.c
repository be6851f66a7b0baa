/* Paints a band of rows at a time, so that a large picture takes little memory. */
#include <ndhex/record.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "render/formats/paint.h"

enum { BAND_PIXELS = 1 << 20, LONGEST_PLAIN_TEXT = 1024, COMPRESSION_LEVEL = 4 };

typedef struct {
    const hex_page *page;
    hex_sprite_cache *sprites;
    png_structp png;
    png_infop info;
    uint32_t width, height, band_rows;
    uint32_t *band;
    uint8_t *row;
    bool alpha;
} png_job;

static void on_error(png_structp png, png_const_charp message)
{
    (void)message;
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message)
{
    (void)png;
    (void)message;
}

static void on_write(png_structp png, png_bytep data, size_t size)
{
    hex_buffer_add(png_get_io_ptr(png), data, size);
}

static void on_flush(png_structp png)
{
    (void)png;
}

/* libpng copies these strings and never writes to them, but does not declare them const. */
static png_charp without_const(const char *text)
{
    union {
        const char *given;
        png_charp taken;
    } pointer = {text};
    return pointer.taken;
}

static void add_text(const png_job *job, const char *keyword, const char *text)
{
    if (!text) {
        return;
    }
    png_text chunk = {.key = without_const(keyword), .text = without_const(text)};
    bool ascii = true;
    for (const char *at = text; *at; at++) {
        ascii = ascii && (unsigned char)*at < 0x80;
    }
    bool packed = strlen(text) > LONGEST_PLAIN_TEXT;
    if (ascii) {
        chunk.compression = packed ? PNG_TEXT_COMPRESSION_zTXt : PNG_TEXT_COMPRESSION_NONE;
    } else {
        chunk.compression = packed ? PNG_ITXT_COMPRESSION_zTXt : PNG_ITXT_COMPRESSION_NONE;
    }
    png_set_text(job->png, job->info, &chunk, 1);
}

static void write_header(const png_job *job)
{
    png_set_IHDR(job->png, job->info, job->width, job->height, 8,
                 job->alpha ? PNG_COLOR_TYPE_RGB_ALPHA : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    uint32_t per_metre = (uint32_t)fmax(1, round(job->page->dpi / 0.0254));
    png_set_pHYs(job->png, job->info, per_metre, per_metre, PNG_RESOLUTION_METER);
    png_set_sRGB(job->png, job->info, PNG_sRGB_INTENT_PERCEPTUAL);
    add_text(job, "Title", job->page->title);
    add_text(job, HEX_PNG_KEYWORD, job->page->record);
    /* Flat colours and repeated cells pack best, and fastest, as they are. */
    png_set_filter(job->png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    png_set_compression_level(job->png, COMPRESSION_LEVEL);
    png_write_info(job->png, job->info);
}

/* Cairo's pixels are native words, with the colour multiplied by alpha. */
static void write_row(const png_job *job, const uint32_t *pixels)
{
    uint8_t *out = job->row;
    const uint32_t *end = pixels + job->width;
    if (job->alpha) {
        for (; pixels < end; pixels++) {
            uint32_t alpha = *pixels >> 24;
            for (int shift = 16; shift >= 0; shift -= 8) {
                *out++ =
                    (uint8_t)(alpha ? ((*pixels >> shift & 255) * 255 + alpha / 2) / alpha : 0);
            }
            *out++ = (uint8_t)alpha;
        }
    } else {
        for (; pixels < end; pixels++, out += 3) {
            uint32_t pixel = *pixels;
            out[0] = (uint8_t)(pixel >> 16);
            out[1] = (uint8_t)(pixel >> 8);
            out[2] = (uint8_t)pixel;
        }
    }
    png_write_row(job->png, job->row);
}

static hex_status write_band(const png_job *job, uint32_t top, hex_error *err)
{
    uint32_t rows = job->height - top < job->band_rows ? job->height - top : job->band_rows;
    if (job->alpha) {
        memset(job->band, 0, (size_t)rows * job->width * sizeof *job->band);
    }
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)job->band, CAIRO_FORMAT_ARGB32, (int)job->width, (int)rows,
        (int)(job->width * sizeof *job->band));
    hex_status status = hex_page_paint(job->page, job->sprites, surface, top, top + rows, err);
    cairo_surface_finish(surface);
    cairo_surface_destroy(surface);
    for (uint32_t y = 0; status == HEX_OK && y < rows; y++) {
        write_row(job, job->band + (size_t)y * job->width);
    }
    return status;
}

static hex_status write_image(const png_job *job, hex_buffer *out, hex_error *err)
{
    png_set_write_fn(job->png, out, on_write, on_flush);
    write_header(job);
    for (uint32_t top = 0; top < job->height; top += job->band_rows) {
        HEX_TRY(write_band(job, top, err));
    }
    png_write_end(job->png, NULL);
    return HEX_OK;
}

/* The sizes are valid and writing cannot fail, so libpng can only have run out of memory. */
static hex_status write_guarded(const png_job *job, hex_buffer *out, hex_error *err)
{
    if (setjmp(png_jmpbuf(job->png))) {
        return HEX_FAIL_MEMORY(err);
    }
    return write_image(job, out, err);
}

hex_status hex_png_write(const hex_page *page, hex_buffer *out, hex_error *err)
{
    png_job job = {.page = page,
                   .width = (uint32_t)page->width,
                   .height = (uint32_t)page->height,
                   .alpha = page->scene->picture.transparent};
    job.band_rows = BAND_PIXELS / job.width < job.height ? BAND_PIXELS / job.width : job.height;
    job.band = calloc((size_t)job.band_rows * job.width, sizeof *job.band);
    job.row = calloc(job.width, 4);
    job.sprites = hex_sprite_cache_create(page);
    job.png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, on_error, on_warning);
    job.info = job.png ? png_create_info_struct(job.png) : NULL;
    hex_status status = HEX_OK;
    if (job.band && job.row && job.sprites && job.info) {
        status = write_guarded(&job, out, err);
    } else {
        status = HEX_FAIL_MEMORY(err);
    }
    png_destroy_write_struct(&job.png, &job.info);
    hex_sprite_cache_free(job.sprites);
    free(job.band);
    free(job.row);
    return status;
}
