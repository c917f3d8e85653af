#include "app/gui/play/fault_notice.hpp"

#include "app/gui/widgets/words.hpp"

namespace cinque::gui {
namespace {

constexpr const char* fault_topic = "fault";

struct Trouble {
    Stone side = Stone::none;
    Message reason;
};

Trouble trouble_at(const Table& table) {
    for (const Stone side : {Stone::black, Stone::white}) {
        if (const std::optional<Message>& absence = table.seats().of(side).absence) {
            return {side, *absence};
        }
    }
    return table.fault() ? Trouble{table.side_to_act(), table.fault()->reason} : Trouble{};
}

} // namespace

Subscription watch_for_faults(Shell& shell, PlayPanel& panel,
                              const std::function<void()>& reload_players,
                              const std::function<void()>& show_log) {
    auto update = [&shell, &panel, reload_players, show_log, shown = wxString()]() mutable {
        const Trouble trouble = trouble_at(shell.session.table());
        const wxString text = shell.stage.words(trouble.reason);
        if (std::exchange(shown, text) == text) {
            return;
        }
        if (text.empty()) {
            shell.stage.notices().withdraw(fault_topic);
            return;
        }
        const auto retry = [&shell, reload_players] {
            shell.players.forget();
            reload_players();
            shell.session.table().resume();
        };
        shell.stage.notices().post(
            {text,
             {{tr("Retry"), retry, false},
              {tr("Change Player"), [&panel, side = trouble.side] { panel.offer_players(side); },
               false},
              {tr("Show Log"), show_log, false}},
             fault_topic,
             &panel});
    };
    update();
    return shell.session.listen(std::move(update));
}

} // namespace cinque::gui
