import { type Call, connect, Refusal } from "./instance.ts";
import type { FromWorker, ToWorker } from "./messages.ts";

const PROGRESS_INTERVAL = 80;

const send = (message: FromWorker) => postMessage(message);
let connected: Promise<Call> | Call;
let reportedAt = 0;

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if ("module" in data) {
      connected = connect(data.module, (task, done, total) => {
        if (performance.now() - reportedAt < PROGRESS_INTERVAL) return;
        reportedAt = performance.now();
        send({ progress: { task, done, total } });
      });
    } else {
      const call = await connected;
      send({ reply: call(data.name, data.request) });
    }
  } catch (error) {
    send(error instanceof Refusal ? { refusal: error.problems } : { crash: String(error) });
  }
});
