#!/bin/sh
# Usage: tool.sh FOLDER PROGRAM PACKAGE ARGUMENT...
# Runs a program. If it is not on the PATH, its package from conda-forge is first installed in FOLDER.
set -eu
mkdir -p "$1"
home=$(cd "$1" && pwd)/${3%=*} program=$2 package=$3
shift 3
if ! command -v "$program" >/dev/null; then
    if [ ! -x "$home/bin/$program" ]; then
        if ! command -v micromamba >/dev/null; then
            echo "$program is missing; install $package, or install micromamba, which then fetches it" >&2
            exit 1
        fi
        micromamba create -q -y -p "$home" -c conda-forge "$package" >&2
    fi
    PATH=$home/bin:$PATH
fi
exec "$program" "$@"
