import js from "@eslint/js";

export default [
  js.configs.recommended,
  // The type checker finds undefined names, and knows that the page's scripts share one scope.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } },
  {
    files: ["*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-unused-vars": ["error", { vars: "local" }] },
  },
];
