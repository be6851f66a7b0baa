#include "cli/serve/address.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/error.h"
#include "base/text.h"

enum { URL_ORIGIN = 3 }; /* The entry of `origins` for --url. */

typedef union {
    struct sockaddr any;
    struct sockaddr_in four;
    struct sockaddr_in6 six;
} socket_address;

static serve_url origin_of(const char *host, int port)
{
    serve_url origin;
    char suffix[16] = "";
    if (port != 80) {
        snprintf(suffix, sizeof suffix, ":%d", port);
    }
    bool brackets = strchr(host, ':') != NULL;
    snprintf(origin.text, sizeof origin.text, "http://%s%.255s%s%s", brackets ? "[" : "", host,
             brackets ? "]" : "", suffix);
    return origin;
}

/* The address by which other machines are likeliest to reach this one. */
static void find_outer_address(char text[INET_ADDRSTRLEN])
{
    struct ifaddrs *interfaces = NULL;
    if (getifaddrs(&interfaces) != 0) {
        return;
    }
    for (const struct ifaddrs *at = interfaces; at; at = at->ifa_next) {
        bool outer = (at->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
        if (outer && at->ifa_addr && at->ifa_addr->sa_family == AF_INET) {
            struct sockaddr_in found;
            memcpy(&found, at->ifa_addr, sizeof found);
            inet_ntop(AF_INET, &found.sin_addr, text, INET_ADDRSTRLEN);
            break;
        }
    }
    freeifaddrs(interfaces);
}

static void name_origins(serve_address *address, const char *host, const socket_address *bound)
{
    bool six = bound->any.sa_family == AF_INET6;
    uint32_t four = six ? 0 : ntohl(bound->four.sin_addr.s_addr);
    bool everywhere = six ? IN6_IS_ADDR_UNSPECIFIED(&bound->six.sin6_addr) : four == INADDR_ANY;
    address->loopback = six ? IN6_IS_ADDR_LOOPBACK(&bound->six.sin6_addr) : four >> 24 == 127;
    address->port = ntohs(six ? bound->six.sin6_port : bound->four.sin_port);
    char outer[INET_ADDRSTRLEN] = "127.0.0.1";
    if (everywhere) {
        find_outer_address(outer);
    }
    address->origins[0] = origin_of(everywhere ? outer : host, address->port);
    if (everywhere || address->loopback) {
        address->origins[1] = origin_of("localhost", address->port);
        address->origins[2] = origin_of(six ? "::1" : "127.0.0.1", address->port);
    }
    snprintf(address->base.text, sizeof address->base.text, "%.300s/", address->origins[0].text);
}

/* Returns the socket, or -1 with errno set. */
static int open_socket(const struct addrinfo *place, socket_address *bound)
{
    int on = 1;
    socklen_t size = sizeof *bound;
    int listener = socket(place->ai_family, SOCK_STREAM, 0);
    if (listener >= 0 &&
        (fcntl(listener, F_SETFD, FD_CLOEXEC) != 0 ||
         setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) != 0 ||
         setsockopt(listener, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on) != 0 ||
         bind(listener, place->ai_addr, place->ai_addrlen) != 0 ||
         listen(listener, SOMAXCONN) != 0 || getsockname(listener, &bound->any, &size) != 0)) {
        int cause = errno;
        close(listener);
        errno = cause;
        return -1;
    }
    return listener;
}

hex_status serve_listen(serve_address *address, const char *host, int port, hex_error *err)
{
    *address = (serve_address){.socket = -1};
    snprintf(address->host.text, SERVE_URL_BYTES, "%s", host ? host : "");
    host = host ? host : "127.0.0.1";
    char service[16];
    snprintf(service, sizeof service, "%d", port);
    struct addrinfo wanted = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICHOST};
    struct addrinfo *place = NULL;
    if (getaddrinfo(hex_same_word(host, "localhost") ? "127.0.0.1" : host, service, &wanted,
                    &place) != 0) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                        "--listen takes an address of this machine, such as 192.168.1.5, or "
                        "0.0.0.0 for all of them, not '%s'",
                        host);
    }
    socket_address bound = {.six = {0}};
    address->socket = open_socket(place, &bound);
    int cause = errno;
    freeaddrinfo(place);
    if (address->socket < 0) {
        return HEX_FAIL(err, cause == EADDRINUSE ? HEX_ERR_BUSY : HEX_ERR_IO,
                        "cannot listen on %s, port %d: %s%s", host, port, strerror(cause),
                        cause == EADDRINUSE ? "; --port 0 picks a free one" : "");
    }
    name_origins(address, host, &bound);
    return HEX_OK;
}

hex_status serve_set_url(serve_address *address, const char *url, hex_error *err)
{
    bool secure = hex_starts_with(url, "https://");
    bool good = (secure || hex_starts_with(url, "http://")) && strlen(url) < SERVE_URL_BYTES - 1;
    for (const char *c = url; *c; c++) {
        good &= hex_is_letter(*c) || hex_is_digit(*c) || strchr("-._~:/[]%", *c);
    }
    size_t start = strlen(secure ? "https://" : "http://");
    size_t end = good ? start + strcspn(url + start, "/") : 0;
    if (end <= start) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                        "--url takes an address such as https://example.org/hex/, not '%s'", url);
    }
    /* A browser leaves out the usual port. */
    const char *usual = secure ? ":443" : ":80";
    end -= strncmp(url + end - strlen(usual), usual, strlen(usual)) == 0 ? strlen(usual) : 0;
    snprintf(address->origins[URL_ORIGIN].text, SERVE_URL_BYTES, "%.*s", (int)end, url);
    snprintf(address->url.text, SERVE_URL_BYTES, "%s", url);
    snprintf(address->base.text, SERVE_URL_BYTES, "%s%s", url,
             url[strlen(url) - 1] == '/' ? "" : "/");
    return HEX_OK;
}

bool serve_is_own(const serve_address *address, const char *host, const char *origin)
{
    bool own_host = false;
    bool own_origin = origin == NULL;
    for (size_t i = 0; i < sizeof address->origins / sizeof address->origins[0]; i++) {
        const char *own = address->origins[i].text;
        const char *name = strstr(own, "://");
        own_host |= name && host && hex_same_word(host, name + 3);
        own_origin |= name && origin && hex_same_word(origin, own);
    }
    return own_host && own_origin;
}
