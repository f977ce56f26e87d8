// Mesa's driver is unloaded when the window closes, and LeakSanitizer then takes the tables that
// its globals held for lost, at addresses that no suppression can name. So nothing is unloaded.
#include <dlfcn.h>

__attribute__((visibility("default"))) int dlclose(void *handle) {
    (void)handle;
    return 0;
}
