#include "cli/page.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>

#include "base/text.h"
#include "cli/message.h"

const char *const cli_page_themes[] = {"light", "red-blue", "print", "dark", NULL};

static const double least_points = 6;

static cli_exit choose_format(const cli_call *call, const char *path, bool meshes, cli_page *page)
{
    hex_picture_format *format = &page->picture.format;
    hex_error err;
    hex_status status = hex_picture_format_of(path, format, &err);
    if (page->format) {
        char extension[16];
        snprintf(extension, sizeof extension, ".%s",
                 hex_same_word(page->format, "tikz") ? "tex" : page->format);
        if (hex_picture_format_of(extension, format, NULL) != HEX_OK) {
            return CLI_USAGE(
                call,
                "--format takes a picture's extension, such as png, svg, pdf or tex, not '%s'",
                page->format);
        }
    } else if (status != HEX_OK && hex_file_is_stream(path)) {
        *format = HEX_PICTURE_SVG;
    } else if (status != HEX_OK && meshes) {
        return CLI_USAGE(call, "%s", err.message);
    }
    if (!meshes && (cli_is_mesh(*format) ||
                    (status != HEX_OK && !page->format && !hex_file_is_stream(path)))) {
        return CLI_USAGE(call, "%s must end in .png, .svg, .pdf, .tex or .gif", path);
    }
    return CLI_EXIT_OK;
}

static cli_exit read_width(const cli_call *call, cli_page *page)
{
    static const struct {
        const char *name;
        double points;
    } units[] = {{"cm", 72 / 2.54}, {"mm", 72 / 25.4}, {"in", 72}, {"pt", 72 / 72.27}, {"bp", 1}};
    hex_picture_options *picture = &page->picture;
    const char *unit = page->width;
    double number = 0;
    bool read = hex_read_real(&unit, &number) && number > 0;
    unit = hex_skip_spaces(unit);
    if (read && (!*unit || hex_same_word(unit, "px")) && number == floor(number) &&
        number <= INT_MAX) {
        bool in_points = picture->format == HEX_PICTURE_PDF || picture->format == HEX_PICTURE_TIKZ;
        if (in_points && number <= HEX_MAX_PRINTED_POINTS) {
            picture->width_points = number;
        } else {
            picture->width = (int)number;
        }
        return CLI_EXIT_OK;
    }
    for (size_t i = 0; read && i < sizeof units / sizeof units[0]; i++) {
        if (hex_same_word(unit, units[i].name) &&
            number * units[i].points <= HEX_MAX_PRINTED_POINTS) {
            picture->width_points = number * units[i].points;
            return CLI_EXIT_OK;
        }
    }
    return CLI_USAGE(
        call,
        "--width takes a length of up to 5 metres, as in 8.6cm, 86mm, 3.4in or 244pt, or a "
        "whole number of pixels, not '%s'",
        page->width);
}

cli_exit cli_page_open(const cli_call *call, const char *path, bool meshes, cli_page *page)
{
    page->picture.struct_size = sizeof page->picture;
    page->picture.smallest_text = &page->smallest_text;
    page->smallest_text = INFINITY;
    cli_exit status = path ? choose_format(call, path, meshes, page) : CLI_EXIT_OK;
    if (!status && path && page->picture.tex && page->picture.format != HEX_PICTURE_TIKZ) {
        return CLI_USAGE(call, "--tex needs a .tex picture");
    }
    return !status && page->width ? read_width(call, page) : status;
}

void cli_page_warn(const cli_page *page)
{
    if (page->picture.width_points > 0 && page->smallest_text < least_points - 0.005) {
        cli_note("at this width the smallest text is %.1f pt, which is under %.0f pt; widen the "
                 "picture, or show less",
                 floor(10 * page->smallest_text) / 10, least_points);
    }
}
