// The Elo difference over the games of a match: a line, in the band of its 95% interval.
#pragma once

#include "core/arena/statistics/elo_curve.hpp"

#include <wx/window.h>

#include <string>
#include <vector>

namespace cinque::gui {

class EloPlot : public wxWindow {
public:
    explicit EloPlot(wxWindow* parent);

    // The difference is in favour of `first`.
    void show(std::vector<EloPoint> points, std::string first, std::string second);
    [[nodiscard]] const std::vector<EloPoint>& points() const { return points_; }

    [[nodiscard]] bool AcceptsFocus() const override { return false; }

private:
    void paint();

    std::vector<EloPoint> points_;
    std::string first_;
    std::string second_;
};

} // namespace cinque::gui
