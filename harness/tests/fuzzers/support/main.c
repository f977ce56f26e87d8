// Stands in for libFuzzer where there is none: it runs each file once.
#include <reprise/host.h>
#include <stdio.h>

#include "fuzzing.h"

int main(int argc, char **argv) {
    require(argc > 1, "a file is given");
    for (int i = 1; i < argc; i++) {
        rp_buffer bytes = {0};
        rp_error error;
        require(rp_read_file(argv[i], &bytes, &error), error.text);
        (void)fprintf(stderr, "%s\n", argv[i]);
        LLVMFuzzerTestOneInput((const uint8_t *)rp_buffer_text(&bytes), bytes.size);
        rp_buffer_free(&bytes);
    }
    return 0;
}
