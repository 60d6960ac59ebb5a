import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", ".typing/", "build/", "dist/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      // French needs its no-break spaces.
      "no-irregular-whitespace": ["error", { skipTemplates: true }],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Build nodes with dom.js, so that a player's text stays text.",
        })),
      ],
    },
  },
];
