import { Context, type Effect, type Scope } from "effect"
import type { Envelope } from "./Envelope.ts"
import type { TransportError } from "./errors.ts"
import type * as Message from "./Message.ts"

/** A queue, and the types that are routed to it. Every consumer, aggregate and saga is one. */
export interface Subscriber {
  readonly name: string
  readonly consumes: ReadonlyArray<Pick<Message.Type, "namespace" | "name">>
}

export interface Delivery {
  /** The bytes from the wire, or the envelope itself if it never left the process. */
  readonly content: Envelope | Uint8Array
  /** Whether a consumer may have had it before, and so may have crashed on it. */
  readonly redelivered: boolean
  /** Says that the message is committed or stored. Until then the transport must be able to deliver it again. */
  readonly ack: () => void
}

/** Succeeds once every queue has the messages durably, with those that no queue took. */
export type Confirmation = Effect.Effect<ReadonlyArray<Envelope>, TransportError>

/**
 * Hands messages over without waiting for their confirmation, those of one key in the order of the calls. After any
 * failure a publisher is closed and a new one is opened, so nothing is sent ahead of what failed.
 */
export type Publisher = (
  envelopes: ReadonlyArray<Envelope>,
  options: { readonly redelivered: boolean },
) => Effect.Effect<Confirmation, TransportError>

export interface Health {
  /** `blocked`: the broker is up and refuses publishers, as under a memory alarm. */
  readonly status: "up" | "down" | "blocked"
  readonly detail?: string
}

/** How messages travel. Every adapter passes `transportContract` from `@elementapi/outbox/testing`. */
export class Transport extends Context.Service<
  Transport,
  {
    readonly publisher: Effect.Effect<Publisher, TransportError, Scope.Scope>
    /**
     * Delivers a subscriber's messages, a bounded number ahead of the acknowledgements, until the scope closes.
     * Subscriptions with one name share its messages. A subscription mends itself after an outage.
     */
    readonly subscribe: (
      subscriber: Subscriber,
      deliver: (delivery: Delivery) => void,
    ) => Effect.Effect<void, TransportError, Scope.Scope>
    /** How many messages wait in a subscriber's queue, not yet delivered. */
    readonly queued: (subscriber: string) => Effect.Effect<number, TransportError>
    readonly health: Effect.Effect<Health>
  }
>()("@elementapi/outbox/Transport") {}
