#!/usr/bin/env bats
# The tarball of `make npm`, from a new project. checks/node sets up the tools.
load ../helpers

new_project() {
    echo '{}' >package.json
    npm install --silent --offline "$BUILT"/dist/wallbreak-[0-9]*.tgz
}

@test "the README's example imports it for node:sqlite" {
    new_project
    block README.md js >main.mjs
    same "$(node --no-warnings main.mjs)" RRD
    same "$(node -p 'require("./node_modules/wallbreak/package.json").version')" "$(sql 'SELECT wallbreak_version()')"
}

@test "the package's example requires it for better-sqlite3, with a BigInt" {
    new_project
    block ext/node/README.md js >main.cjs
    same "$(NODE_PATH=$NPM_TOOLS/node_modules node main.cjs)" "$(block ext/node/README.md text)"
}

@test "its types take a connection, and nothing else" {
    new_project
    block README.md js >main.mts
    printf '// @ts-expect-error\nload("a.db");\n' >>main.mts
    "$NPM_TOOLS/node_modules/.bin/tsc" --noEmit --strict --module node16 --typeRoots "$NPM_TOOLS/node_modules/@types" main.mts
}

@test "an unknown platform gets a message" {
    new_project
    exits 1 'no binary for aix-' node -e 'Object.defineProperty(process, "platform", { value: "aix" });
        require("wallbreak").getLoadablePath()'
}

@test "it finds its binary without process.report, which can block or be missing" {
    new_project
    exits 0 wallbreak.so node -p 'Object.defineProperty(process, "report", { value: undefined });
        require("wallbreak").getLoadablePath()'
}

@test "a copy that a bundler has moved says to keep the package external" {
    new_project
    cp node_modules/wallbreak/*.js .
    exits 1 'mark the package as external' node -e 'require("./index.js").getLoadablePath()'
}

@test "the README's example says which Node it needs" {
    holds "$(block README.md js | grep node:sqlite)" 'Node 22.13'
}
