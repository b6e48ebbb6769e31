// The runners' wire format. For each scan: a native 32-bit word for every located input on
// stdin, then one for every located output on stdout, both in the order of declaration.
#pragma once
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

// The end of the input is the order to stop.
static inline int32_t read_word(void) {
    int32_t word;
    if (fread(&word, sizeof word, 1, stdin) != 1) exit(0);
    return word;
}

static inline void write_word(int32_t word) { fwrite(&word, sizeof word, 1, stdout); }

static inline void end_scan(void) { fflush(stdout); }
