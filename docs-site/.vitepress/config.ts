import { renderMermaidSVG } from "beautiful-mermaid"
import { defineConfig } from "vitepress"
import { checkAnchors } from "./anchors.ts"
import { sidebar } from "./sidebar.ts"

/** Drawn while the site is built, in the page's own colours and font. */
const draw = (source: string) =>
  renderMermaidSVG(source, {
    bg: "var(--vp-c-bg)",
    fg: "var(--vp-c-text-1)",
    muted: "var(--vp-c-text-2)",
    padding: 8,
  }).replace(/@import .*/g, "")

export default defineConfig({
  title: "ElementAPI",
  description: "A transactional outbox and checked sagas for TypeScript, with a reference server and a chemistry atlas",
  head: [["link", { rel: "icon", href: "data:," }]],
  srcExclude: ["reference/parts/**"],
  markdown: {
    config: (markdown) => {
      const { fence } = markdown.renderer.rules
      markdown.renderer.rules.fence = (tokens, index, ...rest) =>
        tokens[index]?.info.trim() === "mermaid"
          ? `<div class="diagram" v-html="decodeURIComponent(&quot;${encodeURIComponent(draw(tokens[index].content))}&quot;)"></div>`
          : (fence?.(tokens, index, ...rest) ?? "")
    },
  },
  themeConfig: { sidebar, search: { provider: "local" }, outline: [2, 3], aside: false },
  buildEnd: checkAnchors,
  vite: { build: { chunkSizeWarningLimit: 2000 } },
})
