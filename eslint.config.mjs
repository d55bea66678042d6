import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", "site/", "**/node_modules/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["templates/*.js", "gen/**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  {
    // These follow theme.js in one published file.
    files: ["templates/page.js"],
    languageOptions: { globals: { surely: "readonly" } },
  },
  {
    files: ["templates/{dialogs,previews,exports,play,landing,graph,rerun}.js"],
    languageOptions: { globals: { surely: "readonly", surelyPage: "readonly" } },
  },
  {
    // Browser tests hand functions to the page, so they use both sets of globals.
    files: ["tests/**/*.{js,mjs,cjs}", "tools/**/*.{js,mjs,cjs}"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
