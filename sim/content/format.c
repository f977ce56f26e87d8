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

bool rp_read_asset(rp_loader *loader, const rp_asset_format *format, int index) {
    rp_asset_list *list = &loader->content->assets[format->kind];
    // Reading may declare assets, which moves the list's arrays.
    rp_asset_data data = list->data[index];
    bool ok =
        data.value != NULL || format->read(loader, list->names[index], list->files[index], &data);
    list->data[index] = data;
    return ok;
}

bool rp_read_format(rp_loader *loader, const rp_asset_format *format) {
    bool ok = true;
    for (int i = 0; ok && i < rp_content_count(loader->content, format->kind); i++) {
        ok = rp_read_asset(loader, format, i);
    }
    return ok;
}
