#!/usr/bin/env bats
# Each way to install the package, into a new venv without NumPy. checks/python builds it first.
load ../helpers

# installs WHAT: the README's example then runs from another folder.
installs() {
    /usr/bin/python3 -m venv venv
    venv/bin/pip install -q --no-cache-dir --no-index --find-links /usr/share/python-wheels "$1"
    mkdir elsewhere
    cd elsewhere || return
    block README.md python >main.py
    same "$(../venv/bin/python main.py)" "(4, 'RRD')"
    same "$(../venv/bin/python -c 'import importlib.metadata as m, wallbreak; print(m.version("wallbreak"), wallbreak.__version__)')" \
        "$(sql "SELECT wallbreak_version() || ' ' || wallbreak_version()")"
}

@test "the wheel installs, and is for any Python" {
    installs "$BUILT"/dist/python/*-py3-none-linux_*.whl
}

@test "the sdist installs" {
    installs "$BUILT"/dist/python/*.tar.gz
}

@test "it installs from git" {
    [[ -e $ROOT/.git ]] || skip 'this is no git checkout'
    installs "git+file://$ROOT#subdirectory=ext/python"
}

@test "make wheel says that Python's build is missing" {
    /usr/bin/python3 -m venv --without-pip venv
    exits 2 'pip install build setuptools wheel' make -s -C "$ROOT" wheel BUILD="$PWD/build" PYTHON="$PWD/venv/bin/python"
}

@test "the source folder says that it holds no extension" {
    cd "$ROOT/ext/python"
    exits 1 'no built extension; run pip install' /usr/bin/python3 -B -c 'import wallbreak; wallbreak.loadable_path()'
}
