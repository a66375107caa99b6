// npm run bench -- [--quick] [--json] [--only saga-local,relay]
// The groups library, embedded, stored and soak take minutes, and run only when they are named.
import { availableParallelism, cpus } from "node:os"
import { parseArgs } from "node:util"
import { startPostgres, startRabbitMq } from "../harness/index.ts"
import { makeContender } from "./contender.ts"
import { full, quick } from "./measure.ts"
import { proofRows } from "./proof.ts"
import { makeRows, type Row } from "./rows.ts"
import { makeWideRows } from "./wide/rows.ts"

const { values: flags } = parseArgs({
  options: { quick: { type: "boolean" }, json: { type: "boolean" }, only: { type: "string" } },
})

const figure = (value: number) => value.toLocaleString("en", { maximumSignificantDigits: 3 })

const print = ({ id, ours, unit, ratio, must, goal, others = {}, note }: Row) => {
  const verdict = (ratio === null ? "" : `${figure(ratio)}x`) + (must ? ` (must reach ${must}x, goal ${goal}x)` : "")
  const peers = Object.entries(others).map(([name, value]) => `${name} ${figure(value)}`)
  console.log(`${id.padEnd(24)}${`${figure(ours)} ${unit}`.padEnd(22)}${verdict}`)
  for (const line of [peers.join("; "), note]) if (line) console.log(`${"".padEnd(24)}${line}`)
}

console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}\n`)
const [postgres, rabbitMq] = await Promise.all([startPostgres(), startRabbitMq()])
const { contender, dropDatabases } = makeContender(flags.quick ? quick : full, postgres, rabbitMq)
const usual: Record<string, () => Promise<ReadonlyArray<Row>>> = {
  ...Object.fromEntries(
    Object.entries(makeRows(contender, flags.quick === true)).map(([id, measure]) => [
      id,
      async () => [{ id, ...(await measure()) }],
    ]),
  ),
  proof: async () =>
    (await proofRows({ quick: flags.quick === true })).map((row) => ({ peer: null, ratio: null, ...row })),
}
const groups: typeof usual = { ...usual, ...makeWideRows(contender) }

/** The rows about orders share contenders, which take turns. Every other group has the machine to itself. */
const stageOf = (name: string) => (/^(saga-|idle-|server$)/.test(name) ? "orders" : name)

const rows: Array<Row> = []
try {
  const names = flags.only?.split(",") ?? Object.keys(usual).filter((name) => !flags.quick || name !== "proof")
  const unknown = names.find((name) => !Object.hasOwn(groups, name))
  if (unknown !== undefined)
    throw new Error(`--only has "${unknown}", which is none of ${Object.keys(groups).join(", ")}`)
  for (const stage of Map.groupBy(names, stageOf).values()) {
    const measured = (await Promise.all(stage.map((name) => groups[name]()))).flat()
    measured.forEach(print)
    rows.push(...measured)
    await dropDatabases()
  }
} finally {
  await Promise.all([postgres.dispose(), rabbitMq.dispose()])
}
if (flags.json) console.log(JSON.stringify(rows))
