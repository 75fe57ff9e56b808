import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "examples/**/build"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    // These are joined into scripts and share one scope; the type checker sees across the files.
    files: ["static/js/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }], "no-redeclare": ["error", { builtinGlobals: false }] },
  },
];
