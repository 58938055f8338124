// Starts a display and WebKit's driver, and relays a socket file to the driver, so that it can be reached from outside
// its network namespace. Usage: node launch.js SOCKET_FILE

import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { dirname } from "node:path";
import { setTimeout } from "node:timers/promises";

const socketFile = process.argv[2];
const PORT = 4444;

// With no socket file of its own, the display exists only in this namespace.
const display = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "unix", "-screen", "0", "1280x1024x24"], {
  stdio: ["ignore", "pipe", "ignore"],
});
const [number] = await once(display.stdout, "data");
const driver = spawn("WebKitWebDriver", [`--port=${PORT}`], {
  stdio: "ignore",
  // Its own process group, so that the browser ends with it.
  detached: true,
  env: {
    PATH: process.env.PATH,
    HOME: dirname(socketFile),
    DISPLAY: `:${String(number).trim()}`,
    LANG: "C.UTF-8",
    NO_AT_BRIDGE: "1",
    // There is no graphics card, and imitating one takes most of a core.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
    // On x86-64 Linux its in-place wasm interpreter crashes now and then, as it does in Bun (oven-sh/bun#17841).
    JSC_useWasmIPInt: "false",
    // There, entering compiled code in mid-function is faulty too (WebKit bug 289009).
    JSC_useWasmOSR: "false",
  },
});

function stop() {
  process.kill(-driver.pid, "SIGKILL");
  display.kill();
  process.exit();
}
process.on("SIGTERM", stop);
process.stdin.on("end", stop).resume();

while (!(await fetch(`http://127.0.0.1:${PORT}/status`).catch(() => false))) await setTimeout(50);

createServer((outside) => {
  const inside = connect(PORT, "127.0.0.1");
  inside.on("error", () => outside.destroy());
  outside.on("error", () => inside.destroy());
  outside.pipe(inside).pipe(outside);
}).listen(socketFile, () => console.log("listening"));
