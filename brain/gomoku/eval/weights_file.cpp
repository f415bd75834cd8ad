#include "brain/gomoku/eval/weights_file.h"

#include <bit>
#include <cstring>

#include "protocol/basics/input_error.h"
#include "protocol/basics/text.h"

namespace pentad::gomoku {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::string_view kMagic = "Pentad\x1a\n";
constexpr std::int32_t kVersion = 2;

// After it come the tables, the network, and the checksum of all that came before.
struct Header {
    std::array<char, kMagic.size()> magic;
    std::int32_t version;
    net::Shape shape;
    std::int64_t games;
};
static_assert(std::has_unique_object_representations_v<Header>, "Padding would be written too.");

// FNV-1a.
std::uint64_t checksumOf(std::string_view bytes) {
    std::uint64_t sum = 0xCBF29CE484222325;
    for (const char byte : bytes)
        sum = (sum ^ std::uint8_t(byte)) * 0x100000001B3;
    return sum;
}

template <typename Value>
void append(std::string& bytes, const Value* values, std::size_t count = 1) {
    bytes.append(reinterpret_cast<const char*>(values), count * sizeof(Value));
}

template <typename Value>
void take(std::string_view& bytes, Value* values, std::size_t count = 1) {
    if (bytes.size() < count * sizeof(Value))
        throw InputError("the weights are cut short");
    std::memcpy(values, bytes.data(), count * sizeof(Value));
    bytes.remove_prefix(count * sizeof(Value));
}

std::string withoutChecksum(const WeightsFile& file) {
    Header header{{}, kVersion, file.shape, file.games};
    std::ranges::copy(kMagic, header.magic.begin());
    std::string bytes;
    append(bytes, &header);
    append(bytes, &file.tables);
    append(bytes, file.network.data(), file.network.size());
    return bytes;
}

void readBinary(std::string_view bytes, WeightsFile& file) {
    std::string_view rest = bytes;
    Header header{};
    take(rest, &header);
    if (header.version != kVersion)
        throw InputError("the weights are of version {}, and this Pentad reads up to version {}",
                         header.version, kVersion);
    if (std::ranges::find(net::kShapes, header.shape, &net::NamedShape::shape) ==
        net::kShapes.end())
        throw InputError("this Pentad does not know the shape of the network");
    file.games = header.games;
    file.shape = header.shape;
    file.network.resize(net::Layout(file.shape).numberCount());
    std::uint64_t checksum = 0;
    take(rest, &file.tables);
    take(rest, file.network.data(), file.network.size());
    take(rest, &checksum);
    if (checksum != checksumOf(bytes.substr(0, bytes.size() - sizeof(checksum))))
        throw InputError("the weights are damaged: their checksum is wrong");
}

// Version 1: `// Pentad network, written by ... from 10235 games.`, then the version and the
// numbers, each followed by a comma.
std::vector<std::int16_t> numbersOfText(std::string_view text, std::size_t count) {
    std::vector<std::int16_t> numbers;
    const std::string_view body =
        trimmed(text.substr(std::min(text.find_first_of("\r\n"), text.size())));
    for (const std::string_view word : split(body, ", \t\r\n"))
        numbers.push_back(std::int16_t(parseNumber("a weight", word, INT16_MIN, INT16_MAX)));
    if (numbers.size() != 1 + count || numbers.front() != 1 || !body.ends_with(','))
        throw InputError("the weights are cut short or damaged");
    numbers.erase(numbers.begin());
    return numbers;
}

}  // namespace

void WeightsFile::read(std::string_view bytes) {
    if (bytes.starts_with(kMagic))
        return readBinary(bytes, *this);
    const std::string_view title = bytes.substr(0, std::min<std::size_t>(bytes.find('\n'), 200));
    if (title.find("// Pentad tables") != std::string_view::npos) {
        std::memcpy(tables.data(), numbersOfText(bytes, kTableWeightCount).data(), sizeof(tables));
    } else if (title.find("// Pentad network") != std::string_view::npos) {
        shape = net::kFirstShape;
        network = numbersOfText(bytes, net::Layout(shape).numberCount());
        games = 0;
        for (const std::string_view word : split(title))
            games = parseInteger(word).value_or(games);
    } else {
        throw InputError("this is not a Pentad weights file");
    }
}

std::string WeightsFile::bytes() const {
    std::string bytes = withoutChecksum(*this);
    const std::uint64_t checksum = checksumOf(bytes);
    append(bytes, &checksum);
    return bytes;
}

std::uint64_t WeightsFile::checksum() const {
    return checksumOf(withoutChecksum(*this));
}

}  // namespace pentad::gomoku
