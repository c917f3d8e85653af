// A board that knows, after every stone, where each side can make a five or a four.
// windows.hpp says what a window is.
#pragma once

#include <cinque/board.hpp>
#include <cinque/random.hpp>
#include <cinque/tactics/point_set.hpp>
#include <cinque/tactics/windows.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace cinque {

class ThreatBoard {
public:
    explicit ThreatBoard(const Board& board)
        : board_(board), hash_(derive_seed(static_cast<std::uint64_t>(board.size()),
                                           static_cast<std::uint64_t>(board.rule()))) {
        for (int y = 0; y < board.size(); ++y) {
            for (int x = 0; x < board.size(); ++x) {
                for (std::size_t way = 0; way < directions.size(); ++way) {
                    lines_[way][line_of({x, y}, way)].free |= 1U << place_of({x, y}, way);
                }
            }
        }
        for (int y = 0; y < board.size(); ++y) {
            for (int x = 0; x < board.size(); ++x) {
                if (const Stone stone = board.at({x, y}); stone != Stone::none) {
                    toggle({x, y}, stone);
                }
            }
        }
    }

    [[nodiscard]] const Board& board() const { return board_; }

    // Of the size, the rule and the stones.
    [[nodiscard]] std::uint64_t hash() const { return hash_; }

    void place(Point point, Stone stone) {
        board_.place(point, stone);
        toggle(point, stone);
    }

    void remove(Point point) {
        toggle(point, board_.at(point));
        board_.remove(point);
    }

    // Where `stone` wins at once.
    [[nodiscard]] PointSet five_points(Stone stone) const { return gaps(stone, 4); }

    // Where `stone` makes a four: a threat to win with its next move.
    [[nodiscard]] PointSet four_points(Stone stone) const { return gaps(stone, 3); }

    // Where `stone` makes an open four or a double four, which no one stone can block.
    [[nodiscard]] PointSet unstoppable_four_points(Stone stone) const {
        PointSet points;
        PointSet seen;
        for_each_line(stone, 3, [&](std::size_t way, std::size_t index, Bits windows) {
            const Bits free = lines_[way][index].free;
            for (Bits places = detail::points_of(windows) & free; places != 0;
                 places &= places - 1) {
                const int place = std::countr_zero(places);
                const Point point = point_at(way, index, place);
                if (seen.contains(point) ||
                    !std::has_single_bit(detail::other_gaps(windows, free, place))) {
                    points.insert(point);
                }
                seen.insert(point);
            }
        });
        return points;
    }

    // The five points that `stone` would gain by playing a free point.
    [[nodiscard]] PointSet five_points_after(Point point, Stone stone) const {
        PointSet points;
        for (std::size_t way = 0; way < directions.size(); ++way) {
            const std::size_t index = line_of(point, way);
            const int place = place_of(point, way);
            const Line& line = lines_[way][index];
            insert(points, way, index,
                   detail::other_gaps(line.windows[side(stone)][level(3)], line.free, place));
        }
        return points;
    }

    // The free points of the windows in which `stone` has `stones` stones, from 1 to 4.
    [[nodiscard]] PointSet gaps(Stone stone, int stones) const {
        PointSet points;
        for_each_line(stone, stones, [&](std::size_t way, std::size_t index, Bits windows) {
            insert(points, way, index, detail::points_of(windows) & lines_[way][index].free);
        });
        return points;
    }

    // How many of those windows contain a point.
    [[nodiscard]] int windows_through(Point point, Stone stone, int stones) const {
        int count = 0;
        for (std::size_t way = 0; way < directions.size(); ++way) {
            Bits windows = lines_[way][line_of(point, way)].windows[side(stone)][level(stones)] &
                           detail::windows_containing(place_of(point, way));
            for (; windows != 0; windows &= windows - 1) {
                ++count;
            }
        }
        return count;
    }

    // Calls visit(first point, direction) for each of those windows.
    template <class Visit>
    void for_each_window(Stone stone, int stones, Visit visit) const {
        for_each_line(stone, stones, [&](std::size_t way, std::size_t index, Bits windows) {
            for (; windows != 0; windows &= windows - 1) {
                visit(point_at(way, index, std::countr_zero(windows)), directions[way]);
            }
        });
    }

private:
    using Bits = detail::LineBits;

    struct Line {
        Bits free = 0;
        std::array<Bits, 2> stones{};
        std::array<std::array<Bits, 4>, 2> windows{};
    };

    static constexpr std::size_t side(Stone stone) { return stone == Stone::black ? 0 : 1; }
    static constexpr std::size_t level(int stones) { return static_cast<std::size_t>(stones - 1); }

    // A `way` is an index into `directions`. Each way has its lines, and each line its places.
    static constexpr std::size_t line_of(Point point, std::size_t way) {
        const std::array lines{point.y, point.x, point.x - point.y + max_board_size,
                               point.x + point.y};
        return static_cast<std::size_t>(lines[way]);
    }
    static constexpr int place_of(Point point, std::size_t way) {
        return way == 1 ? point.y : point.x;
    }
    static constexpr Point point_at(std::size_t way, std::size_t index, int place) {
        const int line = static_cast<int>(index);
        const std::array<Point, 4> origins{
            {{0, line}, {line, 0}, {0, max_board_size - line}, {0, line}}};
        return origins[way] + directions[way] * place;
    }

    static void insert(PointSet& points, std::size_t way, std::size_t index, Bits places) {
        for (; places != 0; places &= places - 1) {
            points.insert(point_at(way, index, std::countr_zero(places)));
        }
    }

    template <class Visit>
    void for_each_line(Stone stone, int stones, Visit visit) const {
        for (std::size_t way = 0; way < directions.size(); ++way) {
            std::uint64_t lines = lines_with_windows_[way][side(stone)][level(stones)];
            for (; lines != 0; lines &= lines - 1) {
                const auto index = static_cast<std::size_t>(std::countr_zero(lines));
                visit(way, index, lines_[way][index].windows[side(stone)][level(stones)]);
            }
        }
    }

    void toggle(Point point, Stone stone) {
        hash_ ^= derive_seed(side(stone),
                             static_cast<std::uint64_t>(point.y * max_board_size + point.x));
        for (std::size_t way = 0; way < directions.size(); ++way) {
            const std::size_t index = line_of(point, way);
            Line& line = lines_[way][index];
            line.free ^= 1U << place_of(point, way);
            line.stones[side(stone)] ^= 1U << place_of(point, way);
            for (std::size_t colour = 0; colour < 2; ++colour) {
                const auto windows =
                    detail::find_windows(line.stones[colour], line.free, board_.rule());
                line.windows[colour] = windows;
                for (std::size_t i = 0; i < windows.size(); ++i) {
                    std::uint64_t& lines = lines_with_windows_[way][colour][i];
                    lines &= ~(std::uint64_t{1} << index);
                    lines |= static_cast<std::uint64_t>(windows[i] != 0) << index;
                }
            }
        }
    }

    Board board_;
    std::uint64_t hash_;
    std::array<std::array<Line, std::size_t{2} * max_board_size>, directions.size()> lines_{};
    // By way, side and level: a bit for each line, so that no query visits a quiet one.
    std::array<std::array<std::array<std::uint64_t, 4>, 2>, directions.size()>
        lines_with_windows_{};
};

// A stone that stays on the board until the end of the scope.
class TrialMove {
public:
    TrialMove(ThreatBoard& board, Point point, Stone stone) : board_(&board), point_(point) {
        board.place(point, stone);
    }
    TrialMove(const TrialMove&) = delete;
    TrialMove& operator=(const TrialMove&) = delete;
    ~TrialMove() { board_->remove(point_); }

private:
    ThreatBoard* board_;
    Point point_;
};

} // namespace cinque
