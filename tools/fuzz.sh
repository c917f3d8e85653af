# Part of ./dev: runs every libFuzzer target at once, each from the samples of its name.

run_fuzzers() {
    local seconds=${1:-60} name samples dictionary jobs=() job failed=0
    install_missing "${build_packages[@]}" "${test_packages[@]}" "${clang_packages[@]}"
    configure fuzz
    for samples in tests/fuzz/*/samples/*; do
        build fuzz --target "fuzz_$(basename "$samples")"
    done
    for samples in tests/fuzz/*/samples/*; do
        name=$(basename "$samples")
        dictionary=${samples%/samples/*}/$name.dict
        [[ -f $dictionary ]] || dictionary=
        mkdir -p "build/fuzz/corpus/$name"
        "build/fuzz/bin/fuzz_$name" "build/fuzz/corpus/$name" "$samples" \
            ${dictionary:+"-dict=$dictionary"} -max_total_time="$seconds" -timeout=60 \
            -artifact_prefix=build/fuzz/ 2>"build/fuzz/$name.log" &
        jobs+=($!)
    done
    for job in "${jobs[@]}"; do
        wait "$job" || failed=1
    done
    tail -n 1 build/fuzz/*.log
    return $failed
}
