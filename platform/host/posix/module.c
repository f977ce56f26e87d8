#include <dlfcn.h>
#include <reprise/host.h>

#include "system.h"

char *rp_system_module_path(void) {
#ifndef __EMSCRIPTEN__
    static const char in_this_module = 0;
    Dl_info module;
    if (dladdr(&in_this_module, &module) != 0) {
        return rp_real_path(module.dli_fname);
    }
#endif
    return rp_program_path();
}
