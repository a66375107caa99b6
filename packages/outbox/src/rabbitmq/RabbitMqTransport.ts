import type * as amqp from "amqplib"
import { Array as Arr, Deferred, type Duration, Effect, Layer, Redacted, type Scope } from "effect"
import type { TransportError } from "../errors.ts"
import { makeOutage } from "../internal/outage.ts"
import { type Health, type Subscriber, Transport } from "../Transport.ts"
import { type Link, openLink, request } from "./connection.ts"
import { makePublisher } from "./publisher.ts"
import { consume } from "./subscription.ts"

export interface Options {
  /** `amqp://user:password@host:port/vhost`, or `amqps:`. */
  readonly url: string | Redacted.Redacted<string>
  /** Queues to declare before anything is published, so that none misses what is sent before it first starts. */
  readonly subscribers?: ReadonlyArray<Subscriber>
  /** How many unacknowledged messages each consumer may have. Default: 1,024. */
  readonly prefetch?: number
  /**
   * How many connections each relay publishes on. The broker takes a connection's messages a few hundred at a time,
   * and rests while it syncs them; the others fill those gaps. Default: 3.
   */
  readonly publishConnections?: number
  /** How long to wait for a confirmation before sending again on a new connection. Default: 10 seconds. */
  readonly confirmTimeout?: Duration.Input
}

/** The broker was reached, and said no: waiting will not mend a wrong password or a missing virtual host. */
const isRefusal = (error: TransportError) =>
  /ACCESS[-_]REFUSED|NOT[-_]ALLOWED|Invalid URL|Expected amqp/.test(error.message)

/**
 * RabbitMQ with persistent messages, confirms, quorum queues and the MassTransit envelope. Publishers and
 * consumers have connections of their own, so a broker that blocks publishers still takes acknowledgements.
 */
export const make = Effect.fnUntraced(function* (options: Options) {
  const url = Redacted.isRedacted(options.url) ? options.url : Redacted.make(options.url)
  const { subscribers = [], prefetch = 1024, publishConnections = 3, confirmTimeout = "10 seconds" } = options
  const publishers = new Set<Link<unknown>>()
  const troubles = new Map<object, string>()
  const plainLink = (name: string) => openLink(url, name, (connection) => connection.createChannel())
  const publishingLink = Effect.tap(
    openLink(url, "publisher", (connection) => connection.createConfirmChannel()),
    (link) =>
      Effect.acquireRelease(
        Effect.sync(() => publishers.add(link)),
        () => Effect.sync(() => publishers.delete(link)),
      ),
  )

  /** Keeps a link in use until the scope closes, opening it again when it is lost. Returns after the first try. */
  const sustain = Effect.fnUntraced(function* (
    name: string,
    use: (link: Link<amqp.Channel>) => Effect.Effect<void, TransportError, Scope.Scope>,
  ) {
    const outage = makeOutage(`The RabbitMQ connection of ${name}`)
    const firstTry = Deferred.makeUnsafe<void, TransportError>()
    const session = Effect.gen(function* () {
      const link = yield* plainLink(name)
      yield* use(link)
      troubles.delete(outage)
      yield* Effect.andThen(Deferred.succeed(firstTry, undefined), outage.over)
      return yield* link.lost
    })
    const onFailure = (error: TransportError) => {
      troubles.set(outage, error.message)
      Deferred.doneUnsafe(firstTry, isRefusal(error) ? Effect.fail(error) : Effect.void)
      return Effect.void
    }
    yield* Effect.addFinalizer(() => Effect.sync(() => troubles.delete(outage)))
    yield* session.pipe(
      Effect.tapError(onFailure),
      Effect.scoped,
      Effect.catchCause(outage.pause),
      Effect.forever,
      Effect.forkScoped,
    )
    yield* Deferred.await(firstTry)
  })

  // A link that carries nothing tells whether the broker is there, and answers questions about queues.
  let monitor: amqp.Channel | undefined
  yield* sustain("monitor", ({ channel }) => Effect.sync(() => void (monitor = channel)))

  return Transport.of({
    publisher: Effect.flatMap(
      Effect.forEach(Arr.range(1, publishConnections), () => publishingLink, { concurrency: "unbounded" }),
      (links) => makePublisher(links, subscribers, confirmTimeout),
    ),
    subscribe: (subscriber, deliver) =>
      sustain(subscriber.name, (link) => consume(link, subscriber, prefetch, deliver)),
    queued: (name) =>
      request(`count the queue ${name}`, async () => {
        if (!monitor) throw new Error("not connected")
        return (await monitor.checkQueue(name)).messageCount
      }),
    health: Effect.sync((): Health => {
      const [trouble] = troubles.values()
      if (trouble !== undefined) return { status: "down", detail: trouble }
      const blockedBy = [...publishers].map((link) => link.blockedBy()).find((reason) => reason !== undefined)
      return blockedBy === undefined
        ? { status: "up" }
        : { status: "blocked", detail: `RabbitMQ blocks publishing: ${blockedBy}` }
    }),
  })
})

/** Fails if the broker refuses the credentials. A broker that is down is waited for in the background. */
export const layer = (options: Options): Layer.Layer<Transport, TransportError> =>
  Layer.effect(Transport, make(options))
