#include "cli/htp/request.h"

#include <string.h>

/* As the protocol asks: no comment, tabs as spaces, and no other control character. */
static void clean(char *line)
{
    char *kept = line;
    for (bool quoted = false; *line && (quoted || *line != '#'); line++) {
        quoted = quoted != (*line == '"');
        if (*line == '\t') {
            *kept++ = ' ';
        } else if ((unsigned char)*line >= ' ' && *line != '\x7f') {
            *kept++ = *line;
        }
    }
    *kept = '\0';
}

/* NULL at the end of the line. */
static const char *next_word(char **rest)
{
    char *word = *rest + strspn(*rest, " ");
    if (!*word) {
        return NULL;
    }
    bool quoted = *word == '"';
    word += quoted;
    char *end = word + strcspn(word, quoted ? "\"" : " ");
    *rest = end + (*end != '\0');
    *end = '\0';
    return word;
}

bool htp_request_parse(char *line, htp_request *out)
{
    clean(line);
    *out = (htp_request){.id = "", .name = next_word(&line)};
    if (!out->name) {
        return false;
    }
    if (out->name[strspn(out->name, "0123456789")] == '\0') {
        out->id = out->name;
        const char *name = next_word(&line);
        out->name = name ? name : "";
    }
    for (const char *word = NULL;
         out->count < HTP_MAX_ARGUMENTS - 1 && (word = next_word(&line));) {
        out->arguments[out->count++] = word;
    }
    if (line[strspn(line, " ")]) {
        out->arguments[out->count++] = line;
    }
    return true;
}
