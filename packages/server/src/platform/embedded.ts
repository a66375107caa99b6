import { execFileSync } from "node:child_process"
import fs from "node:fs"
import { join } from "node:path"
import { setFlagsFromString } from "node:v8"
import { PgliteClient } from "@effect/sql-pglite"
import { PGlite } from "@electric-sql/pglite"
import { NodeFS } from "@electric-sql/pglite/nodefs"
import { Effect, Predicate, Schema } from "effect"
import { tryLock } from "fs-native-extensions"
import { ensureFolder, inFolder, publish, syncPath, syncTree } from "./files.ts"
import { StartupError } from "./StartupError.ts"

/** Of the pinned PGlite. A minor release of PGlite can change it, and a test notices. */
const postgresMajor = "18"

/** How many steps of each history of migrations a folder may hold, by `schema/history`. */
export type SchemaVersions = Readonly<Record<string, number>>

const readVersions = Schema.decodeSync(Schema.fromJsonString(Schema.Record(Schema.String, Schema.Int)))

/** PGlite's own file system takes PostgreSQL's `fsync` and does nothing. This one passes it to the disk. */
class SyncedFS extends NodeFS {
  override async init(...args: Parameters<NodeFS["init"]>) {
    const { emscriptenOpts } = await super.init(...args)
    emscriptenOpts.preRun?.push((module) => {
      const nodeFs: unknown = Reflect.get(module, "NODEFS")
      if (
        !Predicate.isObject(nodeFs) ||
        !Predicate.isObject(nodeFs.stream_ops) ||
        !Predicate.isFunction(nodeFs.realPath)
      ) {
        throw new Error("This version of PGlite cannot be made to sync")
      }
      const { realPath } = nodeFs
      nodeFs.stream_ops.fsync = (stream: { readonly nfd?: number; readonly node: unknown }) => {
        if (stream.nfd === undefined) syncPath(realPath(stream.node))
        else fs.fsyncSync(stream.nfd)
        return 0
      }
    })
    return { emscriptenOpts }
  }
}

/** `-F` turns syncing off, and of the ways to sync only `fsync` reaches the file system. */
const startParams = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== "-F"),
  "-c",
  "wal_sync_method=fsync",
  "-c",
  "fsync=on",
  // All of it is resident from the start, and the operating system caches the same files.
  "-c",
  "shared_buffers=32MB",
]

/** The operating system frees this lock when its holder dies, and not while it is merely frozen. */
const lock = (folder: string) => {
  ensureFolder(folder)
  const descriptor = fs.openSync(join(folder, "lock"), "a")
  if (tryLock(descriptor)) return descriptor
  fs.closeSync(descriptor)
  throw new StartupError({
    message: `The data folder ${folder} is in use by another process: stop that one, or choose another folder with --data`,
  })
}

/** Keeps other processes out of a data folder until the scope closes. */
export const holdLock = (folder: string) =>
  Effect.acquireRelease(
    inFolder(folder, () => lock(folder)),
    (descriptor) => Effect.sync(() => fs.closeSync(descriptor)),
  )

/** Opening a database writes to it, so these look only at plain files. */
const checkVersions = (folder: string, current: SchemaVersions) => {
  const readIfThere = (path: string) => (fs.existsSync(path) ? fs.readFileSync(path, "utf8").trim() : undefined)
  const major = readIfThere(join(folder, "postgres", "PG_VERSION")) ?? postgresMajor
  if (major !== postgresMajor) {
    const message = `The data folder ${folder} is from PostgreSQL ${major}, and this version embeds ${postgresMajor}: open it with the version that wrote it`
    throw new StartupError({ message })
  }
  const path = join(folder, "schemas.json")
  const stored = readVersions(readIfThere(path) ?? "{}")
  for (const [history, steps] of Object.entries(stored)) {
    if (steps > (current[history] ?? steps)) {
      throw new StartupError({
        message: `The data folder ${folder} is from a newer version of ElementAPI (${history} is at step ${steps}): upgrade to open it`,
      })
    }
  }
  if (Object.entries(current).every(([history, steps]) => stored[history] === steps)) return
  fs.writeFileSync(`${path}.new`, JSON.stringify({ ...stored, ...current }, null, 2), { flush: true })
  publish(`${path}.new`, path)
}

/** A first start that is cut short leaves no half-made database behind. */
const create = (path: string, lockDescriptor: number) => {
  const draft = `${path}.new`
  fs.rmSync(draft, { recursive: true, force: true })
  // It takes several instances of PostgreSQL, whose memory only the end of a process gives back. That one shares the lock.
  const script = `process.on("uncaughtException", (error) => (console.error(error.message), process.exit(1)))
    const { PGlite } = await import(process.argv[1])
    await (await PGlite.create(process.argv[2])).close()`
  const args = [
    "--liftoff-only",
    "--input-type=module",
    "-e",
    script,
    import.meta.resolve("@electric-sql/pglite"),
    draft,
  ]
  execFileSync(process.execPath, args, { stdio: ["ignore", "ignore", "pipe", lockDescriptor] })
  syncTree(draft)
  publish(draft, path)
}

/** Opens the one PGlite in a data folder: locked against other processes, and synced to disk at each commit. */
export const openEmbedded = Effect.fnUntraced(function* (folder: string, versions: SchemaVersions) {
  const path = join(folder, "postgres")
  const lockDescriptor = yield* holdLock(folder)
  // On a machine with memory to spare, V8 would let the heap grow to four times what is in use.
  setFlagsFromString("--heap-growing-percent=50")
  const pglite = yield* Effect.acquireRelease(
    inFolder(folder, async () => {
      checkVersions(folder, versions)
      if (!fs.existsSync(path)) create(path, lockDescriptor)
      return PGlite.create({ fs: new SyncedFS(path), startParams })
    }),
    (database) => Effect.promise(() => database.close()),
  )
  const sql = yield* Effect.orDie(PgliteClient.fromClient({ liveClient: pglite }))

  // PGlite has no background processes, so nothing else would reclaim dead rows, gather statistics, freeze old rows
  // before transaction ids wrap round, or trim the log.
  const tidy = Effect.gen(function* () {
    const tables = yield* sql<{ name: string }>`
      SELECT relid::regclass::text AS name FROM pg_stat_all_tables JOIN pg_class ON pg_class.oid = relid
      WHERE relkind = 'r'
        AND (greatest(n_dead_tup, n_mod_since_analyze) > 500 + n_live_tup / 5 OR age(relfrozenxid) > 200000000)`
    for (const { name } of tables) yield* sql.unsafe(`VACUUM (ANALYZE) ${name}`)
    yield* sql`CHECKPOINT`
  })
  yield* tidy.pipe(Effect.ignore({ log: "Warn" }), Effect.delay("1 minute"), Effect.forever, Effect.forkScoped)
  return sql
})
