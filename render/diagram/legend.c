#include "render/diagram/legend.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "render/diagram/pieces.h"

enum { NAME_BYTES = 64, HEAT_STRIPS = 64 };

/* The strip that the words fill, from the top down. */
typedef struct {
    const hex_diagram *diagram;
    double centre, width;
    double y;
    double em; /* The size of the text, which grows with the picture. */
} column;

typedef struct {
    char text[NAME_BYTES];
} player_name;

static player_name name_of(const hex_diagram *diagram, int player)
{
    player_name name;
    const char *given = diagram->options.names[player];
    if (given && *given) {
        hex_copy_shortened(name.text, sizeof name.text, given);
    } else {
        snprintf(name.text, sizeof name.text, "Player %d", player + 1);
    }
    return name;
}

static hex_name goal_of(const hex_diagram *diagram, int player)
{
    return hex_diagram_face_owner(diagram, player) == HEX_NO_PLAYER
               ? (hex_name){"builds a wall"}
               : hex_goal_faces_name(diagram->board, player);
}

/* Copies the longest start of the text that fits, up to a space if it can. Returns the rest. */
static const char *take_line(const column *words, const char *text, hex_type type, char *line)
{
    size_t fits = 0;
    size_t space = 0;
    while (text[fits] && text[fits] != '\n') {
        size_t length = hex_utf8_read(text + fits, NULL);
        size_t next = fits + (length ? length : 1);
        space = text[fits] == ' ' ? fits : space;
        memcpy(line, text, next);
        line[next] = '\0';
        if (fits > 0 && hex_scene_text_width(words->diagram->scene, line, type) > words->width) {
            fits = space ? space : fits;
            break;
        }
        fits = next;
    }
    line[fits] = '\0';
    return text + fits + (text[fits] == ' ' || text[fits] == '\n');
}

/* Wraps a text of at most HEX_MAX_TITLE_BYTES, and moves down past it. */
static void add_paragraph(column *words, const char *text, hex_type type, bool draw)
{
    char line[HEX_MAX_TITLE_BYTES + 1];
    while (*text) {
        text = take_line(words, text, type, line);
        if (draw) {
            hex_point at = {words->centre, words->y + 0.7 * type.size};
            hex_scene_text(words->diagram->scene, at, line, type);
        }
        words->y += 1.4 * type.size;
    }
}

static void add_title(column words, double bottom)
{
    const char *title = words.diagram->options.title;
    hex_type type = {.size = 1.4 * words.em,
                     .colour = words.diagram->palette->ink,
                     .bold = true,
                     .from_user = true};
    hex_scene_begin(words.diagram->scene, HEX_PART_TITLE, HEX_NO_PLAYER);
    words.y = 0;
    words.width = fmax(words.width, 34 * words.em);
    add_paragraph(&words, title, type, false);
    words.y = bottom - words.y - 0.9 * words.em;
    add_paragraph(&words, title, type, true);
}

/* Returns the width of a player's entry, and draws it from `at` unless that is NULL. */
static double add_entry(const column *words, int player, const hex_point *at)
{
    const hex_diagram *diagram = words->diagram;
    hex_type name = {.size = words->em, .colour = diagram->palette->ink, .align = HEX_ALIGN_LEFT};
    hex_type goal = {.size = words->em, .colour = diagram->palette->muted, .align = HEX_ALIGN_LEFT};
    double name_x = 1.8 * words->em;
    double goal_x = name_x + 0.7 * words->em +
                    hex_scene_text_width(diagram->scene, name_of(diagram, player).text, name);
    if (at) {
        hex_scene_begin(diagram->scene, HEX_PART_LEGEND, player);
        name.from_user = true;
        double radius = 0.65 * words->em;
        hex_draw_sample(diagram, (hex_point){at->x + radius, at->y}, radius, player);
        hex_scene_text(diagram->scene, (hex_point){at->x + name_x, at->y},
                       name_of(diagram, player).text, name);
        hex_scene_text(diagram->scene, (hex_point){at->x + goal_x, at->y},
                       goal_of(diagram, player).text, goal);
    }
    return goal_x + hex_scene_text_width(diagram->scene, goal_of(diagram, player).text, goal);
}

/* Fills in where each column of a table of the players starts, and returns its width. */
static double measure_table(const column *words, int columns, double *starts)
{
    double width = 0;
    for (int i = 0; i < columns; i++) {
        starts[i] = width + (i ? 1.8 * words->em : 0);
        for (int player = i; player < hex_game_players(words->diagram->game); player += columns) {
            width = fmax(width, starts[i] + add_entry(words, player, NULL));
        }
    }
    return width;
}

static void add_players(column *words)
{
    int players = hex_game_players(words->diagram->game);
    double starts[HEX_MAX_PLAYERS] = {0};
    int rows = 0;
    int columns = 0;
    double width = 0;
    do {
        rows++;
        /* Three entries look better in one column than as two and one. */
        columns = players == 3 && rows > 1 ? 1 : (players + rows - 1) / rows;
        width = measure_table(words, columns, starts);
    } while (columns > 1 && width > 1.12 * words->width);
    for (int player = 0; player < players; player++) {
        words->y += player % columns == 0 ? 1.8 * words->em : 0;
        hex_point at = {words->centre - width / 2 + starts[player % columns],
                        words->y - 0.9 * words->em};
        add_entry(words, player, &at);
    }
}

static void describe_outcome(const hex_diagram *diagram, char *text, size_t capacity)
{
    const hex_game *game = diagram->game;
    int winner = hex_game_winner(game);
    unsigned connected = hex_game_connected(game);
    if (!hex_game_is_over(game)) {
        snprintf(text, capacity, "%s to move", name_of(diagram, hex_game_to_move(game)).text);
    } else if (winner != HEX_NO_PLAYER) {
        snprintf(text, capacity, "%s wins", name_of(diagram, winner).text);
    } else if (connected == 0) {
        snprintf(text, capacity, "A draw, with no chain at all");
    } else {
        const char *before = "Players ";
        for (int player = 0; connected; player++, connected >>= 1) {
            if (connected & 1) {
                size_t used = strlen(text);
                snprintf(text + used, capacity - used, "%s%d%s", before, player + 1,
                         connected == 1 ? " have chains" : "");
                before = (connected >> 1 & ((connected >> 1) - 1)) ? ", " : " and ";
            }
        }
    }
}

static void add_status(column *words)
{
    const hex_diagram *diagram = words->diagram;
    char outcome[2 * NAME_BYTES] = "";
    char text[3 * NAME_BYTES];
    describe_outcome(diagram, outcome, sizeof outcome);
    hex_scene_begin(diagram->scene, HEX_PART_CAPTION, HEX_NO_PLAYER);
    size_t moves = hex_game_move_count(diagram->game);
    if (moves > 0) {
        snprintf(text, sizeof text, "After move %zu: %s", moves, outcome);
    }
    hex_point at = {words->centre, words->y + words->em};
    hex_type type = {.size = words->em, .colour = diagram->palette->ink};
    double half_width = fmax(9 * words->em, hex_box_width(hex_scene_bounds(diagram->scene)) / 2);
    hex_scene_include(diagram->scene, hex_box_around(at, half_width, 0.7 * words->em));
    hex_draw_fitted(diagram, at, moves > 0 ? text : outcome, type, 2 * half_width);
    words->y += 1.9 * words->em;
}

static void add_heat_scale(column *words)
{
    const hex_diagram *diagram = words->diagram;
    const hex_overlay *overlay = diagram->overlay;
    hex_type type = {.size = words->em, .colour = diagram->palette->ink};
    hex_scene_begin(diagram->scene, HEX_PART_LEGEND, HEX_NO_PLAYER);
    add_paragraph(words, overlay->caption.text, type, true);
    hex_point centre = {words->centre, words->y + 0.7 * words->em};
    hex_box bar = hex_box_around(centre, 7 * words->em, 0.45 * words->em);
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
        hex_point at = {centre.x + (high ? 7.6 : -7.6) * words->em, centre.y};
        hex_scene_text(diagram->scene, at, text, type);
    }
    words->y += 2 * words->em;
}

void hex_draw_legend(const hex_diagram *diagram)
{
    hex_box bounds = hex_scene_bounds(diagram->scene);
    double width = hex_box_width(bounds);
    double em = 10.5 * fmax(1, pow(width * hex_box_height(bounds) / 2e5, 0.4));
    column words = {.diagram = diagram,
                    .centre = hex_box_centre(bounds).x,
                    .width = fmax(width, 22 * em),
                    .y = bounds.bottom + 1.1 * em,
                    .em = em};
    if (!diagram->options.hide_legend) {
        if (diagram->options.view != HEX_VIEW_CELL) {
            if (diagram->overlay->heat) {
                add_heat_scale(&words);
            }
            add_players(&words);
            add_status(&words);
        }
        hex_type type = {.size = em, .colour = diagram->palette->muted};
        add_paragraph(&words, diagram->remark, type, true);
    }
    if (diagram->options.title) {
        add_title(words, bounds.top);
    }
}
