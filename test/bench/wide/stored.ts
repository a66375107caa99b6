// The server on an empty database, and then with a million orders stored.
import pg from "pg"
import { startServer } from "../../support/elementapi.ts"
import { atItsBest, closedLoop, idleMillis, inTurn, type Pace } from "../measure.ts"
import { makeLoad } from "../orders/server.ts"
import { bringToRest } from "../orders/workload.ts"
import { callsOf } from "./calls.ts"

const id = "md5(n::text)::uuid"

/** Each table that grows with orders: the column that names the order, and the other columns that a copy changes. */
const tables = {
  '"order".order_sagas': ["id", { started_at: "started_at - n", ended_at: "ended_at - n" }],
  '"order".order_history': ["saga_id", {}],
  "inventory.reservations": ["order_id", {}],
  "wallet.payments": ["order_id", {}],
  "wallet.ledger": ["reference", { sequence: "-n" }],
  "shipment.shipments": ["order_id", {}],
  "catalog.price_moves": ["reference", { move_id: `${id} || ':buy:' || symbol`, at: "at - n" }],
} as const

/** Copies one completed order, which then stands a million times in one account. The books no longer balance. */
const multiply = async (url: string, orderId: string) => {
  const client = new pg.Client(url)
  await client.connect()
  for (const [table, [key, changes]] of Object.entries(tables)) {
    const columns = (await client.query(`SELECT * FROM ${table} LIMIT 0`)).fields.map(({ name }) => name)
    const values = columns.map((name) => (name === key ? id : (changes[name] ?? `"${name}"`)))
    await client.query(
      `INSERT INTO ${table} SELECT ${values.join()} FROM ${table}, generate_series(1, 1000000) n WHERE ${key} = '${orderId}'`,
    )
  }
  await client.end()
  await bringToRest(url)
}

export const run = async ({ pace, databaseUrl }: { readonly pace: Pace; readonly databaseUrl: string }) => {
  const server = await startServer({
    built: true,
    env: { DATABASE_URL: databaseUrl, ELEMENTAPI_WELCOME_GRANT: "1000000" },
  })
  const { load, clients } = await makeLoad(server, 10)
  const [client] = clients
  const { id: orderId } = await client.orders.place({ lines: [{ symbol: "Fe", grams: 1 }] })
  const measure = async () => ({
    rate: (await atItsBest(pace, [256], (callers, seconds) => closedLoop(load, callers, seconds)))[0].rate,
    millis: Object.fromEntries(
      await inTurn(Object.entries(callsOf(client, server.operator, orderId)), async ([name, work]) => [
        name,
        await idleMillis({ work }, 41),
      ]),
    ),
  })
  await measure()
  const empty = await measure()
  await multiply(databaseUrl, orderId)
  const full = await measure()
  await server.dispose()
  return { empty, full }
}
