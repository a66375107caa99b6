import { randomUUID } from "node:crypto"
import pg from "pg"
import { countTo, makePublish, measure, type Note, type Setup } from "./workload.ts"

/** Not a relay: the broker's own limit, with the messages already in memory. */
export const amqplib = async (setup: Setup) => {
  const publish = await makePublish(setup.amqpUrl)
  let backlog: ReadonlyArray<Note> = []
  return measure(setup, {
    isOrdered: false,
    settings: [4096, 1024],
    perSecond: 40_000,
    store: async (notes) => (backlog = notes),
    drain: async (total, window) => {
      let next = 0
      await Promise.all(
        Array.from({ length: window }, async () => {
          while (next < total) await publish(backlog[next++])
        }),
      )
      return () => {}
    },
  })
}

export const graphileWorker = async (setup: Setup) => {
  const { Logger, makeWorkerUtils, run } = await import("graphile-worker")
  const publish = await makePublish(setup.amqpUrl)
  const options = { connectionString: setup.databaseUrl, logger: new Logger(() => () => {}), maxPoolSize: 10 }
  const utils = await makeWorkerUtils(options)
  await utils.migrate()
  return measure(setup, {
    isOrdered: false,
    settings: [1000, 250, 2000],
    perSecond: 20_000,
    store: (notes) => utils.addJobs(notes.map((payload) => ({ identifier: "publish", payload }))),
    drain: async (total, concurrency) => {
      const { done, count } = countTo(total)
      const runner = await run({
        ...options,
        concurrency,
        noHandleSignals: true,
        taskList: { publish: (note) => publish(note).then(() => count()) },
        preset: { worker: { localQueue: { size: 2 * concurrency }, completeJobBatchDelay: 0, failJobBatchDelay: 0 } },
      })
      await done
      return () => runner.stop()
    },
  })
}

export const pgBoss = async (setup: Setup) => {
  const { PgBoss } = await import("pg-boss")
  const publish = await makePublish(setup.amqpUrl)
  const boss = await new PgBoss(setup.databaseUrl).start()
  await boss.createQueue("publish")
  return measure(setup, {
    isOrdered: false,
    settings: [
      { batchSize: 2000, localConcurrency: 4 },
      { batchSize: 500, localConcurrency: 4 },
      { batchSize: 5000, localConcurrency: 2 },
    ],
    perSecond: 20_000,
    store: (notes) =>
      boss.insert(
        "publish",
        notes.map((data) => ({ data })),
      ),
    drain: async (total, setting) => {
      const { done, count } = countTo(total)
      const fastest = { burstWhenBatchFull: true, pollingIntervalSeconds: 0.5 }
      await boss.work("publish", { ...fastest, ...setting }, async (jobs) => {
        await Promise.all(jobs.map(({ data }) => publish(data)))
        count(jobs.length)
      })
      await done
      return () => boss.offWork("publish", { wait: true })
    },
  })
}

export const pgTransactionalOutbox = async (setup: Setup) => {
  const { DatabaseSetup, getDisabledLogger, initializePollingMessageListener } = (
    await import("pg-transactional-outbox")
  ).default
  const publish = await makePublish(setup.amqpUrl)
  const connection = { connectionString: setup.databaseUrl }
  const pool = new pg.Pool(connection)
  const names = {
    outboxOrInbox: "outbox",
    database: "",
    schema: "public",
    table: "outbox",
    listenerRole: "",
    nextMessagesName: "next",
  } as const
  for (const step of [
    DatabaseSetup.dropAndCreateTable,
    DatabaseSetup.createPollingFunction,
    DatabaseSetup.setupPollingIndexes,
  ])
    await pool.query(step(names))
  return measure(setup, {
    isOrdered: true,
    settings: [30],
    perSecond: 1000,
    store: (notes) =>
      pool.query(
        `INSERT INTO outbox (id, aggregate_type, aggregate_id, message_type, segment, concurrency, payload, created_at)
         SELECT gen_random_uuid(), 'note', $2, 'note', note ->> 'key', 'sequential', note, clock_timestamp()
         FROM jsonb_array_elements($1) note`,
        [JSON.stringify(notes), randomUUID()],
      ),
    drain: async (total, nextMessagesBatchSize) => {
      const { done, count } = countTo(total)
      const settings = {
        dbSchema: "public",
        dbTable: "outbox",
        enableMaxAttemptsProtection: false,
        enablePoisonousMessageProtection: false,
        nextMessagesFunctionName: "next",
        nextMessagesPollingIntervalInMs: 20,
        // Its poll and its handlers race for row locks, and a message that loses waits this long.
        nextMessagesLockInMs: 1000,
        nextMessagesBatchSize,
      }
      const [shutdown] = initializePollingMessageListener(
        {
          outboxOrInbox: "outbox",
          dbListenerConfig: connection,
          dbHandlerConfig: { ...connection, max: 32 },
          settings,
        },
        { handle: ({ payload }) => publish(payload).then(() => count()) },
        getDisabledLogger(),
        { batchSizeStrategy: () => nextMessagesBatchSize },
      )
      await done
      return shutdown
    },
  })
}
