import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    files: ["src/web/page/*.js", "site/*.js"],
    // The syntax of the oldest browsers. `tests/browser/oldest-browsers.js` checks the rest.
    languageOptions: { globals: { ...globals.browser, OFFLINE: "readonly" }, ecmaVersion: 2022 },
    rules: {
      // Card text and names must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  { files: ["editors/vscode/*.js"], languageOptions: { globals: globals.node, sourceType: "commonjs" } },
  { files: ["benches/peers/*.js", "site/build.js", "site/licences.js", "site/node-engine.js"], languageOptions: { globals: globals.node } },
  { files: ["tests/browser/*.js", "tests/site/*.js", "benches/site.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
