/* Every number is an int16_t. A batch is:
 *   positions, cells, links, steps, the family, and inputs for each cell
 *   for each link: its cell, the neighbour and the step
 *   for each step: its inputs
 *   for each position: the board's inputs; each cell's inputs; each cell's group, share and last
 *     owner; each role's chance; and what the built-in network says of each cell and each role
 * Shares and chances are parts of WHOLE_SHARE. A share is NO_TARGET for a move that was not rated,
 * an owner for a cell that is taken already, and a chance for a role that cannot win. */
#include "cli/train/batches.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/error.h"
#include "cli/train/training_game.h"
#include "core/search/evaluation/evaluator.h"

enum { NOBODY = HEX_NET_ROLES, NO_TARGET = -1, MOST_TRIES = 10000 };

/* The position before a move of a game. */
typedef struct {
    uint32_t first_move;
    uint16_t number, move_count;
} training_sample;

typedef struct {
    hex_evaluation_context context;
    hex_evaluator evaluator;
    hex_search_state start;
    hex_random random;
    FILE *out;
    training_move *moves;
    size_t move_count, move_capacity;
    training_sample *samples;
    size_t sample_count, sample_capacity;
} batch_writer;

static bool fits_board(const training_game *game, uint32_t cells)
{
    bool fits = true;
    for (const training_move *move = game->moves; move < game->moves + game->move_count; move++) {
        fits = fits && move->cell < cells && move->rated_count <= RATED_MOVES;
        for (size_t index = 0; fits && index < move->rated_count; index++) {
            fits = move->rated[index] < cells;
        }
    }
    return fits;
}

static bool add_game(batch_writer *writer, const training_game *game)
{
    training_move *moves = hex_grow(writer->moves, &writer->move_capacity,
                                    writer->move_count + game->move_count, sizeof *moves);
    writer->moves = moves ? moves : writer->moves;
    training_sample *samples = hex_grow(writer->samples, &writer->sample_capacity,
                                        writer->sample_count + game->move_count, sizeof *samples);
    writer->samples = samples ? samples : writer->samples;
    if (!moves || !samples) {
        return false;
    }
    for (uint16_t number = 0; number < game->move_count; number++) {
        if (game->moves[number].searched) {
            samples[writer->sample_count++] =
                (training_sample){(uint32_t)writer->move_count, number, game->move_count};
        }
    }
    memcpy(moves + writer->move_count, game->moves, game->move_count * sizeof *moves);
    writer->move_count += game->move_count;
    return true;
}

static hex_status read_games(batch_writer *writer, const char *path, hex_error *err)
{
    hex_bytes bytes;
    HEX_TRY(hex_file_read(path, &bytes, err));
    hex_status status = HEX_OK;
    for (size_t at = 0; at < bytes.size && status == HEX_OK;) {
        training_game game = {0};
        size_t left = bytes.size - at;
        memcpy(&game, bytes.data + at, left < sizeof game ? left : sizeof game);
        if (game.move_count == 0 || game.move_count > TRAINING_CELLS ||
            training_game_bytes(game.move_count) > left ||
            !fits_board(&game, writer->context.network->cells)) {
            status = HEX_FAIL(err, HEX_ERR_ARGUMENT, "%s has no game of this board at byte %zu",
                              path, at);
        } else if (!add_game(writer, &game)) {
            status = HEX_FAIL_MEMORY(err);
        }
        at += training_game_bytes(game.move_count);
    }
    hex_bytes_free(&bytes);
    return status;
}

static void put(const batch_writer *writer, const int16_t *numbers, size_t count)
{
    fwrite(numbers, sizeof *numbers, count, writer->out);
}

static void put_graph(const batch_writer *writer, size_t size)
{
    const hex_net_inputs *inputs = &writer->evaluator.inputs;
    const hex_net_graph *graph = inputs->graph;
    const int16_t header[] = {
        (int16_t)size,         (int16_t)graph->cells,  (int16_t)graph->starts[graph->cells],
        (int16_t)graph->steps, (int16_t)graph->family, (int16_t)inputs->cell_input_count};
    put(writer, header, sizeof header / sizeof *header);
    for (uint32_t cell = 0; cell < graph->cells; cell++) {
        for (uint32_t at = graph->starts[cell]; at < graph->starts[cell + 1]; at++) {
            hex_net_link link = graph->links[at];
            put(writer, (int16_t[]){(int16_t)cell, (int16_t)link.cell, (int16_t)link.step}, 3);
        }
    }
    for (size_t step = 0; step < graph->steps; step++) {
        put(writer, inputs->view->step_inputs[step], HEX_NET_STEP_INPUTS);
    }
}

/* A group is named by its first cell. An empty cell is a group of its own. */
static void put_inputs(const batch_writer *writer)
{
    const hex_net_inputs *inputs = &writer->evaluator.inputs;
    const uint32_t cells = inputs->graph->cells;
    const size_t width = (size_t)inputs->cell_input_count;
    int16_t packed[TRAINING_CELLS * HEX_NET_CELL_INPUTS];
    int16_t groups[TRAINING_CELLS];
    for (uint32_t cell = 0; cell < cells; cell++) {
        memcpy(packed + cell * width, inputs->cells[cell].of, width * sizeof *packed);
        groups[cell] = (int16_t)cell;
    }
    for (size_t group = 0, member = 0; group < inputs->group_count; group++) {
        const uint16_t first = inputs->members[member];
        for (; member < inputs->group_ends[group]; member++) {
            groups[inputs->members[member]] = (int16_t)first;
        }
    }
    put(writer, inputs->board, HEX_NET_BOARD_INPUTS);
    put(writer, packed, cells * width);
    put(writer, groups, cells);
}

/* The network is blind to an exchange of axes. That leaves the reflection in the board's centre. */
static uint32_t cell_in(const batch_writer *writer, bool reflected, uint32_t cell)
{
    return reflected ? writer->context.network->cells - 1 - cell : cell;
}

static void put_targets(const batch_writer *writer, training_sample sample, bool reflected)
{
    const hex_evaluator *evaluator = &writer->evaluator;
    const uint32_t cells = writer->context.network->cells;
    const training_move *moves = writer->moves + sample.first_move;
    const training_move *move = &moves[sample.number];
    int16_t roles[TRAINING_PLAYERS] = {0};
    int16_t chances[HEX_NET_ROLES] = {NO_TARGET, NO_TARGET, NO_TARGET, NO_TARGET};
    for (int role = 0; role < writer->context.rules.players; role++) {
        int player = evaluator->inputs.view->players[role];
        roles[player] = (int16_t)role;
        if (evaluator->features.contenders >> player & 1) {
            chances[role] = (int16_t)(move->chances[player] > 0 ? move->chances[player] : 0);
        }
    }
    int16_t shares[TRAINING_CELLS];
    int16_t owners[TRAINING_CELLS];
    for (uint32_t cell = 0; cell < cells; cell++) {
        shares[cell] = NO_TARGET;
        owners[cell] = NOBODY;
    }
    for (size_t index = 0; index < move->rated_count && evaluator->forced == HEX_NO_MOVE; index++) {
        shares[cell_in(writer, reflected, move->rated[index])] = move->shares[index];
    }
    for (int number = 0; number < sample.move_count; number++) {
        int role = roles[hex_state_mover_after(&writer->start, number)];
        owners[cell_in(writer, reflected, moves[number].cell)] =
            (int16_t)(number < sample.number ? NO_TARGET : role);
    }
    put(writer, shares, cells);
    put(writer, owners, cells);
    put(writer, chances, HEX_NET_ROLES);
}

static void put_answers(const batch_writer *writer)
{
    const hex_net_pass *pass = writer->evaluator.pass;
    int16_t logits[TRAINING_CELLS];
    for (uint32_t cell = 0; cell < writer->context.network->cells; cell++) {
        logits[cell] = hex_net_saturate((int32_t)(hex_net_policy_logit(pass, cell) * HEX_NET_ONE));
    }
    put(writer, logits, writer->context.network->cells);
    put(writer, pass->value.of, HEX_NET_ROLES);
}

/* False when the rules settle the position, so that the network has no say. */
static bool evaluate(batch_writer *writer, training_sample sample, bool reflected)
{
    int8_t stones[TRAINING_CELLS];
    memset(stones, HEX_NO_PLAYER, sizeof stones);
    hex_search_state state = writer->start;
    state.stones = stones;
    for (size_t number = 0; number < sample.number; number++) {
        hex_state_play(&state,
                       cell_in(writer, reflected, writer->moves[sample.first_move + number].cell));
    }
    hex_evaluate(&writer->evaluator, &state, false, &writer->random);
    return writer->evaluator.outcome == HEX_OUTCOME_OPEN;
}

/* The positions of a batch share a view. */
static hex_status write_batch(batch_writer *writer, size_t size, hex_error *err)
{
    const hex_net_view *shared = NULL;
    for (size_t written = 0, tries = 0; written < size; tries++) {
        if (writer->sample_count == 0 || tries > MOST_TRIES * size) {
            return HEX_FAIL(err, HEX_ERR_ARGUMENT, "the games have no position to learn from");
        }
        training_sample sample =
            writer->samples[hex_random_below(&writer->random, (uint32_t)writer->sample_count)];
        const hex_net_view *view = hex_net_view_of(
            writer->context.network, hex_state_mover_after(&writer->start, sample.number));
        bool reflected = hex_random_below(&writer->random, 2);
        if ((shared && view != shared) || !evaluate(writer, sample, reflected)) {
            continue;
        }
        if (written++ == 0) {
            shared = view;
            put_graph(writer, size);
        }
        put_inputs(writer);
        put_targets(writer, sample, reflected);
        put_answers(writer);
    }
    return HEX_OK;
}

hex_status write_batches(const hex_game *setting, char **paths, batch_settings settings, FILE *out,
                         hex_error *err)
{
    batch_writer writer = {.random = hex_random_stream(settings.seed, 0), .out = out};
    int8_t stones[TRAINING_CELLS];
    hex_state_read(&writer.start, stones, setting);
    hex_net *weights = hex_net_load(NULL);
    bool opened = weights && hex_evaluation_context_open(&writer.context, setting, weights) &&
                  hex_evaluator_open(&writer.evaluator, &writer.context);
    hex_status status = opened ? HEX_OK : HEX_FAIL_MEMORY(err);
    if (opened && !writer.context.network) {
        status = HEX_FAIL(err, HEX_ERR_TOO_LARGE, "the network does not fit this board");
    }
    for (; *paths && status == HEX_OK; paths++) {
        status = read_games(&writer, *paths, err);
    }
    for (uint64_t batch = 0; batch < settings.batches && status == HEX_OK && !ferror(out);
         batch++) {
        status = write_batch(&writer, settings.size, err);
    }
    hex_evaluator_close(&writer.evaluator);
    hex_evaluation_context_close(&writer.context);
    free(weights);
    free(writer.moves);
    free(writer.samples);
    return status;
}
