/* Writes a review into a record. Its comments are whole lines that begin alike, so that the next
 * review can tell them from what people wrote. */
#include <string.h>

#include "core/search/review/state.h"

#define MARK "Review: "

/* Starts a comment with the lines of the present one that are not a review's. */
static hex_buffer others_lines(const hex_record *record, hex_record_node node)
{
    hex_buffer kept = {0};
    for (const char *line = hex_record_comment(record, node); line && *line;) {
        size_t length = strcspn(line, "\n");
        if (strncmp(line, MARK, strlen(MARK)) != 0) {
            hex_buffer_add(&kept, line, length);
            hex_buffer_text(&kept, "\n");
        }
        line += length + (line[length] != '\0');
    }
    return kept;
}

static void add_sentence(hex_buffer *comment, const char *sentence)
{
    if (*sentence) {
        hex_buffer_printf(comment, MARK "%s\n", sentence);
    }
}

/* Sets the comment without its last line end, and releases it. */
static hex_status set_comment(hex_record *record, hex_record_node node, hex_buffer *comment,
                              hex_error *err)
{
    if (!comment->failed && comment->size > 0) {
        comment->data[comment->size - 1] = '\0';
    }
    hex_status status = comment->failed ? HEX_FAIL_MEMORY(err)
                                        : hex_record_set_comment(record, node, comment->data, err);
    hex_buffer_free(comment);
    return status;
}

static void describe_move(const hex_review *review, size_t number, hex_buffer *comment)
{
    const hex_reviewed_move *move = &review->positions[number].shown;
    add_sentence(comment, number == 0 ? review->summary.data : "");
    if (move->forced_winner != HEX_NO_PLAYER) {
        hex_buffer_printf(comment, MARK "Player %d wins by force.\n", move->forced_winner + 1);
    } else if (move->chances[0] >= 0) {
        hex_buffer_text(comment, MARK "Chances");
        for (int player = 0; player < hex_game_players(review->game); player++) {
            hex_buffer_printf(comment, "%s %.0f%%", player ? "," : "", 100 * move->chances[player]);
        }
        hex_buffer_text(comment, ".\n");
    }
    for (size_t rank = 0; rank < review->mistake_count; rank++) {
        const hex_mistake *mistake = &review->mistakes[rank].shown;
        if (mistake->last == number) {
            add_sentence(comment, mistake->verdict);
            add_sentence(comment, mistake->refutation_text);
            add_sentence(comment, mistake->better_text);
        }
    }
}

/* From the last move back to the start. */
static hex_status comment_on_moves(const hex_review *review, hex_record *record, hex_error *err)
{
    hex_game *game = NULL;
    hex_record_node node = HEX_RECORD_ROOT;
    HEX_TRY(hex_review_game(review, review->move_count, &game, err));
    hex_status status = hex_record_add_line(record, game, &node, err);
    hex_game_free(game);
    for (size_t left = review->move_count + 1; status == HEX_OK && left > 0; left--) {
        while (node != HEX_RECORD_ROOT && hex_record_action(record, node).kind >= HEX_EDIT_STONE) {
            node = hex_record_parent(record, node);
        }
        hex_buffer comment = others_lines(record, node);
        describe_move(review, left - 1, &comment);
        status = set_comment(record, node, &comment, err);
        node = hex_record_parent(record, node);
    }
    return status;
}

/* Adds the line from after move `from`, and a sentence where it first differs from the game. One
 * that never does is left out, since it would lengthen the game. */
static hex_status add_variation(const hex_review *review, hex_record *record, size_t from,
                                hex_variation line, const char *sentence, hex_error *err)
{
    size_t shared = 0;
    while (shared < line.count && from + shared < review->move_count &&
           hex_same_move(line.moves[shared], review->positions[from + shared + 1].shown.move)) {
        shared++;
    }
    if (shared == line.count || from + shared == review->move_count) {
        return HEX_OK;
    }
    hex_game *game = NULL;
    hex_record_node node = HEX_RECORD_ROOT;
    hex_status status = hex_review_game(review, from, &game, err);
    for (size_t at = 0; status == HEX_OK && at < line.count; at++) {
        status = hex_game_apply(game, line.moves[at], err);
    }
    status = status == HEX_OK ? hex_record_add_line(record, game, &node, err) : status;
    hex_game_free(game);
    HEX_TRY(status);
    for (size_t at = shared + 1; at < line.count; at++) {
        node = hex_record_parent(record, node);
    }
    hex_buffer comment = others_lines(record, node);
    add_sentence(&comment, sentence);
    return set_comment(record, node, &comment, err);
}

hex_status hex_review_annotate(const hex_review *review, hex_record *record, hex_error *err)
{
    HEX_TRY(comment_on_moves(review, record, err));
    for (size_t rank = 0; rank < review->mistake_count; rank++) {
        const hex_mistake *mistake = &review->mistakes[rank].shown;
        HEX_TRY(add_variation(review, record, mistake->last, mistake->refutation,
                              "The refutation of the mistake.", err));
        HEX_TRY(add_variation(review, record, mistake->first - 1, mistake->better,
                              mistake->better_text, err));
    }
    return HEX_OK;
}
