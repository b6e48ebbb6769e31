/* Plays Connect Four against itself, one scanmax_cycle per scan. */
#include <stdio.h>

#include "scanmax.h"

static uint64_t memory[8192]; /* 64 KB: the block, and the rest for its table */

int main(void) {
    ScanmaxConfig config = {.struct_size = sizeof config, .game = SCANMAX_GAME_CONNECT4};
    ScanmaxInputs in = {.struct_size = sizeof in};
    ScanmaxOutputs out = {.struct_size = sizeof out};
    int32_t status = scanmax_init(memory, sizeof memory, &config);

    if (status == SCANMAX_OK) status = scanmax_default_inputs(memory, &in);
    in.max_scans = 50;
    while (status == SCANMAX_OK && !out.error) { /* once per scan */
        in.execute = !out.done;
        status = scanmax_cycle(memory, &in, &out);
        if (status == SCANMAX_OK && out.done) {
            printf("player %d plays column %d\n", in.player, out.best_move + 1);
            status = scanmax_play(memory, &in, out.best_move);
        }
    }
    if (status != SCANMAX_OK) fprintf(stderr, "%s\n", scanmax_status_text(status));
    return out.error_id == 4 ? 0 : 1; /* 4: the game is over */
}
