import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ["static/**"],
    languageOptions: { globals: { ...globals.browser, LOCALES: "readonly", BOOT_TEXT: "readonly" } },
  },
  { files: ["xtask/**", "**/tests/**"], languageOptions: { globals: globals.node } },
  {
    files: ["tests/bench/**"],
    rules: { "@typescript-eslint/no-unused-expressions": ["error", { allowTaggedTemplates: true }] },
  },
  { files: ["sw/**"], rules: { "@typescript-eslint/explicit-function-return-type": "error" } },
);
