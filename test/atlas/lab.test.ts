import { expect, test } from "vitest"
import { enter, expectSound, press, see, useAtlas, visitPage } from "./support.ts"

const atlas = useAtlas()

test("the bench hints at a miss, tells isomers apart and remembers its discoveries", async () => {
  const page = await atlas.open("/lab")
  const field = page.getByLabel("Tezgâhtaki atomlar")

  await press(page, "Mg Magnezyum")
  await press(page, "Cl Klor")
  await press(page, "Birleştir")
  await see(page, "1 klor atomu ekleyin")
  await press(page, "Klor ekle")
  await press(page, "Birleştir")
  expect(await page.getByRole("article").innerText()).toMatch(/Yeni keşif\s+Magnezyum klorür MgCl2/)

  await field.fill("H20")
  await press(page, "H2O")
  await press(page, "Birleştir")
  expect(await page.getByRole("article").innerText()).toContain("Su H2O")

  await enter(field, "c2h6o")
  await see(page, "Etanol hangisi?")
  await page.getByRole("button", { name: /SMILES COC$/ }).click()
  await see(page, "Seçtiğiniz yapı: Dimetil eter")
  await expectSound(page, "lab-bench")
  await page.getByRole("button", { name: /SMILES CCO$/ }).click()
  await see(page, "Kaynama noktası 78 °C")

  await visitPage(page, "/lab")
  expect(await page.getByRole("region", { name: "Keşifleriniz" }).getByRole("link").count()).toBe(4)
})

test("molar mass answers formulas as people type them", async () => {
  const page = await atlas.open("/lab/molar-mass?q=h2o")
  const field = page.getByRole("textbox", { name: "Formül" })
  await see(page, "H2O olarak okundu")
  await field.fill("co")
  await press(page, "Co")
  await see(page, "58,9332 g/mol")
  await field.fill("Ca)OH(")
  expect([await field.getAttribute("aria-invalid"), await page.locator("mark").innerText()]).toEqual(["true", ")"])
  await field.fill("CuSO₄.5H₂O")
  await see(page, "249,677 g/mol")
  await page.getByLabel("Miktarı çevirin").fill("0,5 mol")
  await see(page, "124,84 g = 0,5 mol = 3,011×1023 tanecik")
  await expectSound(page, "lab-mass")
})

test("the balancer shows its steps, or says why it can't", async () => {
  const page = await atlas.open("/lab/balance?lang=en")
  const field = page.getByLabel("Equation")
  await field.fill("H2 + O2 + N2 -> H2O")
  await see(page, "Only one side has N.")
  await field.fill("C + O2 = CO + CO2")
  await see(page, "One ratio that balances")
  await field.fill("MnO4- + Fe2+ + H+ = Mn2+ + Fe3+ + H2O")
  await see(page, "MnO4− + 5Fe2+ + 8H+ → Mn2+ + 5Fe3+ + 4H2O")
  expect(await page.getByRole("list", { name: "Step by step" }).innerText()).toMatch(
    /Charge: −a \+ 2b \+ c\s=\s2d \+ 3e/,
  )
  await expectSound(page, "lab-balance")
})

test("stoichiometry finds the limiting reactant, and keeps its input in the address", async () => {
  const page = await atlas.open("/lab/stoichiometry")
  // At this pace, each letter arrives as the address is being rewritten for the one before.
  await page.getByLabel("Denklem").pressSequentially("H2 + O2 -> H2O", { delay: 120 })
  expect(await page.getByLabel("Denklem").inputValue()).toBe("H2 + O2 -> H2O")
  await page.getByLabel("H₂", { exact: true }).fill("1.000")
  await see(page, "1 ya da 1000 yazın")
  await page.getByLabel("H₂", { exact: true }).fill("10,08")
  await page.getByLabel("O₂", { exact: true }).fill("1 mol")
  await page.waitForURL(/mol/)
  await visitPage(page, page.url())
  const rows = await page.getByRole("row").allInnerTexts()
  expect(rows.slice(1).map((row) => row.replace(/\s+/g, " ").trim())).toEqual([
    "H2 4,032 g 2 mol 6,048 g 3 mol",
    "O2 Sınırlayıcı 31,998 g 1 mol 0 g 0 mol",
    "H2O 36,03 g 2 mol –",
  ])
  await expectSound(page, "lab-amounts")

  await page.getByLabel("Denklem").fill("C + 2/3 O2 -> 2/3 CO + 1/3 CO2")
  await see(page, "C + 0,666667O2 → 0,666667CO + 0,333333CO2")
})

test("after one visit, the bench and the routes work offline", async () => {
  const page = await atlas.open("/lab/balance", { serviceWorkers: "allow", allowErrors: /ERR_INTERNET_DISCONNECTED/ })
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null)
  await page.context().setOffline(true)
  await visitPage(page, "/learn/routes/safety")
  await page.getByLabel("Tezgâhtaki atomlar").fill("HCl")
  await press(page, "Birleştir")
  await visitPage(page, "/learn/notebook")
  await see(page, "Hidrojen klorür")
})
