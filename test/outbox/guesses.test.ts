// A small batch is decided on the rows as its process left them. Each test spoils that guess in another way.
import { expect, it } from "@effect/vitest"
import { Aggregate } from "@elementapi/outbox"
import { Effect, Fiber } from "effect"
import { usePostgres } from "../support/servers.ts"
import { added, Note, range, startService, tally } from "./support/service.ts"
import { newSite, openSession, untilBlocked, wire } from "./support/tools.ts"

const postgres = usePostgres()

/** Counter "a" stands at 1, and so many keys have been new that the next is guessed to be. `seen` has each try's view. */
const start = Effect.fnUntraced(function* (...setUp) {
  const site = yield* newSite(postgres)
  const other = yield* openSession(site.database)
  const [seen, sent] = [[], []]
  let deliver
  const wrapTransport = (transport) => ({
    ...transport,
    subscribe: (_, onDelivery) => Effect.sync(() => (deliver = onDelivery)),
    publisher: Effect.succeed((envelopes) => {
      sent.push(...envelopes.map(({ payload }) => JSON.parse(payload).n))
      return Effect.succeed(Effect.succeed([]))
    }),
  })
  const service = yield* startService({ ...site, wrapTransport })
  for (const statement of setUp) yield* other(statement)
  const { execute } = yield* service.outbox.run({ ...tally, emits: [Note] })
  const command = (keys, decide) => execute(Aggregate.command(tally, { reads: () => ({ counters: keys }), decide }))
  const add = (key, n) =>
    command([key], (state) => {
      seen.push(state.counters.get(key)?.total)
      const counter = added(state, key, n)
      return { write: { counters: [counter] }, emit: [Note.make({ key, n: counter.total })], reply: counter.total }
    })
  for (const key of [...range(8).map((index) => `new${index}`), "a"]) yield* add(key, 1)
  yield* service.outbox.drained
  seen.length = sent.length = 0
  const receive = (body) =>
    Effect.callback((resume) =>
      deliver({ content: Buffer.from(body), redelivered: false, ack: () => resume(Effect.void) }),
    )
  const published = Effect.as(service.outbox.drained, sent)
  return { ...service, other, seen, command, add, receive, published }
})

it.live("a right guess commits in one statement, for a row that is known and for one that is new", () =>
  Effect.gen(function* () {
    const { add, other, published } = yield* start(
      "CREATE TABLE app.statements (text text)",
      `CREATE FUNCTION app.log() RETURNS trigger LANGUAGE plpgsql
       AS 'BEGIN INSERT INTO app.statements VALUES (current_query()); RETURN NULL; END'`,
      "CREATE TRIGGER log AFTER INSERT OR UPDATE ON app.counters FOR EACH ROW EXECUTE FUNCTION app.log()",
    )
    yield* other("TRUNCATE app.statements")
    expect([yield* add("a", 2), yield* add("b", 5)]).toEqual([3, 5])
    const writesBoth = { text: expect.stringMatching(/counters.*outbox/s) }
    expect(yield* other("TABLE app.statements")).toEqual([writesBoth, writesBoth])
    expect(yield* published).toEqual([3, 5])
  }),
)

it.live.each([
  ["changed", "UPDATE app.counters SET total = 50 WHERE key = 'a'", "a", [1, 50], 52],
  ["deleted", "DELETE FROM app.counters WHERE key = 'a'", "a", [1, undefined], 2],
  ["created", "INSERT INTO app.counters VALUES ('b', 50)", "b", [undefined, 50], 52],
])(
  "a row that another has %s is decided on again, and the first decision leaves no trace",
  ([, spoil, key, views, total]) =>
    Effect.gen(function* () {
      const { add, other, seen, totals, published, sql } = yield* start()
      // The change commits while the guess waits for its lock.
      yield* other(`BEGIN; ${spoil}`)
      const adding = yield* Effect.forkChild(add(key, 2))
      yield* untilBlocked(sql)
      yield* other("COMMIT")
      expect([yield* Fiber.join(adding), seen, (yield* totals)[key], yield* published]).toEqual([
        total,
        views,
        total,
        [total],
      ])
    }),
)

it.live("a row or an absence that a rule only reads is never taken from memory", () =>
  Effect.gen(function* () {
    const { command, other } = yield* start()
    yield* other("UPDATE app.counters SET total = 50 WHERE key = 'a'; INSERT INTO app.counters VALUES ('b', 60)")
    const copy = (from, key) =>
      command([from, key], ({ counters }) => {
        const total = counters.get(from)?.total ?? 0
        return { write: { counters: [{ key, total }] }, reply: total }
      })
    expect([yield* copy("a", "new0"), yield* copy("b", "c")]).toEqual([50, 60])
  }),
)

it.live("a repeated message has no second effect", () =>
  Effect.gen(function* () {
    const { receive, totals } = yield* start()
    const body = wire({ key: "a", n: 10 })
    yield* Effect.replicateEffect(receive(body), 2)
    expect((yield* totals).a).toBe(11)
  }),
)

it.live("a rule sees a row as the database stored it, not as it was sent", () =>
  Effect.gen(function* () {
    const { add, seen } = yield* start("ALTER TABLE app.counters ALTER total TYPE numeric(9, -1)")
    yield* add("a", 17)
    yield* add("a", 1)
    expect(seen).toEqual([0, 20])
  }),
)

it.live("a constraint that fails at the commit fails the command", () =>
  Effect.gen(function* () {
    const { add, totals, published } = yield* start(
      "CREATE TABLE app.allowed (total integer PRIMARY KEY); INSERT INTO app.allowed VALUES (1)",
      "ALTER TABLE app.counters ADD FOREIGN KEY (total) REFERENCES app.allowed INITIALLY DEFERRED",
    )
    expect((yield* Effect.flip(add("a", 1))).message).toMatch(/foreign key/)
    expect([(yield* totals).a, yield* published]).toEqual([1, []])
  }),
)

it.live("a command whose connection breaks during a guess is not run again", () =>
  Effect.gen(function* () {
    const { add, other, seen, sql } = yield* start()
    yield* other("BEGIN; SELECT FROM app.counters FOR UPDATE")
    const adding = yield* Effect.forkChild(add("a", 2))
    yield* untilBlocked(sql)
    yield* sql`SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE wait_event_type = 'Lock'`
    expect(yield* Effect.flip(Fiber.join(adding))).toMatchObject({ kind: "unavailable" })
    expect(seen).toEqual([1])
  }),
)

it.live("guesses that keep failing die down", () =>
  Effect.gen(function* () {
    const { add, other, seen, totals } = yield* start()
    const spoilAndAdd = Effect.andThen(other("UPDATE app.counters SET total = total + 1 WHERE key = 'a'"), add("a", 1))
    yield* Effect.replicateEffect(spoilAndAdd, 200)
    expect((yield* totals).a).toBe(401)
    expect(seen.length - 200).toBe(2)
  }),
)
