import { execFile } from "node:child_process"
import { randomUUID } from "node:crypto"
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { promisify } from "node:util"
import { createClient } from "@elementapi/client"
import { Grams, Shipment, Warehouse } from "@elementapi/domain"
import { check } from "@elementapi/saga/check"
import { Carrier, layerServer } from "@elementapi/server"
import { ConfigProvider, Layer, ManagedRuntime, Result } from "effect"
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from "vitest"
import { digestOf } from "../../packages/server/src/platform/secrets.ts"
import { freePort, waitFor } from "../harness/index.ts"
import { rivals, shop } from "../proof/orders.ts"
import { operatorToken, password, settledAudit, signUp, startServer } from "../support/elementapi.ts"
import { lockTable } from "../support/locks.ts"
import { usePostgres } from "../support/servers.ts"

const postgres = usePostgres()
const [one, two] = [
  [{ symbol: "Fe", grams: "1" }],
  [
    { symbol: "Fe", grams: "1" },
    { symbol: "Cu", grams: "2" },
  ],
]
const chain = ({ assigneeHistory }) =>
  assigneeHistory.map(({ step, assigneeName, outcome }) => [step, assigneeName, outcome])
const refusal = (code) => ({ code })

describe("in manual mode", () => {
  let url, servers, operator, customer, crew, ada, ben

  /** Straight into the tables, which spares the hashing of a hundred passwords. */
  const enlist = async (name, server) => {
    const [id, token] = [randomUUID(), randomUUID()]
    await postgres.query(
      url,
      `WITH account AS (
        INSERT INTO identity.accounts (id, email, email_key, name, language, password_hash, roles)
        VALUES ($1, $2, $2, $2, 'en', '', '["staff"]')
      )
      INSERT INTO identity.credentials (digest, account_id, kind, expires_at) VALUES ($3, $1, 'session', now() + '1 day')`,
      [id, name, digestOf(token)],
    )
    return { id, ...createClient({ baseUrl: server.url, token }).warehouse }
  }
  const open = async (lines) => {
    const { id } = await customer.orders.place({ lines })
    await waitFor(() => operator.warehouse.get(id))
    return id
  }
  const work = async (who, id, step) => (await who.start(id, step), who.complete(id, step))
  const timeOut = () =>
    postgres.query(url, `UPDATE "order".order_sagas SET deadline = 1, wake_at = 1 WHERE state = 'Shipping'`)

  beforeAll(async () => {
    url = await postgres.createDatabase()
    // Two replicas, so that it is PostgreSQL that settles each race.
    servers = await Promise.all(
      [1, 2].map(() => startServer({ env: { DATABASE_URL: url, ELEMENTAPI_WAREHOUSE: "manual" } })),
    )
    operator = servers[0].operator
    customer = (await signUp(servers[0].url)).client
    crew = await Promise.all(Array.from({ length: 50 }, (_, number) => enlist(`Worker ${number}`, servers[number % 2])))
    ;[ada, ben] = crew
  })
  afterEach(async () => {
    await timeOut()
    expect(await settledAudit(operator)).toMatchObject({ ok: true })
  })
  afterAll(() => Promise.all(servers.map(({ dispose }) => dispose())))

  it("the example picks the package that is waiting", async () => {
    const id = await open(one)
    const args = ["--conditions=@elementapi/source", "scripts/example.js", "warehouse", servers[0].url]
    const { stdout } = await promisify(execFile)(process.execPath, args, { env: { TOKEN: operatorToken } })
    expect(stdout).toBe("Fetch 1.0000 g of Fe\n")
    expect(await ada.get(id)).toMatchObject({ status: "Packing" })
  })

  it("an order waits in Shipping until its package is packed", async () => {
    const id = await open(two)
    expect(await ada.get(id)).toMatchObject({ orderId: id, type: "MultiItem", status: "Picking", assignee: null })
    expect(await operator.ops.audit()).toMatchObject({ ok: true, settled: false })
    await expect(ada.start(id, "Packing")).rejects.toMatchObject(refusal("WRONG_STEP"))
    await expect(ada.complete(id, "Picking")).rejects.toMatchObject(refusal("STEP_NOT_STARTED"))
    await work(ada, id, "Picking")
    for (const step of ["Sorting", "Packing"]) {
      expect((await customer.orders.get(id)).status).toBe("Shipping")
      await ben.start(id, step)
      await expect(ada.complete(id, step)).rejects.toMatchObject(refusal("FORBIDDEN"))
      await ben.complete(id, step)
    }
    const { status, trackingNumber } = await ada.get(id)
    expect(status).toBe("Dispatched")
    expect(await customer.orders.awaitEnd(id)).toMatchObject({ status: "Completed", trackingNumber })
  })

  it.each(["Picking", "Sorting", "Packing"])(
    "of 50 people who reach for %s at once, one wins and may come back",
    async (step) => {
      const id = await open(two)
      for (let due = "Picking"; due !== step;) due = (await work(operator.warehouse, id, due)).status
      // Both replicas are at the row before either may have it.
      const { waiters, release } = await lockTable(postgres, url, "shipment.shipments", "EXCLUSIVE")
      const race = Promise.allSettled(crew.map(({ start }) => start(id, step)))
      await waiters(2)
      await release()
      const results = await race
      expect(results.flatMap(({ reason }) => reason?.code ?? [])).toEqual(Array(49).fill(`alreadyIn${step}`))
      const winner = crew[results.findIndex(({ status }) => status === "fulfilled")]
      const resumed = await winner.start(id, step)
      expect(resumed.assigneeHistory.filter((turn) => turn.step === step)).toMatchObject([{ assignee: winner.id }])
    },
  )

  it("the next package is never two people's, and none is left waiting", async () => {
    const ids = await Promise.all(Array.from({ length: 40 }, () => open(one)))
    const taken = await Promise.all(crew.map(({ next }) => next()))
    expect(taken.flatMap((each) => each?.id ?? []).toSorted()).toEqual(ids.toSorted())
    expect(await Promise.all(crew.map(({ next }) => next()))).toEqual(taken)
  })

  it("the next package is the oldest, at the step that is asked for", async () => {
    const [first, second, third] = [await open(one), await open(one), await open(one)]
    await work(ben, third, "Picking")
    expect(await ada.next("Sorting")).toBeNull()
    expect([(await ada.next()).id, (await ben.next("Packing")).id]).toEqual([first, third])
    expect(await ada.board()).toMatchObject({
      mode: "manual",
      mine: [{ id: first }],
      columns: [{ count: 2 }, { count: 0 }, { count: 1 }],
    })
    expect(await Array.fromAsync(ada.list({ status: "Picking", pageSize: 1 }))).toMatchObject([
      { id: second },
      { id: first },
    ])
  })

  it("a step is released by its holder, and handed over by an operator to staff alone", async () => {
    const id = await open(one)
    await ada.start(id, "Picking")
    await expect(ben.release(id, "Picking")).rejects.toMatchObject(refusal("FORBIDDEN"))
    await expect(ben.handOver(id, "Picking", ben.id)).rejects.toMatchObject(refusal("FORBIDDEN"))
    await ada.release(id, "Picking")
    await ben.start(id, "Picking")
    const outsider = (await customer.account.get()).id
    await expect(operator.warehouse.handOver(id, "Picking", outsider)).rejects.toMatchObject(refusal("INVALID_REQUEST"))
    await operator.warehouse.handOver(id, "Picking", ada.id)
    expect(chain(await ada.complete(id, "Picking"))).toEqual([
      ["Picking", "Worker 0", "Released"],
      ["Picking", "Worker 1", "HandedOver"],
      ["Picking", "Worker 0", "Completed"],
    ])
  })

  it("a timeout cancels the package, and its holder is told at the next action", async () => {
    const [id, { balance }] = [await open(one), await customer.me.wallet()]
    await ada.start(id, "Picking")
    await timeOut()
    await settledAudit(operator)
    await expect(ada.complete(id, "Picking")).rejects.toMatchObject(refusal("PACKAGE_CANCELLED"))
    expect((await customer.orders.get(id)).failureReason).toBe("SHIPMENT_TIMED_OUT")
    expect(Number((await customer.me.wallet()).balance)).toBeGreaterThan(Number(balance))
  })

  it("a parcel that the carrier refuses after Packing fails its order", async () => {
    const id = await open([{ symbol: "Fe", grams: "25001" }])
    await work(ada, id, "Picking")
    expect((await work(ada, id, "Packing")).status).toBe("Refused")
    expect((await customer.orders.awaitEnd(id)).failureReason).toBe("PARCEL_TOO_HEAVY")
  })

  it("a deleted account's step is freed, and its name is gone from the history", async () => {
    const [id, leaver] = [await open(one), await signUp(servers[0].url, "Leaver")]
    await operator.roles.set({ email: leaver.email, roles: ["staff"] })
    await leaver.client.warehouse.start(id, "Picking")
    await leaver.client.account.delete({ password })
    await waitFor(async () => expect(chain(await ada.get(id))).toEqual([["Picking", null, "Released"]]))
  })

  it("is closed to customers, and knows no package but its own", async () => {
    await expect(customer.warehouse.board()).rejects.toMatchObject(refusal("FORBIDDEN"))
    await expect(customer.warehouse.next()).rejects.toMatchObject(refusal("FORBIDDEN"))
    for (const id of ["nonsense", ada.id])
      await expect(ada.start(id, "Picking")).rejects.toMatchObject(refusal("NOT_FOUND"))
  })
})

describe("in auto mode", () => {
  it("the system works each package, for whichever carrier is provided", async () => {
    const [port, data] = [await freePort(), mkdtempSync(join(tmpdir(), "elementapi-data-"))]
    const settings = { DATABASE_URL: await postgres.createDatabase(), ELEMENTAPI_OPERATOR_TOKEN: operatorToken }
    const runtime = ManagedRuntime.make(
      Layer.provide(layerServer({ host: "127.0.0.1", port, data }), [
        Layer.succeed(Carrier, ({ grams }) => Result.succeed(`OWN-${grams}`)),
        ConfigProvider.layer(ConfigProvider.fromUnknown(settings)),
      ]),
    )
    onTestFinished(() => runtime.dispose().then(() => rmSync(data, { recursive: true })))
    await runtime.context()
    const baseUrl = `http://127.0.0.1:${port}`
    const [{ client }, operator] = [await signUp(baseUrl), createClient({ baseUrl, token: operatorToken })]

    const { id } = await client.orders.place({ lines: two })
    expect(await client.orders.awaitEnd(id)).toMatchObject({ status: "Completed", trackingNumber: "OWN-3.0000" })
    expect(await Array.fromAsync(operator.warehouse.list())).toMatchObject([
      {
        id,
        status: "Dispatched",
        assigneeHistory: ["Picking", "Sorting", "Packing"].map((step) => ({ step, assignee: "system" })),
      },
    ])
    expect((await settledAudit(operator)).ok).toBe(true)
  })
})

it.each(["auto", "manual"])("the order saga holds with the %s warehouse, in every order of its messages", (mode) => {
  const subject = shop({ orders: rivals(1) })
  const shipment = Warehouse.aggregate({ mode, carrier: Shipment.simulatedCarrier(Grams.of(100)) })
  const { unreached } = check({ ...subject, participants: { ...subject.participants, shipment } })
  // Nobody works a manual package here, so its order can only time out.
  expect(unreached.states).toEqual(mode === "auto" ? [] : ["Completed"])
})
