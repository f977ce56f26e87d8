#include <reprise/looks.h>

void rp_set_model_flag(rp_world *world, rp_actor actor, uint32_t flag, bool on) {
    rp_model *model = RP_FIND(world, rp_model, actor);
    if (model != NULL) {
        model->flags = on ? model->flags | flag : model->flags & ~flag;
    }
}

const rp_component rp_model_component = {.name = "model", RP_DESCRIBES(rp_model, RP_MODEL_FIELDS)};
const rp_component rp_eye_component = {.name = "eye", RP_DESCRIBES(rp_eye, RP_EYE_FIELDS)};
