import { compounds, elements } from "@elementapi/chemistry"
import { expect, test } from "vitest"
import { waitFor } from "../harness/index.ts"
import { password, signUp } from "../support/elementapi.ts"
import { enter, expectSound, press, see, useAtlas, visitPage } from "./support.ts"

const atlas = useAtlas({})

const follow = (page, name) => page.getByRole("main").getByRole("link", { name }).first().click()

test("a whole route: the lesson, a task in the table, and five questions", async () => {
  const page = await atlas.open("/learn")
  await follow(page, "Atom ve izotoplar")
  await see(page, "Deneylerle değişen model")
  expect(await page.title()).toContain("Atom ve izotoplar")

  await press(page, "C 6 Karbon")
  await page.keyboard.press("ArrowDown")
  await page.keyboard.press("Space")
  await see(page, "Koşula uymayan seçim: Silisyum")
  await page.keyboard.press("Space")
  await press(page, "Na 11 Sodyum")
  await press(page, "Ca 20 Kalsiyum")
  await see(page, "Görev tamam")

  const question = (place) => page.getByRole("form", { name: `Soru ${place}` })
  const choose = async (place, option) => (
    await question(place).getByLabel(option).check(),
    press(question(place), "Kontrol et")
  )
  await choose(1, "Çekirdekte nötronlar vardır")
  await press(question(1), "Çözümü göster")
  await see(question(1), "Yanıt: Pozitif yük ve kütle")
  await enter(question(2).getByRole("textbox"), "otuz")
  await see(question(2), "bir sayı değil")
  await enter(question(3).getByRole("textbox"), " 10 ")
  await see(question(3), "13 − 3 = 10")
  await see(page, "2 / 6 adım")
  await expectSound(page, "learn-route")

  await choose(1, "çok küçük bir hacimde")
  await enter(question(2).getByRole("textbox"), "30")
  await enter(question(4).getByRole("textbox"), "10,0")
  await choose(5, "Nötron sayısı")
  await see(page, "Rotayı tamamladınız")

  await visitPage(page, "/learn")
  expect(await page.getByRole("link", { name: "Atom ve izotoplar" }).innerText()).toContain("Tamamlandı")
  expect(await page.getByText("dil modeli yazmıştır").count()).toBe(1)
  await expectSound(page, "learn")
})

test("tasks are done in each of the lab's tools", async () => {
  const page = await atlas.open("/learn/routes/reactions?lang=en")
  const task = page.getByRole("region", { name: "Task" })
  await task.getByLabel("Equation").fill("o2 + c3h8 = H2O + CO2")
  await see(task, "Task done")
  await follow(page, "Next route")
  await task.getByLabel("Formula").fill("C₆H₁₂O₆")
  await see(task, "Task done")
  await follow(page, "Next route")
  await task.getByLabel("H₂", { exact: true }).fill("5 mol")
  await task.getByLabel("O₂", { exact: true }).fill("80")
  await see(task, "Task done")
  await visitPage(page, "/learn/routes/safety?lang=en")
  for (const formula of ["NaOCl", "HCl"]) await enter(task.getByLabel("Atoms on the bench"), formula)
  await see(task, "Task done")
})

test("a round of Build the formula is scored, and a pass earns nothing", async () => {
  const page = await atlas.open("/learn/games")
  await follow(page, "Formülü kur")
  await page.getByLabel("Organik", { exact: true }).check()
  const field = page.getByRole("textbox", { name: "Formül" })
  await enter(field, "Xx2")
  await enter(field, "XeF4")
  await see(page, "Xe fazla")
  await expectSound(page, "learn-formula-game")
  for (const points of [3, 4, 4, 4]) {
    const name = await page.locator(".learn-prompt").innerText()
    await enter(field, compounds.find(({ names }) => names.tr === name).formula)
    await see(page, `Doğru! ${points} puan`)
    await page.keyboard.press("Enter")
    await field.waitFor()
  }
  await press(page, "Pas")
  await press(page, "Sonraki")
  await see(page, "Tur bitti 15 / 20")
  await follow(page, "Oyunlar")
  await see(page, /Organik: 4 \/ \d+ çözüldü · Rekor 15 \/ 20/)

  await follow(page, "Defter")
  await press(page, "Defteri sil")
  await press(page, "Evet, sil")
  await see(page, /Organik: 0 \/ \d+ çözüldü$/)
})

test("Guess the element gives clues that end in the answer", async () => {
  const page = await atlas.open("/learn/games/element?set=all")
  for (let clue = 0; clue < 3; clue++) await press(page, "İpucu")
  const [, number] = /Atom numarası (\d+);/.exec(await page.getByRole("list", { name: "İpuçları" }).innerText())
  await enter(page.getByLabel("Elementin adı"), elements[number - 1].names.tr.toLocaleUpperCase("tr"))
  await see(page, "Doğru! 1 puan")
})

test("the glossary is searched without regard to Turkish letters", async () => {
  const page = await atlas.open("/learn/glossary?q=COZ")
  expect((await page.locator("dt").allInnerTexts()).slice(0, 2)).toEqual([
    "Çözelti\nSolution",
    "Çözünürlük\nSolubility",
  ])
  await expectSound(page, "learn-glossary")
})

test("on a shared computer, the notebook merges at sign-in and leaves with its owner", async () => {
  const ada = await signUp(atlas.server().url)
  await ada.client.progress.merge({ entries: { "compound.ammonia": 1, "best.element.all": 17 } })
  const saved = async () => (await ada.client.progress.get()).entries

  const page = await atlas.open("/lab")
  const discover = async (formula) => (
    await enter(page.getByLabel("Tezgâhtaki atomlar"), formula),
    see(page, "Yeni keşif")
  )
  const discoveries = page.getByRole("region", { name: "Keşifleriniz" })
  await discover("H2O")

  await visitPage(page, "/account/sign-in?next=/lab")
  await page.getByLabel("E-posta").fill(ada.email)
  await enter(page.getByLabel("Parola", { exact: true }), password)
  await see(discoveries, "Amonyak")
  expect(await saved()).toEqual({ "compound.ammonia": 1, "compound.water": 1, "best.element.all": 17 })

  await discover("CO2")
  await waitFor(async () => expect(await saved()).toHaveProperty(["compound.carbon-dioxide"]))
  await ada.client.progress.merge({ entries: { "task.mole": 1 } })
  await visitPage(page, "/learn/notebook")
  await see(page, "1 / 6 adım")
  await see(page, "Defteriniz hesabınızda saklanıyor")
  await expectSound(page, "learn-notebook")

  await visitPage(page, "/account")
  await press(page, "Çıkış yap")
  await page.getByLabel("E-posta").waitFor()
  expect(await page.evaluate(() => localStorage.getItem("elementapi.notebook"))).toBe('{"owner":"guest","books":{}}')
})
