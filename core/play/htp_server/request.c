#include "core/play/htp_server/request.h"

#include <stdlib.h>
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

hex_status hex_htp_request_parse(const char *line, hex_htp_request *out, hex_error *err)
{
    *out = (hex_htp_request){
        .id = "", .words = strdup(line), .arguments = calloc(strlen(line) / 2 + 1, sizeof(char *))};
    if (!out->words || !out->arguments) {
        return HEX_FAIL_MEMORY(err);
    }
    char *rest = out->words;
    clean(rest);
    out->name = next_word(&rest);
    if (out->name && out->name[strspn(out->name, "0123456789")] == '\0') {
        out->id = out->name;
        const char *name = next_word(&rest);
        out->name = name ? name : "";
    }
    for (const char *word = NULL; (word = next_word(&rest));) {
        out->arguments[out->count++] = word;
    }
    return HEX_OK;
}

void hex_htp_request_free(hex_htp_request *request)
{
    free(request->words);
    free((void *)request->arguments);
}
