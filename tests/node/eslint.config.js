"use strict";

module.exports = [
  require("@eslint/js").configs.recommended,
  { languageOptions: { sourceType: "commonjs", globals: { process: "readonly", Buffer: "readonly", __dirname: "readonly" } } },
];
