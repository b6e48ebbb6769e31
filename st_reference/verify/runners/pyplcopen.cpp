// Compiles the ST file named by the argument and runs its program on pyplcopen's VM.
#include <cstring>
#include <fstream>
#include <iostream>
#include <sstream>
#include <vector>

#include "image.h"
#include "st/st.h"

namespace st = plcopen::core::st;
using plcopen::core::rt::ErrorCode;

// VM instructions in one scan: the watchdog that ends a loop which would not.
constexpr std::int64_t WATCHDOG_INSTRUCTIONS = 4'000'000'000;
constexpr std::int64_t PERIOD_NS = 10'000'000;

static int fail(const std::string &cause) {
    std::cerr << "pyplcopen: " << cause << '\n';
    return 1;
}

static void put(std::vector<unsigned char> &image, const st::LocatedVarInfo &pin, std::int32_t word) {
    if (pin.bit_address) {
        image[pin.byte_offset] |= (word != 0) << pin.bit;
    } else {
        std::memcpy(&image[pin.byte_offset], &word, pin.byte_width);
    }
}

int main(int argc, char **argv) {
    std::ifstream file(argc == 2 ? argv[1] : "");
    if (!file) return fail("expected the path of an ST file");
    std::stringstream source;
    source << file.rdbuf();

    const st::CompileResult compiled = st::compile(source.str());
    for (const st::Diagnostic &found : compiled.diagnostics) {
        std::cerr << argv[1] << ':' << found.line << ": " << st::to_string(found.code) << ' '
                  << found.message << '\n';
    }
    if (!compiled.ok) return fail("the source does not compile");
    const st::Program &program =
        compiled.program.programs.empty() ? compiled.program : compiled.program.programs.front();

    const auto &layout = program.process_image;
    std::vector<unsigned char> areas(layout.input_bytes + layout.output_bytes + layout.memory_bytes);
    std::vector<std::uint64_t> memory(program.required_bytes() / 8 + 1);
    st::ProcessImage image;
    st::Instance plc;
    if (image.load(program, areas.data(), areas.size()) != ErrorCode::ok ||
        plc.load(program, reinterpret_cast<unsigned char *>(memory.data()), memory.size() * 8,
                 PERIOD_NS, &image) != ErrorCode::ok) {
        return fail("the program does not load");
    }

    for (std::uint64_t scan = 1;; ++scan) {
        std::vector<unsigned char> inputs(layout.input_bytes);
        for (const auto &pin : layout.variables) {
            if (pin.area == st::ProcessArea::input) put(inputs, pin, read_word());
        }
        if (image.submit_input(inputs.data(), inputs.size(), scan) != ErrorCode::ok) {
            return fail("the input image was refused");
        }
        const st::ScanError fault = plc.scan(WATCHDOG_INSTRUCTIONS);
        if (fault != st::ScanError::ok) return fail("fault " + std::to_string(int(fault)) + " in a scan");
        for (const auto &pin : layout.variables) {
            if (pin.area == st::ProcessArea::output) write_word(plc.value_i64(plc.find(pin.lower.c_str())));
        }
        end_scan();
    }
}
