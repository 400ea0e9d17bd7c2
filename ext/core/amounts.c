#include "core/amounts.h"

#include "text/json.h"
#include "text/utf.h"

static bool refuse_json(Context *context, AmountKind kind) {
    return context_fail(context,
                        "%s must be 'values'%s or a JSON object from lists to numbers, such as "
                        "'{\"m\": 3, \"~\": 5}'",
                        AMOUNTS[kind].option, kind == AMOUNT_COST ? ", a packed puzzle" : "");
}

static bool add_member(Context *context, AmountKind kind, Span *json, Buffer *table) {
    const size_t header_at = table->size;
    AmountHeader header = {0, 0};
    if (!buffer_append(context, table, &header, sizeof header) ||
        !json_take_string(context, json, table) || !json_take(json, ":"))
        return refuse_json(context, kind);
    const Span list = {(uint8_t *)table->bytes + header_at + sizeof header,
                       (uint8_t *)table->bytes + table->size};
    Number amount;
    if (!number_parse(json_take_word(json), &amount) || amount.sign <= 0 ||
        number_decimals(amount) || number_compare(amount, number_of(AMOUNTS[kind].most)) > 0) {
        return context_fail(context,
                            "%s: the %s of '%s' must be a whole number from 1 to %u; list what "
                            "cannot be %s in the option hard",
                            AMOUNTS[kind].option, AMOUNTS[kind].noun, excerpt_of(list).text,
                            AMOUNTS[kind].most, kind == AMOUNT_COST ? "entered" : "broken");
    }
    header = (AmountHeader){(uint32_t)span_size(list), (uint32_t)number_scaled(amount, 0)};
    memcpy((uint8_t *)table->bytes + header_at, &header, sizeof header);
    return true;
}

bool amounts_from_json(Context *context, AmountKind kind, Span json, Buffer *table) {
    span_take(&json, UTF8_BOM);
    if (!json_take(&json, "{")) return refuse_json(context, kind);
    for (bool more = !span_starts_with(json, "}"); more; more = json_take(&json, ",")) {
        if (!add_member(context, kind, &json, table)) return false;
    }
    return span_equals(json, "}") || refuse_json(context, kind);
}
