#include "core/play/facts.h"

#include <math.h>
#include <stdio.h>

#include "base/buffer.h"
#include "base/numbers.h"
#include "base/text.h"

hex_name hex_fact_key(const char *word, int place)
{
    hex_name key;
    snprintf(key.text, sizeof key.text, "%s%d", word, place + 1);
    return key;
}

bool hex_fact_numbers(const hex_record *record, const char *key, double *out, int count)
{
    const char *list = hex_record_info(record, key);
    hex_list_item item;
    for (int i = 0; list && i < count; i++) {
        if (!hex_list_next(&list, &item) || !hex_parse_real(item.text, &out[i]) || out[i] < 0 ||
            out[i] > INT32_MAX / 2) {
            return false;
        }
    }
    return list && !hex_list_next(&list, &item);
}

hex_status hex_fact_set_numbers(hex_record *record, const char *key, const double *values,
                                int count, hex_error *err)
{
    hex_buffer text = {0};
    for (int i = 0; i < count; i++) {
        hex_buffer_printf(&text, "%s%s", i ? " " : "",
                          hex_real_text(round(1000 * values[i]) / 1000).text);
    }
    hex_status status =
        text.failed ? HEX_FAIL_MEMORY(err) : hex_record_set_info(record, key, text.data, err);
    hex_buffer_free(&text);
    return status;
}

hex_name hex_date_name(time_t when)
{
    struct tm local = {0};
    hex_name date = {""};
    localtime_r(&when, &local);
    strftime(date.text, sizeof date.text, "%Y-%m-%d", &local);
    return date;
}

hex_status hex_fact_set_date(hex_record *record, hex_error *err)
{
    return hex_record_info(record, HEX_FACT_DATE)
               ? HEX_OK
               : hex_record_set_info(record, HEX_FACT_DATE, hex_date_name(time(NULL)).text, err);
}
