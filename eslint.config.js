import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["web/dist/", ".cache/", "dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["web/**", "e2e/**"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker, Go: "readonly" } } },
  { files: ["bench/*", "**/*.test.js"], languageOptions: { globals: { ...globals.node, Go: "readonly" } } },
];
