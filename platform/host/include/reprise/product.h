// Which product a program is part of: Reprise itself, or a game made with reprise_add_game. Product
// NAME has the programs bin/NAME and bin/NAME-headless, and its data in share/NAME.
#ifndef REPRISE_PRODUCT_H
#define REPRISE_PRODUCT_H

// The generated main sets it before all else. It is "reprise" until then.
void rp_set_product(const char *name);
const char *rp_product(void);

// These return strings to free with free().

// A path in the product's data, which is ../share/NAME from the program's own folder.
char *rp_product_path(const char *below);

// The folder that holds common/, which has the font and the menus' assets: `assets` if it does,
// or else the product's.
char *rp_find_common(const char *assets);

// What to type to run the product's window program, if this one was run as `called`.
char *rp_window_program(const char *called);

#endif
