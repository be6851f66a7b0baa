#include "cli/serve/http.h"

#include <dlfcn.h>
#include <string.h>

#include "base/error.h"

#ifdef __APPLE__
#define HTTP_LIBRARY "libmicrohttpd.12.dylib"
#else
#define HTTP_LIBRARY "libmicrohttpd.so.12"
#endif

#define LOCATE(name) {#name, offsetof(serve_http, name)},

hex_status serve_http_open(serve_http *http, hex_error *err)
{
    static const struct {
        const char *name;
        size_t offset;
    } functions[] = {SERVE_HTTP_FUNCTIONS(LOCATE)};

    void *library = dlopen(HTTP_LIBRARY, RTLD_LAZY);
    for (size_t i = 0; i < sizeof functions / sizeof functions[0]; i++) {
        void *function = library ? dlsym(library, functions[i].name) : NULL;
        if (!function) {
            return HEX_FAIL(err, HEX_ERR_IO, "serve needs libmicrohttpd: %s", dlerror());
        }
        memcpy((char *)http + functions[i].offset, &function, sizeof function);
    }
    return HEX_OK;
}

enum MHD_Result serve_http_send(const serve_http *http, struct MHD_Connection *connection,
                                unsigned code, const char *type, struct MHD_Response *response)
{
    const char *const headers[][2] = {
        {"Content-Type", type},
        {"Content-Security-Policy",
         "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
         "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
        {"X-Content-Type-Options", "nosniff"},
        {"Referrer-Policy", "same-origin"},
        {"Cache-Control", "no-store"},
        {"X-Accel-Buffering", "no"}, /* Else nginx holds the moves back. */
    };
    if (!response) {
        return MHD_NO;
    }
    enum MHD_Result result = MHD_YES;
    for (size_t i = 0; i < sizeof headers / sizeof headers[0] && result == MHD_YES; i++) {
        result = http->MHD_add_response_header(response, headers[i][0], headers[i][1]);
    }
    result = result == MHD_YES ? http->MHD_queue_response(connection, code, response) : result;
    http->MHD_destroy_response(response);
    return result;
}
