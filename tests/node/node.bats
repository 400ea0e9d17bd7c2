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

@test "array and grid refuse what is none, and take a result at any offset" {
    new_project
    exits 1 'row 2, column 1 is 7' node -e 'require("wallbreak").grid(Float32Array.of(0, 1, 7, 0), 2)'
    exits 1 '3 cells make no rows of 2' node -e 'require("wallbreak").grid([0, 1, 0], 2)'
    exits 1 'no result of wallbreak_array' node -e 'require("wallbreak").array(null)'
    sql "SELECT writefile('m.npy', wallbreak_array('moves', '00', 0)), writefile('f.npy', wallbreak_array('flow', '0/0', 0))"
    exits 1 'cut short' node -e 'require("wallbreak").array(fs.readFileSync("m.npy").subarray(0, -1))'
    same "$(node --input-type=module -e 'import { array } from "wallbreak"; import fs from "node:fs";
        for (const file of ["m.npy", "f.npy"]) {
            const { data, shape } = array(Buffer.concat([Buffer.of(0), fs.readFileSync(file)]).subarray(1));
            console.log(String(data), String(shape));
        }')" $'82,0 1,2\n2,1 2,1'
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
