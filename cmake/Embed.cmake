# Run by cinque_embed: writes the bytes of INPUT to OUTPUT as the C++ function FUNCTION.
#
# MSVC takes no string of more than 65,535 bytes, so they go into an array. Words of 8 bytes compile
# much faster than single bytes. Each has a line, since C++ promises lines of 65,536 characters only.

file(SIZE "${INPUT}" size)
file(READ "${INPUT}" hex HEX)
math(EXPR padding "8 - ${size} % 8")
string(REPEAT "00" ${padding} zeros)
string(REGEX REPLACE "(..)(..)(..)(..)(..)(..)(..)(..)" "0x\\8\\7\\6\\5\\4\\3\\2\\1,\n"
  words "${hex}${zeros}")
file(WRITE "${OUTPUT}" "#include <bit>
#include <cstdint>
#include <string_view>
static_assert(std::endian::native == std::endian::little);
namespace cinque::embedded {
std::string_view ${FUNCTION}() {
    static const std::uint64_t words[] = {
${words}    };
    return {reinterpret_cast<const char*>(words), ${size}};
}
}
")
