import { execFile } from "node:child_process"
import { once } from "node:events"
import { mkdtempSync, rmSync } from "node:fs"
import { createServer } from "node:http"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { promisify } from "node:util"
import { expect, onTestFinished, test } from "vitest"
import { expectSound, overflow, phone, press, region, seriousViolations, useAtlas, visitPage } from "./support.ts"

const atlas = useAtlas()

const textOf = (within, name) => region(within, name).innerText()
const stateIn = (within) => within.locator('[aria-current="step"]').innerText()

test("a guided story tells each step, shows what it changed, and steps back", async () => {
  const page = await atlas.open("/saga-lab")
  await page.getByLabel("Öykü").selectOption({ label: "9. Bir servis yanıt vermiyor" })
  for (let step = 0; step < 8; step++) await press(page, "İleri")
  expect(await textOf(page, "Anlatım")).toMatch(/Sipariş düşer: kargodan ses yok[^]*“bilmiyorum”/)
  expect(await textOf(page, "Cüzdan")).toContain("9.244")
  expect(await stateIn(page)).toBe("Başarısız")
  await expectSound(page, "saga-lab-story")

  await press(page, "Geri")
  expect(await stateIn(page)).toBe("Kargoda")
  for (let step = 0; step < 5; step++) await press(page, "İleri")
  expect(await textOf(page, "Cüzdan")).toMatch(/10\.000[^]*iade edildi/)
  expect(await textOf(page, "Sistemin sözleri")).not.toMatch(/bozuldu|sonda bakılır/)

  await press(page, "Sonraki öykü")
  expect(await textOf(page, "Anlatım")).toContain("3 gramını satmak")
})

test("the checker finds no bug until a protection is taken away, and then plays its trace", async () => {
  const page = await atlas.open("/saga-lab?story=hunt&lang=en")
  await page.getByLabel("A second order").check()
  await press(page, "Find the bug")
  await page.getByText(/^No bug\. Every promise holds in all \d+,\d{3} states/).waitFor()
  await page.getByLabel("A second order").uncheck()

  await page.clock.install()
  await page.getByLabel("Cancellation markers").uncheck()
  await press(page, "Find the bug")
  await page.getByText("The shortest way to it has 7 steps").waitFor()
  const wordsAfterAWhile = () => page.clock.runFor(3000).then(() => textOf(page, "Narration"))
  await expect
    .poll(wordsAfterAWhile, { timeout: 60_000 })
    .toContain("Broken promise: In the end, no stock stays reserved.")
  expect(await textOf(page, "What has happened")).toMatch(
    /Release stock”\. It finds nothing[^]*sets 10 g of gold aside/,
  )
  expect(await textOf(page, "Inventory")).toMatch(/Reserved\s+10 g/)
  await expectSound(page, "saga-lab-bug")
})

test("a run made by hand on a phone is shared by its address", async () => {
  const page = await atlas.open("/saga-lab?story=hunt&lang=en", { viewport: phone })
  for (const name of ["Place order", "Deliver: Reserve stock", "Hold: Stock reserved", "Fire timeout"])
    await press(page, name)
  await page.getByRole("region", { name: "Inventory" }).getByText("Inbox (1)").click()
  await press(page, "Repeat: Reserve stock")
  const journal = await textOf(page, "What has happened")
  expect(journal).toMatch(/gets stuck[^]*no word from inventory[^]*finds the id in its inbox/)
  expect(await overflow(page)).toBe(0)

  await page.waitForURL(/repeat-1/)
  for (const address of [page.url(), await page.getByLabel("Link to this moment").inputValue()]) {
    await visitPage(page, address)
    expect(await textOf(page, "What has happened")).toBe(journal)
  }
})

test("another site embeds a story that runs on simulate", async () => {
  const page = await atlas.open("/saga-lab?story=7&step=2")
  const snippet = await page.getByLabel("Ders sayfanıza gömmek için").inputValue()
  const course = createServer((_, response) => response.setHeader("content-type", "text/html").end(snippet))
  await once(course.listen(0, "127.0.0.1"), "listening")
  const visitor = await page.context().browser().newPage()
  onTestFinished(() => visitor.close().then(() => void course.close()))

  await visitor.goto(`http://127.0.0.1:${course.address().port}`)
  const lab = visitor.frameLocator("iframe")
  expect(await textOf(lab, "Servisler ve yoldaki mesajlar")).toMatch(/giden kutusunda[^]*Aracı kapalı/)
  await press(lab, "İleri")
  expect(await textOf(lab, "Anlatım")).toMatch(/30,5 sn[^]*Aracı geri gelir/)
  expect(await lab.getByRole("banner").count()).toBe(0)
})

test("the lesson example is one file that runs the real rules", async () => {
  const folder = mkdtempSync(join(tmpdir(), "elementapi-lesson-"))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const command = ["scripts/example.js", "lesson", join(folder, "lesson.html")]
  const { stdout } = await promisify(execFile)(process.execPath, command, { cwd: new URL("../../", import.meta.url) })
  const page = await atlas.open(stdout.replace("Open ", "").trim(), { viewport: phone })
  const reservedAfter = async (...names) => {
    for (const name of ["Start again", ...names]) await press(page, name)
    return page.getByRole("status").innerText()
  }

  expect(await reservedAfter("Release for A", "Reserve for A")).toMatch(/^0 g/)
  expect(await reservedAfter("Reserve for A", "Reserve for A", "Reserve for B")).toMatch(/^6 g/)
  expect(await textOf(page, "The warehouse")).toMatch(/set aside[^]*nothing changes[^]*StockReservationFailedEvent/)
  expect([await overflow(page), await seriousViolations(page)]).toEqual([0, []])
})
