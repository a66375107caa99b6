// The rows that have peers. Each contender runs once, however many rows ask for it.
import type { Contender } from "./contender.ts"
import type { Results } from "./orders/workload.ts"

export interface Row {
  readonly id: string
  readonly unit: string
  readonly ours: number
  /** The best peer's figure. */
  readonly peer: number | null
  /** Higher is better. */
  readonly ratio: number | null
  readonly must?: number
  readonly goal?: number
  /** Every peer's figure, and the limits that are no peers. */
  readonly others?: Readonly<Record<string, number>>
  readonly note?: string
}

type Rate = { readonly rate: number }

const once = <A>(make: () => Promise<A>) => {
  let made: Promise<A> | undefined
  return () => (made ??= make())
}

const latency = ({ setting, p50, p99 }: Results["spread"]) =>
  `${setting} in flight: p50 ${Math.round(p50)} ms, p99 ${Math.round(p99)} ms`

const faster = (unit: string, ours: number, peers: Record<string, number>, [must, goal]: [number, number]) => {
  const peer = Math.max(...Object.values(peers))
  return { unit, ours, peer, ratio: ours / peer, must, goal, others: peers }
}

/** With `isQuick`, it leaves out the peers that are far from the best, and the limit of the relay. */
export const makeRows = (contender: Contender, isQuick: boolean) => {
  const orders = (name: string, measures: ReadonlyArray<string>, usesBroker = false) =>
    once(() => contender<Results>(`orders/${name}.ts`, "run", { measures }, usesBroker))
  const [local, broker] = [orders("ours", ["hot", "idle"]), orders("ours", ["idle"], true)]
  const [dbos, workflow] = [orders("dbos", ["hot", "idle"]), orders("workflow", [])]

  const saga = async (contender: typeof local, targets: [number, number]) => {
    const [{ spread }, peer, other] = await Promise.all([contender(), dbos(), isQuick ? undefined : workflow()])
    const peers = { DBOS: peer.spread.rate, ...(other && { "effect/workflow": other.spread.rate }) }
    return {
      ...faster("orders/s", spread.rate, peers, targets),
      note: `${latency(spread)}; DBOS, ${latency(peer.spread)}`,
    }
  }
  const idle = async (contender: typeof local, must: number, goal: number) => {
    const [ours, peer] = (await Promise.all([contender(), dbos()])).map(({ idleMillis }) => Number(idleMillis))
    return { unit: "ms", ours, peer, ratio: peer / ours, must, goal, others: { DBOS: peer } }
  }
  const relay = async (module: string, name: string) =>
    (await contender<Rate>(`relay/${module}.ts`, name, {}, true)).rate

  return {
    "saga-local": () => saga(local, [10, 15]),
    "saga-rabbitmq": () => saga(broker, [5, 8]),
    "saga-hot": async () => {
      const [{ spread, hot }, peer] = await Promise.all([local(), dbos()])
      const row = faster("orders/s", Number(hot?.rate), { "our spread rate": spread.rate }, [0.9, 1])
      return { ...row, others: { ...row.others, DBOS: Number(peer.hot?.rate) } }
    },
    "idle-local": () => idle(local, 1, 2),
    "idle-rabbitmq": () => idle(broker, 0.5, 1),
    server: async () => {
      const [{ spread, promises, idleMillis }, peer] = await Promise.all([
        contender<Results & { promises?: Rate }>("orders/server.ts", "run", {}, true),
        dbos(),
      ])
      const note = `${latency(spread)}; idle, p50 ${idleMillis?.toFixed(1)} ms`
      const row = faster("orders/s", spread.rate, { DBOS: peer.spread.rate }, [2, 4])
      return {
        ...row,
        others: { ...row.others, ...(promises && { "ours, by the Promise client": promises.rate }) },
        note,
      }
    },
    relay: async () => {
      const [ours, graphile, boss, ordered, limit] = await Promise.all([
        relay("ours", "run"),
        ...["graphileWorker", "pgBoss", ...(isQuick ? [] : ["pgTransactionalOutbox", "amqplib"])].map((name) =>
          relay("peers", name),
        ),
      ])
      const row = faster("messages/s", ours, { "graphile-worker": graphile, "pg-boss": boss }, [1.6, 2])
      return isQuick
        ? row
        : { ...row, others: { ...row.others, "pg-transactional-outbox": ordered, "limit: amqplib alone": limit } }
    },
    science: async () => {
      const { ours, fastify, bare } = await contender<Record<"ours" | "fastify" | "bare", Rate>>("science.ts", "run")
      const row = faster("requests/s", ours.rate, { Fastify: fastify.rate }, [0.8, 1.5])
      return { ...row, others: { ...row.others, "limit: node:http": bare.rate } }
    },
  } satisfies Record<string, () => Promise<Omit<Row, "id">>>
}
