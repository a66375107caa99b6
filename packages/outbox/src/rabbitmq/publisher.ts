import type * as amqp from "amqplib"
import { type Array as Arr, Deferred, type Duration, Effect, Hash } from "effect"
import * as Envelope from "../Envelope.ts"
import type { TransportError } from "../errors.ts"
import { addressOf } from "../Message.ts"
import type { Confirmation, Publisher, Subscriber } from "../Transport.ts"
import { failure, type Link } from "./connection.ts"
import { declareSubscriber, tryExchange } from "./topology.ts"

/** Publishes on several links, which fail together. Order holds within a link, so a key keeps to one. */
export const makePublisher = Effect.fnUntraced(function* (
  links: Arr.NonEmptyReadonlyArray<Link<amqp.ConfirmChannel>>,
  subscribers: ReadonlyArray<Subscriber>,
  confirmTimeout: Duration.Input,
) {
  const [link, ...others] = links
  for (const { lost } of others)
    yield* Effect.forkScoped(Effect.catch(lost, ({ cause }) => Effect.sync(() => link.lose(cause))))
  const channelOf = ({ key }: Envelope.Envelope) =>
    (links[Math.abs(Hash.string(key ?? "")) % links.length] ?? link).channel

  for (const subscriber of subscribers) yield* declareSubscriber(link.channel, subscriber)
  const subscribed = new Set(subscribers.flatMap(({ consumes }) => consumes.map(addressOf)))
  const declared = new Set(subscribed)

  // The broker confirms a message that no queue took, but returns it first.
  const returned = new Set<string>()
  const onReturn = ({ fields, properties }: amqp.Message) => {
    returned.add(properties.messageId)
    if (subscribed.has(fields.exchange))
      link.lose(`the queue for ${fields.exchange} is gone, and will be declared again`)
  }
  for (const { channel } of links) channel.on("return", onReturn)

  /** A blocked broker has the messages in its socket and will confirm them: sending more would not help. */
  const overdue: Effect.Effect<never, TransportError> = Effect.flatMap(Effect.sleep(confirmTimeout), () =>
    links.every(({ blockedBy }) => blockedBy() === undefined)
      ? Effect.fail(failure("publish", "no confirmation came in time"))
      : overdue,
  )

  const send = (envelopes: ReadonlyArray<Envelope.Envelope>): Confirmation => {
    const confirmed = Deferred.makeUnsafe<ReadonlyArray<Envelope.Envelope>, TransportError>()
    let outstanding = envelopes.length
    const onConfirm = (error: unknown) => {
      if (error) link.lose(error)
      else if (--outstanding === 0) {
        Deferred.doneUnsafe(
          confirmed,
          Effect.succeed(envelopes.filter(({ id }) => returned.size > 0 && returned.delete(id))),
        )
      }
    }
    for (const envelope of envelopes) {
      const options = {
        persistent: true,
        mandatory: !envelope.optional,
        messageId: envelope.id,
        contentType: Envelope.contentType,
      }
      channelOf(envelope).publish(envelope.address, "", Buffer.from(Envelope.toJson(envelope)), options, onConfirm)
    }
    return Effect.raceAllFirst([link.lost, Deferred.await(confirmed), overdue])
  }

  const publish: Publisher = Effect.fnUntraced(function* (envelopes) {
    // A type whose exchange the broker refuses counts as one that no queue takes, so it holds up no other.
    const refused = new Set<string>()
    for (const { address } of envelopes) {
      if (declared.has(address) || refused.has(address)) continue
      ;((yield* tryExchange(link.connection, address)) ? declared : refused).add(address)
    }
    const allowed = refused.size === 0 ? envelopes : envelopes.filter(({ address }) => !refused.has(address))
    const kept = refused.size === 0 ? [] : envelopes.filter(({ address }) => refused.has(address))
    if (allowed.length === 0) return Effect.succeed(kept)
    const confirmation = yield* Effect.try({ try: () => send(allowed), catch: (cause) => failure("publish", cause) })
    return Effect.map(confirmation, (unrouted) => [...unrouted, ...kept])
  })
  return publish
})
