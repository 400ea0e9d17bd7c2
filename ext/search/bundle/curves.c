#include "search/bundle/curves.h"

bool curves_add_block(Context *context, Curves *curves) {
    if (curves->points > UINT32_MAX - CURVE_BLOCK) context->status = STATUS_NO_MEMORY;
    void **entry = buffer_room(context, &curves->blocks, sizeof *entry);
    if (!entry) return false;
    *entry = context_allocate(context, CURVE_BLOCK * sizeof(CurvePoint));
    curves->blocks.size += sizeof *entry;
    return context_ok(context);
}

bool curves_open(Context *context, Curves *curves, size_t places) {
    *curves = (Curves){.top = context_allocate_zeros(context, places * sizeof *curves->top)};
    if (!curves->top || !curves_add_block(context, curves)) return false;
    *curve_point(curves, curves->points++) = (CurvePoint){{0, 0}, 0};
    return true;
}

void curves_close(Context *context, Curves *curves) {
    void **blocks = curves->blocks.bytes;
    for (size_t i = 0; i < curves->blocks.size / sizeof *blocks; i++) {
        context_release(context, blocks[i]);
    }
    context_release(context, curves->blocks.bytes);
    context_release(context, curves->top);
}
