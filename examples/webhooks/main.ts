// Receives an order's changes by webhook, checks their signatures, and follows the same changes live.
// The receiver is on this machine, so start the server with `ELEMENTAPI_WEBHOOK_ALLOW=127.0.0.1 npm start`,
// then: npm run example -- webhooks [address]
import { once } from "node:events"
import { createServer } from "node:http"
import type { AddressInfo } from "node:net"
import { text } from "node:stream/consumers"
import { setTimeout as sleep } from "node:timers/promises"
import { createClient, verifyWebhook } from "@elementapi/client"

const client = createClient({ baseUrl: process.argv[2] ?? "http://127.0.0.1:6241" })

const account = { email: `student-${Date.now()}@example.com`, password: "correct horse battery" }
await client.auth.register({ ...account, name: "Student" })
await client.auth.login(account)

const receiver = createServer().listen(0, "127.0.0.1")
await once(receiver, "listening")
const url = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/`

// #region receiver
const webhook = await client.webhooks.create({ url })

// A delivery can come twice, and out of order. A real receiver keeps these ids in its database.
const seen = new Set<string>()
receiver.on("request", async (request, response) => {
  try {
    const { id, data } = verifyWebhook({ secret: webhook.secret, body: await text(request), headers: request.headers })
    console.log(
      seen.has(id) ? `Webhook: ${data.status} again, dropped` : `Webhook: step ${data.sequence}, ${data.status}`,
    )
    seen.add(id)
    response.writeHead(204).end()
  } catch {
    response.writeHead(400).end()
  }
})
// #endregion receiver

// #region live
const after = await client.changes.position()
await client.orders.place({ lines: [{ symbol: "Au", grams: 1 }] })
for await (const change of client.changes.watch({ after })) {
  console.log(`Live: ${change.status}`)
  if (change.status === "Completed" || change.status === "Failed") break
}
// #endregion live

const finishedLog = async () => {
  for (;;) {
    const log = await Array.fromAsync(client.webhooks.deliveries(webhook.id))
    if (log.every(({ status }) => status !== "PENDING")) return log
    await sleep(50)
  }
}

const [latest] = await finishedLog()
if (latest) await client.webhooks.replay(webhook.id, latest.id)
for (const { change, status, attempts } of await finishedLog())
  console.log(`Log: ${change.status} ${status}, attempts: ${attempts}`)

await client.webhooks.remove(webhook.id)
receiver.close()
