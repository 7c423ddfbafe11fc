// WebKitGTK, which needs a display. Playwright drives only its own build of WebKit, so this gives
// the few calls of a Playwright page that `engines.mjs` makes, over plain WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function launchWebKit(viewport) {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], {
    stdio: "ignore",
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1", NO_AT_BRIDGE: "1" },
  });
  await once(driver, "spawn");
  process.on("exit", () => driver.kill());
  const ask = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  for (let tries = 0; !(await ask("/status", undefined, "GET").catch(() => tries > 300)); tries++)
    await sleep(100);

  const { sessionId } = await ask("/session", { capabilities: {} });
  const tell = (command, body = {}) => ask(`/session/${sessionId}/${command}`, body);
  const point = (action) =>
    tell("actions", { actions: [{ type: "pointer", id: "mouse", actions: [action] }] });
  await tell("window/rect", viewport);
  const page = {
    goto: (url) => tell("url", { url }),
    reload: () => tell("refresh"),
    evaluate: (work, given = null) =>
      tell("execute/sync", { script: `return (${work})(arguments[0])`, args: [given] }),
    setInputFiles: async (value, text) => {
      const [element] = Object.values(await tell("element", { using: "css selector", value }));
      await tell(`element/${element}/value`, { text });
    },
    mouse: {
      move: (x, y) => point({ type: "pointerMove", x: Math.round(x), y: Math.round(y) }),
      down: () => point({ type: "pointerDown", button: 0 }),
      up: () => point({ type: "pointerUp", button: 0 }),
    },
  };
  const close = async () => {
    await ask(`/session/${sessionId}`, undefined, "DELETE");
    driver.kill();
  };
  return { page, close };
}
