// Following the links between files, from what a play has used.
#include <reprise/needs.h>
#include <string.h>

#include "content/loader.h"
#include "world/engine.h"

typedef struct needs_walk {
    const rp_content *content;
    rp_known_files known;
    rp_strings files; // in the order found
} needs_walk;

void rp_link_files(rp_content *content, const char *from, const char *to) {
    for (size_t i = content->link_count; i-- > 0 && content->links[i].from == from;) {
        to = content->links[i].to == to ? NULL : to;
    }
    if (to != NULL) {
        *RP_APPEND(content->links, content->link_count) = (rp_file_link){from, to};
    }
}

static void add_file(needs_walk *self, const char *file) {
    for (size_t i = 0; i < self->files.count; i++) {
        if (strcmp(self->files.items[i], file) == 0) {
            return;
        }
    }
    rp_strings_add(&self->files, file);
}

static bool is_of_kind(const rp_content *content, rp_asset kind, const char *file) {
    for (int i = 0; i < rp_content_count(content, kind); i++) {
        if (strcmp(rp_content_file(content, kind, i), file) == 0) {
            return true;
        }
    }
    return false;
}

// A prefab or a level that is named and never used has only to exist, so the known one will do.
static void add_named(needs_walk *self, const char *file) {
    bool waits_for_use = is_of_kind(self->content, RP_ASSET_PREFAB, file) ||
                         is_of_kind(self->content, RP_ASSET_LEVEL, file);
    if (!waits_for_use || !self->known.has(self->known.context, file)) {
        add_file(self, file);
    }
}

static void add_known(needs_walk *self, rp_asset kind) {
    for (int i = 0; i < rp_content_count(self->content, kind); i++) {
        const char *file = rp_content_file(self->content, kind, i);
        if (self->known.has(self->known.context, file)) {
            add_file(self, file);
        }
    }
}

static void add_pieces(needs_walk *self, const rp_world *played) {
    const rp_content *content = self->content;
    for (int i = 0; i < content->piece_count; i++) {
        const rp_piece *piece = &content->pieces[i];
        if (played != NULL ? ENGINE(played)->piece_used[i]
                           : strcmp(piece->kind, "level") == 0 ||
                                 self->known.has(self->known.context, piece->file)) {
            add_file(self, piece->file);
        }
    }
}

static void add_options(needs_walk *self, const rp_setup *setup) {
    const rp_option *options = rp_setup_revision(setup).options;
    for (int i = 0; options != NULL && options[i].name != NULL; i++) {
        rp_asset kind = options[i].asset;
        int index = rp_content_find(self->content, kind, rp_name_of(rp_option_text(setup, i)));
        if (index >= 0 && rp_content_file(self->content, kind, index) != NULL) {
            add_file(self, rp_content_file(self->content, kind, index));
        }
    }
}

static void follow_links(needs_walk *self, const char *from) {
    const rp_content *content = self->content;
    for (size_t i = 0; i < content->link_count; i++) {
        const rp_file_link *link = &content->links[i];
        if (link->from == NULL ? from == NULL : from != NULL && strcmp(link->from, from) == 0) {
            add_named(self, link->to);
        }
    }
    for (int i = 0; from != NULL && i < content->piece_count; i++) {
        const rp_piece *piece = &content->pieces[i];
        for (int j = 0; j < piece->use_count && strcmp(piece->file, from) == 0; j++) {
            add_named(self, content->pieces[piece->uses[j]].file);
        }
    }
}

static bool follow_mesh(needs_walk *self, const char *file, rp_error *error) {
    rp_mesh mesh;
    bool ok = rp_mesh_load(&mesh, &self->content->info.reader, file, error);
    for (size_t i = 0; i < mesh.material_files.count; i++) {
        add_file(self, mesh.material_files.items[i]);
    }
    int texture = rp_content_find(self->content, RP_ASSET_TEXTURE, rp_name_of(mesh.texture));
    if (texture >= 0) {
        add_file(self, rp_content_file(self->content, RP_ASSET_TEXTURE, texture));
    }
    rp_mesh_free(&mesh);
    return ok;
}

static bool is_of_own_level(const rp_content *content, const char *file) {
    for (int i = 0; i < content->piece_count; i++) {
        if (content->pieces[i].relative != NULL && strcmp(content->pieces[i].file, file) == 0) {
            return true;
        }
    }
    return content->custom_file != NULL && strcmp(content->custom_file, file) == 0;
}

bool rp_find_needs(const rp_content *content, const rp_setup *setup, const rp_world *played,
                   rp_known_files known, rp_strings *paths, rp_error *error) {
    needs_walk self = {content, known};
    follow_links(&self, NULL);
    add_pieces(&self, played);
    add_options(&self, setup);
    add_known(&self, RP_ASSET_MESH);
    add_known(&self, RP_ASSET_TEXTURE);
    bool ok = true;
    for (size_t i = 0; ok && i < self.files.count; i++) {
        const char *file = self.files.items[i];
        follow_links(&self, file);
        ok = !is_of_kind(content, RP_ASSET_MESH, file) || follow_mesh(&self, file, error);
        if (!is_of_own_level(content, file)) {
            rp_strings_add(paths, file);
        }
    }
    rp_strings_free(&self.files);
    return ok;
}
