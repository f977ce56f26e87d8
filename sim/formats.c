// The asset formats that plug in to the loader; see content/format.h.
#include "combo/load.h"

const rp_asset_format *const rp_asset_formats[] = {&rp_move_list_format, &rp_fighter_format, NULL};
