import { Effect } from "effect"
import { StoreError } from "../errors.ts"
import type { Batch, Changes, Rows, Seen } from "../Store.ts"
import type { StoredRow, Table } from "../Table.ts"
import { attempt, configure, type Database, fieldOf, type Results, type Statement } from "./database.ts"
import { isSmall, makeForesight } from "./foresight.ts"
import { recordStatement, toSeen, unrecordStatement } from "./inbox.ts"
import { type Mapping, parseRows } from "./mapping.ts"
import type { Insert } from "./outgoing.ts"

type Mappings = ReadonlyMap<Table, Mapping>

/** Whether writing these changes also tests every row, and every absence, that they were decided on. */
const provesItsReads = ({ reads }: Batch, found: ReadonlyArray<ReadonlyArray<unknown>>, changes: Changes) =>
  changes.unrecord.length === 0 &&
  changes.tables.every(({ absent }) => absent.length === 0) &&
  reads.every(
    ({ table }, index) => changes.tables.find((each) => each.table === table)?.updated.length === found[index]?.length,
  )

const nothingSeen: Seen = new Map()

/**
 * Commits a batch in one of two ways. Under locks, it reads in one round trip and writes in another. On a guess, it
 * decides on the rows as this process left them, or as a look without locks finds them, and sends one prepared
 * statement, which fails whole unless they are still just so; the batch then runs under locks.
 */
export const makeCommit = (
  database: Database,
  insert: Insert,
  mappingFor: (table: Table) => Effect.Effect<Mapping, StoreError>,
): Rows["commit"] => {
  const foresight = makeForesight()

  // Every read here is by key, and a scan planned while a table was small would outlive its smallness. The timeout
  // frees the locks of a process that froze; an embedded database freezes with its process.
  const settings = {
    enable_seqscan: "off",
    plan_cache_mode: "force_generic_plan",
    ...(database.sql.driver !== "pglite" && { idle_in_transaction_session_timeout: "30s" }),
  }
  const begin: ReadonlyArray<Statement> = [["BEGIN ISOLATION LEVEL READ COMMITTED", []], configure(settings)]

  // A row that does not exist cannot be locked. Where a batch creates it, the primary key settles a race. Where a
  // batch only relied on its absence, it waits for all creators, which share this lock, and looks again.
  const creationLock = (mode: "" | "_shared"): Statement => [
    `SELECT pg_advisory_xact_lock${mode}(hashtextextended($1, 0))::text`,
    [`@elementapi/outbox create ${database.name}`],
  ]

  /** The statements that store a decision, and what to do with their results once they have committed. */
  const writesOf = (
    batch: Batch,
    mappings: Mappings,
    changes: Changes,
    guesses?: ReadonlyArray<ReadonlyArray<string>>,
  ) => {
    const returning = isSmall(batch)
    const checks: Array<Statement> = []
    const [updates, inserts] = [new Map<Table, Statement>(), new Map<Table, Statement>()]
    for (const { table, inserted, updated, absent } of changes.tables) {
      const mapping = mappings.get(table)
      if (!mapping) throw new Error(`${table.name} is changed by a batch that did not list it`)
      const guess = guesses?.[batch.reads.findIndex((read) => read.table === table)]
      if (absent.length > 0) checks.push(mapping.assertAbsent(absent))
      if (updated.length > 0)
        updates.set(table, guess ? mapping.replace(updated, guess) : mapping.update(updated, returning))
      if (inserted.length > 0) inserts.set(table, mapping.insert(inserted, returning))
    }
    const creates = [...inserts.keys()].some(({ key }) => key !== undefined)
    const locks = checks.length > 0 ? [creationLock(""), ...checks] : creates ? [creationLock("_shared")] : []
    const rows = [...mappings.keys()].flatMap((table) => [updates.get(table), inserts.get(table)])
    const parcels = insert(changes.envelopes, batch.handOver)
    const statements = [
      // Rows are locked before the creation lock is taken, whichever way a batch commits.
      ...(guesses
        ? [...updates.values(), ...locks, ...inserts.values()]
        : [...locks, ...rows.filter((each) => !!each)]),
      ...(changes.unrecord.length > 0 ? [unrecordStatement(database, batch.consumer, changes.unrecord)] : []),
      ...parcels.statements,
    ]

    const committed = (results: Results) => {
      const writtenBy = (statement: Statement | undefined) =>
        (statement && results[statements.indexOf(statement)]) ?? []
      for (const { table, keys } of batch.reads) {
        if (keys.length > 0)
          foresight.committed(table, keys, [...writtenBy(updates.get(table)), ...writtenBy(inserts.get(table))])
      }
      parcels.committed(results[statements.length - 1]?.[0])
    }
    return { statements, committed }
  }

  const underLocks = Effect.fnUntraced(function* (batch: Batch, mappings: Mappings) {
    const record = batch.receipts.length > 0 ? recordStatement(database, batch.consumer, batch.receipts) : undefined
    const locks = yield* attempt(() =>
      batch.reads.map(({ table, keys }) => (keys.length > 0 ? mappings.get(table)?.lock(keys) : undefined)),
    )
    const reads = [...begin, record, ...locks].filter((statement) => statement !== undefined)

    const decide = (results: Results) => {
      const resultOf = (statement: Statement | undefined) => statement && results[reads.indexOf(statement)]
      const found = locks.map((lock) => parseRows(resultOf(lock)))
      return writesOf(batch, mappings, batch.decide(toSeen(resultOf(record) ?? []), found))
    }
    const transaction = database.pipelined((send) =>
      send(reads).pipe(
        Effect.flatMap((results) => attempt(() => decide(results))),
        Effect.flatMap(({ statements, committed }) => Effect.map(send([...statements, ["COMMIT", []]]), committed)),
      ),
    )
    yield* Effect.mapError(transaction, (error) => {
      const index = fieldOf(error, "constraint")
      const lostRace = index !== undefined && [...mappings.values()].some(({ keyIndex }) => keyIndex === index)
      return lostRace ? new StoreError({ kind: "conflict", message: error.message, cause: error.cause }) : error
    })
  })

  /** That the messages are new. The inbox's look at what was pruned needs a snapshot of its own. */
  const assertNew = ({ consumer, receipts }: Batch): Statement => {
    const [record, parameters] = recordStatement(database, consumer, receipts)
    const isSure = "count(*) = 0 AND current_setting('transaction_isolation') = 'read committed'"
    return [`SELECT ${database.schema}.outbox_expect(${isSure}) FROM (${record}) seen`, parameters]
  }

  /** Nothing, if there is no guess, or the decision on it could not be proved. */
  const planOnGuess = Effect.fnUntraced(function* (batch: Batch, mappings: Mappings) {
    const reads = foresight.guess(batch)
    if (!reads) return undefined
    const doubts = reads.filter(({ unsure }) => unsure.length > 0)
    if (doubts.length > 0) {
      // Planned afresh, as a pipeline's statements are, for the size that each table has now.
      const peeks = yield* attempt(() =>
        doubts.map(({ table, unsure }) => mappings.get(table)?.peek(unsure)).filter((each) => !!each),
      )
      const results = yield* database.pipelined((send) => send(peeks))
      doubts.forEach(({ table, known, unsure }, index) => {
        const rows = results[index] ?? []
        foresight.lookedUp(table, unsure, rows)
        known.push(...rows.map(({ json }) => String(json)))
      })
    }
    return yield* attempt(() => {
      const guesses = reads.map(({ known }) => known)
      const found = guesses.map((rows) => rows.map((json): StoredRow => JSON.parse(json)))
      const changes = batch.decide(nothingSeen, found)
      return provesItsReads(batch, found, changes) ? writesOf(batch, mappings, changes, guesses) : undefined
    })
  })

  return Effect.fnUntraced(function* (batch) {
    const mappings = new Map<Table, Mapping>()
    for (const { table } of batch.reads) mappings.set(table, yield* mappingFor(table))
    // What fails on a guess may not fail on the truth.
    const plan = yield* Effect.catchIf(
      planOnGuess(batch, mappings),
      ({ kind }) => kind !== "unavailable",
      () => Effect.undefined,
    )
    if (!plan?.statements.length) return yield* underLocks(batch, mappings)

    const first = batch.receipts.length > 0 ? [assertNew(batch)] : []
    const result = yield* Effect.result(database.asOne([...first, ...plan.statements]))
    if (result._tag === "Success") {
      foresight.wasRight()
      return plan.committed(result.success.slice(first.length))
    }
    // It may have committed.
    if (result.failure.kind === "unavailable") return yield* result.failure
    foresight.wasWrong(batch)
    yield* underLocks(batch, mappings)
  })
}
