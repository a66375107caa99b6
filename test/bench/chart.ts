// Draws the manual's chart: npm run bench -- --json | tail -1 | node test/bench/chart.ts > docs-site/public/bench.svg
import { json } from "node:stream/consumers"
import type { Row } from "./rows.ts"

const titles = {
  "saga-local": "Order saga, in-process",
  "saga-rabbitmq": "Order saga, over RabbitMQ",
  server: "The whole server, beside the peers' bare saga",
  relay: "Relay, ordered for each key",
  science: "One element over HTTP",
}
const [left, longest, line] = [170, 400, 21]

let y = 8
const shapes = ((await json(process.stdin)) as Array<Row>)
  .filter(({ id }) => id in titles)
  .flatMap(({ id, unit, ours, others = {} }) => {
    const bars = [
      ["ElementAPI", ours],
      ...Object.entries(others).filter(([name]) => !/^(limit|ours)/.test(name)),
    ] as const
    const most = Math.max(...bars.map(([, value]) => value))
    return [
      `<text x="16" y="${(y += line + 10)}" font-weight="600">${titles[id]} (${unit})</text>`,
      ...bars.map(([name, value], index) => {
        const width = Math.round((longest * value) / most)
        return (
          `<text x="${left - 8}" y="${(y += line)}" text-anchor="end">${name}</text>` +
          `<rect x="${left}" y="${y - 12}" width="${width}" height="15" fill="${index === 0 ? "#15616d" : "#b9bfc4"}"/>` +
          `<text x="${left + width + 6}" y="${y}">${value.toLocaleString("en", { maximumSignificantDigits: 3 })}</text>`
        )
      }),
    ]
  })

console.log(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 ${y + 20}" width="640" font-family="sans-serif" font-size="12" fill="#1d2125">
<rect width="100%" height="100%" rx="8" fill="#fff"/>
${shapes.join("\n")}
</svg>`)
