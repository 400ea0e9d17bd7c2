// Usage: node build.mjs page FOLDER, or node build.mjs package FOLDER VERSION. `make web` runs it.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const [what, folder, version] = process.argv.slice(2);
process.chdir(fileURLToPath(new URL(".", import.meta.url)));
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });

/** The folders of the libraries that went into any bundle. */
const libraries = new Set();

/** @type {(entry: string, options?: import("esbuild").BuildOptions) => Promise<string>} */
async function bundle(entry, options) {
  const loader = { ".wasm": "binary", ".txt": "text" };
  const settings = { bundle: true, minify: true, write: false, metafile: true, target: "es2022", loader };
  const built = await build({ entryPoints: [entry], absWorkingDir: process.cwd(), ...settings, ...options });
  for (const input of Object.keys(built.metafile.inputs)) {
    const [library] = /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input) ?? [];
    if (library) libraries.add(library);
  }
  return built.outputFiles[0].text;
}

function noticeOf(library) {
  const { name, version } = JSON.parse(readFileSync(`${library}/package.json`, "utf8"));
  const file = readdirSync(library).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} has no licence to put in the page`);
  return `${name} ${version}\n\n${readFileSync(`${library}/${file}`, "utf8").trim()}\n`;
}

function licences() {
  const notices = [...[...libraries].sort().map(noticeOf), readFileSync("libc-notice.txt", "utf8")];
  return notices.join("\n\n").replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

async function buildPage() {
  // SQLite's loader wants an address of its own, but never fetches it.
  const worker = await bundle("page/engine/worker.ts", { define: { "import.meta.url": '"about:blank"' } });
  const packedWorker = JSON.stringify(gzipSync(worker, { level: 9 }).toString("base64"));
  const script = await bundle("page/main.tsx", { define: { WORKER_GZIP_BASE64: packedWorker } });
  const parts = {
    STYLE: await bundle("page/style.css"),
    SCRIPT: script,
    LICENCES: licences(),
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
