# Part of ./dev: the checks that read the code instead of running it.

source_files() {
    find app core plugins sdk tests -name '*.[ch]' -o -name '*.[ch]pp'
}

format_source() {
    install_missing clang-format-16
    source_files | xargs clang-format-16 "$@"
}

# The lint build is a unity build, so the source files count as headers. From version 22 on,
# clang-tidy skips the libraries' headers, which makes it three times as fast.
run_clang_tidy() {
    run-clang-tidy-22 -quiet -hide-progress -j "$cores" -p build/lint \
        -header-filter="^$root/(app|core|plugins|sdk|tests)/" '^(?!.*/embedded/)'
}

# In a subshell, so that the tools' own Python does not stay on the PATH.
lint_python() (
    if ! command -v ruff >/dev/null || ! command -v mypy >/dev/null; then
        use_conda_package python-lint ruff=0.16 mypy=2.3
    fi
    local folders=(sdk/python sdk/examples/python tests/sdk/python)
    ruff format --quiet --check "${folders[@]}"
    ruff check --quiet "${folders[@]}"
    mypy --no-error-summary "${folders[@]}"
)

lint() {
    install_missing "${build_packages[@]}" "${window_packages[@]}" "${test_packages[@]}" \
        "${benchmark_packages[@]}" "${lint_packages[@]}"
    format_source --dry-run --Werror
    lint_python
    configure lint
    run_clang_tidy
}
