import { Effect, Fiber, Latch } from "effect"
import type { Runtime } from "./runtime.ts"
import { within } from "./within.ts"

/** What has arrived for one consumer, and the fibers that take it in batches. */
export const makeMailbox = <Item>(runtime: Runtime) => {
  const takers: Array<{ readonly atLeast: number; readonly arrived: Latch.Latch }> = []
  let items: Array<Item> = []
  let inHand = 0
  let isStopping = false

  return {
    offer: (item: Item) => {
      items.push(item)
      for (const { atLeast, arrived } of takers) if (items.length >= atLeast) arrived.openUnsafe()
    },
    /** Returns items to the front, to be taken next. */
    putBack: (returned: ReadonlyArray<Item>) => {
      items = [...returned, ...items]
      for (const { arrived } of takers) arrived.openUnsafe()
    },
    /** Takes out every waiting item that passes the test. */
    extract: <Some extends Item>(test: (item: Item) => item is Some): Array<Some> => {
      const some = items.filter(test)
      items = items.filter((item) => !test(item))
      return some
    },
    size: () => items.length + inHand,
    isStopping: () => isStopping,

    /**
     * Hands over whatever has arrived, never waiting for more. With `overlapFrom`, a second batch starts beside the
     * first when that many wait. When the scope closes, the batches in hand get the shutdown time to finish, and are
     * then interrupted.
     */
    start: Effect.fnUntraced(function* (
      batchSize: number,
      work: (batch: Array<Item>) => Effect.Effect<void>,
      overlapFrom?: number,
    ) {
      const take = Effect.fnUntraced(function* (atLeast: number) {
        const arrived = Latch.makeUnsafe(false)
        takers.push({ atLeast, arrived })
        while (!isStopping) {
          if (items.length < atLeast) {
            arrived.closeUnsafe()
            yield* arrived.await
            // The latch wakes this fiber inside the first `offer` of a burst, which would then run alone.
            yield* Effect.yieldNow
            continue
          }
          const batch = items.splice(0, batchSize)
          inHand += batch.length
          yield* work(batch)
          inHand -= batch.length
        }
      })
      const fibers = yield* Effect.forEach(overlapFrom ? [1, overlapFrom] : [1], (each) =>
        Effect.forkScoped(take(each)),
      )
      yield* Effect.addFinalizer(() => {
        isStopping = true
        for (const { arrived } of takers) arrived.openUnsafe()
        return within(runtime.shutdownMillis, Fiber.awaitAll(fibers))
      })
    }),
  }
}
