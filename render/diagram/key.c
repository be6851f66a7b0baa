#include "render/diagram/key.h"

#include <stdio.h>

#include "render/diagram/pieces.h"

static void write_sign(const hex_diagram *diagram, const hex_key_entry *entry, hex_point at,
                       double radius)
{
    hex_type type = {.size = diagram->layout.font_points > 0
                                 ? fmax(1.32 * radius, hex_diagram_small_size(diagram))
                                 : 1.32 * radius,
                     .colour = hex_colour_on(entry->colour)};
    hex_scene_text(diagram->scene, at, entry->sign ? entry->sign : "", type);
}

static void draw_stone(const hex_diagram *diagram, const hex_key_entry *entry, hex_point at,
                       double radius)
{
    hex_scene_circle(
        diagram->scene, at, radius,
        (hex_paint){entry->colour, hex_rim_colour(diagram, entry->colour), 0.07 * radius, 0});
    write_sign(diagram, entry, at, radius);
}

static void draw_outlined(const hex_diagram *diagram, const hex_key_entry *entry, hex_point at,
                          double radius)
{
    hex_scene_circle(diagram->scene, at, radius,
                     (hex_paint){entry->colour, diagram->palette->ink, 0.2 * radius, 0});
    write_sign(diagram, entry, at, radius);
}

static void draw_faded(const hex_diagram *diagram, const hex_key_entry *entry, hex_point at,
                       double radius)
{
    draw_stone(diagram, entry, at, 0.6 * radius);
}

static void draw_ringed(const hex_diagram *diagram, const hex_key_entry *entry, hex_point at,
                        double radius)
{
    draw_stone(diagram, entry, at, radius);
    hex_scene_circle(diagram->scene, at, 0.76 * radius,
                     (hex_paint){.stroke = hex_colour_on(entry->colour), .width = 0.13 * radius});
}

static void draw_crossed(const hex_diagram *diagram, const hex_key_entry *entry, hex_point at,
                         double radius)
{
    draw_stone(diagram, entry, at, radius);
    hex_draw_cross(diagram, at, radius, 1, hex_colour_on(entry->colour));
}

static void draw_polygon(const hex_diagram *diagram, size_t sides, hex_point at, double radius,
                         hex_paint paint)
{
    hex_point corners[6];
    for (size_t i = 0; i < sides; i++) {
        corners[i] = hex_point_add(
            at, hex_point_rotate((hex_point){0, -1.1 * radius}, 360.0 * (double)i / (double)sides));
    }
    hex_scene_polygon(diagram->scene, corners, sides, paint);
}

static void draw_cell(const hex_diagram *diagram, const hex_key_entry *entry, hex_point at,
                      double radius)
{
    draw_polygon(diagram, 6, at, radius,
                 (hex_paint){entry->colour, diagram->palette->grid, 0.08 * radius, 0});
}

static void draw_outlined_cell(const hex_diagram *diagram, const hex_key_entry *entry, hex_point at,
                               double radius)
{
    draw_polygon(diagram, 6, at, radius,
                 (hex_paint){entry->colour, diagram->palette->ink, 0.16 * radius, 0});
}

static void draw_tag(const hex_diagram *diagram, const hex_key_entry *entry, hex_point at,
                     double radius)
{
    hex_draw_tag_shape(diagram, hex_box_around(at, radius, 0.75 * radius), entry->colour);
}

static void draw_dashed_cell(const hex_diagram *diagram, const hex_key_entry *entry, hex_point at,
                             double radius)
{
    draw_polygon(diagram, 6, at, radius,
                 (hex_paint){entry->colour, diagram->palette->ink, 0.1 * radius, 0.275 * radius});
}

static void draw_door(const hex_diagram *diagram, const hex_key_entry *entry, hex_point at,
                      double radius)
{
    at.y += 0.25 * radius;
    draw_polygon(diagram, 3, at, radius,
                 (hex_paint){entry->colour, diagram->palette->muted, 0.08 * radius, 0});
}

static void draw_square(const hex_diagram *diagram, const hex_key_entry *entry, hex_point at,
                        double radius)
{
    hex_scene_rectangle(diagram->scene, hex_box_around(at, 0.75 * radius, 0.75 * radius),
                        (hex_paint){entry->colour, diagram->palette->muted, 0.08 * radius, 0});
}

static void draw_dashes(const hex_diagram *diagram, const hex_key_entry *entry, hex_point at,
                        double radius)
{
    hex_scene_line(
        diagram->scene, (hex_point){at.x - radius, at.y}, (hex_point){at.x + radius, at.y},
        (hex_paint){.stroke = entry->colour, .width = 0.2 * radius, .dash = 0.4 * radius});
}

static void draw_line(const hex_diagram *diagram, const hex_key_entry *entry, hex_point at,
                      double radius)
{
    hex_scene_line(diagram->scene, (hex_point){at.x - radius, at.y},
                   (hex_point){at.x + radius, at.y},
                   (hex_paint){.stroke = entry->colour, .width = 0.22 * radius});
}

/* What the drawn cells hold. */
typedef struct {
    int numbered; /* The player of a numbered chain; HEX_NO_PLAYER if there is none. */
    bool several_numbered, chain, wall, crossed, spare, last;
} contents;

static contents survey_cells(const hex_diagram *diagram)
{
    contents found = {.numbered = HEX_NO_PLAYER};
    for (size_t i = 0; i < diagram->cell_count; i++) {
        const hex_cell_state *state = &diagram->states[diagram->cells[i]];
        int player = hex_game_stone(diagram->game, diagram->cells[i]);
        if (state->order && player != HEX_NO_PLAYER) {
            found.several_numbered |= found.numbered != HEX_NO_PLAYER && found.numbered != player;
            found.numbered = player;
        }
        found.chain |= state->in_chain;
        found.wall |= state->in_chain && diagram->wall.count > 0;
        found.crossed |= state->crossed;
        found.spare |= state->faded && player == 1;
        found.last |= hex_is_last_move(diagram, diagram->cells[i]);
    }
    return found;
}

static hex_key_entry *list_wall(const hex_diagram *diagram, contents found, hex_key_entry *next)
{
    const hex_palette *palette = diagram->palette;
    bool explained = diagram->layout.explanation == HEX_EXPLAIN_WALL;
    if (found.wall) {
        bool solid = diagram->options.view == HEX_VIEW_SOLID;
        *next = (hex_key_entry){solid ? draw_stone : draw_outlined, palette->players[1], NULL, ""};
        snprintf(next++->text, sizeof next->text, "the wall: %zu stones, with none to spare",
                 diagram->wall.count);
    }
    if (found.wall && explained) {
        *next++ = (hex_key_entry){draw_cell, hex_side_colour(diagram, 0, HEX_REACH_FIRST_FACE),
                                  NULL, "the side of the first row"};
        *next++ = (hex_key_entry){draw_cell, hex_side_colour(diagram, 0, HEX_REACH_LAST_FACE), NULL,
                                  "the side of the last row: the two never touch"};
    }
    if (found.wall && explained && found.spare) {
        *next++ =
            (hex_key_entry){draw_faded, hex_colour_mix(palette->players[1], palette->ground, 0.55),
                            NULL, "a stone that the wall does not need"};
    }
    if (explained && found.crossed) {
        *next++ = (hex_key_entry){draw_crossed, palette->cell, NULL,
                                  "fewest stones that would close the wall"};
    }
    return next;
}

static hex_key_entry *list_reach(const hex_diagram *diagram, hex_key_entry *next)
{
    const hex_palette *palette = diagram->palette;
    hex_colour neutral = hex_colour_mix(palette->ground, palette->muted, 0.5);
    *next = (hex_key_entry){draw_outlined_cell, neutral, NULL, ""};
    snprintf(next++->text, sizeof next->text, "%sall that the player's first face reaches",
             diagram->options.view == HEX_VIEW_SOLID ? "solid or tinted: " : "");
    *next++ =
        (hex_key_entry){draw_crossed, palette->cell, NULL, "another player's stone that stops it"};
    if (diagram->has_contacts) {
        *next = (hex_key_entry){draw_dashes, palette->ink, NULL, ""};
        snprintf(next++->text, sizeof next->text, "%s: it would have crossed",
                 diagram->dimensions == 3 ? "contact at a vertex" : "contact, but no facet");
    }
    return next;
}

static hex_key_entry *list_walk(const hex_diagram *diagram, hex_key_entry *next)
{
    const hex_palette *palette = diagram->palette;
    if (!hex_diagram_shows_simplices(diagram)) {
        *next++ = (hex_key_entry){draw_line, hex_walk_colour(diagram), NULL, "the walk"};
        return next;
    }
    *next++ = (hex_key_entry){draw_door, hex_colour_faded(palette->accent, 0.4), NULL,
                              "a door: a triangle of all three colours"};
    *next++ = (hex_key_entry){draw_line, palette->ink, NULL, "the walk, from door to door"};
    *next++ = (hex_key_entry){draw_square, palette->cell, NULL,
                              "outside the board, in its face's colour"};
    return next;
}

static hex_key_entry *list_neighbours(const hex_diagram *diagram, hex_key_entry *next)
{
    hex_colour plain = diagram->palette->cell;
    *next++ = (hex_key_entry){draw_cell, hex_neighbour_colour(diagram, plain, true), NULL,
                              "a neighbour that shares a facet"};
    *next =
        (hex_key_entry){draw_dashed_cell, hex_neighbour_colour(diagram, plain, false), NULL, ""};
    snprintf(next->text, sizeof next->text, "a neighbour that %s",
             diagram->dimensions == 3 ? "touches at a vertex" : "touches without a shared facet");
    return next + 1;
}

size_t hex_list_key(const hex_diagram *diagram, hex_key_entry entries[HEX_MOST_KEY_ENTRIES])
{
    const hex_palette *palette = diagram->palette;
    contents found = survey_cells(diagram);
    hex_key_entry *next = diagram->overlay->walk.steps ? list_walk(diagram, entries) : entries;
    if (found.numbered != HEX_NO_PLAYER && found.several_numbered) {
        *next++ = (hex_key_entry){draw_outlined, palette->cell, "1",
                                  "each chain, in order from face to face"};
    } else if (found.numbered != HEX_NO_PLAYER) {
        *next = (hex_key_entry){draw_outlined, palette->players[found.numbered], "1", ""};
        snprintf(next++->text, sizeof next->text, "the chain, 1 to %zu: each touches the next",
                 diagram->chains[found.numbered].count);
    }
    if (diagram->layout.tag_lines > 0 && found.chain) {
        bool one = found.numbered != HEX_NO_PLAYER && !found.several_numbered;
        *next++ = (hex_key_entry){draw_tag, one ? palette->players[found.numbered] : palette->cell,
                                  NULL, "where the chain goes on from a stone"};
    }
    if (diagram->group_count > 1) {
        bool chain = diagram->chain_is_group;
        *next = (hex_key_entry){
            draw_stone, hex_group_colour(diagram, diagram->options.focus, 1 + chain), "A", ""};
        snprintf(next++->text, sizeof next->text, "a letter for each group%s",
                 chain ? " apart from the chain's" : " of stones that touch");
    }
    next = list_wall(diagram, found, next);
    next = diagram->layout.explanation == HEX_EXPLAIN_REACH ? list_reach(diagram, next) : next;
    next = diagram->overlay->has_other_neighbours ? list_neighbours(diagram, next) : next;
    if (found.last && diagram->dimensions > 2) {
        int player = hex_game_stone(diagram->game, hex_game_last_cell(diagram->game));
        *next++ = (hex_key_entry){draw_ringed, palette->players[player], NULL, "the last move"};
    }
    return (size_t)(next - entries);
}
