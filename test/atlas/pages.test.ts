import { expect, test } from "vitest"
import { expectSound, overflow, phone, region, useAtlas, visitPage } from "./support.ts"

const atlas = useAtlas({})

test("an element's page has its facts, electrons, isotopes, compounds and price", async () => {
  const page = await atlas.open("/elements/Krom")
  await page.waitForURL("/elements/cr")
  expect(await region(page, "Künye").textContent()).toContain("1907\u00a0°C · 2180,15\u00a0K")
  expect(await page.locator(".electron").count()).toBe(24)
  expect(await region(page, "Elektronları").textContent()).toContain("6 eşleşmemiş")
  expect(await region(page, "Bileşikleri").textContent()).toContain("Potasyum dikromat")
  expect(await page.locator('meta[name="description"]').getAttribute("content")).toBe(
    await page.locator(".lede").textContent(),
  )
  const { ask } = await atlas.server().operator.market.get("Cr")
  await region(page, "Fiyatı")
    .getByText(`${String(Number(ask)).replace(".", ",")} KREDI/g`)
    .waitFor()
  await expectSound(page, "element")

  await visitPage(page, "/elements/c")
  expect(await page.getByRole("row", { name: "14C", exact: false }).textContent()).toMatch(/57\d\d yıl/)
})

test("any property plots against any other, and a dot can be reached by keyboard", async () => {
  const page = await atlas.open("/trends")
  await expectSound(page, "trends")
  await page.getByLabel("Dikey eksen", { exact: true }).selectOption("melting")
  await page.getByLabel("Yatay eksen", { exact: true }).selectOption("radius")
  await page.getByLabel("Elementler", { exact: true }).selectOption("group-2")
  expect(await page.locator(".plot-dot").count()).toBe(6)
  await page.getByRole("application").press("ArrowRight")
  expect(await page.locator(".plot-readout").textContent()).toMatch(/Berilyum.*1560,15/)
  await page.waitForURL("/trends?y=melting&x=radius&among=group-2&mark=be")
  await page.getByLabel("Dikey eksen", { exact: true }).selectOption("electronegativity")
  await page.getByLabel("Yatay eksen", { exact: true }).selectOption("affinity")
  await page.getByLabel("Elementler", { exact: true }).selectOption("group-18")
  await page.getByText("Bu elementler için veri yok").waitFor()
})

test("elements are compared side by side", async () => {
  const page = await atlas.open("/compare?of=cu,nothing,ag")
  const add = async (text: string) => {
    await page.getByLabel("Element", { exact: true }).fill(text)
    await page.getByRole("button", { name: "Ekle" }).click()
  }
  await add("kriptonit")
  await page.getByText("diye bir element yok").waitFor()
  await add("ALTIN")
  await page.waitForURL("/compare?of=cu%2Cag%2Cau")
  expect(await page.getByRole("row", { name: "Yoğunluk" }).locator("strong").textContent()).toBe("19,3")
  await expectSound(page, "compare")
  await page.getByRole("button", { name: "Çıkar: Altın" }).click()
  expect(await page.getByRole("row", { name: "Yoğunluk" }).locator("strong").textContent()).toBe("10,5")
})

test("compounds filter, and one has a drawing, a model that turns, and its composition", async () => {
  const page = await atlas.open("/compounds")
  await expectSound(page, "compounds")
  await page.getByLabel("Ad ya da formül").fill("C2H6O")
  expect(await page.locator(".specimen-name").allTextContents()).toEqual(
    expect.arrayContaining(["Etanol", "Dimetil eter"]),
  )
  await page.getByLabel("İçerdiği element").selectOption("fe")
  await page.getByText("Bu süzgeçlere uyan bileşik yok").waitFor()
  await page.getByLabel("İçerdiği element").selectOption("")
  await page.getByRole("link", { name: "Etanol" }).click()

  await page.getByRole("img", { name: "Yapı formülü: Etanol" }).locator("svg").waitFor()
  expect(await page.getByRole("row", { name: "Karbon" }).textContent()).toContain("52,14")
  const model = page.getByRole("application")
  expect(await model.locator("circle").count()).toBe(9)
  const views = [await model.innerHTML()]
  await model.press("ArrowLeft")
  views.push(await model.innerHTML())
  await model.dragTo(model, { targetPosition: { x: 300, y: 40 } })
  await expect.poll(async () => new Set([...views, await model.innerHTML()]).size, { timeout: 30_000 }).toBe(3)
  await expectSound(page, "compound")

  await page.goBack()
  expect(await page.getByLabel("Ad ya da formül").inputValue()).toBe("C2H6O")
})

test("the sources have a page, and a wrong address suggests the right one", async () => {
  const page = await atlas.open("/about", { allowErrors: /status of 404/ })
  expect(await region(page, "Kaynaklar").textContent()).toContain("Łukasz Mentel")
  await expectSound(page, "about")
  expect((await visitPage(page, "/elements/demirr"))?.status()).toBe(404)
  expect(await page.getByRole("link", { name: "Demir" }).getAttribute("href")).toBe("/elements/fe")
  await expectSound(page, "not-found")
})

test("the longest names, numbers and controls fit in 360 px", async () => {
  const page = await atlas.open("/?by=state&t=1.000&lang=en", { viewport: phone })
  expect(await overflow(page)).toBe(0)
  const paths = ["/?by=discovery&layout=zoomed", "/?by=sea&layout=list", "/elements/rf", "/compare?of=rf,ds,pa,pr,h,og"]
  for (const path of paths) {
    await visitPage(page, path)
    expect(await overflow(page), path).toBe(0)
  }
})

// Last, because it stops the server.
test("after one visit every page opens with the server gone, and no reply of the API was stored", async () => {
  const page = await atlas.open("/", { serviceWorkers: "allow", allowErrors: /ERR_(CONNECTION|INTERNET|FAILED)/ })
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated")
  await visitPage(page, "/elements/au")
  await page.getByText("KREDI/g").first().waitFor()
  const stored = await page.evaluate(async () => {
    const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))
    return lists.flat().map(({ url }) => new URL(url).pathname)
  })
  expect(stored).toContain("/index.html")
  expect(stored.filter((path) => path.startsWith("/api"))).toEqual([])

  await atlas.server().stop()
  await page.context().setOffline(true)
  await visitPage(page, "/compounds/caffeine")
  expect(await page.getByRole("application").locator("circle").count()).toBe(24)
  await page.getByRole("combobox").fill("altın")
  await page.keyboard.press("Enter")
  await page.getByText("Fiyat şu anda alınamıyor").waitFor()
  await visitPage(page, "/?by=block")
  expect(await page.getByRole("gridcell").count()).toBe(118)
})
