# shellcheck shell=sh
# What wallbreak-score does before it runs the command. The caller sets `here` to its own folder.

# Names the extension that is built here or installed, unless one is named. The sqlite3 shell needs it
# to read a view that uses both the shell's functions and the extension's.
name_extension() {
    for file in build/wallbreak.so build/wallbreak.dylib lib/wallbreak.so lib/wallbreak.dylib; do
        if [ -f "${here:?}/../$file" ]; then export WALLBREAK_EXTENSION="${WALLBREAK_EXTENSION:-$here/../$file}"; fi
    done
}
