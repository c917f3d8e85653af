# Part of ./dev: the checks that read the code instead of running it.

source_files() {
    find app core plugins sdk tests -name '*.[ch]' -o -name '*.[ch]pp'
}

format_source() {
    install_missing clang-format-16
    source_files | xargs clang-format-16 "$@"
}

# The lint build is a unity build, so the source files count as headers.
run_clang_tidy() {
    run-clang-tidy-16 -quiet -j "$cores" -p build/lint \
        -header-filter="^$root/(app|core|plugins|sdk|tests)/" '^(?!.*/embedded/)' |
        { grep -v '^clang-tidy-16 ' || true; }
}

# macOS has this standard library. Nothing is linked, since wxWidgets here was built for another.
# Ninja would link what some objects wait for, so it only names their commands.
compile_against_libcxx() {
    configure libcxx
    ninja -C build/libcxx -t targets all | grep -o '^[^:]*\.o:' | tr -d : |
        grep -v /embedded/ | xargs ninja -C build/libcxx -t commands -s |
        (cd build/libcxx && xargs -d '\n' -n 1 -P "$cores" sh -c)
}

lint() {
    install_missing "${build_packages[@]}" "${window_packages[@]}" "${test_packages[@]}" \
        "${benchmark_packages[@]}" "${lint_packages[@]}"
    format_source --dry-run --Werror
    configure lint
    run_clang_tidy
    compile_against_libcxx
}
