# Run by cinque_embed: writes the bytes of INPUT to OUTPUT as the C++ function FUNCTION.

file(READ "${INPUT}" hex HEX)
string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
file(WRITE "${OUTPUT}" "#include <string_view>
namespace cinque::embedded {
std::string_view ${FUNCTION}() {
    static const char bytes[] = {${bytes} 0};
    return {bytes, sizeof bytes - 1};
}
}
")
