// Builds the playground as a folder of static files: node build.mjs [FOLDER]. It needs Go and xz.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import process from "node:process";
import { build } from "esbuild";

const site = path.resolve(process.argv[2] ?? "site");
process.chdir(import.meta.dirname);
fs.mkdirSync(path.join(site, "fonts"), { recursive: true });

const inSite = (name) => path.join(site, name);
const read = (name) => fs.readFileSync(name, "utf8");
const go = (...args) => execFileSync("go", args, { encoding: "utf8", env: { ...process.env, GOOS: "js", GOARCH: "wasm" } }).trim();

function buildProgram() {
  const program = inSite("gobantex.wasm");
  const withoutInlining = read("cold-packages.txt").split("\n").filter((line) => /^[^#]/.test(line)).map((name) => `-gcflags=${name}=-l`);
  go("build", "-tags", "fetchfonts", "-trimpath", "-buildvcs=false", "-ldflags", "-s -w", ...withoutInlining, "-o", program, ".");
  execFileSync("xz", ["--force", "--check=crc32", "--threads=1", "--lzma2=preset=6,dict=32MiB", program]);
  fs.chmodSync(`${program}.xz`, 0o644);
}

/** Copies the faces that the program would hold without the build tag. */
function copyFonts() {
  const packages = go("list", "-deps", "-f", "{{.ImportPath}} {{.Dir}}", "gobantex/expand/image").split("\n");
  for (const line of packages.filter((one) => one.includes("latin-modern/"))) {
    const folder = line.slice(line.indexOf(" ") + 1);
    const font = fs.readdirSync(folder).find((name) => name.endsWith(".otf"));
    fs.writeFileSync(inSite(`fonts/${path.basename(folder)}.otf`), fs.readFileSync(path.join(folder, font)));
  }
}

/** Returns the folders of the npm packages that have gone into the scripts. */
async function bundleScripts() {
  const preview = "../internal/preview/page";
  const options = { bundle: true, minify: true, target: "es2022", metafile: true, loader: { ".tex": "text" } };
  const runtime = read(path.join(go("env", "GOROOT"), "lib/wasm/wasm_exec.js"));
  const onlyForNode = { "stream/web": "data:text/javascript," }; // xz-decompress asks for it, and does not use it
  const results = await Promise.all([
    build({ ...options, entryPoints: ["page/main.ts"], outfile: inSite("playground.js") }),
    build({ ...options, entryPoints: ["worker/worker.ts"], outfile: inSite("worker.js"), banner: { js: runtime }, alias: onlyForNode }),
    build({ ...options, entryPoints: [`${preview}/main.js`], outfile: inSite("preview.js"), format: "esm" }),
  ]);
  fs.copyFileSync("page/index.html", inSite("index.html"));
  fs.copyFileSync("page/style.css", inSite("playground.css"));
  fs.copyFileSync(`${preview}/style.css`, inSite("preview.css"));
  // A static page can have no nonce, so the preview's style and script are files here.
  fs.writeFileSync(inSite("preview.html"), read(`${preview}/index.html`)
    .replace(/<style nonce.*<\/style>/, '<link rel="stylesheet" href="preview.css">')
    .replace(/<script .*<\/script>/, '<script type="module" src="preview.js"></script>')
    .replace(" connect-src 'self';", "")
    .replaceAll("'nonce-NONCE'", "'self'"));
  const inputs = results.flatMap((result) => Object.keys(result.metafile.inputs));
  return inputs.flatMap((input) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []);
}

/** Gathers the notices of all that the site holds: the fonts, Go and its modules, and the npm packages. */
function writeLicences(npmFolders) {
  const modules = go("list", "-tags", "fetchfonts", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Dir}}{{end}}{{end}}", ".").split("\n");
  const notices = [`Latin Modern\n\n${read("../../docs/font-licence.txt")}`];
  for (const folder of new Set([go("env", "GOROOT"), ...modules.filter(Boolean), ...npmFolders])) {
    const file = fs.readdirSync(folder).find((name) => /^(licen[cs]e|copying)/i.test(name));
    const name = /(?:pkg[/\\]mod|node_modules)[/\\]([^]*)/.exec(folder)?.[1] ?? "Go";
    notices.push(`${name}\n\n${file ? read(path.join(folder, file)) : `Licence: ${JSON.parse(read(path.join(folder, "package.json"))).license}\n`}`);
  }
  fs.writeFileSync(inSite("licences.txt"), `\uFEFF${notices.join(`\n${"-".repeat(72)}\n`)}`);
}

buildProgram();
copyFonts();
writeLicences(await bundleScripts());
