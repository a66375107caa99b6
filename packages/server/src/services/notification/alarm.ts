import { Clock, Effect, Latch } from "effect"
import { SqlClient } from "effect/sql"

const longestRestMillis = 60_000

/**
 * What a loop rests on between two looks for due work. It polls, to find what other replicas have written. The embedded
 * database has no other writer, so there it rests until the time `at` that the query `nextDue` gives.
 */
export const makeAlarm = Effect.fnUntraced(function* (pollMillis: number, nextDue: string) {
  const sql = yield* SqlClient.SqlClient
  const bell = Latch.makeUnsafe(false)
  const rest = Effect.gen(function* () {
    const [next] = sql.driver === "pglite" && !bell.isOpen() ? yield* sql.unsafe<{ at: number | null }>(nextDue) : []
    const untilDue = next ? (next.at ?? Infinity) - (yield* Clock.currentTimeMillis) : 0
    yield* Effect.timeoutOption(bell.await, Math.max(pollMillis, Math.min(untilDue, longestRestMillis)))
    bell.closeUnsafe()
  })
  /** A ring that comes while the loop is at work cuts its next rest short. */
  return { rest, ring: () => void bell.openUnsafe() }
})
