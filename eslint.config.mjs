import { readFileSync } from "node:fs";
import js from "@eslint/js";
import globals from "globals";

const PAGE = "crates/gridway-render/src/page";

/** The files of the page's script, in the order in which `mod.rs` joins them into one module. */
function pageScript() {
  const names = readFileSync(`${PAGE}/mod.rs`, "utf8").match(/script\/\w+\.js/g);
  return names.map((name) => readFileSync(`${PAGE}/${name}`, "utf8")).join("\n");
}

export default [
  { ignores: ["**/target/"] },
  js.configs.recommended,
  { files: ["scripts/*.mjs"], languageOptions: { globals: globals.node } },
  {
    files: [`${PAGE}/script/*.js`],
    languageOptions: { globals: globals.browser },
  },
  {
    // The files share their names, so they are linted as the one module that they become.
    files: [`${PAGE}/script/*.js`],
    processor: {
      preprocess: (_text, name) => (name.endsWith("start.js") ? [pageScript()] : []),
      postprocess: (messages) => messages.flat(),
    },
  },
];
