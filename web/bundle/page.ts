// Folds the script, the styles, the engine and the licences into worksheet.html.

import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { shell } from "../src/words/en/shell.ts";
import { licencesOf } from "./licences.ts";
import { packed } from "./pack.ts";
import { policyOf } from "./policy.ts";

const MOST_BYTES = 8_000_000;

function escaped(text: string) {
  return text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

async function pageOf(code: string, styles: string, modules: string[]): Promise<string> {
  const engine = readFileSync("generated/engine_bg.wasm");
  // Either of these would change where the browser thinks that the script ends.
  const script = code.replace(/<(?=\/script|!--)/gi, "\\x3C");
  const licences = JSON.stringify(licencesOf(modules)).replaceAll("<", "\\u003c");
  const parts: Record<string, string> = {
    title: escaped(shell.product),
    loading: escaped(shell.loading),
    stillLoading: escaped(shell.stillLoading),
    // Without a script there is no telling which language the teacher reads.
    noScript: "This page needs JavaScript. Turn it on, or open the file in another browser.",
    policy: await policyOf(script, engine),
    icon: `data:image/svg+xml;base64,${readFileSync("src/styles/icon.svg", "base64")}`,
    style: `<style>${styles}</style><noscript><style>#loading{display:none}</style></noscript>`,
    scripts: [
      `<script id="licences" type="application/json">${licences}</script>`,
      `<script id="engine" type="text/plain">${packed(engine).toString("base64")}</script>`,
      `<script>${script}</script>`,
    ].join("\n"),
  };
  return readFileSync("index.html", "utf8").replace(
    /(?:<!-- )?%(\w+)%(?: -->)?/g,
    (gap, name: string) => parts[name] ?? gap,
  );
}

export function onePage(): Plugin {
  return {
    name: "one-page",
    enforce: "post",
    async generateBundle(_, bundle) {
      const files = Object.values(bundle);
      const script = files.find((file) => file.type === "chunk");
      const styles = files.find((file) => file.type === "asset");
      if (!script || !styles || files.length > 2) {
        this.error(`expected one script and one style sheet, but got ${Object.keys(bundle)}`);
      }
      const source = await pageOf(script.code, String(styles.source), script.moduleIds);
      const size = Buffer.byteLength(source);
      if (size > MOST_BYTES) this.error(`the page has ${size} bytes, and may have ${MOST_BYTES}`);
      for (const file of files) delete bundle[file.fileName];
      this.emitFile({ type: "asset", fileName: "worksheet.html", source });
    },
  };
}
