// Mesa's driver is unloaded when the window closes, and LeakSanitizer then takes the tables that
// its globals held for lost, at addresses that no suppression can name. So nothing is unloaded.
#include <dlfcn.h>

__attribute__((visibility("default"))) int dlclose(void *handle) {
    (void)handle;
    return 0;
}

// Mesa loses a byte for each of its options that the environment overrides.
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
__attribute__((visibility("default"))) const char *__lsan_default_suppressions(void) {
    return "leak:_dri.so\n";
}
