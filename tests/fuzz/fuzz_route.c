/* Four lines: the path, the Host and the Origin of a request to `serve`, and its --url. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cli/serve/address.h"
#include "cli/serve/links.h"
#include "tests/fuzz/target.h"

#define TOKEN "0123456789abcdef0123456789abcdef"

static void check_path(const char *path)
{
    serve_link links[SERVE_LINKS] = {[1] = {.token = {TOKEN}}};
    const char *rest = NULL;
    bool right = strcmp(path, "/" TOKEN) == 0 || strstr(path, "/" TOKEN "/") == path;
    if (serve_link_find(links, path, &rest) != (right ? 1 : SERVE_STRANGER)) {
        abort();
    }
}

/* No name is let in that the address does not spell out. */
static void check_names(const char *host, const char *origin, const char *url)
{
    serve_address address = {0};
    bool named = serve_set_url(&address, url, NULL) == HEX_OK;
    if (serve_is_own(&address, host, origin) &&
        !(named && host && hex_starts_with(strstr(url, "://") + 3, host) &&
          (!origin || hex_starts_with(url, origin)))) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = strndup((const char *)data, size);
    char *rest = text;
    const char *path = strsep(&rest, "\n");
    const char *host = strsep(&rest, "\n");
    const char *origin = strsep(&rest, "\n");
    check_path(path ? path : "");
    check_names(host, origin, rest ? rest : "");
    free(text);
    return 0;
}
