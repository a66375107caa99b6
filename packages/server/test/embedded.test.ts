import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { expect, it } from "@effect/vitest"
import { Effect, Schedule } from "effect"
import { Reactivity } from "effect/reactivity"
import { TestClock } from "effect/testing"
import { afterAll } from "vitest"
import { openEmbedded } from "../src/platform/embedded.ts"

const data = mkdtempSync(join(tmpdir(), "elementapi-embedded-"))
afterAll(() => rmSync(data, { recursive: true }))

it.effect(
  "gives back the room of deleted rows and makes a checkpoint, each minute",
  () =>
    Effect.gen(function* () {
      const sql = yield* openEmbedded(data, {})
      const look = Effect.map(
        sql`SELECT pg_relation_size('churn')::integer AS bytes, redo_lsn::text AS checkpoint FROM pg_control_checkpoint()`,
        ([row]) => row,
      )
      yield* sql`CREATE TABLE churn AS SELECT generate_series(1, 5000)`
      yield* sql`DELETE FROM churn`
      yield* sql`SELECT pg_stat_force_next_flush()`
      const before = yield* look
      expect(before.bytes).toBeGreaterThan(0)

      yield* TestClock.adjust("1 minute")
      const until = ({ checkpoint }) => checkpoint !== before.checkpoint
      const after = yield* TestClock.withLive(Effect.repeat(look, { until, schedule: Schedule.spaced(20) }))
      expect(after.bytes).toBe(0)
    }).pipe(Effect.provide(Reactivity.layer)),
  60_000,
)
