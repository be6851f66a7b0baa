#include "render/diagram/caption.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

enum { NAME_BYTES = 64, MOST_PASSES_LISTED = 8 };

void hex_sentence_add(hex_sentence *sentence, const char *format, ...)
{
    size_t used = strlen(sentence->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sentence->text + used, sizeof sentence->text - used, format, arguments);
    va_end(arguments);
}

hex_name hex_player_name(const hex_diagram *diagram, int player)
{
    hex_name name;
    const char *given = diagram->options.names[player];
    if (given && *given) {
        hex_copy_shortened(name.text, NAME_BYTES, given);
    } else {
        snprintf(name.text, sizeof name.text, "Player %d", player + 1);
    }
    return name;
}

hex_name hex_player_goal(const hex_diagram *diagram, int player)
{
    hex_name goal = {"builds a wall"};
    if (hex_diagram_face_owner(diagram, player) != HEX_NO_PLAYER) {
        snprintf(goal.text, sizeof goal.text, "joins %.100s",
                 hex_goal_faces_name(diagram->board, player).text);
    }
    return goal;
}

/* What stands before item `index` of a list of `count`. */
static const char *joint(size_t index, size_t count)
{
    return index == 0 ? "" : index + 1 == count ? " and " : ", ";
}

static void add_players(hex_sentence *sentence, unsigned players)
{
    size_t count = (size_t)__builtin_popcount(players);
    for (size_t i = 0; i < count; i++, players &= players - 1) {
        hex_sentence_add(sentence, "%s%d", joint(i, count), __builtin_ctz(players) + 1);
    }
}

/* The walk finds one connected player, who need not be the only one. */
static hex_sentence walk_outcome(const hex_diagram *diagram)
{
    const hex_overlay_simplices *walk = &diagram->overlay->walk;
    hex_sentence sentence = {""};
    if (diagram->walk_steps < walk->steps) {
        hex_sentence_add(&sentence, "The walk after %zu of its %zu steps", diagram->walk_steps,
                         walk->steps);
        return sentence;
    }
    int found = walk->vertices[(size_t)walk->players + walk->steps - 1].colour;
    hex_sentence_add(&sentence, "After %zu step%s: %s is connected", walk->steps,
                     hex_plural(walk->steps), hex_player_name(diagram, found).text);
    unsigned others = hex_game_connected(diagram->game) & ~(1U << found);
    if (others) {
        hex_sentence_add(&sentence, ", and so %s ",
                         others & (others - 1) ? "are players" : "is player");
        add_players(&sentence, others);
    }
    return sentence;
}

hex_sentence hex_caption_outcome(const hex_diagram *diagram)
{
    const hex_game *game = diagram->game;
    hex_sentence sentence = {""};
    if (diagram->options.caption) {
        hex_sentence_add(&sentence, "%s", diagram->options.caption);
        return sentence;
    }
    if (diagram->overlay->walk.steps) {
        return walk_outcome(diagram);
    }
    if (hex_game_move_count(game) > 0) {
        hex_sentence_add(&sentence, "After move %zu: ", hex_game_move_count(game));
    }
    if (!hex_game_is_over(game)) {
        hex_sentence_add(&sentence, "%s to move",
                         hex_player_name(diagram, hex_game_to_move(game)).text);
    } else if (hex_game_winner(game) != HEX_NO_PLAYER) {
        hex_sentence_add(&sentence, "%s wins",
                         hex_player_name(diagram, hex_game_winner(game)).text);
    } else if (hex_game_connected(game) == 0) {
        hex_sentence_add(&sentence, "A draw, with no chain at all");
    } else {
        hex_sentence_add(&sentence, "Players ");
        add_players(&sentence, hex_game_connected(game));
        hex_sentence_add(&sentence, " are connected");
    }
    return sentence;
}

static void add_passes(hex_sentence *sentence, const size_t *moves, size_t count)
{
    if (count > MOST_PASSES_LISTED) {
        hex_sentence_add(sentence, " %zu moves were passes.", count);
    } else if (count > 0) {
        hex_sentence_add(sentence, " Move%s ", hex_plural(count));
        for (size_t i = 0; i < count; i++) {
            hex_sentence_add(sentence, "%s%zu", joint(i, count), moves[i]);
        }
        hex_sentence_add(sentence, " %s.", count == 1 ? "was a pass" : "were passes");
    }
}

hex_sentence hex_caption_other_moves(const hex_diagram *diagram)
{
    hex_sentence sentence = {""};
    size_t passes[MOST_PASSES_LISTED] = {0};
    size_t pass_count = 0;
    size_t move = 0;
    for (size_t i = 0; i < hex_game_action_count(diagram->game); i++) {
        hex_action action = hex_game_action(diagram->game, i);
        move += action.kind < HEX_EDIT_STONE;
        if (action.kind == HEX_MOVE_PASS) {
            passes[pass_count++ % MOST_PASSES_LISTED] = move;
        } else if (action.kind == HEX_MOVE_SWAP_SIDES) {
            hex_sentence_add(&sentence, " Move %zu swapped sides.", move);
        } else if (action.kind == HEX_MOVE_SWAP_PIECES) {
            hex_sentence_add(&sentence, " Move %zu swapped the first stone to %s.", move,
                             hex_cell_name(diagram->board, action.cell).text);
        } else if (action.kind == HEX_MOVE_RESIGN || action.kind == HEX_MOVE_FORFEIT) {
            hex_sentence_add(&sentence, " %s %s at move %zu.",
                             hex_player_name(diagram, action.player).text,
                             action.kind == HEX_MOVE_RESIGN ? "resigned" : "forfeited", move);
        }
    }
    add_passes(&sentence, passes, pass_count);
    hex_sentence trimmed = {""};
    hex_sentence_add(&trimmed, "%s", hex_skip_spaces(sentence.text));
    return trimmed;
}
