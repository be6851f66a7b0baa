#include <cairo-pdf.h>

#include "render/formats/page.h"

static cairo_status_t append(void *buffer, const unsigned char *data, unsigned size)
{
    hex_buffer_add(buffer, data, size);
    return CAIRO_STATUS_SUCCESS;
}

hex_status hex_pdf_write(const hex_page *page, hex_buffer *out, hex_error *err)
{
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(append, out, page->width, page->height);
    /* The newest version that every pdfTeX includes without a warning. */
    cairo_pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_5);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "ndhex");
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
