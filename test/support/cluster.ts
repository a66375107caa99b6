// The largest size: a process and a database for each service, with RabbitMQ and Redis.
import { randomUUID } from "node:crypto"
import { freePort, type Postgres, type RabbitMq, type Redis } from "../harness/index.ts"
import { type Launch, startServer, type TestServer } from "./elementapi.ts"

const withData = ["identity", "catalog", "inventory", "shipment", "wallet", "order", "notification"]

export interface ClusterOptions extends Launch {
  readonly postgres: Postgres
  readonly rabbitMq: RabbitMq
  readonly redis?: Redis
  /** Each entry is one process's `--services`. Default: one for each service, and two for the four busiest. */
  readonly processes?: ReadonlyArray<string>
  /** Changes the address of a database or the broker, to put a proxy before it. */
  readonly via?: (url: string) => string
}

const twoOfTheBusiest = ["gateway", "gateway", "order", "wallet", "inventory", ...withData]

export const startCluster = async ({
  postgres,
  rabbitMq,
  redis,
  processes = twoOfTheBusiest,
  via = (url) => url,
  ...launch
}: ClusterOptions) => {
  const plan = await Promise.all(processes.map(async (services) => ({ services, port: await freePort() })))
  const runs =
    (name: string) =>
    ({ services }: { readonly services: string }) =>
      services.split(",").includes(name)
  const env: Record<string, string | undefined> = {
    AMQP_URL: via(await rabbitMq.createVirtualHost()),
    REDIS_URL: redis?.url,
    ELEMENTAPI_INTERNAL_SECRET: randomUUID(),
  }
  const databases: Record<string, string> = {}
  for (const name of withData) {
    env[`${name.toUpperCase()}_DATABASE_URL`] = via((databases[name] = await postgres.createDatabase()))
    env[`ELEMENTAPI_${name.toUpperCase()}_URL`] = plan
      .filter(runs(name))
      .map(({ port }) => `http://127.0.0.1:${port}`)
      .join()
  }
  const members = await Promise.all(
    plan.map(async (each) => ({
      ...each,
      ...(await startServer({ ...launch, ...each, env: { ...env, ...launch.env } })),
    })),
  )
  const replicasOf = (name: string): Array<TestServer> => members.filter(runs(name))
  const [{ url, operator }] = replicasOf("gateway") as [TestServer]
  return {
    url,
    operator,
    databases,
    members,
    replicasOf,
    dispose: async () => void (await Promise.all(members.map(({ dispose }) => dispose()))),
  }
}
