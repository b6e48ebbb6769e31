/* Scans PRG_Wrapper, as iec2c has written it into the include path, until it has passed. */
#include "Config0.c"
#include "Res0.c"

TIME __CURRENT_TIME;
BOOL __DEBUG;
static BOOL passed;
BOOL *__QX0_0 = &passed;

int main(void) {
    unsigned long tick = 0;
    config_init__();
    while (!passed && tick < 1000) config_run__(tick++);
    printf("FB_Scanmax %s after %lu scans\n", passed ? "passed" : "FAILED", tick);
    return !passed;
}
