/* Turns and swaps that other programs allow, and the rules do not. */
#include "core/records/builder.h"
#include "core/rules/action.h"

static hex_status give_turn(hex_builder *builder, int player, hex_error *err)
{
    int mover = hex_game_is_over(builder->game)
                    ? hex_record_next_player(builder->record, builder->node)
                    : hex_game_to_move(builder->game);
    return player == HEX_NO_PLAYER || player == mover
               ? HEX_OK
               : hex_builder_add(builder, (hex_action){HEX_EDIT_TO_MOVE, player, HEX_NO_CELL}, err);
}

static hex_status turned_board(const hex_board *board, hex_board **out, hex_error *err)
{
    hex_board_options options = HEX_INIT(hex_board_options);
    options.dimensions = 2;
    options.extents[0] = hex_board_extent(board, 1);
    options.extents[1] = hex_board_extent(board, 0);
    return hex_board_create(&options, out, err);
}

/* Where the stone on `cell` of one board lands on the turned one. */
static hex_cell turned_cell(const hex_board *from, hex_cell cell, const hex_board *to)
{
    int at[HEX_MAX_DIMENSIONS];
    hex_board_coordinates(from, cell, at);
    return hex_board_cell_at(to, (int[]){at[1], at[0]});
}

/* Starts the game again on the turned board, with a pass in place of node 1's stone. */
static hex_status turn_board(hex_builder *builder, hex_error *err)
{
    hex_record *record = builder->record;
    hex_action first = record->nodes[1].action;
    hex_board *board = NULL;
    HEX_TRY(turned_board(record->board, &board, err));
    record->first_board = record->board;
    record->board = board;
    hex_game_free(builder->game);
    HEX_TRY(hex_game_create(board, &record->rules, &builder->game, err));
    record->nodes[1].action = (hex_action){HEX_MOVE_PASS, first.player, HEX_NO_CELL};
    hex_cell cell = turned_cell(record->first_board, first.cell, board);
    HEX_TRY(hex_game_apply(builder->game, record->nodes[1].action, err));
    HEX_TRY(hex_game_play(builder->game, cell, err));
    HEX_TRY(hex_record_add(record, 1, builder->game, &builder->node, err));
    record->nodes[2].written = (hex_action){HEX_MOVE_SWAP_PIECES, 1 - first.player, HEX_NO_CELL};
    hex_record_warn(record,
                    "swap-pieces turns the %s board into %s, where the first two moves read as a "
                    "pass and %s",
                    hex_size_name(record->first_board).text, hex_size_name(board).text,
                    hex_cell_name(board, cell).text);
    return HEX_OK;
}

static bool has_markup(const hex_tree_entry *node)
{
    return node->annotation && node->annotation->markup_count > 0;
}

/* The cell of the only stone, when no move but the one that placed it has been made. */
static hex_cell lone_stone(const hex_game *game)
{
    size_t cells = (size_t)hex_board_cells(hex_game_board(game));
    if (hex_game_empty_count(game) != cells - 1 || hex_game_move_count(game) > 1 ||
        hex_game_is_over(game)) {
        return HEX_NO_CELL;
    }
    hex_cell cell = 0;
    while (hex_game_stone(game, cell) == HEX_NO_PLAYER) {
        cell++;
    }
    return cell;
}

static hex_status add_foreign_swap(hex_builder *builder, hex_action swap, hex_error *err)
{
    hex_record *record = builder->record;
    const hex_game *game = builder->game;
    hex_cell cell = lone_stone(game);
    if (cell == HEX_NO_CELL || hex_board_dimensions(record->board) != 2 ||
        hex_board_classic(record->board) != HEX_CLASSIC_USUAL) {
        return hex_builder_add(builder, swap, err);
    }
    int owner = hex_game_stone(game, cell);
    bool square = hex_board_extent(record->board, 0) == hex_board_extent(record->board, 1);
    bool set_up = hex_game_move_count(game) == 0;
    if (set_up && swap.kind == HEX_MOVE_SWAP_SIDES) {
        hex_phrase_add(&record->unread, "a swap of sides after set-up");
        return give_turn(builder, 1 - owner, err);
    }
    if (set_up && square) {
        HEX_TRY(hex_builder_add(builder, (hex_action){HEX_EDIT_CLEAR, owner, cell}, err));
        HEX_TRY(give_turn(builder, 1 - owner, err));
        hex_action stone = {HEX_MOVE_PLACE, 1 - owner, hex_mirror_cell(record->board, cell)};
        return hex_builder_add(builder, stone, err);
    }
    if (swap.kind == HEX_MOVE_SWAP_PIECES && !square && !set_up && record->node_count == 2 &&
        hex_game_to_move(game) != owner && !has_markup(&record->nodes[HEX_ROOT]) &&
        !has_markup(&record->nodes[1])) {
        return turn_board(builder, err);
    }
    /* Some programs tag the swap with the colour of the stone. */
    swap.player = HEX_NO_PLAYER;
    return hex_builder_add(builder, swap, err);
}

hex_status hex_builder_add_foreign(hex_builder *builder, hex_action action, hex_error *err)
{
    if (hex_is_swap(action.kind)) {
        return add_foreign_swap(builder, action, err);
    }
    if (action.kind == HEX_EDIT_TO_MOVE) {
        return hex_game_is_over(builder->game) ? HEX_OK : give_turn(builder, action.player, err);
    }
    if (!hex_is_giving_up(action.kind)) {
        HEX_TRY(give_turn(builder, action.player, err));
    }
    return hex_builder_add(builder, action, err);
}

hex_status hex_builder_add_swap_to(hex_builder *builder, hex_cell cell, hex_error *err)
{
    const hex_board *board = builder->record->board;
    hex_action first = {HEX_MOVE_PLACE, HEX_NO_PLAYER, hex_mirror_cell(board, cell)};
    if (hex_board_extent(board, 0) != hex_board_extent(board, 1)) {
        HEX_TRY(
            hex_builder_add(builder, (hex_action){HEX_MOVE_PASS, first.player, HEX_NO_CELL}, err));
        return hex_builder_add(builder, (hex_action){HEX_MOVE_PLACE, first.player, cell}, err);
    }
    HEX_TRY(hex_builder_add(builder, first, err));
    return hex_builder_add(builder, (hex_action){HEX_MOVE_SWAP_PIECES, first.player, cell}, err);
}

void hex_builder_suggest_swap(const hex_builder *builder, hex_action refused, hex_error *err)
{
    if (err && builder->node == 1 && refused.kind == HEX_MOVE_PLACE &&
        refused.cell == builder->record->nodes[1].action.cell) {
        hex_error cause = *err;
        hex_error_set(err, "%s; if that is a swap, give --read-as swap-pieces", cause.message);
    }
}
