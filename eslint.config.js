import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["build*/", ".cache/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["**/*.mjs", "*.js"], languageOptions: { globals: globals.node } },
  {
    // These hand functions to a page, where they run.
    files: ["tests/browser/**/*.mjs", "tests/bench/panel.mjs", "docs/pictures/*.mjs"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["web-client/**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: {
      parserOptions: { project: "tsconfig.json" },
    },
  },
);
