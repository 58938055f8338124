// A network namespace with a web server in it. Each test has its own, so it can cut links while others run.

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const DIST = join(import.meta.dirname, "../../dist");
const SERVER = join(import.meta.dirname, "../../xtask/web/server.js");
const PORT = 8123;
const SUB_PATH = "/any/sub-path/";
export const SITE = `http://localhost:${PORT}${SUB_PATH}`;
const PATH = [process.env.PATH, "/usr/sbin", "/sbin"].join(delimiter);

export function findProgram(...names: string[]) {
  const found = names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`${names[0]} is not installed`);
  return found;
}

async function start(program: string, args: string[]) {
  const child = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"] });
  await once(child.stdout, "data");
  return child;
}

async function stop(child?: ChildProcess) {
  if (child?.kill()) await once(child, "exit");
}

export class Network {
  private server?: ChildProcess;
  private launched: ChildProcess[] = [];

  private constructor(private holder?: ChildProcess) {
    this.run("ip link set lo up");
  }

  static async create() {
    return new Network(await start("unshare", ["--net", "sh", "-c", "echo ready; exec cat"]));
  }

  /** The test runner's own private namespace, for a browser that is driven over TCP. */
  static ofRunner() {
    return new Network();
  }

  /** The words that run a program inside this network. */
  get enter() {
    return this.holder ? ["nsenter", "--target", String(this.holder.pid), "--net"] : ["env"];
  }

  run(script: string) {
    execFileSync(this.enter[0], [...this.enter.slice(1), "sh", "-ec", script], { env: { ...process.env, PATH } });
  }

  /** A Wi-Fi with no internet: one address, and a default route that leads nowhere. */
  addWifi() {
    this.run(`ip link del wifi 2>/dev/null || true
      ip link add wifi type veth peer name air
      for end in wifi air; do ip link set $end addrgenmode none; ip link set $end up; done`);
    this.setAddress("10.77.0.2");
  }

  setAddress(address: string) {
    this.run(`ip addr flush dev wifi; ip addr add ${address}/24 dev wifi; ip route replace default dev wifi`);
  }

  setWifi(up: boolean) {
    this.run(up ? "ip link set wifi up; ip route replace default dev wifi" : "ip link set wifi down");
  }

  /** Drops all WebRTC traffic without a word to anybody. */
  cut() {
    this.run(`nft add table inet cut
      nft add chain inet cut in '{ type filter hook input priority 0; }'
      nft add rule inet cut in meta l4proto udp drop
      nft add rule inet cut in iifname lo ip daddr != 127.0.0.0/8 drop`);
  }

  heal() {
    this.run("nft delete table inet cut");
  }

  /** Runs a script in this network until it closes, and returns once that has printed something. */
  async launch(...script: string[]) {
    const child = await start(this.enter[0], [...this.enter.slice(1), process.execPath, ...script]);
    this.launched.push(child);
    return child;
  }

  async serve(folder = DIST) {
    await this.stopServer();
    this.server = await this.launch(SERVER, folder, `--port=${PORT}`, `--path=${SUB_PATH}`);
  }

  async stopServer() {
    await stop(this.server);
    this.server = undefined;
  }

  async close() {
    await Promise.all(this.launched.map(stop));
    await stop(this.holder);
  }
}
