#include "app/cli/players/plugin_project.hpp"

#include "core/players/loading/engine_choice.hpp"
#include "core/system/folders.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace cinque::embedded {
std::string_view starter_project();
std::string_view starter_source();
std::string_view greedy_project();
std::string_view greedy_source();
std::string_view mcts_project();
std::string_view mcts_source();
std::string_view mcts_tree();
std::string_view python_source();
std::string_view python_module();
} // namespace cinque::embedded

namespace cinque::cli {
namespace {

struct Example {
    std::string name; // Of its player.
    std::map<std::string, std::string_view> files;
};

Example example_named(const std::string& id) {
    using namespace embedded;
    if (id == "starter") {
        return {"Starter",
                {{"CMakeLists.txt", starter_project()}, {"player.cpp", starter_source()}}};
    }
    if (id == "greedy") {
        return {"Greedy", {{"CMakeLists.txt", greedy_project()}, {"player.c", greedy_source()}}};
    }
    if (id == "mcts") {
        return {"Monte Carlo",
                {{"CMakeLists.txt", mcts_project()},
                 {"player.cpp", mcts_source()},
                 {"tree.hpp", mcts_tree()}}};
    }
    if (id == "python") {
        // With the module beside it, an editor understands the player, and it runs without Cinque.
        return {"Python", {{"player.py", python_source()}, {"cinque.py", python_module()}}};
    }
    throw UsageError(
        message("\"{0}\" is not an example. Use starter, greedy, mcts or python.", id));
}

std::string id_for_project(const Path& folder) {
    const Path whole = std::filesystem::absolute(folder / "").lexically_normal().parent_path();
    const std::string id = id_from_name(to_utf8(whole.filename()));
    constexpr std::array taken{"all",  "clean",  "help", "install", "package", "test",  "cinque",
                               "easy", "medium", "hard", "master",  "perfect", "human", "engine"};
    return std::ranges::find(taken, id) == taken.end() ? id : id + "-ai";
}

void replace_all(std::string& text, const std::string& from, const std::string& to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
}

} // namespace

std::string write_plugin_project(const Path& folder, const std::string& example) {
    const Example original = example_named(example);
    for (const auto& [file, content] : original.files) {
        if (std::error_code unreadable; std::filesystem::exists(folder / file, unreadable)) {
            throw Error(
                message("{0} already exists. Choose another folder.", to_utf8(folder / file)));
        }
    }
    std::string id = id_for_project(folder);
    std::string name = id;
    if (is_letter(name.front())) {
        name.front() = static_cast<char>(name.front() - 'a' + 'A');
    }
    create_folder(folder);
    for (const auto& [file, content] : original.files) {
        std::string text(content);
        replace_all(text, '"' + example + '"', '"' + id + '"');
        replace_all(text, '"' + original.name + '"', '"' + name + '"');
        replace_all(text, '(' + example + ' ', '(' + id + ' ');
        replace_all(text, "(Cinque 1 REQUIRED)",
                    "(Cinque 1 REQUIRED HINTS [==[" + to_utf8(sdk_prefix().generic_u8string()) +
                        "]==])");
        write_file(folder / file, text);
    }
    return id;
}

} // namespace cinque::cli
