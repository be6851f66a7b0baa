#include "core/search/evaluation/stone_inputs.h"

#include <math.h>
#include <string.h>

enum { IS_EMPTY, IS_LAST, IS_BEFORE_LAST, DEGREE };

/* A larger board passes for one of this size, which the network has met. */
enum { LARGEST_KNOWN_BOARD = 170 };

static void list_groups(hex_net_inputs *inputs, const int8_t *stones)
{
    const hex_net_graph *graph = inputs->graph;
    int8_t unlisted[HEX_NET_MOST_CELLS];
    memcpy(unlisted, stones, graph->cells);
    size_t listed = 0;
    inputs->group_count = 0;
    for (uint32_t cell = 0; cell < graph->cells; cell++) {
        const int8_t owner = unlisted[cell];
        if (owner == HEX_NO_PLAYER) {
            continue;
        }
        size_t end = listed;
        inputs->members[end++] = (uint16_t)cell;
        unlisted[cell] = HEX_NO_PLAYER;
        for (size_t member = listed; member < end; member++) {
            uint32_t stone = inputs->members[member];
            for (uint32_t at = graph->starts[stone]; at < graph->starts[stone + 1]; at++) {
                uint16_t next = graph->links[at].cell;
                if (unlisted[next] == owner) {
                    unlisted[next] = HEX_NO_PLAYER;
                    inputs->members[end++] = next;
                }
            }
        }
        if (end > listed + 1) {
            inputs->group_ends[inputs->group_count++] = (uint16_t)end;
            listed = end;
        }
    }
}

void hex_stone_inputs(hex_net_inputs *inputs, const hex_search_state *state)
{
    const hex_net_graph *graph = inputs->graph;
    const float cells = (float)graph->cells;
    int empty = 0;
    inputs->view = hex_net_view_of(graph, hex_state_mover(state));
    inputs->cell_input_count = HEX_COMMON_CELL_INPUTS;
    memset(inputs->cells, 0, graph->cells * sizeof *inputs->cells);
    for (uint32_t cell = 0; cell < graph->cells; cell++) {
        int16_t *of = inputs->cells[cell].of;
        of[IS_EMPTY] = hex_net_flag(state->stones[cell] == HEX_NO_PLAYER);
        of[IS_LAST] = hex_net_flag(cell == state->last);
        of[IS_BEFORE_LAST] = hex_net_flag(cell == state->before);
        of[DEGREE] = graph->places[cell].degree;
        empty += state->stones[cell] == HEX_NO_PLAYER;
    }
    const int16_t common[HEX_COMMON_BOARD_INPUTS] = {
        hex_net_number(fminf(logf((float)graph->steps + 1), 4) - 2.8F),
        hex_net_number(logf(fminf(cells, LARGEST_KNOWN_BOARD)) - 4.5F),
        hex_net_number(4 * (float)empty / cells - 3),
        hex_net_flag(hex_state_mover_after(state, 1) == hex_state_mover(state)),
    };
    memset(inputs->board, 0, sizeof inputs->board);
    memcpy(inputs->board, common, sizeof common);
    list_groups(inputs, state->stones);
}
