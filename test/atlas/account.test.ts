import { randomUUID } from "node:crypto"
import { once } from "node:events"
import { readFileSync } from "node:fs"
import { createServer } from "node:http"
import { createClient } from "@elementapi/client"
import { beforeAll, expect, onTestFinished, test } from "vitest"
import { startMailpit } from "../harness/index.ts"
import { password, signUp } from "../support/elementapi.ts"
import { mailedLinks } from "../support/links.ts"
import { perFile } from "../support/servers.ts"
import { expectSound, press, see, useAtlas, visitPage } from "./support.ts"

const mailpit = perFile(startMailpit)
const env: Record<string, string> = { ELEMENTAPI_WEBHOOK_ALLOW: "127.0.0.1" }
beforeAll(() => void (env.SMTP_URL = mailpit.smtpUrl))
const atlas = useAtlas({ env })

const follow = (page, name) => page.getByRole("main").getByRole("link", { name, exact: true }).click()
const fill = async (page, fields) => {
  for (const [label, text] of Object.entries(fields)) await page.getByLabel(label, { exact: true }).fill(text)
}
const downloaded = async (page, start) => {
  const [download] = await Promise.all([page.waitForEvent("download"), start()])
  return readFileSync(await download.path(), "utf8")
}
const buy = async (client, lines) => client.orders.awaitEnd((await client.orders.place({ lines })).id)

const openSignedIn = async (path, prepare, visit = {}) => {
  const account = await signUp(atlas.server().url, "Ayşe <b>Işık</b>")
  await prepare(account.client)
  return { ...account, page: await atlas.openAs(account, path, visit) }
}

test("a visitor signs up, verifies the address, signs out and resets the password, and no script sees a credential", async () => {
  const email = `${randomUUID()}@example.com`
  const page = await atlas.open("/account/ledger", { allowErrors: /status of 401/ })
  const guestBook = { owner: "guest", books: { guest: { "compound.water": 1 } } }
  await page.evaluate((text) => localStorage.setItem("elementapi.notebook", text), JSON.stringify(guestBook))
  await follow(page, "Hesap aç")
  await fill(page, { Adınız: "Ayşe", "E-posta adresi": "ayse.example.com", Parola: "kısa" })
  await press(page, "Hesap aç")
  await see(page, "biçiminde bir adres yazın")
  await expectSound(page, "sign-up")
  await fill(page, { "E-posta adresi": ` ${email} `, Parola: password })
  await page.getByRole("button", { name: "Hesap aç" }).dblclick()
  await see(page, "Hoş geldin kredisi")

  const saved = async () => (await page.request.get("/api/v1/me/progress")).json()
  await expect.poll(saved, { timeout: 20_000 }).toEqual({ entries: guestBook.books.guest })

  const secrets = [password, ...(await page.context().cookies()).map(({ value }) => value)]
  const readable = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie]))
  expect([secrets.length, secrets.filter((secret) => readable.includes(secret))]).toEqual([3, []])

  const other = await page.context().newPage()
  await visitPage(other, (await mailedLinks(mailpit, email, "verify"))[0].url.href)
  await see(other, "adresiniz doğrulandı")
  await expectSound(other, "verify")
  expect(other.url()).not.toContain("token")
  // The link is spent, which is no fault of whoever reloads.
  await other.reload()
  await press(other, "Çıkış yap")
  await see(page, "Önce giriş yapın")
  expect(await other.evaluate(() => JSON.stringify(localStorage))).not.toContain("water")
  await other.close()

  await fill(page, { "E-posta adresi": email, Parola: "unuttum" })
  await press(page, "Giriş yap")
  await see(page, "ya da parola yanlış")
  await expectSound(page, "sign-in")
  await follow(page, "Parolamı unuttum")
  await page.getByRole("heading", { name: "Parolayı sıfırla" }).waitFor()
  await fill(page, { "E-posta adresi": email })
  await press(page, "Bağlantı gönder")
  await see(page, "bağlantı yolda")
  await page.goto((await mailedLinks(mailpit, email, "reset"))[0].url.href)
  await fill(page, { "Yeni parola": "yepyeni bir parola" })
  await expectSound(page, "reset")
  await press(page, "Parolayı kaydet")
  await see(page, "Henüz elementiniz yok")

  // Chrome 123 and Safari 17.5 lack it.
  await page.addInitScript(() => delete URL.parse)
  await visitPage(page, "/account/sign-in?next=//elsewhere.test/market")
  await page.waitForURL(`${atlas.server().url}/account`)
})

test("the home screen shows gain and loss, and says what is missing; the ledger and a statement agree with it", async () => {
  const lines = [
    { symbol: "Au", grams: "12.5" },
    { symbol: "Fe", grams: 2000 },
  ]
  const { page, client } = await openSignedIn("/account", (own) => buy(own, lines), { allowErrors: /ERR_FAILED/ })
  await see(page, "Ayşe <b>Işık</b>")
  const gold = page.getByRole("region", { name: "Elementlerim" }).getByRole("row", { name: /Altın/ })
  const { bid } = await client.market.get("Au")
  const numbers = async () =>
    (await gold.locator("td").allTextContents()).map((text) => Number(text.replace(",", ".").replace("−", "-")))
  const near = (amount) => expect.closeTo(amount, 3)
  await expect.poll(numbers, { timeout: 20_000 }).toEqual([945, near(12.5 * bid), near(12.5 * bid - 945)])
  await expectSound(page, "account")

  await page.route("**/api/v1/market*", (route) => route.abort())
  await page.route("**/api/v1/me/home", async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), movers: [], degraded: ["movers"] } }),
  )
  await page.reload()
  await see(page, "Güncel fiyatlar")
  await see(page, "Şu anda alınamıyor")
  expect(await gold.locator("td").allTextContents()).toEqual(["945,0000", "Bilinmiyor", "Bilinmiyor"])
  await expectSound(page, "degraded")
  await page.unrouteAll({ behavior: "ignoreErrors" })

  for (let sale = 0; sale < 24; sale++) await client.desk.sell({ symbol: "Fe", grams: 10 })
  await follow(page, "Hareketler")
  await press(page, "Daha fazla göster")
  await see(page, "Hoş geldin kredisi")
  expect(await page.locator("tbody tr").count()).toBe(26)
  await expectSound(page, "ledger")

  await follow(page, "Ekstreler")
  await page.getByLabel("CSV").check()
  await press(page, "Ekstre hazırla")
  const csv = await downloaded(page, () => page.getByRole("link", { name: /^İndir/ }).click())
  expect(csv).toContain((await client.me.wallet()).balance.replace(".", ","))
  await expectSound(page, "statements")
})

test("a key is shown once and works until it is revoked; a webhook's delivery is logged and replayed", async () => {
  const received: Array<unknown> = []
  const receiver = createServer((request, response) =>
    response.end(String(received.push(request.headers["webhook-id"]))),
  )
  await once(receiver.listen(0, "127.0.0.1"), "listening")
  onTestFinished(() => void receiver.close())

  const { page } = await openSignedIn("/account/api-keys", () => {})
  await fill(page, { "Anahtarın adı": "Laboratuvar botu" })
  await page.getByLabel("Alıp satar").check()
  await press(page, "Anahtar oluştur")
  const key = await page.getByLabel("Yeni anahtarınız").inputValue()
  const bot = createClient({ baseUrl: atlas.server().url, token: key })
  await see(page, key.slice(0, 10))
  await expectSound(page, "api-keys")

  await follow(page, "Webhook’lar")
  await fill(page, { "Adres (URL)": `http://127.0.0.1:${receiver.address().port}/hook` })
  await press(page, "Webhook ekle")
  expect(await page.getByLabel("İmza anahtarınız").inputValue()).toMatch(/^whsec_/)
  await expectSound(page, "webhooks")
  await buy(bot, [{ symbol: "Cu", grams: 1 }])
  await expect.poll(() => received.length, { timeout: 20_000 }).toBe(4)
  await page.getByRole("link", { name: /^Gönderim günlüğü/ }).click()
  await press(page, `Yeniden gönder: ${received[0]}`)
  await see(page, "2 deneme")
  expect(received[4]).toBe(received[0])
  await expectSound(page, "deliveries")

  await follow(page, "API anahtarları")
  await page.getByRole("button", { name: "İptal et: Laboratuvar botu" }).dblclick()
  expect(await page.getByLabel("Yeni anahtarınız").count()).toBe(0)
  await bot.me.wallet()
  await press(page, "Eminim: Laboratuvar botu")
  await see(page, "Henüz anahtarınız yok")
  await expect(bot.me.wallet()).rejects.toMatchObject({ code: "UNAUTHENTICATED" })
})

test("the settings, in English, change the profile and the password, export the data and delete the account", async () => {
  const { page, email, client } = await openSignedIn("/account/settings?lang=en", () => {}, {
    allowErrors: /status of 401/,
  })
  await fill(page, { "Your name": "Ada", "Current password": password, "New password": "a new password" })
  await page.getByRole("radio", { name: "English" }).check()
  await press(page, "Save profile")
  await see(page, "Your profile is saved")
  await press(page, "Change password")
  await see(page, "Your password is changed")
  const exported = JSON.parse(await downloaded(page, () => press(page, "Download my data")))
  expect(exported.account).toMatchObject({ email, name: "Ada", language: "en" })

  await fill(page, { "Your password, to confirm": password })
  await press(page, "Delete my account for good")
  await see(page, "The password is wrong")
  await expectSound(page, "settings")
  await fill(page, { "Your password, to confirm": "a new password" })
  await press(page, "Delete my account for good")
  await see(page, "Your account has been deleted")
  expect(await client.account.current()).toBeNull()
})

test("the API reference works under its content security policy", async () => {
  const page = await atlas.open("/account/sign-in")
  await page.goto("/docs")
  await see(page, "A virtual trade in chemical elements")
})
