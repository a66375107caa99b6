import { execFile } from "node:child_process"
import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { promisify } from "node:util"
import pg from "pg"
import { hasDockerEngine, startContainer } from "./containers.ts"
import { installPrograms, makeFolder, serve, unprivileged } from "./programs.ts"
import { freePort, type Server, waitFor } from "./server.ts"

export interface Postgres extends Server {
  readonly port: number
  /** Makes an empty database, and gives its URL. */
  readonly createDatabase: () => Promise<string>
  /** Runs one statement on a connection of its own. */
  readonly query: (url: string, text: string, values?: Array<unknown>) => Promise<Array<Record<string, unknown>>>
}

const password = "test-only"
/** Durability is left at its defaults: fsync and synchronous commits are on. */
const settings = ["max_connections=300", "shared_buffers=256MB"].flatMap((setting) => ["-c", setting])

const startProgram = async (bin: string, port: number): Promise<Server> => {
  const folder = makeFolder("postgres")
  writeFileSync(join(folder, "password"), password)
  const init = [
    "-D",
    "data",
    "-U",
    "postgres",
    "--pwfile=password",
    "-A",
    "scram-sha-256",
    "-E",
    "UTF8",
    "--no-locale",
    "--no-sync",
  ]
  await promisify(execFile)(join(bin, "initdb"), init, { ...unprivileged, cwd: folder })
  const args = ["-D", "data", "-h", "127.0.0.1", "-p", String(port), "-k", "", ...settings]
  // SIGQUIT ends every backend at once, and the next start goes through crash recovery.
  return serve(join(bin, "postgres"), args, folder, { signal: "SIGQUIT" })
}

const query: Postgres["query"] = async (url, text, values) => {
  const client = new pg.Client(url).on("error", () => {})
  await client.connect()
  try {
    return (await client.query(text, values)).rows
  } finally {
    await client.end()
  }
}

/** `TEST_POSTGRES_BIN` names the programs of another version. */
export const startPostgres = async (): Promise<Postgres> => {
  const port = await freePort()
  const bin = process.env.TEST_POSTGRES_BIN
  const server =
    !bin && hasDockerEngine()
      ? await startContainer("postgres:18-alpine", { container: 5432, host: port }, (container) =>
          container.withEnvironment({ POSTGRES_PASSWORD: password }).withCommand(["postgres", ...settings]),
        )
      : await startProgram(bin ?? installPrograms(), port)
  const urlOf = (database: string) => `postgres://postgres:${password}@127.0.0.1:${port}/${database}`
  const ready = () => waitFor(async () => void (await query(urlOf("postgres"), "SELECT 1")))
  await ready()

  let databases = 0
  return {
    ...server,
    port,
    query,
    start: () => server.start().then(ready),
    createDatabase: async () => {
      const name = `test_${++databases}`
      await query(urlOf("postgres"), `CREATE DATABASE ${name}`)
      return urlOf(name)
    },
  }
}
