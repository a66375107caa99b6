import { describe, expect, it } from "@effect/vitest"
import { Aggregate } from "@elementapi/outbox"
import { given } from "@elementapi/outbox/testing"
import { Effect, Exit, Fiber } from "effect"
import { usePostgres } from "../support/servers.ts"
import { added, Note, range, startService, tally } from "./support/service.ts"
import { newSite, openSession, untilBlocked, untilEqual, wire } from "./support/tools.ts"

const postgres = usePostgres()

const add = Aggregate.command(tally, {
  reads: ({ key }) => ({ counters: [key] }),
  decide: (state, { key, n }) => {
    const counter = added(state, key, n)
    return { write: { counters: [counter] }, reply: counter.total }
  },
})

/** An aggregate whose batch in hand waits for a lock until `release`. */
const startStuck = Effect.fnUntraced(function* (options = {}) {
  const site = yield* newSite(postgres)
  const service = yield* startService({ ...site, ...options })
  const locker = yield* openSession(site.database)
  const start = Effect.gen(function* () {
    const { execute } = yield* service.outbox.run(tally)
    yield* locker("BEGIN; LOCK app.counters")
    const first = yield* Effect.forkDetach(execute(add, { key: "a", n: 1 }))
    yield* untilBlocked(service.sql)
    return { execute, first }
  })
  return { service, start, release: locker("COMMIT") }
})

describe("a command", () => {
  it.live("is dropped if its deadline passes or its caller leaves before it joins a batch, and never after", () =>
    Effect.gen(function* () {
      const { service, start, release } = yield* startStuck()
      const { execute, first } = yield* start
      const fork = (n, options?) => Effect.forkChild(execute(add, { key: "a", n }, options), { startImmediately: true })
      const late = yield* fork(10, { deadline: Date.now() })
      const abandoned = yield* fork(100)
      const patient = yield* fork(1000)
      yield* Fiber.interruptAll([first, abandoned])
      yield* release
      expect(yield* Effect.flip(Fiber.join(late))).toMatchObject({ _tag: "CommandDropped", reason: "deadline" })
      expect(yield* Fiber.join(patient)).toBe(1001)
      expect(yield* service.totals).toEqual({ a: 1001 })
    }),
  )

  it.live("is answered at shutdown, whether it is running or waiting", () =>
    Effect.gen(function* () {
      const { start, release, service } = yield* startStuck({ outbox: { shutdownTimeout: 50 } })
      const { execute, first, second } = yield* Effect.gen(function* () {
        const stuck = yield* start
        const waiting = stuck.execute(add, { key: "a", n: 10 })
        return { ...stuck, second: yield* Effect.forkDetach(waiting, { startImmediately: true }) }
      }).pipe(Effect.scoped)
      expect(yield* Effect.flip(Fiber.join(first))).toMatchObject({ kind: "unavailable" })
      expect(yield* Effect.flip(Fiber.join(second))).toMatchObject({ reason: "stopped" })
      expect(yield* Effect.flip(execute(add, { key: "a", n: 100 }))).toMatchObject({ reason: "stopped" })
      yield* release
      expect(yield* service.totals).toEqual({})
    }),
  )

  it.live("fails alone when it throws, breaks a constraint or has a key that no text column can hold", () =>
    Effect.gen(function* () {
      const service = yield* startService(yield* newSite(postgres))
      const { execute } = yield* service.outbox.run(tally)
      const trespass = { ...add, reads: () => ({}) }
      const commands = [
        execute(add, { key: "a", n: 1 }),
        execute(trespass, { key: "a", n: 10 }),
        execute(add, { key: "b", n: -1 }),
        execute(add, { key: "\0", n: 1 }),
        execute(add, { key: "\ud83d", n: 1 }),
        execute(add, { key: "a", n: 100 }),
      ]
      const exits = yield* Effect.forEach(commands, Effect.exit, { concurrency: "unbounded" })
      expect(exits.map((exit) => (Exit.isSuccess(exit) ? exit.value : String(exit.cause)))).toEqual([
        1,
        expect.stringMatching(/not among its reads/),
        expect.stringMatching(/StoreError.*counters_total_check/),
        expect.stringMatching(/StoreError.*U\+0000/),
        expect.stringMatching(/StoreError.*surrogate/),
        101,
      ])
    }),
  )

  it.live("runs once, and is answered, even if onCommit throws", () =>
    Effect.gen(function* () {
      const service = yield* startService(yield* newSite(postgres))
      const { execute } = yield* service.outbox.run(tally, { onCommit: () => JSON.parse("") })
      const both = [1, 10].map((n) => Effect.exit(execute(add, { key: "a", n })))
      const exits = yield* Effect.all(both, { concurrency: "unbounded" })
      expect(yield* service.totals).toEqual({ a: 11 })
      expect(exits).toEqual([Exit.succeed(1), Exit.succeed(11)])
    }),
  )

  it.live("is not run again when its connection breaks, since it may have committed", () =>
    Effect.gen(function* () {
      const { service, start, release } = yield* startStuck()
      const { execute, first } = yield* start
      yield* service.sql`SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE wait_event_type = 'Lock'`
      expect(yield* Effect.flip(Fiber.join(first))).toMatchObject({ _tag: "StoreError", kind: "unavailable" })
      yield* release
      expect(yield* execute(add, { key: "a", n: 10 })).toBe(10)
    }),
  )
})

describe("under load, a second batch", () => {
  const startBehind = Effect.fnUntraced(function* (keys) {
    const site = yield* newSite(postgres)
    const service = yield* startService(site)
    const { execute } = yield* service.outbox.run(tally)
    // The first batch has read "a" as absent, and waits to create it.
    const locker = yield* openSession(site.database)
    yield* locker("BEGIN; INSERT INTO app.counters VALUES ('a', 0)")
    const first = yield* Effect.forkChild(execute(add, { key: "a", n: 1000 }))
    yield* untilBlocked(service.sql)
    const commands = Effect.forEach(keys, (key) => execute(add, { key, n: 1 }), { concurrency: "unbounded" })
    const second = yield* Effect.forkChild(commands, { startImmediately: true })
    return { service, first, second, release: locker("ROLLBACK") }
  })

  it.live("commits beside a first with which it shares no key", () =>
    Effect.gen(function* () {
      const { service, first, second, release } = yield* startBehind(range(300).map(() => "b"))
      yield* Fiber.join(second)
      expect(yield* service.totals).toEqual({ b: 300 })
      yield* release
      expect(yield* Fiber.join(first)).toBe(1000)
    }),
  )

  it.live("takes effect after a first with which it shares one", () =>
    Effect.gen(function* () {
      const { service, first, second, release } = yield* startBehind(range(300).map(() => "a"))
      // Only the first ever waits in the database.
      yield* Effect.replicateEffect(untilBlocked(service.sql), 20)
      yield* release
      expect([yield* Fiber.join(first), yield* Fiber.join(second)]).toEqual([1000, range(300).map((n) => 1001 + n)])
    }),
  )
})

describe("replicas of an aggregate", () => {
  it.live("use no attempt when their batches create and lock overlapping rows", () =>
    Effect.gen(function* () {
      const site = yield* newSite(postgres)
      let acks = 0
      const replicas = yield* Effect.forEach(["abcd", "dcba", "bdac"], (key) => {
        const deliveries = range(200).map((index) => ({
          content: Buffer.from(wire({ key: key.slice(index % 4) + key.slice(0, index % 4), n: 1 })),
          redelivered: false,
          ack: () => acks++,
        }))
        const subscribe = (_, deliver) => Effect.sync(() => deliveries.forEach(deliver))
        return startService({ ...site, wrapTransport: (transport) => ({ ...transport, subscribe }) })
      })
      // All three read the rows as absent before any can create them.
      const locker = yield* openSession(site.database)
      yield* locker("BEGIN; LOCK app.counters IN SHARE MODE")
      for (const { outbox } of replicas) yield* outbox.run(tally, { batchSize: 5, retry: { attempts: 1 } })
      yield* untilBlocked(replicas[0].sql, 3)
      yield* locker("COMMIT")
      yield* untilEqual(() => acks, 600)
      expect(yield* replicas[0].outbox.deadLetters.list()).toEqual([])
      expect(yield* replicas[0].totals).toEqual({ a: 600, b: 600, c: 600, d: 600 })
    }),
  )

  it.live("never both rely on the absence of a row that the other creates", () =>
    Effect.gen(function* () {
      const site = yield* newSite(postgres)
      const claimUnless = Aggregate.command(tally, {
        reads: (keys) => ({ counters: keys }),
        decide: (state, [key, rival]) =>
          state.counters.get(rival) ? { reply: false } : { write: { counters: [{ key, total: 1 }] }, reply: true },
      })
      const replicas = yield* Effect.replicateEffect(startService(site), 2)
      const locker = yield* openSession(site.database)
      yield* locker("BEGIN; LOCK app.counters IN SHARE MODE")
      const claims = yield* Effect.forEach(replicas, ({ outbox }, index) =>
        Effect.flatMap(outbox.run(tally), ({ execute }) =>
          Effect.forkChild(execute(claimUnless, index === 0 ? ["a", "b"] : ["b", "a"])),
        ),
      )
      yield* untilBlocked(replicas[0].sql, 2)
      yield* locker("COMMIT")
      expect((yield* Fiber.joinAll(claims)).toSorted()).toEqual([false, true])
      expect(Object.keys(yield* replicas[0].totals)).toHaveLength(1)
    }),
  )
})

describe("given, for an aggregate", () => {
  const rows = { counters: [{ key: "a", total: 2 }] }

  it("holds a rule to its whole decision", () => {
    const noted = given(tally, rows).when(Note.make({ key: "a", n: 3 }))
    noted.expect({ write: { counters: [{ key: "a", total: 5 }] } })
    expect(() => noted.expect({ write: { counters: [{ key: "a", total: 3 }] } })).toThrow(/total/)
    const commanded = given(tally, rows).whenCommand(add, { key: "b", n: 1 })
    commanded.expect({ write: { counters: [{ key: "b", total: 1 }] }, reply: 1 })
    expect(() => commanded.expect({ reply: 1 })).toThrow(/write/)
  })

  it("is as strict as the runtime about reads and emits", () => {
    const when = (rule) => () => given(tally, rows).whenCommand(rule, { key: "a", n: 1 }).expect({})
    expect(when({ ...add, reads: () => ({}) })).toThrow(/not among its reads/)
    expect(when({ ...add, decide: (_, note) => ({ emit: [Note.make(note)] }) })).toThrow(/not in the emits/)
  })
})
