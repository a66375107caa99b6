import { beforeAll, expect, test } from "vitest"
import { waitFor } from "../harness/index.ts"
import { signUp } from "../support/elementapi.ts"
import { usePostgres } from "../support/servers.ts"
import { button, expectSound, press, useAtlas } from "./support.ts"

const [postgres, env] = [usePostgres(), { DATABASE_URL: "" }]
beforeAll(async () => void (env.DATABASE_URL = await postgres.createDatabase()))
const atlas = useAtlas({ env })

const sql = (text) => postgres.query(env.DATABASE_URL, text)
const openByLink = (visit?) => atlas.open(/sign-in link.*?(http\S+)/.exec(atlas.server().process().output())[1], visit)

test("the operator finds stuck orders, replays one's dead letter, and discards the other's", async () => {
  const [{ client }, { ops }] = [await signUp(atlas.server().url), atlas.server().operator]
  await sql("ALTER TABLE shipment.shipments ADD CONSTRAINT out_of_order CHECK (false)")
  const orders = []
  for (const symbol of ["Au", "Ag"]) {
    orders.push((await client.orders.place({ lines: [{ symbol, grams: "1" }] })).id)
    // Time is moved on, to each message's last try.
    await waitFor(async () => {
      await sql(
        "UPDATE shipment.inbox_held SET attempts = 9, due_at = now() WHERE owner IS NULL AND due_at IS NOT NULL",
      )
      expect(await Array.fromAsync(ops.deadLetters())).toHaveLength(orders.length)
    })
  }
  await sql(`UPDATE "order".order_sagas SET entered_at = entered_at - 60000`)
  await sql("ALTER TABLE shipment.shipments DROP CONSTRAINT out_of_order")

  const page = await openByLink()
  expect(new URL(page.url()).pathname).toBe("/ops")
  await page.getByText("2 ölü mektup karar bekliyor").waitFor()
  const letters = page.getByRole("article")
  expect(await letters.first().innerText()).toContain("out_of_order")
  await letters.first().getByText("Mesajın içeriği").click()
  await letters.first().getByText(orders[0]).last().waitFor()
  await button(letters.first(), "Yeniden işle").click()
  expect((await client.orders.awaitEnd(orders[0])).status).toBe("Completed")

  await page.getByRole("img", { name: "biten sipariş: en çok 1" }).waitFor()
  await press(page, "Denetle")
  await page.getByText("Defterler tutuyor").waitFor()
  await waitFor(async () => expect(await letters.count()).toBe(1))
  await expectSound(page, "ops")

  await press(letters, "Sil")
  await press(letters, "Kalıcı olarak sil")
  await page.getByText("Ölü mektup yok").waitFor()

  await page.getByRole("link", { name: orders[1].slice(0, 8) }).click()
  expect(await page.locator('[aria-current="step"]').innerText()).toBe("Kargoda")
  await expectSound(page, "ops-saga")
})

test("the operator gives and takes roles, and an account without one is kept out", async () => {
  const { client, email } = await signUp(atlas.server().url, "Deniz Öztürk", "deniz@example.com")
  const page = await openByLink({ allowErrors: /status of 40[14]/ })
  const grant = async (address, role) => {
    await page.getByLabel("e-posta").fill(address)
    await page.getByRole("radio", { name: role }).check()
    await press(page, "Rolü ver")
  }
  const hasRoles = (roles) =>
    waitFor(async () => expect((await client.account.get()).roles.toSorted()).toEqual(roles), 30_000)

  await grant("nobody@example.com", "Personel")
  await page.getByText("Bu adresle açılmış bir hesap yok").waitFor()
  await grant(email, "Personel")
  await page.getByText("Rol verildi").waitFor()
  await grant(` ${email.toLocaleUpperCase("tr")}`, "İşletmen")
  await hasRoles(["operator", "staff"])
  await page.getByRole("checkbox", { name: "İşletmen", checked: true }).click()
  await hasRoles(["staff"])
  await expectSound(page, "ops-roles")

  await page.context().clearCookies()
  await page.getByText("Bu sayfa işletmen içindir").waitFor()
})
