import { execFile } from "node:child_process"
import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { promisify } from "node:util"
import { connect } from "amqplib"
import { hasDockerEngine, startContainer } from "./containers.ts"
import { installPrograms, launch, makeFolder, serve, unprivileged } from "./programs.ts"
import { freePort, type Server, waitFor } from "./server.ts"

export interface RabbitMq extends Server {
  readonly port: number
  /** Gives the URL of a virtual host that nothing has used. */
  readonly createVirtualHost: () => Promise<string>
  /** Runs `rabbitmqctl`. */
  readonly control: (...args: Array<string>) => Promise<void>
}

type Broker = Server & { readonly exec: (command: Array<string>) => Promise<void> }

const [user, password] = ["test", "test-only"]

/** Made at start-up, since `rabbitmqctl` takes a second for each. */
const readyHosts = Array.from({ length: 16 }, (_, index) => `test${index}`)
const everything = { configure: ".*", write: ".*", read: ".*" }
const definitions = JSON.stringify({
  users: [{ name: user, password, tags: [] }],
  vhosts: readyHosts.map((name) => ({ name })),
  permissions: readyHosts.map((vhost) => ({ user, vhost, ...everything })),
})

const startProgram = async (bin: string, port: number): Promise<Broker> => {
  const folder = makeFolder("rabbitmq")
  const [epmdPort, distributionPort] = [String(await freePort()), String(await freePort())]
  writeFileSync(join(folder, "definitions.json"), definitions)
  writeFileSync(
    join(folder, "rabbitmq.conf"),
    `listeners.tcp.1 = 127.0.0.1:${port}\nload_definitions = ${folder}/definitions.json\n`,
  )
  writeFileSync(join(folder, "plugins"), "[].")
  const onLoopback = "-kernel inet_dist_use_interface {127,0,0,1}"
  const env = {
    PATH: `${bin}:/usr/bin:/bin`,
    HOME: folder,
    LANG: "C.UTF-8",
    ERL_EPMD_ADDRESS: "127.0.0.1",
    ERL_EPMD_PORT: epmdPort,
    RABBITMQ_NODENAME: `test${port}@localhost`,
    RABBITMQ_DIST_PORT: distributionPort,
    RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS: onLoopback,
    RABBITMQ_CTL_ERL_ARGS: onLoopback,
    RABBITMQ_CONFIG_FILE: join(folder, "rabbitmq.conf"),
    RABBITMQ_ENABLED_PLUGINS_FILE: join(folder, "plugins"),
    RABBITMQ_MNESIA_BASE: join(folder, "data"),
    RABBITMQ_LOG_BASE: folder,
  }
  // Left to itself, Erlang starts an epmd that outlives the tests.
  const endEpmd = launch("epmd", ["-port", epmdPort], folder, { env })
  const server = serve("rabbitmq-server", [], folder, { env })
  return {
    ...server,
    exec: async ([program = "", ...args]) =>
      void (await promisify(execFile)(program, args, { ...unprivileged, cwd: folder, env })),
    dispose: () => server.dispose().then(endEpmd),
  }
}

/** `TEST_RABBITMQ_BIN` names the programs of another version. */
export const startRabbitMq = async (): Promise<RabbitMq> => {
  const port = await freePort()
  const bin = process.env.TEST_RABBITMQ_BIN
  const broker =
    !bin && hasDockerEngine()
      ? await startContainer("rabbitmq:4.2-alpine", { container: 5672, host: port }, (container) =>
          container.withCopyContentToContainer([
            { content: definitions, target: "/etc/rabbitmq/definitions.json" },
            {
              content: "load_definitions = /etc/rabbitmq/definitions.json\n",
              target: "/etc/rabbitmq/conf.d/90-test.conf",
            },
          ]),
        )
      : await startProgram(bin ?? installPrograms(), port)
  const urlOf = (host: string) => `amqp://${user}:${password}@127.0.0.1:${port}/${host}`
  const ready = () => waitFor(async () => (await connect(urlOf("test0"))).on("error", () => {}).close())
  await ready()

  const control = (...args: Array<string>) => broker.exec(["rabbitmqctl", ...args])
  let hosts = 0
  return {
    ...broker,
    port,
    control,
    start: () => broker.start().then(ready),
    createVirtualHost: async () => {
      const host = `test${hosts++}`
      if (!readyHosts.includes(host)) {
        await control("add_vhost", host)
        await control("set_permissions", "-p", host, user, ...Object.values(everything))
      }
      return urlOf(host)
    },
  }
}
