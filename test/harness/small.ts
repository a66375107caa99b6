// The servers that need no set-up of their own: Redis and an SMTP server.
import { once } from "node:events"
import { connect } from "node:net"
import { join } from "node:path"
import { hasDockerEngine, startContainer } from "./containers.ts"
import { installPrograms, makeFolder, serve } from "./programs.ts"
import { freePort, type Server, waitFor } from "./server.ts"

const startProgram = (program: string, args: Array<string>): Server =>
  serve(join(installPrograms(), program), args, makeFolder(program))

const whenListening = async (server: Server, port: number): Promise<Server> => {
  const ready = () =>
    waitFor(async () => {
      const socket = connect(port, "127.0.0.1")
      await once(socket, "connect")
      socket.destroy()
    })
  await ready()
  return { ...server, start: () => server.start().then(ready) }
}

export interface Redis extends Server {
  readonly url: string
}

export const startRedis = async (): Promise<Redis> => {
  const port = await freePort()
  const server = hasDockerEngine()
    ? await startContainer("valkey/valkey:8-alpine", { container: 6379, host: port }, (container) => container)
    : startProgram("valkey-server", ["--bind", "127.0.0.1", "--port", String(port), "--save", ""])
  return { ...(await whenListening(server, port)), url: `redis://127.0.0.1:${port}` }
}

export interface Mailpit extends Server {
  readonly smtpUrl: string
  /** Of Mailpit's HTTP API. */
  readonly apiUrl: string
}

export const startMailpit = async (): Promise<Mailpit> => {
  const [smtp, http] = [await freePort(), await freePort()]
  const server = hasDockerEngine()
    ? await startContainer("axllent/mailpit", { container: 1025, host: smtp }, (container) =>
        container.withExposedPorts({ container: 8025, host: http }),
      )
    : startProgram("mailpit", [
        "--smtp",
        `127.0.0.1:${smtp}`,
        "--listen",
        `127.0.0.1:${http}`,
        "--database",
        "mail.db",
        "--disable-version-check",
        "--smtp-disable-rdns",
      ])
  return {
    ...(await whenListening(server, smtp)),
    smtpUrl: `smtp://127.0.0.1:${smtp}`,
    apiUrl: `http://127.0.0.1:${http}`,
  }
}
