#include "cli/serve/links.h"

#include <errno.h>
#include <math.h>
#include <string.h>
#include <sys/random.h>

#include "base/error.h"
#include "cli/serve/bounds.h"

static const char digits[] = "0123456789abcdef";

hex_status serve_token_make(const char *kept, serve_token *out, hex_error *err)
{
    if (kept && strspn(kept, digits) == SERVE_TOKEN_LENGTH && !kept[SERVE_TOKEN_LENGTH]) {
        memcpy(out->text, kept, sizeof out->text);
        return HEX_OK;
    }
    unsigned char random[SERVE_TOKEN_LENGTH];
    if (getentropy(random, sizeof random) != 0) {
        return HEX_FAIL(err, HEX_ERR_IO, "cannot read the system's random source: %s",
                        strerror(errno));
    }
    for (size_t i = 0; i < SERVE_TOKEN_LENGTH; i++) {
        out->text[i] = digits[random[i] % 16];
    }
    out->text[SERVE_TOKEN_LENGTH] = '\0';
    return HEX_OK;
}

/* It takes as long wherever they differ, so that its time gives nothing away. */
static bool is_token(const serve_token *token, const char *text)
{
    volatile int difference = 0;
    for (size_t i = 0; i < SERVE_TOKEN_LENGTH; i++) {
        difference |= token->text[i] ^ text[i];
    }
    return difference == 0;
}

int serve_link_find(const serve_link links[SERVE_LINKS], const char *path, const char **rest)
{
    *rest = "";
    if (path[0] != '/' || strcspn(path + 1, "/") != SERVE_TOKEN_LENGTH) {
        return SERVE_STRANGER;
    }
    for (int link = 0; link < SERVE_STRANGER; link++) {
        if (is_token(&links[link].token, path + 1)) {
            *rest = path + 1 + SERVE_TOKEN_LENGTH;
            return link;
        }
    }
    return SERVE_STRANGER;
}

bool serve_link_admit(serve_link links[SERVE_LINKS], int link, double now)
{
    double rate = link == SERVE_WATCH ? SERVE_WATCHER_REQUESTS_A_SECOND : SERVE_REQUESTS_A_SECOND;
    double owed_to = fmax(links[link].owed_to, now) + 1 / rate;
    if (owed_to > now + SERVE_BURST_SECONDS) {
        return false;
    }
    links[link].owed_to = owed_to;
    return true;
}
