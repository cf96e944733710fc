import { defineConfig } from "vite";
import { onePage } from "./bundle/page.ts";

export default defineConfig({
  plugins: [onePage()],
  build: {
    assetsInlineLimit: () => true,
    chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
    cssCodeSplit: false,
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: { input: "src/main.tsx", output: { format: "iife" } },
  },
});
