import js from "@eslint/js";
import typescript from "typescript-eslint";

// The type checker finds undefined names, also in the preview's script.
export default [js.configs.recommended, ...typescript.configs.strict, { rules: { "no-undef": "off" } }];
