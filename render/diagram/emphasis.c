#include "render/diagram/emphasis.h"

#include <ndhex/threats.h>
#include <stdlib.h>
#include <string.h>

enum { WALL_PLAYER = 1 };

static bool in_focus(const hex_diagram *diagram, int player)
{
    return !diagram->options.set_focus || diagram->options.focus == player;
}

/* The walk's chain is known only when it ends. */
static hex_status take_walk_chain(hex_diagram *diagram, hex_error *err)
{
    const hex_overlay_simplices *walk = &diagram->overlay->walk;
    int player = walk->vertices[(size_t)walk->players + walk->steps - 1].colour;
    if (diagram->walk_steps < walk->steps || !in_focus(diagram, player)) {
        return HEX_OK;
    }
    hex_cell *cells = calloc(walk->chain.count + 1, sizeof *cells);
    if (!cells) {
        return HEX_FAIL_MEMORY(err);
    }
    memcpy(cells, walk->chain.cells, walk->chain.count * sizeof *cells);
    diagram->chains[player] = (hex_cells){cells, walk->chain.count};
    return HEX_OK;
}

static hex_status find_chains(hex_diagram *diagram, hex_error *err)
{
    const hex_game *game = diagram->game;
    if (diagram->overlay->walk.steps) {
        return take_walk_chain(diagram, err);
    }
    for (int player = 0; player < hex_game_players(game); player++) {
        if (hex_game_connected(game) >> player & 1 && in_focus(diagram, player)) {
            HEX_TRY(hex_game_chain(game, player, &diagram->chains[player], err));
        }
    }
    bool walled = hex_game_has_wall(game) && hex_game_winner(game) == WALL_PLAYER;
    return walled && in_focus(diagram, WALL_PLAYER) ? hex_game_wall(game, &diagram->wall, err)
                                                    : HEX_OK;
}

/* Returns the number of cells that are drawn. In the plane a chain needs no numbers. */
static size_t mark_chain(hex_diagram *diagram, const hex_cells *chain, bool ordered)
{
    const hex_draw_options *options = &diagram->options;
    ordered &= diagram->dimensions > 2 && !options->move_numbers && !options->hide_chain;
    size_t drawn = 0;
    for (size_t i = 0; i < chain->count; i++) {
        hex_cell_state *state = &diagram->states[chain->cells[i]];
        state->in_chain = true;
        state->order = ordered ? (uint32_t)i + 1 : 0;
        drawn += state->drawn;
    }
    return drawn;
}

static void number_group(hex_diagram *diagram, hex_cell cell)
{
    hex_cell_state *root = &diagram->states[hex_game_group(diagram->game, cell)];
    root->group = root->group ? root->group : ++diagram->group_count;
    diagram->states[cell].group = root->group;
}

/* The group of the chain comes first. */
static void apply_focus(hex_diagram *diagram)
{
    int focus = diagram->options.focus;
    const hex_cells *chain = &diagram->chains[focus];
    diagram->chain_is_group =
        chain->count > 0 && hex_game_stone(diagram->game, chain->cells[0]) == focus;
    if (diagram->chain_is_group) {
        number_group(diagram, chain->cells[0]);
    }
    for (size_t i = 0; i < diagram->cell_count; i++) {
        hex_cell cell = diagram->cells[i];
        int player = hex_game_stone(diagram->game, cell);
        if (player == focus) {
            number_group(diagram, cell);
        } else {
            diagram->states[cell].faded = player != HEX_NO_PLAYER;
        }
    }
}

/* Fades the stones outside the chains and the wall: one player's, or all for HEX_NO_PLAYER. */
static void fade_spare_stones(hex_diagram *diagram, int only)
{
    for (size_t i = 0; i < diagram->cell_count; i++) {
        hex_cell_state *state = &diagram->states[diagram->cells[i]];
        int player = hex_game_stone(diagram->game, diagram->cells[i]);
        state->faded |= !state->in_chain && player != HEX_NO_PLAYER &&
                        (only == HEX_NO_PLAYER || player == only);
    }
}

static hex_status tint_side(hex_diagram *diagram, const hex_game *game, hex_face face,
                            hex_error *err)
{
    hex_cells reached = {0};
    HEX_TRY(hex_game_reach(game, 0, face, &reached, NULL, err));
    for (size_t i = 0; i < reached.count; i++) {
        diagram->states[reached.cells[i]].side =
            face == HEX_FACE_LOW ? HEX_REACH_FIRST_FACE : HEX_REACH_LAST_FACE;
    }
    hex_cells_free(&reached);
    return HEX_OK;
}

/* The sides are those of the wall alone, so that a reader can see that it suffices. */
static hex_status explain_wall(hex_diagram *diagram, hex_error *err)
{
    hex_game *alone = NULL;
    hex_status status = hex_game_create(diagram->board, hex_game_rules(diagram->game), &alone, err);
    for (size_t i = 0; status == HEX_OK && i < diagram->wall.count; i++) {
        status = hex_game_set_up(alone, WALL_PLAYER, diagram->wall.cells[i], err);
    }
    status = status == HEX_OK ? tint_side(diagram, alone, HEX_FACE_LOW, err) : status;
    status = status == HEX_OK ? tint_side(diagram, alone, HEX_FACE_HIGH, err) : status;
    hex_game_free(alone);
    fade_spare_stones(diagram, WALL_PLAYER);
    return status;
}

static void cross_cells(hex_diagram *diagram, hex_cells *cells)
{
    for (size_t i = 0; i < cells->count; i++) {
        diagram->states[cells->cells[i]].crossed = true;
    }
    hex_cells_free(cells);
}

static hex_status explain(hex_diagram *diagram, hex_error *err)
{
    const hex_game *game = diagram->game;
    hex_figure_layout *layout = &diagram->layout;
    if (!diagram->rewound && hex_game_connected(game) == 0) {
        layout->explanation = hex_game_has_wall(game) ? HEX_EXPLAIN_WALL : HEX_EXPLAIN_REACH;
    }
    if (layout->explanation != HEX_EXPLAIN_WALL) {
        return HEX_OK;
    }
    if (diagram->wall.count > 0) {
        return explain_wall(diagram, err);
    }
    hex_cells holes = {0};
    HEX_TRY(hex_game_wall_holes(game, &holes, err));
    cross_cells(diagram, &holes);
    return HEX_OK;
}

hex_status hex_diagram_emphasise(hex_diagram *diagram, hex_error *err)
{
    const hex_draw_options *options = &diagram->options;
    if (!options->hide_chain || options->show == HEX_SHOW_CHAIN || options->explain) {
        HEX_TRY(find_chains(diagram, err));
    }
    size_t marked = mark_chain(diagram, &diagram->wall, false);
    for (int player = 0; player < HEX_MAX_PLAYERS; player++) {
        marked += mark_chain(diagram, &diagram->chains[player], true);
    }
    diagram->group_count = 0;
    if (options->set_focus) {
        apply_focus(diagram);
    }
    if (diagram->layout.chain_alone && marked > 0) {
        fade_spare_stones(diagram, HEX_NO_PLAYER);
    }
    return options->explain ? explain(diagram, err) : HEX_OK;
}

hex_status hex_diagram_explain_reach(hex_diagram *diagram, int player, hex_error *err)
{
    for (size_t i = 0; i < diagram->cell_count; i++) {
        hex_cell_state *state = &diagram->states[diagram->cells[i]];
        int owner = hex_game_stone(diagram->game, diagram->cells[i]);
        state->side = HEX_REACH_NONE;
        state->crossed = false;
        /* A solid has no tint under its stones, so there only those that are reached stay whole. */
        state->faded =
            owner != HEX_NO_PLAYER && (owner != player || diagram->options.view == HEX_VIEW_SOLID);
    }
    diagram->explained = player;
    hex_cells reached = {0};
    hex_cells stoppers = {0};
    HEX_TRY(hex_game_reach(diagram->game, player, HEX_FACE_LOW, &reached, &stoppers, err));
    for (size_t i = 0; i < reached.count; i++) {
        diagram->states[reached.cells[i]].side = HEX_REACH_FIRST_FACE;
        diagram->states[reached.cells[i]].faded = false;
    }
    hex_cells_free(&reached);
    cross_cells(diagram, &stoppers);
    hex_cells_free(&diagram->contacts);
    HEX_TRY(hex_game_missed_contacts(diagram->game, player, &diagram->contacts, err));
    diagram->has_contacts |= diagram->contacts.count > 0;
    return HEX_OK;
}
