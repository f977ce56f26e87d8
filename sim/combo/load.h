// Reading move lists and fighters. The load*.c files run before the first tick, and are built apart
// from the step.
#ifndef REPRISE_COMBO_LOAD_H
#define REPRISE_COMBO_LOAD_H

#include <reprise/fighter.h>

#include "content/format.h"

// Their values are an rp_move_list and an rp_fighter_info.
extern const rp_asset_format rp_move_list_format, rp_fighter_format;

// load_command.c

bool rp_read_button_symbol(const rp_loader *loader, const rp_json *symbol, uint32_t *buttons);
bool rp_read_command(const rp_loader *loader, const rp_json *at, const rp_json *symbols,
                     rp_command *command);

// Whether one input could be either.
bool rp_commands_clash(const rp_command *a, const rp_command *b);

#endif
