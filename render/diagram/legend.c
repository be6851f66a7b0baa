#include "render/diagram/legend.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "render/diagram/caption.h"
#include "render/diagram/key.h"
#include "render/diagram/pieces.h"

enum { HEAT_STRIPS = 64 };

static const double line_height = 1.32;
static const double sample_radius = 0.6;
static const double indent = 1.8; /* From the left of a sample to its words, in ems. */

/* The strip that the words fill, from the top down. */
typedef struct {
    const hex_diagram *diagram;
    double centre, width;
    double y, bottom;
    double em; /* The size of the text. */
    bool names_given;
} column;

/* Copies the longest start of the text that fits, up to a space if it can. Returns the rest. */
static const char *take_line(const column *words, const char *text, hex_type type, char *line)
{
    hex_scene *scene = words->diagram->scene;
    size_t fits = 0;
    size_t space = 0;
    while (text[fits] && text[fits] != '\n') {
        size_t next = fits + hex_scene_unbroken_length(scene, text + fits, type);
        space = text[fits] == ' ' ? fits : space;
        memcpy(line, text, next);
        line[next] = '\0';
        if (fits > 0 && hex_scene_text_width(scene, line, type) > words->width) {
            fits = space ? space : fits;
            break;
        }
        fits = next;
    }
    memcpy(line, text, fits);
    line[fits] = '\0';
    return text + fits + (text[fits] == ' ' || text[fits] == '\n');
}

/* Wraps a text of at most HEX_MAX_TITLE_BYTES, moves down past it, and returns its width. Text that
 * is aligned left starts at the column's centre. */
static double add_paragraph(column *words, const char *text, hex_type type, bool draw)
{
    char line[HEX_MAX_TITLE_BYTES + 1];
    double width = 0;
    while (*text) {
        text = take_line(words, text, type, line);
        width = fmax(width, hex_scene_text_width(words->diagram->scene, line, type));
        if (draw && words->y + 1.3 * type.size <= words->bottom) {
            hex_point at = {words->centre, words->y + 0.7 * type.size};
            hex_draw_fitted(words->diagram, at, line, type, words->width);
        }
        words->y += line_height * type.size;
    }
    return width;
}

static void add_title(column words, double bottom)
{
    bool on_page = words.diagram->layout.page_width > 0;
    const char *title = words.diagram->options.title;
    hex_type type = {.size = (on_page ? 1.15 : 1.4) * words.em,
                     .colour = words.diagram->palette->ink,
                     .bold = true,
                     .from_user = true};
    hex_scene_begin(words.diagram->scene, HEX_PART_TITLE, HEX_NO_PLAYER);
    words.y = 0;
    words.bottom = INFINITY;
    words.width = on_page ? words.width : fmax(words.width, 34 * words.em);
    add_paragraph(&words, title, type, false);
    words.y = bottom - words.y - (on_page ? 0.4 : 0.9) * words.em;
    add_paragraph(&words, title, type, true);
}

static hex_point sample_at(const column *words, double left)
{
    return (hex_point){left + sample_radius * words->em, words->y + 0.7 * words->em};
}

/* add_paragraph, for the words beside a sample. The width includes the sample. */
static double add_beside_sample(column *words, const char *text, bool from_user, double left,
                                bool draw)
{
    hex_type type = {.size = words->em,
                     .colour = words->diagram->palette->ink,
                     .align = HEX_ALIGN_LEFT,
                     .from_user = from_user};
    column beside = *words;
    beside.centre = left + indent * words->em;
    beside.width = fmax(words->width - indent * words->em, words->em);
    double width = indent * words->em + add_paragraph(&beside, text, type, draw);
    words->y = beside.y + 0.13 * words->em;
    return width;
}

/* Returns the width of a player's entry and moves down past it. It is drawn from `left` if asked.
 */
static double add_entry(column *words, int player, double left, bool draw)
{
    const hex_diagram *diagram = words->diagram;
    hex_sentence entry = {""};
    hex_sentence_add(&entry, "%s %s", hex_player_name(diagram, player).text,
                     hex_player_goal(diagram, player).text);
    if (draw) {
        hex_scene_begin(diagram->scene, HEX_PART_LEGEND, player);
        hex_draw_sample(diagram, sample_at(words, left), sample_radius * words->em, player);
    }
    return add_beside_sample(words, entry.text, words->names_given, left, draw);
}

/* Fills in where each column of a table of the players starts, and returns its width. */
static double measure_table(const column *words, int columns, double *starts)
{
    column scratch = *words;
    double width = 0;
    for (int i = 0; i < columns; i++) {
        starts[i] = width + (i ? 1.4 * words->em : 0);
        for (int player = i; player < hex_game_players(words->diagram->game); player += columns) {
            width = fmax(width, starts[i] + add_entry(&scratch, player, 0, false));
        }
    }
    return width;
}

/* The same as add_entry, for the whole key. */
static double add_key(column *words, double left, bool draw)
{
    const hex_diagram *diagram = words->diagram;
    hex_key_entry entries[HEX_MOST_KEY_ENTRIES];
    size_t count = hex_list_key(diagram, entries);
    double width = 0;
    hex_scene_begin(diagram->scene, HEX_PART_LEGEND, HEX_NO_PLAYER);
    for (size_t i = 0; i < count; i++) {
        if (draw && words->y + 1.3 * words->em <= words->bottom) {
            entries[i].draw(diagram, &entries[i], sample_at(words, left),
                            sample_radius * words->em);
        }
        width = fmax(width, add_beside_sample(words, entries[i].text, false, left, draw));
    }
    return width;
}

/* The players in as few rows as fit, and under them the key. */
static void add_players_and_key(column *words)
{
    const hex_diagram *diagram = words->diagram;
    int players = hex_game_players(diagram->game);
    double starts[HEX_MAX_PLAYERS] = {0};
    double room = (diagram->layout.page_width > 0 ? 1 : 1.12) * words->width;
    int rows = 0;
    int columns = 0;
    double width = 0;
    do {
        rows++;
        /* Three entries look better in one column than as two and one. */
        columns = players == 3 && rows > 1 ? 1 : (players + rows - 1) / rows;
        width = measure_table(words, columns, starts);
    } while (columns > 1 && width > room);
    column scratch = *words;
    double left = words->centre - fmax(width, add_key(&scratch, 0, false)) / 2;
    column row = *words;
    for (int player = 0; player < players; player++) {
        row = player % columns == 0 ? *words : row;
        column entry = row;
        add_entry(&entry, player, left + starts[player % columns], true);
        words->y = fmax(words->y, entry.y);
    }
    add_key(words, left, true);
    words->y += 0.3 * words->em;
}

static void add_caption(column *words)
{
    const hex_diagram *diagram = words->diagram;
    hex_type type = {.size = words->em,
                     .colour = diagram->palette->ink,
                     .bold = true,
                     .from_user = words->names_given || diagram->options.caption};
    hex_scene_begin(diagram->scene, HEX_PART_CAPTION, HEX_NO_PLAYER);
    add_paragraph(words, hex_caption_outcome(diagram).text, type, true);
    type.bold = false;
    add_paragraph(words, hex_caption_other_moves(diagram).text, type, true);
}

static void add_heat_scale(column *words)
{
    const hex_diagram *diagram = words->diagram;
    const hex_overlay *overlay = diagram->overlay;
    hex_type type = {.size = words->em, .colour = diagram->palette->ink, .from_user = true};
    hex_scene_begin(diagram->scene, HEX_PART_LEGEND, HEX_NO_PLAYER);
    add_paragraph(words, overlay->caption.text, type, true);
    type.from_user = false;
    double half = fmin(7 * words->em, 0.25 * words->width + words->em);
    hex_point centre = {words->centre, words->y + 0.7 * words->em};
    hex_box bar = hex_box_around(centre, half, 0.45 * words->em);
    for (int i = 0; i < HEAT_STRIPS; i++) {
        /* Each strip runs under the next, which leaves no seam. */
        hex_box strip = bar;
        strip.left += hex_box_width(bar) * i / HEAT_STRIPS;
        double share = overlay->low < overlay->high ? i / (HEAT_STRIPS - 1.0) : 0.5;
        hex_scene_rectangle(diagram->scene, strip,
                            (hex_paint){.fill = hex_palette_heat(diagram->palette, share)});
    }
    hex_scene_rectangle(diagram->scene, bar,
                        (hex_paint){.stroke = diagram->palette->grid, .width = 0.06 * words->em});
    for (int high = 0; high <= 1; high++) {
        double value = high ? overlay->high : overlay->low;
        char text[32];
        snprintf(text, sizeof text, "%s%.*g", value < 0 ? "\u2212" : "", fabs(value) < 100 ? 3 : 6,
                 fabs(value));
        type.align = high ? HEX_ALIGN_LEFT : HEX_ALIGN_RIGHT;
        hex_point at = {centre.x + (high ? 1 : -1) * (half + 0.6 * words->em), centre.y};
        hex_scene_text(diagram->scene, at, text, type);
    }
    words->y += 2 * words->em;
}

double hex_legend_text_size(const hex_diagram *diagram, hex_box board)
{
    return diagram->layout.font_points > 0
               ? hex_diagram_text_size(diagram)
               : 10.5 * fmax(1, pow(hex_box_width(board) * hex_box_height(board) / 2e5, 0.4));
}

void hex_draw_legend(const hex_diagram *diagram)
{
    hex_box bounds = hex_scene_bounds(diagram->scene);
    double em = hex_legend_text_size(diagram, bounds);
    column words = {.diagram = diagram,
                    .centre = hex_box_centre(bounds).x,
                    .width =
                        fmax(hex_box_width(bounds), diagram->layout.page_width > 0 ? 0 : 24 * em),
                    .y = bounds.bottom + 0.6 * em,
                    .bottom = diagram->settled ? diagram->layout.box.bottom : INFINITY,
                    .em = em};
    for (int player = 0; player < HEX_MAX_PLAYERS; player++) {
        words.names_given |= diagram->options.names[player] != NULL;
    }
    if (!diagram->options.hide_legend) {
        if (diagram->options.view != HEX_VIEW_CELL) {
            if (diagram->overlay->heat) {
                add_heat_scale(&words);
            }
            add_players_and_key(&words);
        }
        hex_type type = {.size = em, .colour = diagram->palette->muted};
        hex_scene_begin(diagram->scene, HEX_PART_CAPTION, HEX_NO_PLAYER);
        add_paragraph(&words, diagram->remark, type, true);
        if (diagram->options.view != HEX_VIEW_CELL) {
            add_caption(&words);
            hex_scene_include(diagram->scene, hex_box_around((hex_point){words.centre, words.y},
                                                             words.width / 2, 0));
        }
    }
    if (diagram->options.title) {
        add_title(words, bounds.top);
    }
}
