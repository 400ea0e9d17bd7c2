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
    same "$(../venv/bin/python -c 'import importlib.metadata as m; print(m.version("wallbreak"))')" \
        "$(sql 'SELECT wallbreak_version()')"
}

@test "the wheel installs" {
    installs "$BUILT"/dist/python/*.whl
}

@test "the sdist installs" {
    installs "$BUILT"/dist/python/*.tar.gz
}

@test "it installs from git" {
    [[ -e $ROOT/.git ]] || skip 'this is no git checkout'
    installs "git+file://$ROOT#subdirectory=ext/python"
}
