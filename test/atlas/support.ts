// The built atlas in Debian's Chromium.
import { execFileSync } from "node:child_process"
import { join } from "node:path"
import { AxeBuilder } from "@axe-core/playwright"
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core"
import { afterAll, beforeAll, expect, onTestFinished } from "vitest"
import { requirePackage } from "../harness/index.ts"
import { type ServerOptions, startServer, type TestServer } from "../support/elementapi.ts"

const desktop = { width: 1366, height: 860 }
export const phone = { width: 360, height: 740 }

interface Visit extends BrowserContextOptions {
  /** Console errors that the test provokes, such as `/status of 404/`. */
  readonly allowErrors?: RegExp
}

/** One server and one browser for a test file. By default the server runs `--services science`. */
export const useAtlas = (options: ServerOptions = { services: "science" }) => {
  let server: TestServer
  let browser: Browser
  beforeAll(async () => {
    requirePackage("chromium", ["chromium", "--version"])
    const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim()
    ;[server, browser] = await Promise.all([startServer(options), chromium.launch({ executablePath })])
  })
  afterAll(() => Promise.all([browser?.close(), server?.dispose()]))

  /** Opens an address in a new profile. The test fails on a console error, and on a request to another host. */
  const open = async (path: string, { allowErrors, ...visit }: Visit = {}): Promise<Page> => {
    const context = await browser.newContext({
      baseURL: server.url,
      viewport: desktop,
      reducedMotion: "reduce",
      serviceWorkers: "block",
      ...visit,
    })
    context.setDefaultTimeout(30_000)
    const faults: Array<string> = []
    context.on("weberror", (error) => faults.push(String(error.error().stack)))
    context.on("console", (message) => {
      if (message.type() === "error" && !allowErrors?.test(message.text()))
        faults.push(`${message.text()} (${message.location().url})`)
    })
    context.on("request", (request) => {
      const { origin, protocol } = new URL(request.url())
      if (protocol.startsWith("http") && origin !== server.url) faults.push(`Another host was asked: ${request.url()}`)
    })
    onTestFinished(async () => {
      await context.close()
      expect(faults).toEqual([])
    })
    const page = await context.newPage()
    await visitPage(page, path)
    return page
  }
  /** As `open`, in the session of an account from `signUp`. */
  const openAs = ({ token }: { readonly token: string }, path: string, visit: Visit = {}) => {
    const domain = new URL(server.url).hostname
    const cookies = [{ name: "elementapi_session", value: token, domain, path: "/", httpOnly: true }]
    return open(path, { storageState: { origins: [], cookies }, ...visit })
  }
  return { open, openAs, server: () => server }
}

type Scope = Pick<Locator, "getByRole" | "getByText">

export const button = (scope: Scope, name: string) => scope.getByRole("button", { name, exact: true })
export const region = (scope: Scope, name: string) => scope.getByRole("region", { name, exact: true })
export const press = (scope: Scope, name: string) => button(scope, name).click()
export const see = (scope: Scope, text: string | RegExp) => scope.getByText(text).first().waitFor()
export const enter = (field: Locator, text: string) => field.fill(text).then(() => field.press("Enter"))

/** Loads an address, and waits for its heading. */
export const visitPage = async (page: Page, path: string) => {
  const response = await page.goto(path)
  await page.locator("h1").waitFor()
  return response
}

/** What axe rates serious or critical, on the page as it stands. */
export const seriousViolations = async (page: Page, rules?: Array<string>) => {
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] })
  const { violations } = await (rules ? axe.withRules(rules) : axe).analyze()
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.slice(0, 5).map((node) => `${id}: ${node.html} ${node.failureSummary}`))
}

/** By how many pixels the page is wider than the window. */
export const overflow = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth)

const setTheme = (page: Page, theme: string) =>
  page.evaluate((value) => void (document.documentElement.dataset.theme = value), theme)

/**
 * Checks the page as it stands: axe in both themes, and no overflow at either width. With `ATLAS_SCREENSHOTS` set to
 * a folder, it saves `<name>-<desktop|phone>-<light|dark>.png` there.
 */
export const expectSound = async (page: Page, name: string) => {
  const before = page.viewportSize() ?? desktop
  await page.locator(".loading").first().waitFor({ state: "detached" })
  await page.evaluate(() => document.fonts.ready)
  for (const [width, viewport] of Object.entries({ desktop, phone })) {
    await page.setViewportSize(viewport)
    for (const theme of process.env.ATLAS_SCREENSHOTS ? ["light", "dark"] : []) {
      await setTheme(page, theme)
      const path = join(process.env.ATLAS_SCREENSHOTS ?? "", `${name}-${width}-${theme}.png`)
      await page.screenshot({ path, fullPage: true })
    }
    expect(await overflow(page), `${name} overflows on a ${width}`).toBe(0)
  }
  await page.setViewportSize(before)
  await setTheme(page, "dark")
  expect(await seriousViolations(page, ["color-contrast", "link-in-text-block"]), `${name}, dark`).toEqual([])
  await setTheme(page, "light")
  expect(await seriousViolations(page), `${name}, light`).toEqual([])
}
