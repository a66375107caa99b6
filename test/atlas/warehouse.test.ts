import { beforeAll, expect, test } from "vitest"
import { waitFor } from "../harness/index.ts"
import { password, signUp } from "../support/elementapi.ts"
import { usePostgres } from "../support/servers.ts"
import { expectSound, phone, useAtlas } from "./support.ts"

const [postgres, env] = [usePostgres(), { ELEMENTAPI_WAREHOUSE: "manual", DATABASE_URL: "" }]
beforeAll(async () => void (env.DATABASE_URL = await postgres.createDatabase()))
const atlas = useAtlas({ env })
let operator, customer, ayse, burak

const hire = async (name, roles) => {
  const account = await signUp(atlas.server().url, name)
  await operator.roles.set({ email: account.email, roles })
  return account
}
const order = async (...symbols) => {
  const { id } = await customer.orders.place({ lines: symbols.map((symbol) => ({ symbol, grams: "2.5" })) })
  await waitFor(() => operator.warehouse.get(id))
  return id
}
const card = (page, id) => page.getByRole("article", { name: id.slice(0, 8) }).first()
const button = (scope, name) => scope.getByRole("button", { name })

beforeAll(async () => {
  operator = atlas.server().operator
  ;[ayse, burak] = [await hire("Ayşe Yılmaz", ["staff"]), await hire("Burak Çelik", ["staff", "operator"])]
  customer = (await signUp(atlas.server().url)).client
})

test("a visitor signs in, and packs an order with one thumb", async () => {
  const id = await order("Fe")
  const page = await atlas.open("/warehouse", { viewport: phone, allowErrors: /status of 401/ })
  await page.getByLabel("E-posta").fill(ayse.email)
  await page.getByLabel("Parola").fill(password)
  await page.keyboard.press("Enter")

  await button(page, "Sıradakini al").click()
  // The second tap of a double one, which lands on the button's next meaning.
  await button(page, "Toplamayı bitir").dispatchEvent("click", { detail: 2 })
  await button(page, "Bırak").click()
  await page.getByText("sıraya döndü").waitFor()

  for (const finish of ["Toplamayı bitir", "Paketlemeyi bitir"]) {
    await button(page, "Sıradakini al").click()
    await button(page, finish).click()
  }
  const { status, trackingNumber } = await customer.orders.awaitEnd(id)
  expect(status).toBe("Completed")
  await page.getByText(trackingNumber).waitFor()
})

test("of two who race for a package, the loser is told who won; a holder is told of a hand-over and a timeout", async () => {
  const ids = [await order("Au", "Ag", "Cu", "Zn"), await order("Fe", "Ni"), await order("Al")]
  await operator.warehouse.start(ids[1], "Picking")
  await operator.warehouse.complete(ids[1], "Picking")
  const pages = await Promise.all(
    [ayse, burak].map((who) => atlas.openAs(who, "/warehouse", { allowErrors: /status of 409/ })),
  )

  // Neither request leaves until both have been made.
  const bothMade = Promise.withResolvers()
  let made = 0
  for (const page of pages) {
    await page.route("**/picking/start", async (route) => {
      if (++made === 2) bothMade.resolve()
      await bothMade.promise
      await route.continue()
    })
  }
  await Promise.all(pages.map((page) => button(card(page, ids[0]), "Başla").click()))
  await Promise.any(pages.map((page) => page.getByText("sizden önce davrandı").waitFor()))
  const { assignee, assigneeName } = await operator.warehouse.get(ids[0])
  const [winner, loser] = assignee === ayse.id ? pages : pages.toReversed()
  await loser.getByText(`${assigneeName} sizden önce davrandı`).waitFor()
  await button(winner, "Toplamayı bitir").waitFor()
  await expectSound(loser, "warehouse-lost")

  const other = assignee === ayse.id ? burak : ayse
  await button(card(pages[1], ids[0]), "Devret").click()
  await pages[1].getByLabel("Kime").selectOption(other.id)
  await button(card(pages[1], ids[0]), "Devret").click()
  await winner.getByText("başkasına devredildi").waitFor()
  await loser.getByText("size bir iş devretti").waitFor()
  await card(loser, ids[0]).getByText("Kim çalıştı").click()
  expect(await card(loser, ids[0]).locator("ol li").allInnerTexts()).toEqual([
    expect.stringMatching(`${assigneeName}\\s+Toplama · devredildi`),
    expect.stringContaining("işletmen atadı"),
  ])
  await expectSound(loser, "warehouse-in-hand")

  await postgres.query(env.DATABASE_URL, `UPDATE "order".order_sagas SET deadline = 1, wake_at = 1 WHERE id = $1`, [
    ids[0],
  ])
  await loser.getByText("Ürünleri rafa geri koyun").waitFor()
})
