// WebKitGTK shares Safari's engine. It has no headless mode, so it runs under Xvfb.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { type TestContext, test } from "node:test";
import { mainJob, TWO_FRAMES, until } from "./job.ts";
import { programFor, scratchFolder } from "./programs.ts";

const [END, ENTER] = ["\uE010", "\uE007"];

/** WebDriver cannot say where to save files, so each is taken from the link that would save it. */
const CATCH_DOWNLOADS = `
  const [blobs, { createObjectURL }] = [new Map(), URL];
  window.saved = {};
  URL.createObjectURL = (blob) => {
    const url = createObjectURL(blob);
    blobs.set(url, blob);
    return url;
  };
  HTMLAnchorElement.prototype.click = function () {
    const reader = new FileReader();
    reader.onload = () => (saved[this.download] = reader.result.split(",")[1]);
    reader.readAsDataURL(blobs.get(this.href));
  };`;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Gives the means to post WebDriver's commands to a new browser. */
async function startSession(t: TestContext) {
  const port = await freePort();
  const program = programFor("WEBKIT_DRIVER", ["WebKitWebDriver"]);
  const screen = ["--auto-servernum", "--server-args=-screen 0 1400x900x24"];
  const scratch = scratchFolder();
  const driver = spawn(
    programFor("XVFB_RUN", ["xvfb-run"]),
    [...screen, program, `--port=${port}`],
    {
      detached: true,
      stdio: "ignore",
      env: { ...process.env, HOME: scratch, TMPDIR: scratch },
    },
  );
  // The whole group: the screen, the driver and the browser.
  t.after(() => driver.pid && process.kill(-driver.pid));

  const address = `http://127.0.0.1:${port}`;
  const post = async <Value>(path: string, body: object) => {
    const reply = await fetch(address + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = (await reply.json()) as { value: Value };
    if (!reply.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  };
  await until("WebKitWebDriver", () => fetch(`${address}/status`).catch(() => null));
  const { sessionId } = await post<{ sessionId: string }>("/session", { capabilities: {} });
  return <Value>(path: string, body = {}) => post<Value>(`/session/${sessionId}${path}`, body);
}

test("in WebKit a lesson is edited, made for a class, and survives a reload", async (t) => {
  const post = await startSession(t);
  const run = (script: string, ...args: string[]) =>
    post<string | null>("/execute/sync", { script, args });
  const find = (value: string) =>
    until(value, async () => {
      const [element = {}] = await post<Record<string, string>[]>("/elements", {
        using: "xpath",
        value,
      });
      return Object.values(element)[0] ?? null;
    });
  await post("/window/rect", { width: 1366, height: 768 });
  await mainJob({
    find,
    open: (url) => post("/url", { url }).then(() => run(CATCH_DOWNLOADS)),
    reload: () => post("/refresh"),
    click: async (path) => {
      const element = await find(path);
      await post("/execute/async", { script: `${TWO_FRAMES}.then(arguments[0])`, args: [] });
      await post(`/element/${element}/click`);
    },
    type: (text) => {
      const keys = [END, ...text.replaceAll("\n", ENTER)];
      const actions = keys.flatMap((value) =>
        ["keyDown", "keyUp"].map((type) => ({ type, value })),
      );
      return post("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    saved: async (name) => {
      const base64 = await run("return saved[arguments[0]]", name);
      return base64 ? Buffer.from(base64, "base64") : null;
    },
  });
});
