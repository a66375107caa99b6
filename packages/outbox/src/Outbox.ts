import { Clock, Context, Duration, Effect, Exit, Layer, Option, Random, type Scope, Tracer } from "effect"
import type * as Aggregate from "./Aggregate.ts"
import type * as Consumer from "./Consumer.ts"
import * as DeadLetters from "./DeadLetters.ts"
import {
  type CommandDropped,
  InvalidMessage,
  type NoTransaction,
  type StoreError,
  type TransportError,
} from "./errors.ts"
import { reader, rowDecoder, seal } from "./internal/codec.ts"
import { bind, type Bound, groupCommit, overlapFrom } from "./internal/groupCommit.ts"
import { inOneTransaction, invoker } from "./internal/handler.ts"
import { makeIdSource } from "./internal/ids.ts"
import { startJob } from "./internal/job.ts"
import { Answering, originOf } from "./internal/lineage.ts"
import { makeLookUp } from "./internal/lookUp.ts"
import { startRelay } from "./internal/relay.ts"
import type { Runtime } from "./internal/runtime.ts"
import { describe } from "./internal/text.ts"
import { startUpkeep } from "./internal/upkeep.ts"
import { startWorker } from "./internal/worker.ts"
import type * as Message from "./Message.ts"
import { type Backlog, Store } from "./Store.ts"
import type { Query, Table } from "./Table.ts"
import { type Health, Transport } from "./Transport.ts"

export interface Options {
  /** How often to look for work that no local commit announced. Default: 500 ms. */
  readonly pollInterval?: Duration.Input
  /** How long after a crash another process takes over the relay and held messages. Default: 4 seconds. */
  readonly lease?: Duration.Input
  /** How long work in hand may take to finish when the scope closes. Default: 10 seconds. */
  readonly shutdownTimeout?: Duration.Input
  /** How long a repeat is dropped in silence. A later one has no effect either, but is parked. Default: 7 days. */
  readonly inboxRetention?: Duration.Input
}

export interface EnqueueOptions {
  /** Publishes the message no sooner than this, also across restarts. It then joins the end of the outbox. */
  readonly delay?: Duration.Input
  readonly headers?: Readonly<Record<string, string>>
}

export interface RunOptions {
  readonly retry?: Consumer.Retry
  /** The most messages and commands that share one transaction. Default: 512. */
  readonly batchSize?: number
  /** Called with the decisions of each batch that this process commits. If it throws, that is only logged. */
  readonly onCommit?: (decisions: ReadonlyArray<Aggregate.Decision>) => void
}

/** An aggregate at work. */
export interface Runner {
  /**
   * Runs a rule in the aggregate's next batch, and gives its reply once that has committed. A command that is
   * interrupted, or whose `deadline` (epoch milliseconds) passes, before it joins a batch is dropped; after that
   * only the wait ends. After an `unavailable` error the outcome is unknown, so make commands safe to repeat.
   */
  readonly execute: <Input, Result extends Aggregate.Decision>(
    rule: Aggregate.Rule<Input, Record<string, object>, Result>,
    input: NoInfer<Input>,
    options?: { readonly deadline?: number | undefined },
  ) => Effect.Effect<Result["reply"], StoreError | CommandDropped>
}

export interface Status extends Backlog {
  /** For each consumer in this process: messages in its queue or in its hands. `null` if the transport is down. */
  readonly queued: Readonly<Record<string, number | null>>
}

type EnqueueError = StoreError | NoTransaction | InvalidMessage

/** One service's outbox, relay and consumers, on the `Store` and `Transport` that its layer is given. */
export class Outbox extends Context.Service<
  Outbox,
  {
    /** The store's transaction. On SQL it is `SqlClient.withTransaction`, and either will do. */
    readonly transaction: Store["Service"]["transaction"]
    /**
     * Stores a message in the caller's transaction, and gives its id. It is published at least once if that
     * transaction commits, and never if it does not.
     */
    readonly enqueue: <Payload extends object>(
      type: Message.Type<Payload>,
      payload: NoInfer<Payload>,
      options?: EnqueueOptions,
    ) => Effect.Effect<string, EnqueueError>
    /** Like `enqueue`, and much cheaper per message. One invalid payload refuses them all. */
    readonly enqueueAll: <Payload extends object>(
      type: Message.Type<Payload>,
      payloads: Iterable<NoInfer<Payload>>,
      options?: EnqueueOptions,
    ) => Effect.Effect<ReadonlyArray<string>, EnqueueError>
    /** Starts a handler or a job. It runs until the scope closes. */
    readonly consume: <R>(
      consumer: Consumer.Handler<R> | Consumer.Job<R>,
    ) => Effect.Effect<void, TransportError, R | Scope.Scope>
    /** Starts an aggregate, which takes its messages and commands many to a transaction, until the scope closes. */
    readonly run: (
      aggregate: Aggregate.Aggregate,
      options?: RunOptions,
    ) => Effect.Effect<Runner, StoreError | TransportError, Scope.Scope>
    /** Reads a table's committed rows, without locks. */
    readonly select: <Row extends object>(
      table: Table<Row>,
      query?: Query<keyof NoInfer<Row> & string>,
    ) => Effect.Effect<ReadonlyArray<Row>, StoreError>
    /**
     * Makes a reader of the rows that have one of some values, as the store spells them, in an indexed field. Outside
     * a transaction, calls that are made together share one statement, which starts after them all.
     */
    readonly lookUp: <Row extends object>(
      table: Table<Row>,
      field: keyof NoInfer<Row> & string,
    ) => (values: ReadonlyArray<string>) => Effect.Effect<ReadonlyArray<Row>, StoreError>
    readonly deadLetters: DeadLetters.DeadLetters
    readonly status: Effect.Effect<Status, StoreError>
    /** Waits until the transport has confirmed all that is pending. Delayed messages are not waited for. */
    readonly drained: Effect.Effect<void, StoreError>
    readonly health: Effect.Effect<{ readonly store: Health; readonly transport: Health }>
  }
>()("@elementapi/outbox/Outbox") {
  /** Starts the relay and the pruning of the inbox. Each call makes a separate outbox. */
  static readonly layer = (options: Options = {}): Layer.Layer<Outbox, never, Store | Transport> =>
    Layer.effect(Outbox, make(options))
}

const make = Effect.fnUntraced(function* (options: Options) {
  const [store, transport, clock, tracer, random] = [
    yield* Store,
    yield* Transport,
    yield* Clock.Clock,
    yield* Tracer.Tracer,
    yield* Random.Random,
  ]
  const runtime: Runtime = {
    store,
    transport,
    clock,
    context: yield* Effect.context(),
    tracer: tracer === Tracer.nativeTracer ? undefined : tracer,
    random: () => random.nextDoubleUnsafe(),
    nextId: yield* makeIdSource,
    pollMillis: Duration.toMillis(options.pollInterval ?? 500),
    leaseMillis: Duration.toMillis(options.lease ?? "4 seconds"),
    shutdownMillis: Duration.toMillis(options.shutdownTimeout ?? "10 seconds"),
  }
  const relay = yield* startRelay(runtime)
  yield* startUpkeep(runtime, Duration.toMillis(options.inboxRetention ?? "7 days"))

  const consumers = new Set<{ readonly name: string; readonly size: () => number; readonly wake: () => void }>()
  const track = (name: string, { size, wake }: { readonly size: () => number; readonly wake: () => void }) =>
    Effect.acquireRelease(
      Effect.sync(() => {
        const entry = { name, size, wake }
        consumers.add(entry)
        return entry
      }),
      (entry) => Effect.sync(() => consumers.delete(entry)),
    )

  const enqueueAll: Outbox["Service"]["enqueueAll"] = (type, payloads, { delay = 0, headers } = {}) =>
    Effect.withFiber((fiber) => {
      const now = clock.currentTimeMillisUnsafe()
      const span = Option.getOrUndefined(Context.getOption(fiber.context, Tracer.ParentSpan))
      try {
        const envelopes = Array.from(payloads, (payload) => {
          const origin = originOf(runtime, now, fiber.getRef(Answering), span)
          return seal(type, payload, headers ? { ...origin, headers: { ...origin.headers, ...headers } } : origin)
        })
        const stored = store.outgoing.append(envelopes, {
          delayMillis: Duration.toMillis(delay),
          committed: relay.wake,
        })
        return Effect.as(
          stored,
          envelopes.map((envelope) => envelope.id),
        )
      } catch (error) {
        return error instanceof InvalidMessage ? Effect.fail<EnqueueError>(error) : Effect.die(error)
      }
    })

  const consume: Outbox["Service"]["consume"] = Effect.fnUntraced(function* <R>(
    consumer: Consumer.Handler<R> | Consumer.Job<R>,
  ) {
    const { name, consumes, retry } = consumer
    const invoke = invoker(consumer, yield* Effect.context<R>())
    const base = { name, consumes, retry, read: reader(consumes) }
    yield* track(
      name,
      consumer.kind === "job"
        ? yield* startJob(runtime, { ...base, concurrency: consumer.concurrency ?? 8, invoke })
        : yield* startWorker(runtime, {
            ...base,
            batchSize: consumer.batchSize ?? 64,
            process: inOneTransaction(runtime, name, invoke),
          }),
    )
  })

  const run = Effect.fnUntraced(function* (
    aggregate: Aggregate.Aggregate,
    { retry, batchSize = 512, onCommit }: RunOptions = {},
  ) {
    const { name, consumes } = aggregate
    yield* Effect.forEach(Object.values(aggregate.tables), store.rows.verify, { discard: true })
    const process = groupCommit(runtime, aggregate, relay, onCommit)
    const worker = yield* startWorker<Message.Message, Bound>(runtime, {
      name,
      consumes,
      retry,
      batchSize,
      read: reader(consumes),
      process,
      overlapFrom,
    })
    yield* track(name, worker)

    const execute: Runner["execute"] = (rule, input, { deadline = Infinity } = {}) =>
      Effect.withFiber((fiber) =>
        Effect.callback((resume) => {
          const bound = bind(aggregate, rule, input)
          let decision: ReturnType<typeof bound.decide> | undefined
          let isWaiting = true
          worker.submit({
            kind: "command",
            command: { reads: bound.reads, decide: (world) => (decision = bound.decide(world)) },
            span: runtime.tracer && Option.getOrUndefined(Context.getOption(fiber.context, Tracer.ParentSpan)),
            isWanted: () => isWaiting && clock.currentTimeMillisUnsafe() < deadline,
            answer: (exit) => resume(Exit.map(exit, () => decision?.reply)),
          })
          return Effect.sync(() => void (isWaiting = false))
        }),
      )
    return { execute }
  })

  const queued = Effect.suspend(() =>
    Effect.forEach([...consumers], ({ name, size }) =>
      transport.queued(name).pipe(
        Effect.map((waiting) => waiting + size()),
        Effect.orElseSucceed(() => null),
        Effect.map((count) => [name, count] as const),
      ),
    ),
  )

  return Outbox.of({
    transaction: store.transaction,
    enqueue: (type, payload, options) => Effect.map(enqueueAll(type, [payload], options), (ids) => ids.join()),
    enqueueAll,
    consume,
    run,
    select: (table, query = {}) => Effect.map(store.rows.select(table, query), (rows) => rows.map(rowDecoder(table))),
    lookUp: (table, field) => makeLookUp(runtime, table, field),
    deadLetters: DeadLetters.make(store, () => consumers.forEach((consumer) => consumer.wake())),
    status: Effect.zipWith(store.backlog, queued, (backlog, entries) => ({
      ...backlog,
      queued: Object.fromEntries(entries),
    })),
    // Counting a backlog reads all of it, so a long one is counted again only once it should be gone.
    drained: store.backlog.pipe(
      Effect.tap(({ pending }) => (pending === 0 ? Effect.void : relay.untilEmptied(Math.min(5 + pending / 10, 5000)))),
      Effect.repeat({ until: ({ pending }) => pending === 0 }),
      Effect.asVoid,
    ),
    health: Effect.all({
      store: store.ping.pipe(
        Effect.timeout("2 seconds"),
        Effect.match({
          onSuccess: (): Health => ({ status: "up" }),
          onFailure: (error): Health => ({ status: "down", detail: describe(error) }),
        }),
      ),
      // A broker that answers may still refuse a queue, or confirm nothing.
      transport: Effect.map(transport.health, (health): Health => {
        const detail = relay.trouble()
        return health.status === "up" && detail !== undefined ? { status: "down", detail } : health
      }),
    }),
  })
})
