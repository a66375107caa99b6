import { readFileSync } from "node:fs"
import { gzipSync } from "node:zlib"
import { build as esbuild } from "esbuild"
import { build as vite } from "vite"
import { describe, expect, it } from "vitest"

const page = readFileSync(new URL("../../docs-site/install.md", import.meta.url), "utf8")
const rows = Array.from(page.matchAll(/^\| `(.+?)` +\| `(.+?)` +\| (\d+) kB +\| (\d+) kB/gm), (match) => match.slice(1))

const expectSize = (code: string, stated: string) => {
  const measured = Math.round(gzipSync(code).length / 1000)
  expect(Math.abs(measured - Number(stated)), `It is ${measured} kB`).toBeLessThanOrEqual(
    Math.ceil(Number(stated) / 10),
  )
}

it("the manual gives the size of each package that runs in a browser", () => {
  expect(new Set(rows.map(([, from]) => from.split("/")[1]))).toEqual(
    new Set(["chemistry", "domain", "client", "saga"]),
  )
})

describe.each(rows)("a browser bundle of %s from %s", (names, from, byVite, byEsbuild) => {
  const contents = `export ${names} from "${from}"`

  it("has the stated size with Vite", async () => {
    const input = `${import.meta.dirname}/entry.js`
    const { output } = await vite({
      configFile: false,
      logLevel: "silent",
      plugins: [
        {
          name: "entry",
          resolveId: (id) => (id === input ? id : null),
          load: (id) => (id === input ? contents : null),
        },
      ],
      build: { write: false, rolldownOptions: { input, preserveEntrySignatures: "strict" } },
    })
    expectSize(output[0].code, byVite)
  })

  // For a browser, esbuild refuses any module of Node's.
  it("needs nothing of Node, and has the stated size with esbuild", async () => {
    const options = { platform: "browser", format: "esm", bundle: true, minify: true, write: false } as const
    const { outputFiles } = await esbuild({
      ...options,
      stdin: { contents, resolveDir: import.meta.dirname },
      // tsup leaves bare imports of its chunks. esbuild drops them, and says so only outside node_modules, as here.
      logOverride: { "ignored-bare-import": "silent" },
    })
    expectSize(outputFiles[0].text, byEsbuild)
  })
})
