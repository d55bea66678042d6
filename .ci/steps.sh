# shellcheck shell=bash
# For .ci/run and .ci/full. A step that fails does not stop the rest, so one run shows every fault.
export CI=true
# The release's optimisation, without the cost of debugging information.
export CFLAGS=${CFLAGS:--O2}
step_times=()
failed_steps=0

step() {
    local start=$SECONDS result=passed
    printf '\n== %s\n' "$*"
    "$@" || {
        result=FAILED
        failed_steps=$((failed_steps + 1))
    }
    step_times+=("$(printf '%5d s  %s  %s' $((SECONDS - start)) "$result" "$*")")
    echo "${step_times[-1]}"
}

finish() {
    printf '\n== Steps\n'
    printf '%s\n' "${step_times[@]}"
    printf '%5d s  in all\n' "$SECONDS"
    [ "$failed_steps" -eq 0 ]
}
