#include "cli/outputs.h"

#include <string.h>

#include "cli/message.h"

const char *const cli_themes[] = {"light", "red-blue", "print", "dark", NULL};

cli_exit cli_check_outputs(const cli_call *call, const char *const *paths, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        for (size_t earlier = 0; paths[i] && earlier < i; earlier++) {
            if (paths[earlier] && strcmp(paths[earlier], paths[i]) == 0) {
                return CLI_USAGE(call, "two outputs would both go to %s", paths[i]);
            }
        }
        hex_error err;
        if (paths[i] && hex_file_check_writable(paths[i], &err) != HEX_OK) {
            return CLI_FAIL("%s", err.message);
        }
    }
    return CLI_EXIT_OK;
}

cli_exit cli_choose_picture(const cli_call *call, const char *path, hex_picture_options *picture)
{
    picture->struct_size = sizeof *picture;
    if (path && (hex_picture_format_of(path, &picture->format, NULL) != HEX_OK ||
                 picture->format == HEX_PICTURE_OBJ || picture->format == HEX_PICTURE_GLB)) {
        return CLI_USAGE(call, "%s must end in .png, .svg or .pdf", path);
    }
    return CLI_EXIT_OK;
}

cli_exit cli_write_output(const char *path, hex_bytes *bytes)
{
    hex_error err;
    hex_status status = hex_file_write(path, bytes->data, bytes->size, &err);
    hex_bytes_free(bytes);
    return cli_report(status, &err);
}
