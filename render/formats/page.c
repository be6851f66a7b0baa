/* Sizes the page, and hands it to its format. */
#include "render/formats/page.h"

enum { POINTS_PER_INCH = 72, MARGIN = 10, PRINT_DPI = 300 };

/* Left to itself, a PNG has two pixels to a point, and fewer once it passes this many pixels. */
static const double handy_pixels = 2e6;
static const double smallest_handy_scale = 0.75;

static double largest_png_scale(hex_box box)
{
    double width = hex_box_width(box);
    double height = hex_box_height(box);
    /* Each side may be rounded up. */
    double pixels = HEX_MAX_PICTURE_PIXELS - 2.0 * HEX_MAX_PICTURE_SIDE;
    return fmin(HEX_MAX_PICTURE_SIDE / fmax(width, height), sqrt(pixels / (width * height)));
}

/* The page's units to an inch when its width on paper is given. */
static double printed_units(const hex_picture_options *picture, const hex_page_format *format)
{
    if (!format->raster) {
        return format->units_per_inch;
    }
    return picture->dpi ? picture->dpi : PRINT_DPI;
}

static double scale_of(const hex_picture_options *picture, const hex_page_format *format,
                       hex_box box)
{
    double width = hex_box_width(box);
    double height = hex_box_height(box);
    double printed = printed_units(picture, format) / POINTS_PER_INCH;
    double wanted = picture->width_points > 0 ? picture->width_points * printed : picture->width;
    if (wanted > 0 || picture->height) {
        return fmin(wanted > 0 ? wanted / width : INFINITY,
                    picture->height ? picture->height / height : INFINITY);
    }
    if (!format->raster || picture->dpi) {
        return format->largest > 0 ? fmin(printed, format->largest / fmax(width, height)) : printed;
    }
    return fmax(smallest_handy_scale, fmin(2, sqrt(handy_pixels / (width * height))));
}

static hex_status refuse_size(const hex_page *page, hex_error *err)
{
    double scale = largest_png_scale(page->box);
    if (scale * POINTS_PER_INCH < 1) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE,
                        "a PNG of %.0f x %.0f pixels is too large; use SVG, or draw a part",
                        page->width, page->height);
    }
    return HEX_FAIL(err, HEX_ERR_TOO_LARGE,
                    "a PNG of %.0f x %.0f pixels is too large; --width %.0f or --dpi %.0f would "
                    "fit, and so would SVG or PDF",
                    page->width, page->height, floor(scale * hex_box_width(page->box)),
                    fmin(floor(scale * POINTS_PER_INCH), HEX_MAX_DPI));
}

static hex_status size_page(hex_page *page, hex_error *err)
{
    const hex_picture_options *picture = &page->scene->picture;
    hex_box bounds = hex_scene_bounds(page->scene);
    const hex_page_format *format = hex_page_format_of(picture->format);
    double margin = picture->width_points > 0
                        ? HEX_PRINTED_MARGIN * hex_box_width(bounds)
                        : fmax(MARGIN, 0.015 * fmin(hex_box_width(bounds), hex_box_height(bounds)));
    page->box = hex_box_around(hex_box_centre(bounds), hex_box_width(bounds) / 2 + margin,
                               hex_box_height(bounds) / 2 + margin);
    if (!isfinite(hex_box_width(page->box) + hex_box_height(page->box))) {
        return HEX_FAIL(err, HEX_ERR_INTERNAL, "the picture has no finite size");
    }
    page->scale = scale_of(picture, format, page->box);
    bool printed = !format->raster || picture->dpi || picture->width_points > 0;
    page->dpi = printed ? printed_units(picture, format) : page->scale * POINTS_PER_INCH;
    page->width = hex_box_width(page->box) * page->scale;
    page->height = hex_box_height(page->box) * page->scale;
    if (format->largest > 0 && fmax(page->width, page->height) > format->largest + 1) {
        return HEX_FAIL(
            err, HEX_ERR_TOO_LARGE,
            "a page is at most %.0f points a side; --width %.0f --height %.0f would fit",
            format->largest, format->largest, format->largest);
    }
    if (!format->raster) {
        return HEX_OK;
    }
    page->width = fmax(1, round(page->width));
    page->height = fmax(1, round(page->height));
    bool fits = fmax(page->width, page->height) <= HEX_MAX_PICTURE_SIDE &&
                page->width * page->height <= HEX_MAX_PICTURE_PIXELS;
    return fits ? HEX_OK : refuse_size(page, err);
}

hex_status hex_scene_write(hex_scene *scene, const char *title, const char *record, hex_bytes *out,
                           hex_error *err)
{
    *out = (hex_bytes){0};
    hex_page page = {.scene = scene, .record = record};
    if (title && *title) {
        page.title = hex_add_clean_text(&scene->texts, title);
    }
    if (scene->failed || scene->texts.failed || hex_font_failed(scene->font)) {
        return HEX_FAIL_MEMORY(err);
    }
    HEX_TRY(size_page(&page, err));
    if (scene->picture.smallest_text) {
        *scene->picture.smallest_text =
            hex_scene_smallest_text(scene) * page.scale * POINTS_PER_INCH / page.dpi;
    }
    hex_buffer buffer = {0};
    hex_status status = hex_page_format_of(scene->picture.format)->write(&page, &buffer, err);
    if (status != HEX_OK) {
        hex_buffer_free(&buffer);
        return status;
    }
    return hex_buffer_finish(&buffer, out, err);
}
