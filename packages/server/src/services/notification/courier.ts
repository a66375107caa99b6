// Sends the deliveries that are due. The log is its own queue, and each webhook has a lane of its own: in one queue
// for all, as a job has, a few receivers that hang would take every turn.
import { signWebhook } from "@elementapi/client"
import type { OrderChange, WebhookEvent } from "@elementapi/client/api"
import { Clock, Effect, FiberMap, Random } from "effect"
import { SqlClient } from "effect/sql"
import { inBackground } from "../../platform/background.ts"
import { makeAlarm } from "./alarm.ts"
import { attemptSeconds, makePost, realNetwork } from "./post.ts"
import type { IsAllowed } from "./targets.ts"

const maxLanes = 128
const laneWidth = 8
/** Longer than an attempt, so a lease needs no renewing. What a crash left in hand is due again after it. */
const leaseMillis = 3 * attemptSeconds * 1000
const pollMillis = 500

/** The pause after each failure. Together they last just over a day. */
export const pauseSeconds = [1, 4, 15, 40, 120, 300, 600, 1200, 1800, ...Array.from({ length: 23 }, () => 3600)]

interface Claimed {
  readonly id: string
  readonly webhookId: string
  readonly url: string
  readonly secret: string
  readonly failures: number
  readonly change: string
}

/** The recursion steps from webhook to webhook in the index, so a long backlog costs no more than a short one. */
const waiting = `
  WITH RECURSIVE waiting AS (
    (SELECT webhook_id, due_at FROM notification.deliveries WHERE due_at IS NOT NULL ORDER BY 1, 2 LIMIT 1)
    UNION ALL
    SELECT next.* FROM waiting, LATERAL (
      SELECT webhook_id, due_at FROM notification.deliveries
      WHERE due_at IS NOT NULL AND webhook_id > waiting.webhook_id ORDER BY 1, 2 LIMIT 1
    ) next
  )`

const claimDue = `
  ${waiting}, lanes AS (
    SELECT webhook_id FROM waiting WHERE due_at <= $1::bigint AND webhook_id <> ALL ($3::text::uuid[])
    ORDER BY random() LIMIT $4::integer
  ), claimed AS (
    UPDATE notification.deliveries SET due_at = $2::bigint WHERE id = ANY (ARRAY(
      SELECT due.id FROM lanes, LATERAL (
        SELECT id FROM notification.deliveries WHERE webhook_id = lanes.webhook_id AND due_at <= $1::bigint
        ORDER BY due_at, position LIMIT ${laneWidth} FOR UPDATE SKIP LOCKED
      ) due
    )) RETURNING *
  )
  SELECT claimed.id::text, webhook_id::text AS "webhookId", url, secret, failures, change::text
  FROM claimed JOIN notification.webhooks ON webhooks.id = webhook_id ORDER BY position`

/** A delivery that was replayed or taken over meanwhile keeps its new schedule. */
const recordAttempts = `
  UPDATE notification.deliveries d SET
    attempts = attempts + 1, last_attempt_at = $2::bigint, response_status = a."responseStatus", error = a.error,
    failures = CASE WHEN due_at = $3::bigint THEN failures + (a.error IS NOT NULL)::integer ELSE failures END,
    due_at = CASE WHEN due_at = $3::bigint THEN a."dueAt" ELSE due_at END
  FROM json_to_recordset($1::text::json) AS a (id uuid, "responseStatus" integer, error text, "dueAt" bigint)
  WHERE d.id = a.id AND d.id = ANY ($4::text::uuid[]) AND due_at IS NOT NULL`

const listOf = (ids: Iterable<string>) => `{${[...ids].join()}}`

/** Starts the sending, and gives the way to tell it that something is due. */
export const startCourier = Effect.fnUntraced(function* (isAllowed: IsAllowed) {
  const sql = yield* SqlClient.SqlClient
  const post = makePost(isAllowed, realNetwork)
  const lanes = yield* FiberMap.make<string>()
  const alarm = yield* makeAlarm(pollMillis, `${waiting} SELECT min(due_at)::float8 AS at FROM waiting`)

  const attempt = Effect.fnUntraced(function* ({ id, url, secret, failures, change }: Claimed) {
    const data: OrderChange = JSON.parse(change)
    const body = JSON.stringify({ type: "order.status_changed", timestamp: data.at, data } satisfies WebhookEvent)
    const outcome = yield* post({ url: new URL(url), headers: signWebhook({ id, secret, body }), body })
    const pause = outcome.error === null ? undefined : pauseSeconds[failures]
    const [now, stretch] = [yield* Clock.currentTimeMillis, yield* Random.nextBetween(1, 1.1)]
    return { id, ...outcome, dueAt: pause === undefined ? null : now + Math.round(pause * stretch * 1000) }
  })

  const runLane = (deliveries: ReadonlyArray<Claimed>, now: number) =>
    Effect.forEach(deliveries, attempt, { concurrency: "unbounded" }).pipe(
      Effect.flatMap((attempts) =>
        sql.unsafe(recordAttempts, [
          JSON.stringify(attempts),
          String(now),
          String(now + leaseMillis),
          listOf(attempts.map(({ id }) => id)),
        ]),
      ),
      Effect.ignore({ log: "Warn", message: "Webhook attempts were not recorded, and will be made again" }),
    )

  const round = Effect.gen(function* () {
    const now = yield* Clock.currentTimeMillis
    const busy = Array.from(lanes, ([webhookId]) => webhookId)
    const claimed = yield* sql.unsafe<Claimed>(claimDue, [
      String(now),
      String(now + leaseMillis),
      listOf(busy),
      maxLanes - busy.length,
    ])
    for (const [webhookId, deliveries] of Map.groupBy(claimed, (each) => each.webhookId)) {
      const lane = yield* FiberMap.run(lanes, webhookId, runLane(deliveries, now))
      lane.addObserver(alarm.ring)
    }
    yield* alarm.rest
  })

  yield* inBackground("Sending webhooks", round)
  return { wake: alarm.ring }
})
