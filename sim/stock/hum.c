#include <reprise/stock.h>

const rp_component rp_hum_component = {
    .name = "hum",
    RP_DESCRIBES(rp_hum, RP_HUM_FIELDS),
};
