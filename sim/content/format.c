#include "content/format.h"

const rp_asset_format *rp_format_of(rp_asset kind) {
    const rp_asset_format *const *format = rp_asset_formats;
    while (*format != NULL && (*format)->kind != kind) {
        format++;
    }
    return *format;
}

bool rp_asset_is_folder(rp_asset kind) {
    const rp_asset_format *format = rp_format_of(kind);
    return format != NULL && format->main_file != NULL;
}

bool rp_read_format(rp_loader *loader, const rp_asset_format *format) {
    rp_asset_list *list = &loader->content->assets[format->kind];
    bool ok = true;
    for (int i = 0; ok && i < list->count; i++) {
        // Reading may declare assets, which moves the list's arrays.
        rp_asset_data data = list->data[i];
        ok = data.value != NULL || format->read(loader, list->names[i], list->files[i], &data);
        list->data[i] = data;
    }
    return ok;
}
