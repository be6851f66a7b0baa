/* The options that every picture and plot takes: its format, colours, width and text. */
#ifndef CLI_PAGE_H
#define CLI_PAGE_H

#include <ndhex/picture.h>

#include "cli/command.h"

typedef struct {
    hex_picture_options picture;
    const char *width;
    const char *format;
    double smallest_text; /* In the last picture that was drawn. */
} cli_page;

extern const char *const cli_page_themes[];

/* Entries for a table of options, whose arguments hold a cli_page at `base`. */
/* clang-format off */
#define CLI_PLOT_OPTIONS(base, group) \
    {.name = "theme", .type = CLI_CHOICE, .offset = (base) + offsetof(cli_page, picture.theme), \
     .choices = cli_page_themes, .initial = "light", .heading = (group), \
     .help = "the colours; light is safe in grey and for colour-blind readers"}, \
    {.name = "width", .type = CLI_TEXT, .offset = (base) + offsetof(cli_page, width), \
     .value = "WIDTH", \
     .help = "lay the picture out for a width on paper, as in 8.6cm, 86mm, 3.4in or 244pt; a " \
             "bare number is pixels, or points in PDF and TikZ"}, \
    {.name = "font-size", .type = CLI_REAL, \
     .offset = (base) + offsetof(cli_page, picture.font_points), .value = "POINTS", .min = 1, \
     .max = 200, .help = "the size of the text on paper (default: 8 with a width on paper)"}, \
    {.name = "format", .type = CLI_TEXT, .offset = (base) + offsetof(cli_page, format), \
     .value = "EXTENSION", .help = "the picture's format, such as png, when its name does not say"}

/* The same with --tex, for a picture that holds users' text. */
#define CLI_PAGE_OPTIONS(base, group) \
    CLI_PLOT_OPTIONS(base, group), \
    {.name = "tex", .type = CLI_FLAG, .offset = (base) + offsetof(cli_page, picture.tex), \
     .help = "in a .tex picture, take titles and labels as TeX instead of escaping them"}
/* clang-format on */

/* Completes page->picture for the file at `path`, which may be NULL for none. A stream without
 * --format gets SVG. `page` must then stay where it is. Prints its own errors. */
cli_exit cli_page_open(const cli_call *call, const char *path, bool meshes, cli_page *page);

/* After drawing: warns when a width on paper left some text under 6 pt. */
void cli_page_warn(const cli_page *page);

static inline bool cli_is_mesh(hex_picture_format format)
{
    return format == HEX_PICTURE_OBJ || format == HEX_PICTURE_GLB;
}

#endif
