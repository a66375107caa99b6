import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { expect, it, onTestFinished } from "vitest"
import { waitFor } from "../harness/index.ts"
import { password, signUp, startServer } from "../support/elementapi.ts"
import { startReceiver } from "../support/receiver.ts"
import { perFile } from "../support/servers.ts"
import { buy } from "../support/trade.ts"

const server = perFile(() => startServer({ port: 0, env: { ELEMENTAPI_WEBHOOK_ALLOW: "127.0.0.1" } }))
const mailTo = ({ email }) =>
  readdirSync(join(server.data, "mail"))
    .map((name) => readFileSync(join(server.data, "mail", name), "utf8"))
    .filter((text) => text.includes(email))
    .join()

it("names in its links the port that --port 0 took", async () => {
  const account = await signUp(server.url)
  expect(await waitFor(() => /(http\S+)\/account\/verify/.exec(mailTo(account))[1])).toBe(server.url)
})

// With nothing due, these loops rest for a minute on the embedded database.
it("wakes for an order's mail, and for a webhook's retry", async () => {
  const account = await signUp(server.url)
  const receiver = await startReceiver((response) => response.writeHead(receiver.requests.length > 4 ? 200 : 503).end())
  onTestFinished(receiver.dispose)
  await account.client.webhooks.create({ url: receiver.url })
  const { trackingNumber } = await buy(account.client)
  await waitFor(() => {
    expect(receiver.requests).toHaveLength(8)
    expect(mailTo(account)).toContain(trackingNumber)
  }, 30_000)
})

it("removes a deleted account's mail files, and no others", async () => {
  const [leaver, stayer] = [await signUp(server.url), await signUp(server.url)]
  const { trackingNumber } = await buy(leaver.client)
  await waitFor(() => {
    for (const words of ["/account/verify", trackingNumber]) expect(mailTo(leaver)).toContain(words)
  })
  await leaver.client.account.delete({ password })
  await waitFor(() => expect(mailTo(leaver)).toBe(""))
  expect(mailTo(stayer)).toContain("/account/verify")
})
