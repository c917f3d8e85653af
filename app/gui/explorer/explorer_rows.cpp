#include "app/gui/explorer/explorer_rows.hpp"

#include "app/gui/board/textures.hpp"
#include "app/gui/widgets/palette.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/arena/folder/file_names.hpp"
#include "core/play/status.hpp"
#include "core/study/explorer/exploration_words.hpp"

#include <wx/control.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <vector>

namespace cinque::gui {
namespace {

void draw_cut_text(wxDC& dc, const wxString& text, const wxRect& place, const wxColour& colour,
                   int alignment = wxALIGN_LEFT) {
    const wxString shown =
        wxControl::Ellipsize(text, dc, wxELLIPSIZE_END, place.width, wxELLIPSIZE_FLAGS_NONE);
    const int spare = place.width - dc.GetTextExtent(shown).x;
    dc.SetTextForeground(colour);
    dc.DrawText(shown, place.x + (alignment == wxALIGN_RIGHT ? spare : 0), place.y);
}

// Takes `width` pixels off the left of `rest`.
wxRect take_column(wxRect& rest, int width) {
    const wxRect column(rest.x, rest.y, width, rest.height);
    rest.x += width;
    rest.width -= width;
    return column;
}

std::size_t finished_games(const GameCounts& counts) {
    return counts.black_wins + counts.draws + counts.white_wins;
}

void draw_results_bar(wxDC& dc, const wxRect& bar, const GameCounts& counts, const Theme& theme) {
    struct Part {
        std::size_t games = 0;
        Rgb fill = 0;
        Rgb text = 0;
    };
    const std::array parts{
        Part{counts.black_wins, theme.on_paper ? theme.black.body : 0x202226, 0xFFFFFF},
        Part{counts.draws, 0xA3A6AB, 0x1A1A1A},
        theme.on_paper ? Part{counts.white_wins, theme.white.body, 0xFFFFFF}
                       : Part{counts.white_wins, 0xF6F4EE, 0x1A1A1A}};
    const auto finished = static_cast<double>(finished_games(counts));
    const wxDCFontChanger smaller(dc, dc.GetFont().Scaled(0.8F));
    dc.SetPen(*wxTRANSPARENT_PEN);
    double before = 0;
    for (const Part& part : parts) {
        const double share = static_cast<double>(part.games) / finished;
        const auto left = static_cast<int>(std::lround(before * bar.width));
        before += share;
        const auto right = static_cast<int>(std::lround(before * bar.width));
        const wxRect place(bar.x + left, bar.y, right - left, bar.height);
        dc.SetBrush(to_colour(part.fill));
        dc.DrawRectangle(place);
        const wxString percent = std::to_string(std::lround(100 * share)) + '%';
        if (dc.GetTextExtent(percent).x + 2 < place.width) {
            dc.SetTextForeground(to_colour(part.text));
            dc.DrawLabel(percent, place, wxALIGN_CENTRE);
        }
    }
    dc.SetPen(mix(palette().card, palette().text, 0.4));
    dc.SetBrush(*wxTRANSPARENT_BRUSH);
    dc.DrawRectangle(bar);
}

Message games_or_variations(const GameCounts& counts) {
    return counts.games > 0
               ? plural_message("{0} game", "{0} games", counts.games)
               : plural_message("In {0} variation", "In {0} variations", counts.variations);
}

Message result_of(const ExploredGame& found) {
    const Result result = found.game->result;
    if (found.is_variation) {
        return message("In a variation");
    }
    if (result == Result::unfinished) {
        return message("Unfinished");
    }
    return result == Result::draw ? message("A draw") : message("{0} won", winner(result));
}

} // namespace

void draw_move_row(wxDC& dc, const wxRect& place, const ExploredMove& move, const Theme& theme) {
    const GameCounts& counts = move.counts;
    const int gap = dc.GetCharWidth();
    wxRect rest = place;
    {
        const wxDCFontChanger bold(dc, dc.GetFont().Bold());
        draw_cut_text(dc, to_string(move.point), take_column(rest, dc.GetTextExtent("m20").x + gap),
                      palette().text);
    }
    const wxString games = tr(games_or_variations(counts));
    if (finished_games(counts) == 0) {
        draw_cut_text(dc, games, rest, counts.games > 0 ? palette().text : palette().muted_text);
        return;
    }
    const wxString usual = tr(games_or_variations({.games = 999}));
    const int width = std::max(dc.GetTextExtent(usual).x, dc.GetTextExtent(games).x) + gap;
    draw_cut_text(dc, games, take_column(rest, width), palette().text);
    draw_results_bar(dc, rest, counts, theme);
}

wxString describe_move(const ExploredMove& move, const Theme& theme) {
    const GameCounts& counts = move.counts;
    std::vector<Message> lines{message("{0} · {1}", move.point, games_or_variations(counts))};
    if (counts.games > 0) {
        lines.push_back(results_in_words(counts));
    }
    if (counts.games > 0 && counts.variations > 0) {
        lines.push_back(games_or_variations({.variations = counts.variations}));
    }
    if (finished_games(counts) > 0) {
        lines.push_back(results_bar_legend());
    }
    return tr(lines, '\n', theme.on_paper);
}

GameRow game_row(const Explorer& explorer, const ExploredGame& found, const Theme& theme) {
    const IndexedGame& game = *found.game;
    const Path& file = explorer.file_of(found);
    const bool is_own = explorer.is_from_history(found);
    const auto name = [is_own](Stone side, const std::string& own, const std::string& other) {
        if (!own.empty()) {
            return inline_name(own);
        }
        return is_own && !other.empty() ? message("You") : message("{0}", side);
    };
    // Every match has a file of that name.
    const Path named = file.filename() == match_file::games ? file.parent_path() : file;
    const Message file_name = inline_name(to_utf8(named.filename()));
    const bool is_nameless = !is_own && game.black.empty() && game.white.empty();
    Message details = result_of(found);
    const auto add = [&details](const Message& more) {
        details = message("{0} · {1}", details, more);
    };
    if (!found.is_variation) {
        add(plural_message("{0} move", "{0} moves", game.moves));
    }
    if (!is_own) {
        add(message("no. {0}", game.place + 1));
    }
    if (!game.date.empty()) {
        add(inline_name(game.date));
    }
    if (!game.event.empty()) {
        add(inline_name(game.event));
    } else if (!is_nameless) {
        add(is_own ? message("History") : file_name);
    }
    const Message players = message("{0} – {1}", name(Stone::black, game.black, game.white),
                                    name(Stone::white, game.white, game.black));
    return {.players = tr(is_nameless ? file_name : players, theme.on_paper),
            .next_move = found.next ? to_string(*found.next) : std::string(),
            .details = tr(details, theme.on_paper),
            .file = is_own ? wxString() : tr("Game {0} of {1}", game.place + 1, to_utf8(file))};
}

void draw_game_row(wxDC& dc, const wxRect& place, const GameRow& row, bool is_on_board) {
    wxRect rest(place.x, place.y, place.width, place.height / 2);
    const wxRect second_line(place.x, place.y + rest.height + 1, place.width, rest.height);
    const int move_width = dc.GetTextExtent(row.next_move).x + 2 * dc.GetCharWidth();
    draw_cut_text(dc, row.players, take_column(rest, rest.width - move_width),
                  is_on_board ? palette().accent : palette().text);
    {
        const wxDCFontChanger bold(dc, dc.GetFont().Bold());
        draw_cut_text(dc, row.next_move, rest, palette().text, wxALIGN_RIGHT);
    }
    const wxDCFontChanger smaller(dc, dc.GetFont().Scaled(0.88F));
    draw_cut_text(dc, row.details, second_line, palette().muted_text);
}

} // namespace cinque::gui
