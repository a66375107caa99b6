import { describe, expect, it } from "@effect/vitest"
import { Consumer } from "@elementapi/outbox"
import { SqlStore } from "@elementapi/outbox/sql"
import { Effect, Metric, Tracer } from "effect"
import { pgLayer } from "../support/layers.ts"
import { usePostgres, useRabbitMq } from "../support/servers.ts"
import { drain } from "./support/drain.ts"
import { migrations, Note, notes, range, reader, startService, tally } from "./support/service.ts"
import { newSite, openSession, until, untilEqual, untilIdle, untilMatch } from "./support/tools.ts"

const postgres = usePostgres()
const rabbitMq = useRabbitMq()

describe("migrations", () => {
  const later = [...migrations, { name: "it's later", statements: ["ALTER TABLE effects ADD remark text"] }]
  const refusal = (site, store) => Effect.map(Effect.flip(startService({ ...site, store })), (error) => error.message)

  it.live("are applied once when replicas start together", () =>
    Effect.gen(function* () {
      const { database } = yield* newSite(postgres)
      for (const history of [migrations, later]) {
        const start = Effect.provide(SqlStore.make({ schema: "app", migrations: history }), pgLayer(database))
        yield* Effect.replicateEffect(start, 6, { concurrency: "unbounded" })
      }
      const query = yield* openSession(database)
      expect(yield* query("SELECT migration_id AS id FROM app.application_migrations ORDER BY 1")).toEqual([
        { id: 1 },
        { id: 2 },
      ])
    }),
  )

  it.live("can be left to another tool, as a script", () =>
    Effect.gen(function* () {
      const site = yield* newSite(postgres)
      const query = yield* openSession(site.database)
      expect(yield* refusal(site, { migrate: false })).toMatch(/at step 0 .*migrationScript/)
      expect(yield* query("SELECT FROM pg_namespace WHERE nspname = 'app'")).toEqual([])
      yield* query(SqlStore.migrationScript({ schema: "app", migrations }))

      const store = { migrate: false, migrations: later }
      expect(yield* refusal(site, store)).toMatch(/at step 1 of the "application"/)
      const applied = { outbox: SqlStore.histories({}).outbox.length, application: 1 }
      yield* query(SqlStore.migrationScript({ schema: "app", migrations: later, applied }))
      const service = yield* startService({ ...site, store })
      yield* Effect.andThen(service.handle(), service.send(notes(2)))
      yield* untilEqual(service.effects, [0, 1])
      expect(yield* refusal(site, {})).toMatch(/written by a newer version/)
    }),
  )

  it.live("leave nothing behind when one is broken, and fail with the cause", () =>
    Effect.gen(function* () {
      const site = yield* newSite(postgres)
      const broken = [...migrations, { name: "broken", statements: ["ALTER TABLE nowhere ADD n integer"] }]
      expect(yield* refusal(site, { migrations: broken })).toMatch(/"nowhere" does not exist/)
      const query = yield* openSession(site.database)
      expect(yield* query("SELECT to_regclass('app.effects') AS found")).toEqual([{ found: null }])
    }),
  )
})

describe("a transaction", () => {
  it.live("fails with a typed error when its connection breaks", () =>
    Effect.gen(function* () {
      const { outbox, sql } = yield* startService(yield* newSite(postgres))
      const hangUp = Effect.ignore(sql`SELECT pg_terminate_backend(pg_backend_pid())`)
      for (const body of [hangUp, Effect.andThen(hangUp, outbox.enqueue(Note, { key: "k", n: 1 }))]) {
        expect(yield* Effect.flip(outbox.transaction(body))).toMatchObject({ _tag: "StoreError", kind: "unavailable" })
      }
    }),
  )
})

describe("retention", () => {
  it.live("lets three replicas prune a million records in small batches under traffic, and touches nothing else", () =>
    Effect.gen(function* () {
      const site = yield* newSite(postgres, rabbitMq)
      const query = yield* openSession(site.database)
      yield* query(SqlStore.migrationScript({ schema: "app", migrations }))
      yield* query(`
        INSERT INTO app.inbox (message_id, sent_at, aging_since, consumer)
        SELECT lpad(to_hex(n), 32, '0')::uuid, n, now() - interval '30 days' + n * interval '1 second', 'reader'
        FROM generate_series(1, 1000000) n;
        INSERT INTO app.inbox_held (consumer, body, attempts, crashes, held_at) VALUES ('gone', '', 1, 0, '2001-01-01');
        SELECT app.enqueue('Test:Note', '{}', delay => '1 day')`)
      const failures = []
      const noteFailure = Effect.tapError((error) => Effect.sync(() => failures.push(error)))
      const wrapStore = (store) => ({
        ...store,
        inbox: { ...store.inbox, prune: (...args) => noteFailure(store.inbox.prune(...args)) },
      })
      const replicas = yield* Effect.replicateEffect(startService({ ...site, wrapStore }), 3)
      for (const { outbox } of replicas) yield* outbox.run(tally, { retry: { attempts: 1 } })

      let sent = 0
      const expired = query(
        "SELECT FROM app.inbox WHERE aging_since < now() - interval '7 days' ORDER BY aging_since LIMIT 1",
      )
      while ((yield* expired).length > 0) {
        yield* replicas[sent++ % 3].send([{ key: "a", n: 1 }])
        yield* Effect.sleep(20)
      }
      yield* untilEqual(replicas[0].totals, { a: sent })
      expect(failures).toEqual([])
      const [pruned] = yield* query(
        "SELECT sum(cardinality(fingerprints))::integer AS all, max(cardinality(fingerprints)) AS most FROM app.inbox_pruned",
      )
      expect(pruned).toEqual({ all: 1_000_000, most: 1000 })
      expect(yield* query("SELECT count(*)::integer FROM app.inbox")).toEqual([{ count: sent }])
      const { delayed, held } = yield* replicas[0].outbox.status
      expect({ delayed, held }).toEqual({ delayed: 1, held: { gone: { retrying: 0, dead: 1 } } })
    }),
  )
})

describe("a backlog", () => {
  for (const [transport, broker] of Object.entries({ RabbitMQ: rabbitMq, "the in-process transport": undefined })) {
    it.live(`drains through ${transport} in less memory than its payloads take`, () =>
      Effect.gen(function* () {
        const site = yield* newSite(postgres, broker)
        const { before, during, handled } = yield* drain(site, { messages: 60_000, bytesEach: 1000 })
        expect(handled).toBe(60_000)
        expect(Math.max(...during) - before).toBeLessThan(40)
      }),
    )
  }
})

describe("an operator", () => {
  it.live("sees one trace run through an aggregate, a handler and a job in three services", () =>
    Effect.gen(function* () {
      const spans = []
      const tracer = Tracer.make({ span: (options) => spans[spans.push(new Tracer.NativeSpan(options)) - 1] })
      const [Second, Third] = ["Second", "Third"].map((name) => ({
        ...Note,
        name,
        make: (note) => ({ ...note, _tag: name }),
      }))
      const forward = { reads: () => ({}), decide: (_, note) => ({ emit: [Second.make(note)] }) }

      yield* Effect.gen(function* () {
        const site = yield* newSite(postgres, rabbitMq)
        const [one, two, three] = yield* Effect.forEach(["one", "two", "three"], (schema) =>
          startService({ ...site, schema }),
        )
        yield* one.outbox.run({ ...tally, emits: [Second], on: { Note: forward } })
        yield* two.handle((note) => two.outbox.enqueue(Third, note), { name: "handler", consumes: [Second] })
        const handle = (note) => Effect.withSpan(three.record(note), "mail")
        yield* three.outbox.consume(Consumer.job({ name: "job", consumes: [Third], handle }))
        yield* Effect.withSpan(one.send(notes(1)), "request", { root: true })
        yield* untilEqual(three.effects, [0])
      }).pipe(Effect.scoped, Effect.withTracer(tracer))

      const ancestry = (span) => {
        if (!span) return []
        const parent = spans.find(({ spanId }) => spanId === span.parent.value?.spanId)
        return [...ancestry(parent), span]
      }
      const chain = ancestry(spans.find(({ name }) => name === "mail")).filter(({ name }) => !name.startsWith("sql."))
      expect(chain.map(({ name }) => name)).toEqual([
        "request",
        "process reader",
        "process handler",
        "process job",
        "mail",
      ])
      expect(new Set(chain.map(({ traceId }) => traceId)).size).toBe(1)
      expect(chain.map(({ status }) => status._tag)).toEqual(range(5).map(() => "Ended"))
    }),
  )

  it.live("sees the backlog, batches, retries and dead letters in the metrics", () =>
    Effect.gen(function* () {
      const site = yield* newSite(postgres)
      const metrics = Effect.map(Metric.snapshot, (all) => Object.fromEntries(all.map(({ id, state }) => [id, state])))
      const stuck = { ...site, wrapTransport: (transport) => ({ ...transport, publisher: Effect.never }) }
      yield* Effect.scoped(Effect.flatMap(startService(stuck), ({ send }) => send(notes(10))))
      yield* Effect.scoped(
        Effect.andThen(startService(stuck), untilMatch(metrics, { outbox_backlog_messages: { value: 10 } })),
      )
      expect((yield* metrics).outbox_backlog_age_seconds.value).toBeGreaterThan(0)

      const service = yield* startService(site)
      const retry = { attempts: 3, firstDelay: 1 }
      yield* service.handle(({ n }) => (n === 0 ? Effect.fail("no") : Effect.void), { retry })
      yield* untilIdle(service)
      yield* startService(stuck)
      yield* untilMatch(metrics, {
        outbox_published_total: { count: 10 },
        outbox_consumed_total: { count: 9 },
        outbox_retries_total: { count: 2 },
        outbox_parked_total: { count: 1 },
        outbox_dead_letters: { value: 1 },
        outbox_backlog_messages: { value: 0 },
        outbox_batch_size: { max: 10 },
      })
      yield* until(metrics, ({ outbox_handler_seconds: seconds }) => expect(seconds.sum).toBeGreaterThan(0))
      const { attributes } = (yield* Metric.snapshot).find(({ id }) => id === "outbox_parked_total")
      expect(attributes).toEqual({ outbox: "app", consumer: reader.name })
    }).pipe(Effect.provideService(Metric.MetricRegistry, new Map())),
  )
})
