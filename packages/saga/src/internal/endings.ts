import { Deferred, Effect } from "effect"

/** The callers that wait for sagas to end, by saga id. */
export const makeEndings = <Saga extends { readonly id: string }>() => {
  const waiters = new Map<string, { readonly ended: Deferred.Deferred<Saga>; count: number }>()

  return {
    awaited: () => [...waiters.keys()],
    announce: (saga: Saga) => {
      const waiter = waiters.get(saga.id)
      if (waiter) Deferred.doneUnsafe(waiter.ended, Effect.succeed(saga))
    },
    /** Listens from before `use` begins, so that no ending can slip between a look at the store and the wait. */
    listening: <A, E>(id: string, use: (ended: Effect.Effect<Saga>) => Effect.Effect<A, E>): Effect.Effect<A, E> =>
      Effect.acquireUseRelease(
        Effect.sync(() => {
          const waiter = waiters.get(id) ?? { ended: Deferred.makeUnsafe<Saga>(), count: 0 }
          waiter.count++
          waiters.set(id, waiter)
          return waiter
        }),
        (waiter) => use(Deferred.await(waiter.ended)),
        (waiter) => Effect.sync(() => --waiter.count === 0 && waiters.delete(id)),
      ),
  }
}
