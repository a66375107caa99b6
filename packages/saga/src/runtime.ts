import {
  type Aggregate,
  type CommandDropped,
  Outbox,
  type RunOptions,
  Store,
  type StoreError,
  type TransportError,
} from "@elementapi/outbox"
import { Data, Duration, Effect, Predicate, type Scope } from "effect"
import { makeEndings } from "./internal/endings.ts"
import { isOpen, makeUpkeep } from "./internal/upkeep.ts"
import type { HistoryEntry, Instance, Summary } from "./records.ts"
import type { Started } from "./rules.ts"
import type { Saga } from "./Saga.ts"
import { statesOf } from "./Table.ts"

/** Sagas are waiting in a state that the table lacks. Name where they go in its `moved`. */
export class UnknownState extends Data.TaggedError("UnknownState")<{
  readonly saga: string
  readonly counts: Readonly<Record<string, number>>
}> {
  override get message() {
    const waiting = Object.entries(this.counts).map(([state, count]) => `${count} in ${state}`)
    return `The table of the saga ${this.saga} lacks states in which sagas are waiting (${waiting.join(", ")}): say in "moved" where they go`
  }
}

export interface Options extends Omit<RunOptions, "onCommit"> {
  /** How often to look for sagas whose time is up. Default: 1 second. */
  readonly sweepInterval?: Duration.Input
  /** How long a saga and its history are kept after it ends. Its id can then start a new one. Default: 30 days. */
  readonly retention?: Duration.Input
}

type Deadline = { readonly deadline?: number | undefined }

/** A saga at work. */
export interface Running<Data, State> {
  /** Starts a saga, unless one with this id exists: then it gives that one, unchanged. Safe to repeat. */
  readonly start: (
    id: string,
    data: Data,
    options?: Deadline,
  ) => Effect.Effect<Started<Data, State>, StoreError | CommandDropped>
  /** `start`, and then `awaitEnd`. */
  readonly startAndAwait: (id: string, data: Data) => Effect.Effect<Instance<Data, State>, StoreError | CommandDropped>
  /** Waits until the saga is in a final state: at once if this process ends it, and by polling if another does. */
  readonly awaitEnd: (id: string) => Effect.Effect<Instance<Data, State>, StoreError>
  readonly get: (id: string) => Effect.Effect<Instance<Data, State> | undefined, StoreError>
  /** One owner's sagas, newest first. `after` takes the last one seen. */
  readonly list: (options: {
    readonly owner: string
    readonly limit: number
    readonly after?: Pick<Summary, "startedAt" | "id"> | undefined
  }) => Effect.Effect<ReadonlyArray<Instance<Data, State>>, StoreError>
  /** Every step and every ignored event of these sagas, oldest first. */
  readonly history: (...ids: ReadonlyArray<string>) => Effect.Effect<ReadonlyArray<HistoryEntry>, StoreError>
  /** How many sagas have not ended, by state. */
  readonly countOpen: Effect.Effect<Readonly<Record<string, number>>, StoreError>
  /** How many sagas have ended after this time (epoch milliseconds), by state. */
  readonly countEnded: (since: number) => Effect.Effect<Readonly<Record<string, number>>, StoreError>
  /** The open sagas that have been in their state the longest. */
  readonly longestWaiting: (limit: number) => Effect.Effect<ReadonlyArray<Summary>, StoreError>
}

const endingPollMillis = 200
const chorePeriodMillis = 10_000

/** A chore that fails, as in an outage that the outbox reports, is simply done again at its next turn. */
const every = (millis: number, chore: Effect.Effect<unknown, StoreError>, firstAfterMillis = millis) =>
  chore.pipe(
    Effect.catchIf(
      (error) => error.kind !== "failed",
      () => Effect.void,
    ),
    Effect.ignoreCause({ log: "Unhandled" }),
    Effect.andThen(Effect.sleep(millis)),
    Effect.forever,
    Effect.delay(firstAfterMillis),
    Effect.withTracerEnabled(false),
    Effect.forkScoped,
  )

/**
 * Runs a saga until the scope closes: applies its migrations, takes its events group-committed, fires its timeouts
 * and prunes what has ended. Any number of replicas may run it at once.
 */
export const run = Effect.fnUntraced(function* <Data, State extends string>(
  saga: Saga<Data, State>,
  options: Options = {},
): Effect.fn.Return<Running<Data, State>, StoreError | TransportError | UnknownState, Outbox | Store | Scope.Scope> {
  const outbox = yield* Outbox
  const store = yield* Store
  const { sagas, summaries, history } = saga.records
  const states: ReadonlyArray<string> = statesOf(saga.table)
  const oldStates = Object.keys(saga.table.moved ?? {})

  for (const [name, migrations] of Object.entries(saga.migrations)) yield* store.migrate(name, migrations)
  const unknown = Object.entries(yield* store.rows.countBy(summaries, "state", [isOpen])).filter(
    ([state]) => !states.includes(state) && !oldStates.includes(state),
  )
  if (unknown.length > 0) return yield* new UnknownState({ saga: saga.name, counts: Object.fromEntries(unknown) })

  const endings = makeEndings<Instance<Data, State>>()
  // Only the saga's own rules write these rows.
  const hasEnded = (row: unknown): row is Instance<Data, State> => Predicate.isObject(row) && row.endedAt !== null
  const onCommit = (decisions: ReadonlyArray<Aggregate.Decision>) => {
    for (const { write } of decisions) {
      const row = write?.sagas?.[0]
      if (hasEnded(row)) endings.announce(row)
    }
  }
  const runner = yield* outbox.run(saga, { ...options, onCommit })
  const upkeep = yield* makeUpkeep(saga, runner)
  // An earlier table may have left sagas in a state that has since been moved, made final, or given a timeout.
  const statesWith = (trait: "final" | "timeout") =>
    statesOf(saga.table).filter((state) => saga.table.states[state][trait])
  yield* upkeep.settleIn([...oldStates, ...statesWith("final")])
  yield* upkeep.settleIn(statesWith("timeout"), ["deadline", "is null"])

  const sweepMillis = Duration.toMillis(options.sweepInterval ?? "1 second")
  const retentionMillis = Duration.toMillis(options.retention ?? "30 days")
  // After downtime, the replies that waited in queues get a head start on the timeouts that fell due meanwhile.
  yield* every(sweepMillis, upkeep.sweep, 5 * sweepMillis)
  yield* every(
    chorePeriodMillis,
    upkeep.measure(statesOf(saga.table).filter((state) => !saga.table.states[state].final)),
    0,
  )
  if (retentionMillis < Infinity)
    yield* every(Math.min(chorePeriodMillis, retentionMillis), upkeep.prune(retentionMillis))
  yield* every(
    endingPollMillis,
    Effect.suspend(() => {
      const ids = endings.awaited()
      if (ids.length === 0) return Effect.void
      const ended = outbox.select(sagas, {
        where: [
          ["id", "in", ids],
          ["state", "in", statesWith("final")],
        ],
        byIndex: true,
      })
      return Effect.map(ended, (rows) => rows.forEach(endings.announce))
    }),
  )

  const [sagasWith, historiesOf] = [outbox.lookUp(sagas, "id"), outbox.lookUp(history, "sagaId")]
  const get = (id: string) => Effect.map(sagasWith([id]), ([row]) => row)
  const start: Running<Data, State>["start"] = (id, data, deadline) =>
    runner.execute(saga.rules.start, { id, data }, deadline)
  const awaitAfter = <E>(id: string, look: Effect.Effect<Instance<Data, State> | undefined, E>) =>
    endings.listening(id, (ended) =>
      Effect.flatMap(look, (row) => (row && row.endedAt !== null ? Effect.succeed(row) : ended)),
    )

  return {
    start,
    startAndAwait: (id, data) =>
      awaitAfter(
        id,
        Effect.map(start(id, data), (started) => started.saga),
      ),
    awaitEnd: (id) => awaitAfter(id, get(id)),
    get,
    list: ({ owner, limit, after }) =>
      outbox.select(sagas, {
        where: [["owner", "=", owner]],
        orderBy: ["startedAt", "id"],
        descending: true,
        after: after && [after.startedAt, after.id],
        limit,
      }),
    history: (...ids) => Effect.map(historiesOf(ids), (entries) => entries.toSorted((a, b) => a.sequence - b.sequence)),
    countOpen: upkeep.countOpen,
    countEnded: (since) => store.rows.countBy(summaries, "state", [["endedAt", ">", Math.floor(since)]]),
    longestWaiting: (limit) => outbox.select(summaries, { where: [isOpen], orderBy: ["enteredAt"], limit }),
  }
})
