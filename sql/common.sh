# shellcheck shell=sh
# What wallbreak-import and wallbreak-score share. The caller sets `here` to its own folder.

# Runs the wallbreak command: the one installed beside the script, or the one built with the extension
# that is named, or the one built here.
run_wallbreak() {
    for folder in "${here:?}" ${WALLBREAK_EXTENSION:+"$(dirname -- "$WALLBREAK_EXTENSION")/bin"} "$here/../build/bin"; do
        if [ -f "$folder/wallbreak" ]; then exec "$folder/wallbreak" "$@"; fi
    done
    echo "$1: cannot find the wallbreak command; run make" >&2
    exit 1
}
