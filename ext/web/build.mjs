// Usage: node build.mjs page FOLDER, or node build.mjs package FOLDER VERSION. `make web` runs it.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const [what, folder, version] = process.argv.slice(2);
process.chdir(fileURLToPath(new URL(".", import.meta.url)));
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });

/** @type {(entry: string, options?: import("esbuild").BuildOptions) => Promise<string>} */
async function bundle(entry, options) {
  const loader = { ".wasm": "binary", ".txt": "text" };
  const settings = { bundle: true, minify: true, write: false, target: "es2022", loader, ...options };
  return (await build({ entryPoints: [entry], absWorkingDir: process.cwd(), ...settings })).outputFiles[0]
    .text;
}

async function buildPage() {
  // SQLite's loader wants an address of its own, but never fetches it.
  const worker = await bundle("page/engine/worker.ts", { define: { "import.meta.url": '"about:blank"' } });
  const packedWorker = JSON.stringify(gzipSync(worker, { level: 9 }).toString("base64"));
  const script = await bundle("page/main.tsx", { define: { WORKER_GZIP_BASE64: packedWorker } });
  const parts = {
    STYLE: await bundle("page/style.css"),
    SCRIPT: script,
    SCRIPT_HASH: createHash("sha256").update(script).digest("base64"),
  };
  const page = readFileSync("page/index.html", "utf8").replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name]);
  writeFileSync(`${folder}/index.html`, page);
}

async function buildPackage() {
  writeFileSync(`${folder}/index.js`, await bundle("package/index.ts", { format: "esm", minify: false }));
  const types = ["--declaration", "--emitDeclarationOnly", "--noEmit", "false", "--rootDir", "."];
  execFileSync("node_modules/.bin/tsc", [...types, "--outDir", `${folder}/types`], { stdio: "inherit" });
  copyFileSync(`${folder}/types/package/index.d.ts`, `${folder}/index.d.ts`);
  rmSync(`${folder}/types`, { recursive: true });
  copyFileSync("README.md", `${folder}/README.md`);
  const manifest = {
    name: "wallbreak-web",
    version,
    description: "Shortest grid paths that break at most k walls, for SQLite's WebAssembly build",
    private: true,
    type: "module",
    exports: { ".": { types: "./index.d.ts", default: "./index.js" } },
  };
  writeFileSync(`${folder}/package.json`, JSON.stringify(manifest, null, 2));
}

await (what === "page" ? buildPage() : buildPackage());
