import { readdirSync, readFileSync } from "node:fs"
import { expect, it } from "vitest"

const site = new URL("../../docs-site/", import.meta.url)
const read = (path: string) => readFileSync(new URL(path, site), "utf8")
const pages = readdirSync(site).filter((name) => name.endsWith(".md"))

it("no page of the manual has TypeScript or JavaScript of its own, which nothing would compile or run", () => {
  const fence = /^[\s>]*(?:`{3,}|~{3,}) *(?:[cm]?[jt]sx?|typescript|javascript)\b/im
  expect(pages.filter((page) => fence.test(read(page)))).toEqual([])
})

// For a region that is missing, VitePress shows the whole file and says nothing.
it("each sample in the manual is a file in examples, or a region of one", () => {
  const samples = pages.flatMap((page) => [...read(page).matchAll(/^<<< ([^#{\s]+)(?:#(\w+))?/gm)])
  expect(samples).not.toEqual([])
  for (const [sample, path, region] of samples) {
    expect(path).toMatch(/^\.\.\/examples\//)
    expect(read(path), sample).toMatch(region ? new RegExp(`#region ${region}\n[^]+#endregion ${region}\n`) : /./)
  }
})
