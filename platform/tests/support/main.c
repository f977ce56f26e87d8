#include <stdlib.h>

#include "support/ear.h"
#include "support/rig.h"

enum { TIMEOUT_SECONDS = 300 };

static SRunner *runner;
static rp_strings suite_names;

static void tear_down(void) {
    stop_listening();
    close_app();
    leave_sandbox();
}

// The tests of one file register one after another.
void register_test(const TTest *test, int rows) {
    static const char *file;
    static TCase *cases;
    if (runner == NULL) {
        runner = srunner_create(NULL);
    }
    if (file == NULL || strcmp(file, test->file) != 0) {
        file = test->file;
        rp_strings_add(&suite_names, strrchr(file, '/') + 1);
        char *name = suite_names.items[suite_names.count - 1];
        name[strcspn(name, ".")] = '\0';
        cases = tcase_create(name);
        tcase_add_checked_fixture(cases, enter_sandbox, tear_down);
        tcase_set_timeout(cases, TIMEOUT_SECONDS);
        Suite *suite = suite_create(name);
        suite_add_tcase(suite, cases);
        srunner_add_suite(runner, suite);
    }
    tcase_add_loop_test(cases, test, 0, rows);
}

int main(void) {
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    // A pad that is plugged into this machine must not join in.
    setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000", 1);
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    create_sandboxes();
    srunner_run_all(runner, CK_ENV);
    remove_sandboxes();
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    rp_strings_free(&suite_names);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
