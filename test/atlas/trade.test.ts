import { randomUUID } from "node:crypto"
import { readFileSync } from "node:fs"
import { createClient } from "@elementapi/client"
import type { Page } from "playwright-core"
import { expect, test } from "vitest"
import { waitFor } from "../harness/index.ts"
import { password, signUp } from "../support/elementapi.ts"
import { button, enter, expectSound, press, region, see, useAtlas, visitPage } from "./support.ts"

const atlas = useAtlas({})

const reaches = (page: Page, state: string) => page.locator('[aria-current="step"]', { hasText: state }).waitFor()
const total = (page: Page) => region(page, "Sepet").locator("output").textContent()
const toDecimal = (turkish: string) => Number(turkish.replace(/[^\d,]/g, "").replace(",", ".")).toFixed(4)

const add = async (page: Page, name: string, amount: string) => {
  await region(page, "Fiyatlar")
    .getByRole("button", { name: new RegExp(` ${name}$`) })
    .click()
  await page.getByLabel("Miktar (g)", { exact: true }).fill(amount)
  await press(page, "Sepete ekle")
}

const openSignedIn = async (path: string, visit = {}) => {
  const account = await signUp(atlas.server().url)
  return { ...account, page: await atlas.openAs(account, path, visit) }
}

test("the board is public, and sorts and searches in Turkish", async () => {
  const page = await atlas.open("/market")
  const names = () => region(page, "Fiyatlar").locator("tbody .trade-element > :last-child").allTextContents()
  await expect.poll(async () => (await names()).length, { timeout: 30_000 }).toBe(118)
  await press(page, "Element")
  const sorted = await names()
  expect(sorted[sorted.indexOf("Cıva") + 1]).toBe("Çinko")

  await press(page, "Alırken")
  await press(page, "Alırken")
  expect(await page.locator("[aria-sort=descending]").textContent()).toBe("Alırken")
  const asks = (await region(page, "Fiyatlar").locator("tbody td:nth-child(3)").allTextContents())
    .map(toDecimal)
    .map(Number)
  expect(asks).toEqual(asks.toSorted((left, right) => right - left))

  await page.getByLabel("Element ara", { exact: true }).fill("ALTIN")
  expect(await names()).toEqual(["Altın"])
  await page.getByRole("img", { name: /^Altın fiyatı: dönem başında 75,00/ }).waitFor()

  const amount = page.getByLabel("Miktar (g)", { exact: true })
  for (const [typed, answer] of [
    ["1.000", /1 ya da 1000 yazın/],
    ["0,00001", /dört ondalık/],
    ["-2", /Sıfırdan büyük/],
    ["iki", /bir sayı değil/],
    ["1,5", /1,5.g Altın sepete eklendi/],
    [" 1.5 g", /1,5.g Altın sepete eklendi/],
    ["0,125", /0,1250.g Altın sepete eklendi/],
  ]) {
    await enter(amount, typed)
    await see(page, answer)
  }
  expect(await page.getByLabel("Altın, gram").inputValue()).toBe("3,1250")
  expect(toDecimal(await total(page))).toBe((3.125 * 75.6).toFixed(4))
})

test("a visitor fills a basket, registers, buys two elements, sells, and downloads a statement", async () => {
  const page = await atlas.open("/market")
  await add(page, "Altın", "10")
  await add(page, "Demir", "1,5")
  const seen = toDecimal(await total(page))

  const email = `${randomUUID()}@example.com`
  await page.getByRole("link", { name: "Sipariş vermek için giriş yapın" }).click()
  await page.locator('main a[href^="/account/sign-up"]').click()
  await page.locator("[name=name]").fill("Ada")
  await page.locator("[name=email]").fill(email)
  await page.locator("[name=newPassword]").fill(password)
  await page.keyboard.press("Enter")
  await press(page, "Siparişi ver")
  await reaches(page, "Tamamlandı")
  await see(page, /^TRK-[\dA-F]{16}$/i)
  await expectSound(page, "order-completed")

  const client = createClient({ baseUrl: atlas.server().url })
  await client.auth.login({ email, password })
  const [order] = await Array.fromAsync(client.orders.list())
  expect(order).toMatchObject({
    total: seen,
    lines: [
      { symbol: "Au", grams: "10.0000" },
      { symbol: "Fe", grams: "1.5000" },
    ],
  })
  await expect.poll(() => Array.fromAsync(client.me.holdings()), { timeout: 30_000 }).toHaveLength(2)

  await page.getByRole("link", { name: "Piyasaya git" }).click()
  await see(page, "Sepetiniz boş")
  await add(page, "Gümüş", "2")
  await page.getByRole("button", { name: /Altın \+%0,015/ }).click()
  await page.getByRole("img", { name: /^Altın fiyatı: dönem başında 75,00, şimdi 75,011/ }).waitFor()
  await press(page, "Sat: Altın")
  await page.getByLabel("Satılacak miktar (g)").fill("11")
  await see(page, /Elinizde yalnızca 10.g var/)
  await page.getByLabel("Satılacak miktar (g)").fill("2,5")
  await expectSound(page, "market")
  await button(page, "Sat").dblclick()
  await see(page, /2,5.g Altın satıldı/)
  await region(page, "Varlıklarım").getByText(/7,5.g/).waitFor()

  await visitPage(page, "/account/statements")
  await page.getByRole("radio", { name: "CSV" }).check()
  await press(page, "Ekstre hazırla")
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: /^İndir/ }).click(),
  ])
  const [sale] = await Array.fromAsync(client.me.ledger())
  const statement = readFileSync(await download.path(), "utf8")
  for (const reference of [order.id, sale.reference]) expect(statement).toContain(reference)
})

test("a parcel that is too heavy fails, with its reason, its compensations and its refund", async () => {
  const { page, client } = await openSignedIn("/market")
  await add(page, "Demir", "26000")
  await see(page, /25 kg'dan ağır/)
  const seen = await total(page)
  await press(page, "Siparişi ver")
  await reaches(page, "Başarısız")
  await see(page, `${seen} bakiyenize iade edildi`)
  await see(page, "Paketi gönderemedi. Paket, kargonun taşıyabileceğinden ağır.")
  expect(await page.getByText("Telafi", { exact: true }).count()).toBe(3)
  expect((await client.me.wallet()).balance).toBe("10000.0000")
  await expectSound(page, "order-failed")

  await visitPage(page, `${page.url()}?lang=en`)
  await see(page, "was refunded to your balance")
  await page.getByRole("link", { name: "My orders" }).first().click()
  await page.getByRole("link", { name: /26000.g Iron/ }).waitFor()
  await expectSound(page, "orders")
})

test("a double click, lost replies and a reload make one order", async () => {
  const { page, client } = await openSignedIn("/market", { allowErrors: /ERR_CONNECTION_RESET/ })
  await add(page, "Bakır", "3")
  await page.route("**/api/v1/orders", async (route) => {
    await route.fetch()
    await route.abort("connectionreset")
  })
  await button(page, "Siparişi ver").dblclick()
  await see(page, "Yanıt gelmedi")
  await page.unrouteAll()
  await page.reload()
  await button(page, "Yeniden dene").dblclick()
  await reaches(page, "Tamamlandı")
  expect(await Array.fromAsync(client.orders.list())).toHaveLength(1)
})

test("nobody pays more than the total that they saw", async () => {
  const { page, client } = await openSignedIn("/market", { allowErrors: /status of 409/ })
  await add(page, "Platin", "1")
  const seen = await total(page)
  const { client: other } = await signUp(atlas.server().url)
  const { ask } = await other.market.get("Pt")
  // Somebody else buys while the request is on its way.
  await page.route(
    "**/api/v1/orders",
    async (route) => {
      await other.orders.place({ lines: [{ symbol: "Pt", grams: 50 }] })
      await waitFor(async () => expect((await other.market.get("Pt")).ask).not.toBe(ask))
      await route.continue()
    },
    { times: 1 },
  )
  await press(page, "Siparişi ver")
  await see(page, "Fiyat yükseldiği için sipariş verilmedi")
  expect(await Array.fromAsync(client.orders.list())).toEqual([])
  await expect.poll(() => total(page), { timeout: 30_000 }).not.toBe(seen)
  const now = toDecimal(await total(page))
  await press(page, "Siparişi ver")
  await reaches(page, "Tamamlandı")
  expect(await Array.fromAsync(client.orders.list())).toMatchObject([{ total: now }])
})

test("the list of orders offers to sign in once the session has ended", async () => {
  const { page, client } = await openSignedIn("/about", { allowErrors: /status of 401/ })
  // The page has found the session alive by the time that it asks for the orders.
  await page.route("**/api/v1/orders?*", (route) => client.auth.logout().then(() => route.continue()), { times: 1 })
  await visitPage(page, "/orders")
  await see(page, "Önce giriş yapın")
})

test("an open order moves on its page by the stream alone, and another account cannot see it", async () => {
  const server = atlas.server()
  await server.stop()
  await server.start({ ELEMENTAPI_WAREHOUSE: "manual" })
  const { page, client } = await openSignedIn("/orders", { allowErrors: /status of 404/ })
  await see(page, "Henüz siparişiniz yok")
  const { id } = await client.orders.place({ lines: [{ symbol: "Cu", grams: 1 }] })
  // The page does not poll while it is hidden.
  await page.addInitScript(() => Object.defineProperty(document, "hidden", { value: true }))
  await Promise.all([page.waitForResponse(/me\/changes\?/), visitPage(page, `/orders/${id}`)])
  await see(page, "kargoya verilmesi bekleniyor")
  const { warehouse } = server.operator
  const [parcel] = await waitFor(async () => {
    const all = await Array.fromAsync(warehouse.list())
    expect(all[0].orderId).toBe(id)
    return all
  })
  for (const step of ["Picking", "Packing"]) {
    await warehouse.start(parcel.id, step)
    await warehouse.complete(parcel.id, step)
  }
  await reaches(page, "Tamamlandı")

  const { client: other } = await signUp(server.url)
  await visitPage(page, `/orders/${(await other.orders.place({ lines: [{ symbol: "Cu", grams: 1 }] })).id}`)
  await see(page, "Bu hesapta böyle bir sipariş yok")
})
