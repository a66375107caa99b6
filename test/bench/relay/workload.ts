// A backlog of 400-byte messages on 1,000 keys, each stored as a row of its own, to be confirmed by a quorum queue.
import assert from "node:assert/strict"
import { randomUUID } from "node:crypto"
import { connect } from "amqplib"
import pg from "pg"
import { atItsBest, inTurn, type Pace } from "../measure.ts"

export interface Setup {
  readonly pace: Pace
  readonly databaseUrl: string
  readonly amqpUrl: string
}

export interface Note {
  readonly key: string
  readonly sequence: number
  readonly text: string
}

export const queue = "notes"

const noteOf = (sequence: number): Note => ({ key: `key-${1000 + (sequence % 1000)}`, sequence, text: "x".repeat(355) })

/** What a job queue's handler calls: a persistent message, and its confirmation. Like ours, it uses three connections. */
export const makePublish = async (url: string) => {
  const channels = await inTurn([1, 2, 3], async () => (await connect(url, { noDelay: true })).createConfirmChannel())
  await channels[0].assertQueue(queue, { durable: true, arguments: { "x-queue-type": "quorum" } })
  let sent = 0
  return (message: unknown) =>
    new Promise<void>((resolve, reject) => {
      const options = { persistent: true, messageId: randomUUID(), contentType: "application/json" }
      channels[sent++ % channels.length].sendToQueue(
        queue,
        Buffer.from(JSON.stringify({ message })),
        options,
        (error) => (error ? reject(error) : resolve()),
      )
    })
}

/** A promise, and the function that keeps it once it has counted to `total`. */
export const countTo = (total: number) => {
  const { promise, resolve } = Promise.withResolvers<void>()
  return { done: promise, count: (more = 1) => void ((total -= more) <= 0 && resolve()) }
}

/** Empties the queue, which must hold every note; of an ordered relay, in order for each key. */
const verify = async (url: string, total: number, isOrdered: boolean) => {
  const connection = await connect(url)
  const channel = await connection.createChannel()
  await channel.prefetch(2000)
  const [seen, latest, { done, count }] = [new Set<number>(), new Map<string, number>(), countTo(total)]
  await channel.consume(queue, (delivery) => {
    if (!delivery) return
    const { key, sequence }: Note = JSON.parse(delivery.content.toString()).message
    assert.ok(!seen.has(sequence) && (!isOrdered || (latest.get(key) ?? -1) < sequence))
    seen.add(sequence)
    latest.set(key, sequence)
    if (seen.size % 500 === 0 || seen.size === total) channel.ack(delivery, true)
    count()
  })
  await done
  await channel.close()
  await connection.close()
}

export const measure = async <Setting>(
  { pace, databaseUrl, amqpUrl }: Setup,
  contender: {
    readonly isOrdered: boolean
    readonly settings: readonly [Setting, ...Array<Setting>]
    /** Roughly its rate, which sizes the backlog. */
    readonly perSecond: number
    readonly store: (notes: ReadonlyArray<Note>) => Promise<unknown>
    /** Starts the relay, and returns once all are confirmed. The function that it gives stops it, off the clock. */
    readonly drain: (total: number, setting: Setting) => Promise<() => unknown>
  },
) => {
  const pool = new pg.Pool({ connectionString: databaseUrl })
  const [median] = await atItsBest(pace, contender.settings, async (setting, seconds) => {
    const total = Math.round((contender.perSecond * seconds) / 2)
    await contender.store(Array.from({ length: total }, (_, index) => noteOf(index)))
    await pool.query("ANALYZE")
    const start = performance.now()
    const watchdog = setTimeout(() => assert.fail("The backlog did not drain in a minute"), 60_000)
    const stop = await contender.drain(total, setting)
    clearTimeout(watchdog)
    const rate = total / ((performance.now() - start) / 1000)
    await stop()
    await verify(amqpUrl, total, contender.isOrdered)
    return { rate }
  })
  return median
}
