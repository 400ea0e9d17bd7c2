/* Writes a small grid in each form into the current folder, for the fuzzer to start from. */
#include "support/expect.h"
#include "support/forms.h"

int main(void) {
    uint64_t seed = 1;
    for (size_t i = 0; i < 2 * form_count; i++) {
        const Shape shape = {RANDOM, 3 + (int)i % 2 * 6, 4 + (int)i % 2 * 5, 35, 0};
        char *digits = make_grid(shape, &seed);
        char *text = write_form(&forms[i / 2], shape, digits, 0, NULL);
        char name[32];
        (void)snprintf(name, sizeof name, "form-%zu", i);
        FILE *file = fopen(name, "w");
        EXPECT(file && fprintf(file, "\x08%s", text) > 0 && !fclose(file), "cannot write %s", name);
        free(text);
        free(digits);
    }
    return 0;
}
