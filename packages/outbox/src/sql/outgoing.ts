import { type Clock, Effect, Option } from "effect"
import * as SqlClient from "effect/sql/SqlClient"
import type { Envelope } from "../Envelope.ts"
import { NoTransaction } from "../errors.ts"
import { type Claim, type HandOver, type Outgoing, weightOf } from "../Store.ts"
import type { Database, Statement } from "./database.ts"
import { fromLine, toLine } from "./lines.ts"

const maxParcelWeight = 1024
const maxCachedParcels = 128
const maxCachedWeight = 8192
const cacheMillis = 1000
/**
 * Each claim steps over the removed rows until a vacuum, and autovacuum comes once a minute at best. A vacuum also reads
 * the whole backlog, so it waits longer while there is one.
 */
const vacuumAfterRows = { usually: 20_000, inBacklog: 200_000 }

/** Ids mostly follow one another, so a multirange says them in a few numbers. */
const toRanges = (ids: ReadonlyArray<string>) => {
  let text = ""
  let last = NaN
  for (const id of Float64Array.from(ids, Number).toSorted()) {
    if (id !== last + 1) text += text ? `${last}],[${id},` : `[${id},`
    last = id
  }
  return text ? `{${text}${last}]}` : "{}"
}

/** The statements that store a batch's messages. `committed` takes the row that the last of them gave. */
export type Insert = (
  envelopes: ReadonlyArray<Envelope>,
  handOver: HandOver | undefined,
) => {
  readonly statements: ReadonlyArray<Statement>
  readonly committed: (row?: Readonly<Record<string, unknown>>) => void
}

export const makeOutgoing = (
  database: Database,
  clock: Clock.Clock,
  inBackground: (effect: Effect.Effect<void>) => void,
) => {
  const { sql, query, schema } = database

  // What this process has just written, by the id of each parcel's first message, so that a claim need not read it
  // back. The database alone says which parcels are committed and in which order.
  const cache = new Map<
    string,
    { readonly envelopes: ReadonlyArray<Envelope>; readonly weight: number; readonly at: number }
  >()
  let cachedWeight = 0
  const evict = (token: string) => {
    cachedWeight -= cache.get(token)?.weight ?? 0
    cache.delete(token)
  }
  let removed = 0

  /** Cuts messages into parcels, in order, each with the values of its row. */
  const pack = (all: ReadonlyArray<Envelope>) => {
    const parcels = []
    for (let start = 0, end = 0; start < all.length; start = end) {
      let weight = 0
      for (let next = all[end]; next && weight < maxParcelWeight; next = all[++end]) weight += weightOf(next)
      const envelopes = all.slice(start, end)
      const token = envelopes[0]?.id ?? ""
      if (cache.size < maxCachedParcels && cachedWeight < maxCachedWeight) {
        evict(token)
        cache.set(token, { envelopes, weight, at: clock.currentTimeMillisUnsafe() })
        cachedWeight += weight
      }
      parcels.push({
        envelopes,
        weight,
        token,
        values: [envelopes.length, weight, token, envelopes.map(toLine).join("\n")],
      })
    }
    return parcels
  }
  const insertText = `INSERT INTO ${schema}.outbox (messages, weight, token, lines) VALUES ($1, $2, $3, $4)`

  const insert: Insert = (envelopes, handOver) => {
    const parcels = pack(envelopes)
    const [only] = parcels
    if (!only || parcels.length > 1 || !handOver)
      return { statements: parcels.map(({ values }) => [`${insertText} RETURNING 1`, values]), committed: () => {} }
    const lease = [handOver.owner, `${handOver.leaseMillis} milliseconds`]
    return {
      statements: [[`SELECT * FROM ${schema}.outbox_append($1, $2, $3, $4, $5, $6)`, [...only.values, ...lease]]],
      committed: ({ parcel, earlier } = {}) => {
        if (typeof earlier !== "string") return
        evict(only.token)
        handOver.offer({ id: String(parcel), envelopes, weight: only.weight }, earlier.match(/\d+/g) ?? [])
      },
    }
  }

  const postpone = (messages: ReadonlyArray<{ envelope: Envelope; delayMillis: number }>, unrouted: boolean) =>
    query(
      `INSERT INTO ${schema}.outbox_delayed (due_at, unrouted, weight, line)
       SELECT statement_timestamp() + delay * interval '1 millisecond', $1, weight, line
       FROM unnest($2::float8[], $3::integer[], $4::text[]) AS m (delay, weight, line)`,
      [
        unrouted,
        messages.map(({ delayMillis }) => String(delayMillis)),
        messages.map(({ envelope }) => weightOf(envelope)),
        messages.map(({ envelope }) => toLine(envelope)),
      ],
    )

  const requireTransaction = Effect.flatMap(Effect.serviceOption(sql.transactionService), (transaction) =>
    Option.isSome(transaction)
      ? Effect.mapError(SqlClient.activeTransactionConnection(transaction.value), () => new NoTransaction())
      : Effect.fail(new NoTransaction()),
  )

  const outgoing: Outgoing = {
    append: Effect.fnUntraced(function* (envelopes, { delayMillis, committed }) {
      yield* requireTransaction
      if (delayMillis > 0)
        return void (yield* postpone(
          envelopes.map((envelope) => ({ envelope, delayMillis })),
          false,
        ))
      yield* sql.afterCommit(Effect.sync(committed))
      for (const { values } of pack(envelopes)) yield* query(insertText, values)
    }),

    turn: Effect.fnUntraced(function* ({ owner, leaseMillis, done, unrouted, inFlight, room }) {
      // Committed before the parcels go: a crash in between sends these twice, and loses nothing.
      if (unrouted.length > 0) yield* postpone(unrouted, true)
      const staleBefore = clock.currentTimeMillisUnsafe() - cacheMillis
      for (const [token, { at }] of cache) if (at < staleBefore) evict(token)
      const offered = new Map(cache)
      const [claim] = yield* query<{ state: Claim["lease"]; claimed: number; parcels: string | null }>(
        `SELECT * FROM ${schema}.outbox_turn($1, $2, $3::text::int8multirange, $4::text::int8multirange, $5, $6)`,
        [owner, `${leaseMillis} milliseconds`, toRanges(done), toRanges(inFlight), room, [...offered.keys()]],
      )
      removed += done.length
      if (removed >= vacuumAfterRows[claim && claim.claimed < room ? "usually" : "inBacklog"]) {
        removed = 0
        inBackground(Effect.ignore(sql.unsafe(`VACUUM (SKIP_LOCKED, TRUNCATE false) ${schema}.outbox`).unprepared))
      }
      const parcels = (claim?.parcels?.split("\f") ?? []).map((parcel) => {
        const [id = "", weight, token = "", ...lines] = parcel.split("\n")
        evict(token)
        return { id, weight: Number(weight), envelopes: offered.get(token)?.envelopes ?? lines.map(fromLine) }
      })
      return { lease: claim?.state ?? "held", parcels }
    }),

    releaseDue: (limit) =>
      Effect.map(
        query(
          `WITH due AS (
             DELETE FROM ${schema}.outbox_delayed WHERE id = ANY (ARRAY(
               SELECT id FROM ${schema}.outbox_delayed WHERE due_at <= now()
               ORDER BY due_at, id LIMIT $1 FOR UPDATE SKIP LOCKED
             )) RETURNING *
           )
           INSERT INTO ${schema}.outbox (messages, weight, lines) SELECT 1, weight, line FROM due ORDER BY due_at, id
           RETURNING messages`,
          [limit],
        ),
        (rows) => rows.length,
      ),
  }
  return { outgoing, insert }
}
