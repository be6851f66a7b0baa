/* A tikzpicture that needs the tikz package alone. The document's styles come last in each shape's
 * options, so that they override its own. */
#include <string.h>

#include <ndhex/limits.h>

#include "base/tex.h"
#include "render/formats/number.h"
#include "render/formats/page.h"

enum { DECIMALS = 2 };

typedef struct {
    const hex_page *page;
    const hex_palette *palette;
    hex_buffer *out;
} tikz_writer;

static void add_length(const tikz_writer *writer, const char *before, double length)
{
    hex_buffer_number(writer->out, before, length * writer->page->scale, DECIMALS);
    hex_buffer_text(writer->out, "bp");
}

static void add_point(const tikz_writer *writer, const char *before, hex_point point)
{
    const hex_page *page = writer->page;
    hex_buffer_text(writer->out, before);
    hex_buffer_number(writer->out, "(", (point.x - page->box.left) * page->scale, DECIMALS);
    hex_buffer_number(writer->out, ",", (page->box.bottom - point.y) * page->scale, DECIMALS);
    hex_buffer_text(writer->out, ")");
}

/* A player's own colour goes by its name, so that the document can change it. */
static void add_colour(const tikz_writer *writer, const char *key, hex_colour colour, int player)
{
    if (colour.alpha == 0) {
        return;
    }
    hex_colour opaque = {colour.red, colour.green, colour.blue, 255};
    if (player >= 0 && memcmp(&opaque, &writer->palette->players[player], sizeof opaque) == 0) {
        hex_buffer_printf(writer->out, "%s=ndhex%d,", key, player + 1);
    } else {
        hex_buffer_printf(writer->out, "%s={rgb,255:red,%d;green,%d;blue,%d},", key, colour.red,
                          colour.green, colour.blue);
    }
    if (colour.alpha < 255) {
        hex_buffer_text(writer->out, key);
        hex_buffer_number(writer->out, " opacity=", colour.alpha / 255.0, 3);
        hex_buffer_text(writer->out, ",");
    }
}

static void add_styles(const tikz_writer *writer, const hex_shape *shape)
{
    hex_buffer_printf(writer->out, "ndhex %s", hex_part_name(shape->part));
    if (shape->player >= 0) {
        hex_buffer_printf(writer->out, ",ndhex player %d", shape->player + 1);
    }
    hex_buffer_text(writer->out, "]");
}

static void add_outline(const tikz_writer *writer, const hex_shape *shape, const hex_point *points)
{
    hex_buffer_text(writer->out, "\\path[");
    add_colour(writer, "fill", shape->paint.fill, shape->player);
    add_colour(writer, "draw", shape->paint.stroke, shape->player);
    if (shape->paint.stroke.alpha) {
        add_length(writer, "line width=", shape->paint.width);
        if (shape->paint.dash > 0) {
            add_length(writer, ",dash pattern=on ", shape->paint.dash);
            add_length(writer, " off ", shape->paint.dash);
        }
        hex_buffer_text(writer->out, ",");
    }
    add_styles(writer, shape);
    add_point(writer, " ", points[0]);
    if (shape->kind == HEX_SHAPE_CIRCLE) {
        add_length(writer, " circle (", shape->radius);
        hex_buffer_text(writer->out, ")");
    } else if (shape->kind == HEX_SHAPE_CURVE) {
        add_point(writer, " .. controls ", points[1]);
        add_point(writer, " and ", points[2]);
        add_point(writer, " .. ", points[3]);
    } else {
        enum { POINTS_A_LINE = 16 }; /* TeX reads a line at a time into a buffer of fixed size. */
        for (size_t i = 1; i < shape->count; i++) {
            add_point(writer, i % POINTS_A_LINE ? "--" : "\n--", points[i]);
        }
    }
    hex_buffer_text(writer->out, shape->kind == HEX_SHAPE_POLYGON ? "--cycle;\n" : ";\n");
}

static void add_text(const tikz_writer *writer, const hex_shape *shape, hex_point at)
{
    static const char *const anchors[] = {[HEX_ALIGN_CENTRE] = "base",
                                          [HEX_ALIGN_LEFT] = "base west",
                                          [HEX_ALIGN_RIGHT] = "base east"};
    const hex_scene *scene = writer->page->scene;
    const hex_type *type = &shape->type;
    hex_buffer_printf(writer->out, "\\node[anchor=%s,", anchors[type->align]);
    add_colour(writer, "text", type->colour, shape->player);
    if (type->angle != 0) {
        hex_buffer_number(writer->out, "rotate=", -type->angle, DECIMALS);
        hex_buffer_text(writer->out, ",");
    }
    double size = type->size * writer->page->scale;
    hex_buffer_number(writer->out, "font=\\fontsize{", size, 1);
    hex_buffer_number(writer->out, "}{", size, 1);
    hex_buffer_text(writer->out, type->bold ? "}\\bfseries," : "}\\selectfont,");
    add_styles(writer, shape);
    add_point(writer, " at ", at);
    hex_buffer_text(writer->out, " {");
    bool is_tex = type->from_user && scene->picture.tex;
    (is_tex ? hex_buffer_text : hex_buffer_tex)(writer->out, scene->texts.data + shape->text);
    hex_buffer_text(writer->out, "};\n");
}

/* Declares the styles and colours in use, and leaves those that the document has set alone. */
static void add_declarations(const tikz_writer *writer)
{
    const hex_scene *scene = writer->page->scene;
    unsigned parts = 0;
    unsigned players = 0;
    for (size_t i = 0; i < scene->shape_count; i++) {
        parts |= 1U << scene->shapes[i].part;
        players |= scene->shapes[i].player >= 0 ? 1U << scene->shapes[i].player : 0;
    }
    hex_buffer_text(writer->out, "\\tikzset{ndhex picture/.append style={}}%\n");
    for (hex_part part = 0; part < HEX_PARTS; part++) {
        if (parts >> part & 1) {
            hex_buffer_printf(writer->out, "\\tikzset{ndhex %s/.append style={}}%%\n",
                              hex_part_name(part));
        }
    }
    for (int player = 0; player < HEX_MAX_PLAYERS; player++) {
        hex_colour colour = writer->palette->players[player];
        if (players >> player & 1) {
            hex_buffer_printf(writer->out,
                              "\\tikzset{ndhex player %d/.append style={}}"
                              "\\providecolor{ndhex%d}{RGB}{%d,%d,%d}%%\n",
                              player + 1, player + 1, colour.red, colour.green, colour.blue);
        }
    }
}

/* TikZ reads a full stop in a name as the start of an anchor, so c2.4 is c2-4. */
static void add_coordinates(const tikz_writer *writer)
{
    const hex_scene *scene = writer->page->scene;
    for (size_t i = 0; i < scene->named_count; i++) {
        hex_buffer_text(writer->out, "\\coordinate (");
        for (const char *name = scene->texts.data + scene->named[i].name; *name; name++) {
            hex_buffer_add(writer->out, *name == '.' ? "-" : name, 1);
        }
        add_point(writer, ") at ", scene->named[i].at);
        hex_buffer_text(writer->out, ";\n");
    }
}

hex_status hex_tikz_write(const hex_page *page, hex_buffer *out, hex_error *err)
{
    const hex_scene *scene = page->scene;
    tikz_writer writer = {page, hex_scene_palette(scene), out};
    hex_buffer_text(out, "% Drawn by ndhex. It needs \\usepackage{tikz}.\n\\begingroup%\n");
    add_declarations(&writer);
    hex_buffer_text(out, "\\begin{tikzpicture}[x=1bp,y=1bp,line cap=round,line join=round,"
                         "inner sep=0pt,outer sep=0pt,ndhex picture]\n"
                         "\\path[use as bounding box,");
    if (!scene->picture.transparent) {
        add_colour(&writer, "fill", writer.palette->ground, -1);
    }
    add_point(&writer, "] (0,0) rectangle ", (hex_point){page->box.right, page->box.top});
    hex_buffer_text(out, ";\n");
    add_coordinates(&writer);
    for (size_t i = 0; i < scene->shape_count; i++) {
        const hex_shape *shape = &scene->shapes[i];
        if (shape->kind == HEX_SHAPE_TEXT) {
            add_text(&writer, shape, scene->points[shape->first]);
        } else {
            add_outline(&writer, shape, scene->points + shape->first);
        }
    }
    hex_buffer_text(out, "\\end{tikzpicture}%\n\\endgroup%\n");
    return out->failed ? HEX_FAIL_MEMORY(err) : HEX_OK;
}
