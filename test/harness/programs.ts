// Servers as local programs from conda-forge.
import { execFileSync, spawn, spawnSync, type SpawnOptions } from "node:child_process"
import { once } from "node:events"
import { chownSync, closeSync, existsSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir, userInfo } from "node:os"
import { join } from "node:path"
import type { Server } from "./server.ts"

const packages = ["postgresql=18", "rabbitmq-server=4.2", "valkey-server", "mailpit"]

/** PostgreSQL will not run as root. The programs live outside the clone, which this user may be unable to enter. */
export const unprivileged = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined
const prefix = join(tmpdir(), `elementapi-servers-${userInfo().username}-${packages.join("-").replace(/\W/g, "")}`)

/** Installs the programs if need be, and gives their folder. */
export const installPrograms = (): string => {
  const stamp = join(prefix, ".installed")
  if (!existsSync(stamp)) {
    if (spawnSync("micromamba", ["--version"]).error) {
      throw new Error(
        "The tests need PostgreSQL and RabbitMQ: start a Docker engine, or install micromamba to have them fetched.",
      )
    }
    const channel = ["--override-channels", "-c", "conda-forge"]
    execFileSync("micromamba", ["create", "-y", "-q", "-p", prefix, ...channel, ...packages], {
      stdio: ["ignore", 2, 2],
    })
    writeFileSync(stamp, "")
  }
  return join(prefix, "bin")
}

export const makeFolder = (name: string): string => {
  const folder = mkdtempSync(join(tmpdir(), `elementapi-${name}-`))
  if (unprivileged) chownSync(folder, unprivileged.uid, unprivileged.gid)
  return folder
}

/** Runs a program, with its output in `folder/log`. The function that it gives ends it, as does this process's exit. */
export const launch = (
  program: string,
  args: Array<string>,
  folder: string,
  { signal = "SIGKILL", env }: { signal?: NodeJS.Signals; env?: SpawnOptions["env"] } = {},
): (() => Promise<void>) => {
  const log = openSync(join(folder, "log"), "a")
  const child = spawn(program, args, { ...unprivileged, cwd: folder, env, detached: true, stdio: ["ignore", log, log] })
  closeSync(log)
  const exited = once(child, "exit")
  const end = () => {
    if (child.pid && child.exitCode === null && child.signalCode === null) process.kill(-child.pid, signal)
  }
  process.on("exit", end)
  return async () => {
    process.off("exit", end)
    end()
    await exited
  }
}

/** Launches a program as a server. Disposing of it removes its folder. */
export const serve = (...command: Parameters<typeof launch>): Server => {
  let end = launch(...command)
  return {
    start: async () => void (end = launch(...command)),
    stop: () => end(),
    dispose: () => end().then(() => rmSync(command[2], { recursive: true, force: true, maxRetries: 5 })),
  }
}

// The servers are in process groups of their own, which Ctrl-C does not reach.
process.setMaxListeners(50)
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1))
