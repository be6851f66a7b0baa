#include "cli/suggest.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { LONGEST = 32 };

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Insertions, deletions, changes and exchanges of neighbours, without regard to case. */
static size_t edit_distance(const char *a, const char *b)
{
    size_t rows = strnlen(a, LONGEST);
    size_t columns = strnlen(b, LONGEST);
    size_t cost[LONGEST + 1][LONGEST + 1] = {{0}};
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            size_t changed = cost[i - 1][j - 1] + (tolower((unsigned char)a[i - 1]) != b[j - 1]);
            cost[i][j] = least(changed, 1 + least(cost[i - 1][j], cost[i][j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[rows][columns];
}

void cli_suggestion_offer(cli_suggestion *suggestion, const char *name)
{
    size_t length = strlen(suggestion->typed);
    size_t distance = edit_distance(suggestion->typed, name);
    size_t shared = least(length, strlen(name));
    bool same_start = shared >= 3 && strncasecmp(suggestion->typed, name, shared) == 0;
    distance = same_start ? least(distance, 2) : distance;
    bool near = same_start || distance <= (length + 2) / 3;
    if (near && (!suggestion->nearest || distance < suggestion->distance)) {
        suggestion->nearest = name;
        suggestion->distance = distance;
    }
}

hex_name cli_suggestion_text(const cli_suggestion *suggestion, const char *prefix)
{
    hex_name text = {""};
    if (suggestion->nearest) {
        snprintf(text.text, sizeof text.text, "; did you mean '%s%s'?", prefix,
                 suggestion->nearest);
    }
    return text;
}
