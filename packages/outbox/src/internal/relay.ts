import { Cause, Effect, Exit, Fiber } from "effect"
import type { Envelope } from "../Envelope.ts"
import type { HandOver, Parcel, Turn } from "../Store.ts"
import { makeAlarm } from "./alarm.ts"
import * as Metrics from "./metrics.ts"
import { makeOutage } from "./outage.ts"
import type { Runtime } from "./runtime.ts"
import { describe } from "./text.ts"
import { within } from "./within.ts"

/** The most messages that are published and not yet confirmed. It bounds memory, whatever the backlog. */
const windowSize = 4096
/** The window is confirmed in parts, so that the next claim overlaps the wait for the rest. */
const partSize = windowSize / 4
/** How long confirmed parcels wait, so that their removal can share a turn with the next claim. */
const lingerMillis = 10
/** How soon to look again while the lease is taken: other replicas commit without waking its holder. */
const busyPollMillis = 25
const releaseLimit = 1000

const partsOf = (parcels: ReadonlyArray<Parcel>) => {
  const parts: Array<{ readonly parcels: Array<Parcel>; weight: number }> = []
  for (const parcel of parcels) {
    const last = parts.at(-1)
    if (last && last.weight < partSize) {
      last.parcels.push(parcel)
      last.weight += parcel.weight
    } else parts.push({ parcels: [parcel], weight: parcel.weight })
  }
  return parts
}

/**
 * Publishes an outbox until the scope closes, and returns the means to wake it and to ask why it cannot publish.
 *
 * Each turn claims the oldest parcels that are not in flight, so a transaction that commits late is simply found
 * later. Order needs no more than that: any relay, even one that has lost its lease, sends a message only after
 * every earlier one that is still unconfirmed. The lease is there to save sending everything twice.
 */
export const startRelay = Effect.fnUntraced(function* (runtime: Runtime) {
  const { store, transport, clock, leaseMillis, pollMillis } = runtime
  const owner = runtime.nextId(clock.currentTimeMillisUnsafe())
  const alarm = makeAlarm(clock)
  const emptied = makeAlarm(clock)
  const storeOutage = makeOutage(`Reading the outbox of ${store.name}`)
  const transportOutage = makeOutage(`Publishing the outbox of ${store.name}`)
  const metrics = Metrics.forRelay(runtime)

  const done: Array<string> = []
  const unrouted: Array<Turn["unrouted"][number]> = []
  let releaseAt = 0
  let isFirstTurn = true
  let trouble: string | undefined
  let isPublishing = false
  let needsTurn = false
  let offers: Array<Parameters<HandOver["offer"]>> = []

  const wake = () => {
    needsTurn = true
    alarm.ring()
  }

  const takeTurn = (inFlight: Iterable<string>, room: number) =>
    Effect.suspend(() => {
      const turn = { owner, leaseMillis, done: [...done], unrouted: [...unrouted], inFlight: [...inFlight], room }
      return Effect.map(store.outgoing.turn(turn), (claim) => {
        done.splice(0, turn.done.length)
        unrouted.splice(0, turn.unrouted.length)
        return claim
      })
    })

  const releaseDue = Effect.suspend(() =>
    clock.currentTimeMillisUnsafe() < releaseAt
      ? Effect.void
      : Effect.map(store.outgoing.releaseDue(releaseLimit), (released) => {
          if (released === releaseLimit) wake()
          else releaseAt = clock.currentTimeMillisUnsafe() + pollMillis
        }),
  )

  const keepUnrouted = (returned: ReadonlyArray<Envelope>) => {
    const kept = returned.filter((envelope) => !envelope.optional)
    if (kept.length === 0) return Effect.void
    const now = clock.currentTimeMillisUnsafe()
    // The older a message is, the less often it is offered again.
    for (const envelope of kept) {
      unrouted.push({ envelope, delayMillis: Math.min(60_000, Math.max(pollMillis, now - envelope.sentAt)) })
    }
    metrics.unrouted(kept.length)
    const addresses = [...new Set(kept.map((envelope) => envelope.address))].join(", ")
    return Effect.logWarning(`No queue takes ${addresses}: ${kept.length} kept in ${store.name}, to be sent again`)
  }

  /** Lasts as long as one publisher. When that fails, the next session starts again from the oldest parcel. */
  const session = Effect.gen(function* () {
    const publish = yield* transport.publisher
    const inFlight = new Set<string>()
    let room = windowSize
    let filled = false
    let broken: Cause.Cause<unknown> | undefined

    const send = ({ parcels, weight }: ReturnType<typeof partsOf>[number], redelivered: boolean) => {
      const envelopes = parcels.flatMap((parcel) => parcel.envelopes)
      for (const parcel of parcels) inFlight.add(parcel.id)
      room -= weight
      const onSuccess = (returned: ReadonlyArray<Envelope>) => {
        for (const parcel of parcels) {
          inFlight.delete(parcel.id)
          done.push(parcel.id)
        }
        room += weight
        trouble = undefined
        metrics.published(envelopes.length)
        if (filled || done.length >= partSize / 4) wake()
        return Effect.andThen(keepUnrouted(returned), transportOutage.over)
      }
      const onFailure = (cause: Cause.Cause<unknown>) => {
        broken = cause
        return Effect.sync(wake)
      }
      return Effect.flatMap(publish(envelopes, { redelivered }), (confirmation) =>
        Effect.forkChild(Effect.matchCauseEffect(confirmation, { onSuccess, onFailure }), { startImmediately: true }),
      )
    }

    const isSent = (id: string) => inFlight.has(id) || done.includes(id)

    /** Waits for the next turn. Meanwhile it sends each parcel that is offered, if none that is unsent came before. */
    const rest = Effect.fnUntraced(function* (millis: number) {
      let until = clock.currentTimeMillisUnsafe() + millis
      for (let left = millis; left > 0; left = until - clock.currentTimeMillisUnsafe()) {
        yield* alarm.wait(left)
        if (offers.length === 0) return
        for (const [parcel, earlier] of offers.splice(0)) {
          if (needsTurn || room <= 0 || !earlier.every(isSent)) return
          if (!isSent(parcel.id)) yield* send({ parcels: [parcel], weight: parcel.weight }, false)
        }
        until = Math.min(until, clock.currentTimeMillisUnsafe() + busyPollMillis)
      }
    })

    yield* Effect.acquireRelease(
      Effect.sync(() => (isPublishing = true)),
      () => Effect.sync(() => (isPublishing = false)),
    )
    while (!broken) {
      ;[needsTurn, offers] = [false, []]
      const asked = Math.max(0, room)
      const claim = yield* Effect.exit(Effect.andThen(releaseDue, takeTurn(inFlight, asked)))
      if (Exit.isFailure(claim)) {
        yield* storeOutage.pause(claim.cause)
        continue
      }
      yield* storeOutage.over
      const { lease, parcels } = claim.value
      if (parcels.length === 0 && inFlight.size === 0) trouble = undefined
      if (lease === "free") emptied.ring()
      // What a process finds when it starts, or takes from another, may be what the last one crashed on.
      const redelivered = isFirstTurn || lease === "seized"
      isFirstTurn = false
      filled = parcels.reduce((weight, parcel) => weight + parcel.weight, 0) >= asked
      for (const part of partsOf(parcels)) if (!broken) yield* send(part, redelivered)

      if (lease === "held") yield* Effect.sleep(busyPollMillis)
      // With the window full, only a confirmation or the lease calls for a turn.
      else if (filled && room <= 0) yield* rest(leaseMillis / 8)
      else if (!filled) {
        yield* rest(parcels.length > 0 ? lingerMillis : lease === "free" ? pollMillis : busyPollMillis)
      }
    }
    return yield* Effect.failCause(broken)
  })

  const standDown = within("2 seconds", takeTurn([], 0))
  yield* Effect.addFinalizer(() => standDown)
  // A fiber of its own, so that the waits for confirmation end with the session.
  yield* Effect.flatMap(Effect.forkChild(Effect.scoped(session)), Fiber.join).pipe(
    Effect.catchCause((cause) => {
      trouble = describe(Cause.squash(cause))
      return Effect.andThen(standDown, transportOutage.pause(cause))
    }),
    Effect.forever,
    Effect.withTracerEnabled(false),
    Effect.forkScoped,
  )

  /** For one batch: how its store may hand over its messages, and what to call after its commit in any case. */
  const expect = () => {
    let isOffered = false
    const offer: HandOver["offer"] = (...args) => {
      isOffered = true
      if (isPublishing) offers.push(args)
      alarm.ring()
    }
    const handOver = isPublishing ? { owner, leaseMillis, offer } : undefined
    return { handOver, announce: () => void (isOffered || wake()) }
  }
  return { wake, expect, trouble: () => trouble, untilEmptied: emptied.wait }
})

export type Relay = Effect.Success<ReturnType<typeof startRelay>>
