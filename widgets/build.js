// Builds the browser's scripts and styles: npm run build, in this folder. With --check, fails if any is stale.

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { OLDEST } from "./compatibility/oldest.js";

const PACKAGE = fileURLToPath(new URL("shutthebox", import.meta.url));
const TARGETS = [`safari${OLDEST.safari}`, `ios${OLDEST.safari_ios}`, `chrome${OLDEST.chrome}`, `firefox${OLDEST.firefox}`];

/** Lists every file of this name in the packages that hold activities. @param {string} name */
function inEveryActivity(name) {
  return ["lesson", "games", "teacher"].flatMap((folder) => {
    const paths = readdirSync(join(PACKAGE, folder), { recursive: true }).map((path) => `./${folder}/${path.replaceAll(sep, "/")}`);
    return paths.filter((path) => path.endsWith(`/${name}`)).sort();
  });
}

/** Provides the module "every-script", which lists each activity's script, so that no file has to. @type {import("esbuild").Plugin} */
const everyScript = {
  name: "every-script",
  setup({ onResolve, onLoad }) {
    const paths = inEveryActivity("script.js");
    const imports = paths.map((path, index) => `import script${index} from "${path}";`);
    const contents = `${imports.join("")} export default [${paths.map((_, index) => `script${index}`)}];`;
    onResolve({ filter: /^every-script$/ }, ({ path }) => ({ path, namespace: "listed" }));
    onLoad({ filter: /./, namespace: "listed" }, () => ({ contents, resolveDir: PACKAGE }));
  },
};

const styleSheets = ["./styles.css", ...inEveryActivity("styles.css")];
const everyStyle = styleSheets.map((path) => `@import "${path}";`).join("");

/** Gives the options for a file that a template includes, and that Jinja must not interpret. @param {string} source */
function inline(source) {
  const banner = { js: "{% raw %}", css: "{% raw %}" };
  return { entryPoints: [source], banner, footer: { js: "{% endraw %}", css: "{% endraw %}" } };
}

/** @type {Record<string, import("esbuild").BuildOptions>} */
const OUTPUTS = {
  "built/activities.css": { stdin: { contents: everyStyle, loader: "css", resolveDir: PACKAGE } },
  "built/loader.js": { entryPoints: ["hosts/jupyter/browser/loader.js"], format: "esm" },
  "built/jupyter.js": { entryPoints: ["hosts/jupyter/browser/host.js"], format: "esm" },
  "built/classroom.js": { entryPoints: ["hosts/classroom/browser/page.js"] },
  "built/site.js": { entryPoints: ["hosts/site/browser/page.js"] },
  "built/site-worker.js": { entryPoints: ["hosts/site/browser/worker.js"], format: "esm" },
  "built/site-gallery.js": { entryPoints: ["hosts/site/browser/gallery.js"] },
  "built/site-translation.js": { entryPoints: ["hosts/site/browser/translation.js"] },
  "built/site-one-file.js": { entryPoints: ["hosts/site/browser/one-file.js"] },
  "built/site-offline.js": { entryPoints: ["hosts/site/browser/service-worker.js"] },
  "built/site.css": { entryPoints: ["hosts/site/browser/site.css"] },
  "hosts/template/built/theme.js": inline("hosts/browser/theme.js"),
  "hosts/template/built/language-menu.js": inline("hosts/browser/language-menu.js"),
  "hosts/template/built/lesson.js": inline("hosts/browser/lesson/page.js"),
  "hosts/template/built/page.css": inline("hosts/browser/page.css"),
  "hosts/template/built/documents.css": inline("hosts/browser/documents.css"),
  "hosts/template/built/offline-downloads.js": inline("hosts/site/browser/offline-downloads.js"),
  "hosts/template/built/voila-page.js": inline("hosts/jupyter/browser/voila-page.js"),
  "hosts/template/built/arrival.js": inline("hosts/classroom/browser/arrival.js"),
  "hosts/template/built/door.js": inline("hosts/classroom/browser/door.js"),
  "hosts/template/built/teacher.js": inline("hosts/classroom/browser/teacher.js"),
  "hosts/template/built/keeping-copies.js": inline("hosts/classroom/browser/keeping-copies.js"),
  "hosts/template/built/asking-before-leaving.js": inline("hosts/classroom/browser/asking-before-leaving.js"),
  "hosts/template/built/teacher.css": inline("hosts/classroom/browser/teacher.css"),
  "hosts/template/built/start.js": inline("hosts/relay/browser/start.js"),
  "hosts/template/built/start.css": inline("hosts/relay/browser/start.css"),
  "hosts/template/built/records.js": inline("hosts/classroom/browser/records.js"),
  "hosts/template/built/records.css": inline("hosts/classroom/browser/records.css"),
  "hosts/template/built/class.css": inline("hosts/classroom/browser/class.css"),
};

for (const [name, options] of Object.entries(OUTPUTS)) {
  const { outputFiles, warnings } = await build({
    absWorkingDir: PACKAGE,
    bundle: true,
    minify: true,
    charset: "utf8",
    target: TARGETS,
    plugins: [everyScript],
    write: false,
    ...options,
  });
  const [path, { text }] = [join(PACKAGE, name), outputFiles[0]];
  if (warnings.length) process.exitCode = 1;
  if (!process.argv.includes("--check")) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    console.error(`${name} is stale. Run: npm --prefix widgets run build`);
    process.exitCode = 1;
  }
}
