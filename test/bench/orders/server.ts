// The whole server, as built, through each of the two clients.
import assert from "node:assert/strict"
import { NodeHttpClient } from "@effect/platform-node"
import { ElementApi } from "@elementapi/client"
import { symbols } from "@elementapi/domain"
import { ManagedRuntime } from "effect"
import { waitFor } from "../../harness/server.ts"
import { settledAudit, signUp, startServer } from "../../support/elementapi.ts"
import { atItsBest, closedLoop, idleMillis, inTurn, type Load, type Pace } from "../measure.ts"

export interface Setup {
  readonly pace: Pace
  /** With neither, the server is the embedded one. */
  readonly databaseUrl?: string
  readonly amqpUrl?: string
}

/** Orders from some new accounts, each placed and then awaited. `load` goes through the Promise client. */
export const makeLoad = async ({ url, operator }: Awaited<ReturnType<typeof startServer>>, accounts: number) => {
  const users = await inTurn(Array(accounts), () => signUp(url))
  const clients = users.map(({ client }) => client)
  const { runPromise } = ManagedRuntime.make(NodeHttpClient.layerUndici)
  const apis = await inTurn(users, ({ token }) => runPromise(ElementApi.make({ baseUrl: url, token })))
  const cheap = (await Array.fromAsync(operator.market.list())).filter(({ ask }) => Number(ask) < 100)
  assert.ok(cheap.length > symbols.length / 2)

  const through = (place): Load => ({
    work: async (index) => {
      const lines = [{ symbol: cheap[index % cheap.length].symbol, grams: "0.001" }]
      assert.equal((await place(index % accounts, { lines })).status, "Completed")
    },
    settle: () =>
      waitFor(async () => {
        for (const { pending, queued } of (await operator.ops.status()).services)
          assert.ok(pending === 0 && queued === 0)
      }),
  })
  return {
    clients,
    load: through((user, order) => clients[user].orders.placeAndAwait(order)),
    effectLoad: through((user, order) => runPromise(apis[user].orders.placeAndAwait(order))),
  }
}

export const run = async ({ pace, databaseUrl, amqpUrl }: Setup) => {
  const env = { DATABASE_URL: databaseUrl, AMQP_URL: amqpUrl }
  const server = await startServer({ built: true, env, nodeArgs: process.env.BENCH_SERVER_ARGS?.split(" ") })
  server.process().child.stderr?.pipe(process.stderr)
  const { load, effectLoad } = await makeLoad(server, pace.tunes ? 40 : 10)
  // A run must last for several of each caller's orders.
  const runOf = (each: Load) => (callers: number, seconds: number) => closedLoop(each, callers, 3 * seconds)
  const [spread, promises] = await atItsBest(pace, [1024, 512], runOf(effectLoad), ...(pace.tunes ? [runOf(load)] : []))
  const idle = await idleMillis(effectLoad, 10 * pace.runs)
  assert.equal((await settledAudit(server.operator)).ok, true)
  await server.stop("SIGTERM")
  await server.dispose()
  return { spread, promises, idleMillis: idle }
}
