import js from "@eslint/js";

// The type check already knows which globals exist.
export default [js.configs.recommended, { rules: { "no-undef": "off" } }];
