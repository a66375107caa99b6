import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { requirePackage } from "./debian.ts"
import type { Postgres } from "./postgres.ts"
import { makeFolder, serve } from "./programs.ts"
import { freePort, waitFor } from "./server.ts"

const env = { PATH: `${process.env.PATH}:/usr/sbin` }

/** PgBouncer in transaction mode in front of one database, handing out its two connections in turn. */
export const startPgBouncer = async (postgres: Postgres, databaseUrl: string) => {
  requirePackage("pgbouncer", ["env", `PATH=${env.PATH}`, "pgbouncer", "--version"])
  const folder = makeFolder("pgbouncer")
  const port = await freePort()
  const url = new URL(databaseUrl)
  writeFileSync(join(folder, "users"), `"${url.username}" "${url.password}"\n`)
  writeFileSync(
    join(folder, "pgbouncer.ini"),
    `[databases]
* = host=127.0.0.1 port=${postgres.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users
pool_mode = transaction
default_pool_size = 2
server_round_robin = 1
`,
  )
  const { dispose } = serve("pgbouncer", ["pgbouncer.ini"], folder, { env })
  url.port = String(port)
  await waitFor(() => postgres.query(url.href, "SELECT 1"))
  return { url: url.href, dispose }
}
