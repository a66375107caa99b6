import { describe, expect, it } from "@effect/vitest"
import { Aggregate, Consumer } from "@elementapi/outbox"
import { SqlStore } from "@elementapi/outbox/sql"
import { Saga } from "@elementapi/saga"
import { Effect, Fiber, Metric } from "effect"
import { range } from "../outbox/support/service.ts"
import {
  newSite,
  openSession,
  startChild,
  until,
  untilBlocked,
  untilEqual,
  untilIdle,
  untilMatch,
  watch,
} from "../outbox/support/tools.ts"
import { usePostgres, useRabbitMq } from "../support/servers.ts"
import { Declined, Held, Hold, Paid, Pay, Requested, startBookings, tableWith, undoer } from "./booking.ts"

const postgres = usePostgres()
const rabbitMq = useRabbitMq()

const guest = { guest: "Ada" }
const stepsOf = (sagas, id) =>
  Effect.map(sagas.history(id), (entries) => entries.map((entry) => [entry.trigger, entry.ignored ?? entry.toState]))
const stateOf = (sagas, id) => Effect.map(sagas.get(id), (saga) => saga?.state)

describe("a saga", () => {
  it.live("starts once when two replicas start it at once, and applies the reply that came before it", () =>
    Effect.gen(function* () {
      const site = yield* newSite(postgres, rabbitMq)
      const replicas = yield* Effect.replicateEffect(startBookings(site), 2)
      const [{ tell, sagas, outbox, sql }] = replicas
      yield* tell(Held, "a")
      yield* untilMatch(outbox.status, { held: { booking: { retrying: 1 } } })

      const locker = yield* openSession(site.database)
      // Holding the early reply's row keeps it out of the race.
      yield* locker("BEGIN; SELECT FROM app.inbox_held FOR UPDATE; LOCK app.booking_sagas IN SHARE MODE")
      const starts = yield* Effect.forEach(replicas, (replica) => Effect.forkChild(replica.sagas.start("a", guest)))
      yield* untilBlocked(sql, 2)
      yield* locker("COMMIT")
      expect((yield* Fiber.joinAll(starts)).map(({ isNew }) => isNew).toSorted()).toEqual([false, true])
      yield* untilEqual(stepsOf(sagas, "a"), [
        ["start", "Holding"],
        ["Held", "Paying"],
      ])
    }),
  )

  it.live("parks, with the reason, a reply whose saga never starts", () =>
    Effect.gen(function* () {
      const retry = { attempts: 2, firstDelay: 1 }
      const bookings = yield* startBookings(yield* newSite(postgres), tableWith(), { retry })
      yield* bookings.tell(Held, "a")
      expect(yield* untilIdle(bookings)).toMatchObject([{ error: "Held is for a saga that has not started" }])
    }),
  )

  it.live("takes or records as ignored every event in every state", () =>
    Effect.gen(function* () {
      const { tell, sagas } = yield* startBookings(yield* newSite(postgres, rabbitMq))
      const paths = { Holding: [], Paying: [Held], Booked: [Held, Paid], Failed: [Declined] }
      const events = [Requested, Held, Paid, Declined]
      const outcomes = {}
      for (const [state, path] of Object.entries(paths)) {
        const ids = events.map(({ name }) => `${state} ${name}`)
        for (const type of [Requested, ...path]) yield* tell(type, ...ids)
        for (const [index, type] of events.entries()) yield* tell(type, ids[index])
        yield* until(sagas.history(...ids), (entries) => expect(entries).toHaveLength(4 * (path.length + 2)))
        outcomes[state] = yield* Effect.forEach(ids, (id) => Effect.map(stepsOf(sagas, id), (steps) => steps.at(-1)[1]))
      }
      expect(outcomes).toEqual({
        Holding: ["Holding does not expect it", "Paying", "Holding does not expect it", "Failed"],
        Paying: ["Paying does not expect it", "Paying does not expect it", "Booked", "Failed"],
        Booked: events.map(() => "Booked is final"),
        Failed: events.map(() => "Failed is final"),
      })
    }),
  )

  for (const winner of ["reply", "timeout"]) {
    it.live(`lets only the ${winner} win when that gets the lock first`, () =>
      Effect.gen(function* () {
        let underWay = 0
        const wrapStore = (store) => {
          const count = (step) => Effect.sync(() => (underWay += step))
          const commit = (batch) =>
            Effect.acquireUseRelease(
              count(1),
              () => store.rows.commit(batch),
              () => count(-1),
            )
          return { ...store, rows: { ...store.rows, commit } }
        }
        const site = { ...(yield* newSite(postgres)), wrapStore }
        const manual = { sweepInterval: "1 hour" }
        // In a process of its own: one that remembered the saga as it was before the edit would lose its turn.
        yield* Effect.gen(function* () {
          const { tell, sagas, sql, outbox } = yield* startBookings(site, tableWith(), manual)
          yield* sagas.start("a", guest)
          yield* Effect.andThen(tell(Held, "a"), untilEqual(stateOf(sagas, "a"), "Paying"))
          yield* outbox.drained
          yield* sql`UPDATE app.booking_sagas SET deadline = 1, wake_at = 1`
        }).pipe(Effect.scoped)
        const { tell, sagas, sql } = yield* startBookings(site, tableWith(), manual)

        const locker = yield* openSession(site.database)
        yield* locker("BEGIN; SELECT FROM app.booking_sagas FOR UPDATE")
        const wrapTransport = (transport) => ({ ...transport, publisher: Effect.never })
        const racers = [tell(Paid, "a"), startBookings({ ...site, wrapTransport })]
        for (const [index, racer] of (winner === "reply" ? racers : racers.toReversed()).entries()) {
          yield* Effect.andThen(racer, untilBlocked(sql, index + 1))
        }
        yield* locker("COMMIT")
        yield* untilEqual(() => underWay, 0)
        expect((yield* stepsOf(sagas, "a")).slice(2)).toEqual(
          winner === "reply"
            ? [["Paid", "Booked"]]
            : [
                ["timeout", "Failed"],
                ["Paid", "Failed is final"],
              ],
        )
      }),
    )
  }

  for (const signal of ["SIGKILL", "SIGTERM"]) {
    it.live(`commits a failure and its compensations together or not at all, under ${signal}`, () =>
      Effect.gen(function* () {
        const site = yield* newSite(postgres, rabbitMq)
        const compensations = yield* watch(site.amqp, undoer)
        const query = yield* openSession(site.database)
        const locker = yield* openSession(site.database)
        yield* Effect.scoped(Effect.flatMap(startBookings(site), ({ sagas }) => sagas.start("a", guest)))
        // The transition stops after it has written its state, as it stores its messages.
        yield* query(`
          CREATE FUNCTION gate() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NEW; END';
          CREATE TRIGGER gate BEFORE INSERT ON app.outbox FOR EACH ROW WHEN (NEW.messages = 2) EXECUTE FUNCTION gate();
          SELECT app.enqueue('Trips:Declined', '{"id": "a"}')`)
        yield* locker("SELECT pg_advisory_lock(1)")
        const options = { ...site, outbox: { shutdownTimeout: 50 } }
        const child = yield* startChild(options, new URL("booking.ts", import.meta.url))
        const waiting = "FROM pg_stat_activity WHERE wait_event = 'advisory'"
        yield* untilEqual(query(`SELECT ${waiting}`), [{}])
        yield* Effect.andThen(child.signal(signal), child.exit)
        yield* query(`SELECT pg_terminate_backend(pid, 10000) ${waiting}`)
        expect(yield* query("SELECT state FROM app.booking_sagas")).toEqual([{ state: "Holding" }])
        expect(compensations).toEqual([])

        yield* locker("SELECT pg_advisory_unlock(1)")
        const bookings = yield* startBookings(site)
        yield* untilEqual(stateOf(bookings.sagas, "a"), "Failed")
        expect(yield* untilIdle(bookings)).toEqual([])
        yield* untilEqual(() => compensations.length, 2)
      }),
    )
  }

  it.live("finishes 300 at once on a pool of three connections, with no timeout", () =>
    Effect.gen(function* () {
      const site = { ...(yield* newSite(postgres, rabbitMq)), pg: { maxConnections: 3 } }
      const { sagas, outbox } = yield* startBookings(site, tableWith(60))
      const answer = { reads: () => ({}), decide: (_, event) => ({ emit: [Held.make(event)] }) }
      yield* outbox.run(
        Aggregate.define({ name: "hotel", tables: {}, consumes: [Hold], emits: [Held], on: { Hold: answer } }),
      )
      yield* outbox.consume(
        Consumer.handler({ name: "bank", consumes: [Pay], handle: (pay) => outbox.enqueue(Paid, pay) }),
      )
      const ids = range(300).map(String)
      const ended = yield* Effect.forEach(ids, (id) => sagas.startAndAwait(id, guest), { concurrency: "unbounded" })
      expect(ended.map(({ state }) => state)).toEqual(ids.map(() => "Booked"))
      expect(yield* sagas.history(...ids)).toHaveLength(900)
    }),
  )

  it.live("keeps U+0000 and half a surrogate pair exactly in its data, and refuses them in its id", () =>
    Effect.gen(function* () {
      const { sagas, tell } = yield* startBookings(yield* newSite(postgres))
      const data = { guest: "nul \0, half \ud83d" }
      yield* Effect.andThen(sagas.start("a", data), tell(Held, "a"))
      yield* untilMatch(sagas.get("a"), { state: "Paying", data })
      expect(yield* Effect.flip(sagas.start("\0", guest))).toMatchObject({ _tag: "StoreError", kind: "failed" })
    }),
  )

  it.live("counts the open ones by state in the metrics, and runs on tables made by a script", () =>
    Effect.gen(function* () {
      const site = { ...(yield* newSite(postgres)), store: { migrate: false, migrations: undefined } }
      const query = yield* openSession(site.database)
      yield* query(SqlStore.migrationScript({ schema: "app", also: Saga.define(tableWith()).migrations }))
      yield* Effect.scoped(Effect.flatMap(startBookings(site), ({ sagas }) => sagas.start("a", guest)))
      yield* startBookings(site)
      const open = Effect.map(Metric.snapshot, (all) =>
        all.filter(({ id }) => id === "saga_open").map(({ attributes, state }) => [attributes.state, state.value]),
      )
      yield* untilEqual(open, Object.entries({ Holding: 1, Paying: 0 }))
    }).pipe(Effect.provideService(Metric.MetricRegistry, new Map())),
  )
})

describe("a new table", () => {
  const { Holding, ...otherStates } = tableWith().states
  const withHolding = (definition) => ({ ...tableWith(), states: { ...otherStates, Holding: definition } })
  const leaveWaiting = (site, table = tableWith()) =>
    Effect.scoped(
      Effect.flatMap(startBookings(site, table), ({ sagas }) => Effect.forEach("ab", (id) => sagas.start(id, guest))),
    )

  it.live("that lacks a state in which sagas wait is refused with their count, unless it says where they go", () =>
    Effect.gen(function* () {
      const site = yield* newSite(postgres)
      yield* leaveWaiting(site)
      const table = { ...tableWith(), start: { to: "Paying" }, states: otherStates }
      const refusal = yield* Effect.scoped(Effect.flip(startBookings(site, table)))
      expect(refusal).toMatchObject({ _tag: "UnknownState", message: expect.stringContaining("2 in Holding") })

      const { sagas, tell } = yield* startBookings(site, { ...table, moved: { Holding: "Paying" } })
      expect(yield* sagas.countOpen).toEqual({ Paying: 2 })
      yield* tell(Paid, "a")
      yield* untilEqual(stateOf(sagas, "a"), "Booked")
    }),
  )

  it.live("that gives a state a timeout applies it to the sagas that already wait there", () =>
    Effect.gen(function* () {
      const site = yield* newSite(postgres)
      yield* leaveWaiting(site, withHolding({ on: Holding.on }))
      const { sagas } = yield* startBookings(site, tableWith(0.01))
      yield* untilEqual(stateOf(sagas, "a"), "Failed")
    }),
  )

  it.live("that makes a state final ends the sagas that wait there", () =>
    Effect.gen(function* () {
      const site = yield* newSite(postgres)
      yield* leaveWaiting(site)
      const { sagas } = yield* startBookings(site, withHolding({ final: true }))
      expect(yield* sagas.countOpen).toEqual({})
    }),
  )
})
