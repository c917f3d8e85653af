# Part of ./dev: runs every libFuzzer target from the samples of its name, each on a core of its own.

run_fuzzer() {
    local samples=$1 seconds=$2 name dictionary
    name=$(basename "$samples")
    dictionary=${samples%/samples/*}/$name.dict
    [[ -f $dictionary ]] || dictionary=
    mkdir -p "build/fuzz/corpus/$name"
    "build/fuzz/bin/fuzz_$name" "build/fuzz/corpus/$name" "$samples" \
        ${dictionary:+"-dict=$dictionary"} -max_total_time="$seconds" -timeout=60 \
        -artifact_prefix=build/fuzz/ 2>"build/fuzz/$name.log"
}

run_fuzzers() {
    local seconds=${1:-60} samples failed=0
    install_missing "${build_packages[@]}" "${test_packages[@]}" "${clang_packages[@]}"
    configure fuzz
    for samples in tests/fuzz/*/samples/*; do
        build fuzz --target "fuzz_$(basename "$samples")"
    done
    export -f run_fuzzer
    printf '%s\n' tests/fuzz/*/samples/* |
        xargs -P "$cores" -I {} bash -c 'run_fuzzer "$@"' fuzzer {} "$seconds" || failed=1
    tail -n 1 build/fuzz/*.log
    return $failed
}
