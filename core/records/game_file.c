/* Short cuts between a game and its native record. */
#include <ndhex/record.h>

#include "base/error.h"

hex_status hex_game_write(const hex_game *game, hex_bytes *out, hex_error *err)
{
    *out = (hex_bytes){0};
    hex_record *record = NULL;
    HEX_TRY(hex_record_from_game(game, &record, err));
    hex_status status = hex_record_write(record, HEX_RECORD_NATIVE, out, NULL, err);
    hex_record_free(record);
    return status;
}

hex_status hex_game_save(const hex_game *game, const char *path, hex_error *err)
{
    hex_bytes text;
    HEX_TRY(hex_game_write(game, &text, err));
    hex_status status = hex_file_write(path, text.data, text.size, err);
    hex_bytes_free(&text);
    return status;
}

hex_status hex_game_load(const char *path, hex_game **out, hex_error *err)
{
    *out = NULL;
    hex_bytes file;
    HEX_TRY(hex_file_read(path, &file, err));
    hex_record *record = NULL;
    hex_status status = hex_record_parse(file.data, file.size, NULL, NULL, &record, err);
    hex_bytes_free(&file);
    if (status != HEX_OK) {
        hex_error_prefix(err, "%.80s", path);
        return status;
    }
    status = hex_record_game(record, HEX_RECORD_END, out, err);
    hex_record_free(record);
    return status;
}
