// The orders that every contender runs, and the state that it must leave.
import assert from "node:assert/strict"
import { randomUUID } from "node:crypto"
import { Grams, Money, Price, symbols } from "@elementapi/domain"
import pg from "pg"
import { atItsBest, closedLoop, idleMillis, type Load, type Pace } from "../measure.ts"

export const accounts = Array.from({ length: 1000 }, () => randomUUID())
export const [initialGrams, welcomeGrant] = [Grams.of(100_000), Money.of(10_000)]
const [grams, unitPrice, total] = [Grams.of("0.01"), Price.of("1.5"), Money.of("0.015")]

const orderOf = (index: number, isHot: boolean) => ({
  orderId: randomUUID(),
  accountId: accounts[index % accounts.length] as string,
  lines: [{ symbol: isHot ? "Au" : (symbols[index % symbols.length] as string), grams, unitPrice }] as const,
  total,
  maxTotal: null,
  failureReason: null,
  trackingNumber: null,
})
export type Order = ReturnType<typeof orderOf>

export interface Setup {
  readonly pace: Pace
  readonly databaseUrl: string
  readonly amqpUrl?: string
  readonly measures: ReadonlyArray<"spread" | "hot" | "idle">
}

/** Does at once the vacuums and the checkpoint that a load leaves behind. */
export const bringToRest = async (url: string) => {
  const client = new pg.Client(url)
  await client.connect()
  for (const statement of ["VACUUM ANALYZE", "CHECKPOINT"]) await client.query(statement)
  await client.end()
}

const verify = async (url: string, count: number) => {
  const client = new pg.Client(url)
  await client.connect()
  const { rows } = await client.query(
    `SELECT (SELECT count(*) FROM inventory.reservations WHERE status = 'Committed') AS reservations,
            (SELECT sum(initial_grams - stock_grams + reserved_grams) / $1 FROM inventory.stock_items) AS stock,
            (SELECT count(*) FROM wallet.payments WHERE status = 'Delivered') AS payments,
            (SELECT count(*) FROM wallet.ledger WHERE kind = 'charge') AS ledger,
            (SELECT sum($2 - balance) / $3 FROM wallet.wallets) AS balances,
            (SELECT sum(grams) / $1 FROM wallet.holdings) AS holdings,
            (SELECT count(*) FROM shipment.shipments WHERE status = 'Dispatched') AS shipments`,
    [grams, welcomeGrant, total],
  )
  await client.end()
  for (const [name, orders] of Object.entries(rows[0])) assert.equal(Number(orders), count, `Orders by the ${name}`)
}

/** Times a contender whose `place` returns once the order has completed. */
export const measure = async (
  { pace, databaseUrl, measures }: Setup,
  contender: Pick<Load, "settle"> & {
    readonly place: (order: Order) => Promise<unknown>
    readonly callers: readonly [number, ...Array<number>]
  },
) => {
  let placed = 0
  const load = (isHot: boolean): Load => ({ ...contender, work: () => contender.place(orderOf(placed++, isHot)) })
  const runOf = (isHot: boolean) => (callers: number, seconds: number) => closedLoop(load(isHot), callers, seconds)
  const [spread, hot] = await atItsBest(
    pace,
    contender.callers,
    runOf(false),
    ...(measures.includes("hot") ? [runOf(true)] : []),
  )
  const idle = measures.includes("idle")
    ? await bringToRest(databaseUrl).then(() => idleMillis(load(false), 20 * pace.runs * pace.runSeconds))
    : undefined
  await verify(databaseUrl, placed)
  return { spread, hot, idleMillis: idle }
}
export type Results = Awaited<ReturnType<typeof measure>>
