// The `elementapi` command as a process of its own.
import { type ChildProcess, spawn } from "node:child_process"
import { randomUUID } from "node:crypto"
import { once } from "node:events"
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { fileURLToPath } from "node:url"
import { type Client, createClient } from "@elementapi/client"
import { freePort, waitFor } from "../harness/index.ts"

export const operatorToken = "test-operator-token"
export const password = "correct horse battery"

const inRepository = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url))

export interface Launch {
  readonly env?: Readonly<Record<string, string | undefined>>
  /** Runs the build, as users do. By default it runs the source. */
  readonly built?: boolean
  /** For Node itself. */
  readonly nodeArgs?: ReadonlyArray<string>
}

export interface Running {
  readonly child: ChildProcess
  /** Of stdout and stderr together, so far. */
  readonly output: () => string
  readonly exited: Promise<number | null>
}

/** Starts the command with none of this process's settings. It does not outlive this process. */
export const spawnCommand = (args: ReadonlyArray<string>, { env, built, nodeArgs = [] }: Launch = {}): Running => {
  const program = built
    ? [inRepository("packages/server/dist/main.js")]
    : ["--conditions=@elementapi/source", inRepository("packages/server/src/main.ts")]
  const child = spawn(process.execPath, [...nodeArgs, ...program, ...args], {
    env: { PATH: process.env.PATH, NODE_COMPILE_CACHE: join(tmpdir(), "elementapi-compile-cache"), ...env },
    stdio: ["ignore", "pipe", "pipe"],
  })
  let output = ""
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", (text) => (output += text))
  const kill = () => child.kill("SIGKILL")
  process.on("exit", kill)
  const exited = once(child, "close").then(([code]) => (process.off("exit", kill), code))
  return { child, output: () => output, exited }
}

export const runCommand = async (args: ReadonlyArray<string>, launch?: Launch) => {
  const { exited, output } = spawnCommand(args, launch)
  return { code: await exited, output: output() }
}

export interface ServerOptions extends Launch {
  readonly services?: string
  readonly port?: number
  readonly data?: string
}

export interface TestServer {
  readonly url: string
  readonly data: string
  readonly operator: Client
  /** The current process. */
  readonly process: () => Running
  /** Starts it again on the same port and folder, with these settings added. */
  readonly start: (env?: Launch["env"]) => Promise<void>
  readonly stop: (signal?: NodeJS.Signals) => Promise<number | null>
  readonly dispose: () => Promise<void>
}

/** `elementapi serve`, once it is ready. Rate limits are off unless `env` turns them on. */
export const startServer = async ({ services, ...options }: ServerOptions = {}): Promise<TestServer> => {
  const port = options.port ?? (await freePort())
  const data = options.data ?? mkdtempSync(join(tmpdir(), "elementapi-data-"))
  const args = ["serve", "--port", String(port), "--data", data, ...(services ? ["--services", services] : [])]
  let running: Running
  const start: TestServer["start"] = async (more) => {
    const env = { ELEMENTAPI_OPERATOR_TOKEN: operatorToken, ELEMENTAPI_RATE_LIMIT: "off", ...options.env, ...more }
    const { child, output, exited } = (running = spawnCommand(args, { ...options, env }))
    const ready = new Promise((resolve) =>
      child.stdout?.on("data", () => output().includes("is running at") && resolve(true)),
    )
    if ((await Promise.race([ready, exited])) !== true) throw new Error(`The server did not start:\n${output()}`)
  }
  const stop: TestServer["stop"] = (signal = "SIGKILL") => (running.child.kill(signal), running.exited)
  await start()
  const [, url] = /is running at (\S+)/.exec(running.output())
  return {
    url,
    data,
    operator: createClient({ baseUrl: url, token: operatorToken }),
    process: () => running,
    start,
    stop,
    dispose: async () => {
      await stop()
      if (!options.data) rmSync(data, { recursive: true, force: true })
    },
  }
}

/** A new account, and a client that is signed in to it. */
export const signUp = async (baseUrl: string, name = "Ada", email = `${randomUUID()}@example.com`) => {
  const client = createClient({ baseUrl })
  const { id } = await client.auth.register({ email, password, name })
  const { token } = await client.auth.login({ email, password })
  return { client, id, email, token }
}

/** The audit, once no order is open and no trade message is pending. */
export const settledAudit = ({ ops }: Client, timeoutMillis?: number) =>
  waitFor(async () => {
    const audit = await ops.audit()
    if (!audit.settled) throw new Error(`Work has not settled: ${JSON.stringify(await ops.status())}`)
    return audit
  }, timeoutMillis)
