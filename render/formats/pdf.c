#include <cairo-pdf.h>
#include <stdlib.h>
#include <time.h>

#include "base/text.h"
#include "render/formats/paint.h"

static cairo_status_t append(void *buffer, const unsigned char *data, unsigned size)
{
    hex_buffer_add(buffer, data, size);
    return CAIRO_STATUS_SUCCESS;
}

/* Without SOURCE_DATE_EPOCH the date is left out, so that one picture is always the same bytes. */
static hex_status read_date(char *date, size_t capacity, hex_error *err)
{
    static const uint64_t YEAR_10000 = 253402300800;
    const char *given = getenv("SOURCE_DATE_EPOCH");
    if (!given || !*given) {
        return HEX_OK;
    }
    const char *rest = given;
    uint64_t seconds = 0;
    struct tm parts;
    if (!hex_read_number(&rest, &seconds) || *rest || seconds >= YEAR_10000 ||
        !gmtime_r(&(time_t){(time_t)seconds}, &parts)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                        "SOURCE_DATE_EPOCH is '%.40s', which is no count of seconds since 1970",
                        given);
    }
    strftime(date, capacity, "%Y-%m-%dT%H:%M:%SZ", &parts);
    return HEX_OK;
}

hex_status hex_pdf_write(const hex_page *page, hex_buffer *out, hex_error *err)
{
    char date[32] = "";
    HEX_TRY(read_date(date, sizeof date, err));
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(append, out, page->width, page->height);
    /* The newest version that every pdfTeX includes without a warning. */
    cairo_pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_5);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "ndhex");
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, date);
    if (page->title) {
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, page->title);
    }
    hex_status status = hex_page_paint(page, NULL, surface, 0, page->height, err);
    cairo_surface_finish(surface);
    if (status == HEX_OK) {
        status = hex_cairo_check(cairo_surface_status(surface), err);
    }
    cairo_surface_destroy(surface);
    return status;
}
