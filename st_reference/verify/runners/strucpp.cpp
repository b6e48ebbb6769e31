// Runs the configuration that STruC++ has written into the include path.
#include <cstring>

#include "image.h"
#include "program.cpp"

using namespace strucpp;

static std::size_t width(const LocatedVar &pin) { return pin.is_bit() ? 1 : pin.byte_size(); }

int main() {
    static Configuration_CONFIG0 configuration;
    ProgramBase &program = *configuration.get_resources()->tasks->programs[0];
    for (;;) {
        for (const LocatedVar &pin : locatedVars) {
            if (pin.area != LocatedArea::Input) continue;
            const std::int32_t word = read_word();
            std::memcpy(pin.pointer, &word, width(pin));
        }
        program.run();
        for (const LocatedVar &pin : locatedVars) {
            if (pin.area != LocatedArea::Output) continue;
            std::int32_t word = 0;
            std::memcpy(&word, pin.pointer, width(pin));
            write_word(word);
        }
        end_scan();
    }
}
