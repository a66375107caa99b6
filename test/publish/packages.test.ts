// The packages as an outsider gets them: packed, installed by the manual's own commands, and run from empty folders.
import { execFile, spawn } from "node:child_process"
import { once } from "node:events"
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { delimiter, dirname, join } from "node:path"
import { promisify } from "node:util"
import { afterAll, beforeAll, describe, expect, it } from "vitest"
import { freePort, waitFor } from "../harness/index.ts"
import { usePostgres, useRabbitMq } from "../support/servers.ts"

const root = join(import.meta.dirname, "../..")
const read = (path: string) => readFileSync(join(root, path), "utf8")
const tool = (name: string) => join(root, "node_modules/.bin", name)
const names = ["chemistry", "client", "domain", "outbox", "saga", "server"]

const [postgres, rabbitMq] = [usePostgres(), useRabbitMq()]
const folder = mkdtempSync(join(tmpdir(), "elementapi-outsider-"))
const packs = join(folder, "elementapi/packs")
const pages = ["developers", "integrators", "operators"]
const [developer, integrator, operator] = pages.map((name) => join(folder, name))

/** A shell of the user's own has nothing of the repository on its path, and no settings of an `npm run`. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(?!config_(?:registry|cache)$)|^NODE_(?:ENV|PATH)$/.test(name),
    ),
  ),
  PATH: [
    dirname(process.execPath),
    ...process.env.PATH.split(delimiter).filter((path) => !path.startsWith(join(root, "node_modules"))),
  ].join(delimiter),
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
}
const sh = (cwd: string, script: string) =>
  promisify(execFile)("bash", ["-ec", script], { cwd, env }).then(
    ({ stdout }) => stdout,
    ({ message, stdout }) => Promise.reject(new Error(`${message}\n${stdout}`)),
  )

/** The shell commands under a heading of a five-minute start. */
const commands = (page: string, heading: string) =>
  /```sh\n([^]*?)```/.exec(read(`docs-site/start-${page}.md`).split(`## ${heading}`)[1])[1]

beforeAll(async () => {
  mkdirSync(packs, { recursive: true })
  cpSync(join(root, "examples"), join(folder, "elementapi/examples"), { recursive: true })
  await sh(root, `npm pack --pack-destination ${packs} ${names.map((name) => `-w packages/${name}`).join(" ")}`)
  await Promise.all(
    pages.map((page) => {
      mkdirSync(join(folder, page))
      return sh(join(folder, page), commands(page, "1."))
    }),
  )
  await sh(operator, `npm install pg @types/pg @types/node@24 esbuild && cp -r ../elementapi/examples .`)
}, 600_000)
afterAll(() => rmSync(folder, { recursive: true, force: true }))

/** The program in a package's README, and the output that follows it there. */
const readme = (name: string) => {
  const text = read(`packages/${name}/README.md`)
  const [, extension, program, output] = /```([jt]s)\n([^]*?)```\s*```text\n([^]*?)```/.exec(text)
  return { file: `${name}.${extension}`, program, output }
}

const expectReadme = async (name: string, project: string, argument = "") => {
  const { file, program, output } = readme(name)
  writeFileSync(join(project, file), program)
  expect(await sh(project, `node ${file} ${argument}`)).toBe(output)
}

const example = (name: string, settings = "", argument = "") =>
  sh(operator, `${settings} node examples/${name}/main.ts ${argument}`)

describe.concurrent("a tarball", () => {
  it.each(names)("of %s has a README and a licence, and passes publint and are-the-types-wrong", async (name) => {
    const file = `*-${name}-*.tgz`
    expect((await sh(packs, `tar -tf ${file}`)).split("\n")).toEqual(
      expect.arrayContaining(["package/README.md", "package/LICENSE"]),
    )
    await sh(packs, `${tool("publint")} --strict ${file}`)
    await sh(packs, `${tool("attw")} --profile esm-only --no-definitely-typed ${file}`)
  })
})

describe.concurrent("an installed library", () => {
  it("brings no database or broker driver with the client", () => {
    const installed = readdirSync(join(integrator, "node_modules"))
    expect(installed).toContain("effect")
    expect(installed.filter((name) => /^(pg|postgres|amqp|@?redis|@effect$|@electric)/.test(name))).toEqual([])
  })

  it.for([
    ["outbox", developer],
    ["saga", developer],
    ["chemistry", integrator],
    ["domain", integrator],
    ["server", operator],
  ])("runs the README of %s", ([name, project]) => expectReadme(name, project))

  it("runs the developers' start", async () => {
    expect(await sh(developer, commands("developers", "3."))).toContain("rome is Confirmed")
  })

  it.each([
    ["transport", /^(ok: .*\n){5,}Through a folder: Merhaba\n$/],
    ["loan", /^loan-17 began in Scoring, and ended as Paid$/m],
    ["chemistry", /^Fluorine, Chlorine, .*\nSodium, .*\nCopper.*\nMethane, /],
    ["lesson", /lesson\.html$/m],
  ])("runs the example %s", async (name, output) => {
    expect(await example(name)).toMatch(output)
  })

  it("runs custom-server, which swaps the carrier and the mailer, and adds a service", async () => {
    const output = await example("custom-server")
    expect(output).toContain("Mail to student@example.com")
    expect(output).toMatch(/^Shipped as BIKE-[\da-f]{8}$/m)
    expect(output).toContain('{"items":[{"symbol":"Cu","grams":"250.0000"}]}')
  })

  it("runs pg-outbox, which retries the mail of the sign-up that commits, and has none for the other", async () => {
    const url = await postgres.createDatabase()
    const output = await example("pg-outbox", `DATABASE_URL=${url}`)
    expect(output).toContain("The second sign-up is rolled back")
    expect(output.match(/Welcome mail sent .*/g)).toEqual([expect.stringContaining("at try 2")])
    const messages = "SELECT FROM example_mail.inbox UNION ALL SELECT FROM example_mail.outbox"
    expect(await postgres.query(url, messages)).toHaveLength(1)
  })

  it("runs shop, which stamps a card, replays a dead letter and delays a message", async () => {
    const settings = `DATABASE_URL=${await postgres.createDatabase()} AMQP_URL=${await rabbitMq.createVirtualHost()}`
    expect(await example("shop", settings)).toMatch(
      /CREATE SCHEMA[^]*Stamps: 1\nDead letter: .*mailbox is full[^]*Replayed, and mailed to ada[^]*Delayed messages: 1\n/,
    )
  })

  it("has the types that the examples and the READMEs compile against", async () => {
    for (const { file, program } of names.map(readme)) writeFileSync(join(operator, "examples", file), program)
    const config = {
      extends: join(root, "tsconfig.base.json"),
      compilerOptions: { noEmit: true, types: ["node"] },
      include: ["examples"],
    }
    writeFileSync(join(operator, "tsconfig.json"), JSON.stringify(config))
    expect(await sh(operator, tool("tsc"))).toBe("")
  })
})

describe("the installed server", () => {
  let url, stop
  beforeAll(async () => {
    url = `http://127.0.0.1:${await freePort()}`
    const child = spawn("bash", ["-c", `${commands("operators", "2.").trim()} --port ${new URL(url).port}`], {
      cwd: operator,
      env: { ...env, ELEMENTAPI_WEBHOOK_ALLOW: "127.0.0.1" },
      detached: true,
    })
    const closed = once(child, "close")
    child.stdout.resume()
    child.stderr.resume()
    stop = () => (process.kill(-child.pid, "SIGKILL"), closed)
    await waitFor(() => fetch(`${url}/health/ready`), 120_000)
  })
  afterAll(() => stop())

  it("passes the operators' checks, with the atlas", async () => {
    const [smoke, ...others] = commands("operators", "3.").trim().split("\n")
    expect(await sh(operator, smoke.replace("http://127.0.0.1:6241", url))).toMatch(
      /atlas is served[^]*account is deleted/,
    )
    await Promise.all(others.map((command) => sh(operator, `${command} --url ${url}`)))
  })

  it("fails the smoke test at an address where it is not", async () => {
    await expect(sh(operator, `npx elementapi smoke ${url}/api`)).rejects.toThrow("FAILED  The server is ready")
  })

  it("runs the README of client", () => expectReadme("client", integrator, url))

  it("runs the example account", async () => {
    expect(await example("account", "", url)).toMatch(/balance: '10000.0000'[^]*\.csv\n[^]*Closing balance,+10000.0000/)
  })

  it.each([
    ["2.", "Holding 7.0000 g of Au"],
    ["3.", "Webhook: step"],
    ["From any", '"status":"Submitted"'],
  ])("runs the integrators' start at %s", async (heading, line) => {
    const script = commands("integrators", heading)
      .replace(/^node .*/m, `$& ${url}`)
      .replace("http://127.0.0.1:6241", url)
    expect(await sh(integrator, script)).toContain(line)
  })
})

// An install from a git URL keeps the server's own node_modules, and would lose that of any other package.
it("no library needs a version of a dependency that only its own folder has", () => {
  const paths = Object.keys(JSON.parse(read("package-lock.json")).packages)
  expect(paths.filter((path) => /^packages\/(?!server|atlas)\w+\/node_modules\//.test(path))).toEqual([])
})
