#include "plugins/perfect/checker/shipped.hpp"

#include "plugins/perfect/strategy/choice.hpp"

namespace cinque::embedded {
std::string_view proof_fingerprint();
}

namespace cinque::checker {

perfect::Stones stones_of(const std::vector<Spot>& moves) {
    perfect::Stones stones;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        (index % 2 == 0 ? stones.black : stones.white)
            .add(perfect::cell_at(static_cast<int>(moves[index] % width),
                                  static_cast<int>(moves[index] / width)));
    }
    return stones;
}

Strategy strategy_of(const perfect::Book& book) {
    return [&book](const std::vector<Spot>& moves) -> std::optional<Answer> {
        const std::optional<perfect::Win> win = choose(book, stones_of(moves));
        if (!win) {
            return std::nullopt;
        }
        return Answer{width * static_cast<Spot>(perfect::y_of(win->move)) +
                          static_cast<Spot>(perfect::x_of(win->move)),
                      win->moves_left};
    };
}

std::string shipped_fingerprint() {
    return std::string(embedded::proof_fingerprint());
}

} // namespace cinque::checker
