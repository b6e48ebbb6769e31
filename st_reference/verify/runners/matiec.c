// Runs the configuration that iec2c has written into the include path.
#include "Config0.c"
#include "Res0.c"
#include "image.h"

TIME __CURRENT_TIME;
BOOL __DEBUG;

#define __LOCATED_VAR(type, name, ...) \
    type value##name;                  \
    type *name = &value##name;
#include "LOCATED_VARIABLES.h"
#undef __LOCATED_VAR

int main(void) {
    config_init__();
    for (unsigned long tick = 0;; ++tick) {
#define __LOCATED_VAR(type, name, area, ...) \
    if (#area[0] == 'I') *name = read_word();
#include "LOCATED_VARIABLES.h"
#undef __LOCATED_VAR

        config_run__(tick);

#define __LOCATED_VAR(type, name, area, ...) \
    if (#area[0] == 'Q') write_word(*name);
#include "LOCATED_VARIABLES.h"
#undef __LOCATED_VAR
        end_scan();
    }
}
