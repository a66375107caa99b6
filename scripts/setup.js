// Brings a fresh clone to a working state: a recent Node, the dependencies and a build. Each step is skipped when
// its inputs have not changed. Progress goes to stderr, so that stdout belongs to the task.
import { spawnSync } from "node:child_process"
import { createHash } from "node:crypto"
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs"
import { delimiter, dirname, join } from "node:path"
import { fileURLToPath } from "node:url"

export const root = fileURLToPath(new URL("..", import.meta.url))

/** In dependency order. */
const packages = ["domain", "chemistry", "outbox", "saga", "client", "server"]

const run = (program, args, cwd = root) => {
  const result = spawnSync(program, args, { cwd, stdio: ["ignore", 2, 2] })
  if (result.status !== 0) throw new Error(`Set-up failed at: ${program} ${args.join(" ")}`)
}

const prependToPath = (folder) => {
  process.env.PATH = folder + delimiter + process.env.PATH
}

/** Puts Node 24.7 or later (the first with Argon2id) at the front of PATH. */
export const ensureNode = () => {
  const [major, minor] = process.versions.node.split(".").map(Number)
  if (major > 24 || (major === 24 && minor >= 7)) return prependToPath(dirname(process.execPath))
  const prefix = join(root, ".tools", "node")
  if (!existsSync(join(prefix, "bin", "node"))) {
    if (spawnSync("micromamba", ["--version"]).error) {
      throw new Error(
        `Found Node ${process.versions.node}: install Node 24.7 or later, or micromamba to have it fetched.`,
      )
    }
    console.error("Fetching Node 24 from conda-forge into .tools/")
    run("micromamba", ["create", "-y", "-q", "-p", prefix, "--override-channels", "-c", "conda-forge", "nodejs=24"])
  }
  prependToPath(join(prefix, "bin"))
}

export const whenChanged = (stamp, inputs, step) => {
  const hash = createHash("sha256")
  for (const input of inputs) hash.update(input).update(readFileSync(join(root, input)))
  const digest = hash.digest("hex")
  const path = join(root, stamp)
  if (existsSync(path) && readFileSync(path, "utf8") === digest) return
  // A step that fails halfway must run again, even if its inputs go back to what they were.
  rmSync(path, { force: true })
  step()
  writeFileSync(path, digest)
}

export const ensureInstalled = () =>
  whenChanged("node_modules/.installed", ["package-lock.json"], () => {
    console.error("Installing dependencies")
    const args = ["install", "--no-save", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
    run("node", [process.env.npm_execpath, ...args])
  })

const filesUnder = (folder) =>
  readdirSync(join(root, folder), { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(join(root, path)).isFile())
    .toSorted()

/** The atlas bundles the libraries from their source, and is written into the server's package. */
const buildAtlas = () => {
  const folder = join("packages", "atlas")
  const sources = ["atlas", ...packages.filter((name) => name !== "server")].map((name) =>
    join("packages", name, "src"),
  )
  const inputs = [
    "package-lock.json",
    ...["index.html", "vite.config.ts"].map((name) => join(folder, name)),
    ...[join(folder, "public"), ...sources].flatMap(filesUnder),
  ]
  whenChanged(join("packages", "server", "atlas", ".built"), inputs, () => {
    console.error("Building the atlas")
    run("node", [join(root, "node_modules/vite/bin/vite.js"), "build", "--logLevel", "warn"], join(root, folder))
  })
}

export const ensureBuilt = () => {
  for (const name of packages) {
    const folder = join("packages", name)
    const inputs = ["tsup.config.ts", join(folder, "package.json"), ...filesUnder(join(folder, "src"))]
    whenChanged(join(folder, "dist", ".built"), inputs, () => {
      console.error(`Building @elementapi/${name}`)
      const tool = (path, ...args) => run("node", [join(root, "node_modules", path), ...args], join(root, folder))
      tool("tsup/dist/cli-default.js", "--config", join(root, "tsup.config.ts"))
      // tsup cannot write declarations with TypeScript 7.
      tool("typescript/bin/tsc")
    })
  }
  buildAtlas()
}
