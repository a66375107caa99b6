// An outbox on PostgreSQL and RabbitMQ, with an aggregate, a job and a dead letter. It makes the schema `shop` and the
// queues `loyalty` and `receipts` on the servers that you name:
//   DATABASE_URL=postgres://user:password@localhost/scratch AMQP_URL=amqp://localhost npm run example -- shop
import { PgClient } from "@effect/sql-pg"
import { Aggregate, Consumer, Message, Outbox, PermanentFailure } from "@elementapi/outbox"
import { RabbitMqTransport } from "@elementapi/outbox/rabbitmq"
import { SqlStore } from "@elementapi/outbox/sql"
import { Console, Deferred, Effect, Layer, Redacted, Schedule, Schema } from "effect"
import { SqlClient } from "effect/sql"

const { DATABASE_URL: databaseUrl, AMQP_URL: amqpUrl } = process.env
if (!databaseUrl || !amqpUrl) {
  console.error("Set DATABASE_URL to a PostgreSQL database, and AMQP_URL to a RabbitMQ broker")
  process.exit(1)
}

// #region message
const OrderPlaced = Message.define({
  namespace: "Shop",
  name: "OrderPlaced",
  schema: Schema.Struct({ email: Schema.String, total: Message.Decimal, currency: Schema.String }),
  key: (order) => order.email,
  upgrades: [(first) => ({ ...first, currency: "TRY" })],
})
// #endregion message

const ReviewWanted = Message.define({
  namespace: "Shop",
  name: "ReviewWanted",
  schema: Schema.Struct({ email: Schema.String }),
  optional: true,
})

let isMailboxFull = true
const mailed = Deferred.makeUnsafe<string>()
/** Stands in for a mail server that refuses the address at first. */
const sendMail = Effect.fn(function* (to: string, _options: { idempotencyKey: string }) {
  if (isMailboxFull) return yield* new PermanentFailure({ message: "The mailbox is full" })
  yield* Deferred.succeed(mailed, to)
})

// #region job
const receipts = Consumer.job({
  name: "receipts",
  consumes: [OrderPlaced],
  retry: { attempts: 20, firstDelay: "5 seconds", maxDelay: "1 hour" },
  handle: ({ email }, { messageId }) => sendMail(email, { idempotencyKey: messageId }),
})
// #endregion job

// #region aggregate
const Customer = Schema.Struct({ email: Schema.String, stamps: Schema.Int })

const loyalty = Aggregate.define({
  name: "loyalty",
  tables: { customers: { name: "customers", schema: Customer, key: "email" } },
  consumes: [OrderPlaced],
  emits: [],
  on: {
    OrderPlaced: {
      reads: ({ email }) => ({ customers: [email] }),
      decide: ({ customers }, { email }) => ({
        write: { customers: [{ email, stamps: (customers.get(email)?.stamps ?? 0) + 1 }] },
      }),
    },
  },
})
// #endregion aggregate

// #region migrations
const migrations = [
  { name: "orders", statements: ["CREATE TABLE orders (email text NOT NULL, total numeric NOT NULL)"] },
  { name: "customers", statements: ["CREATE TABLE customers (email text PRIMARY KEY, stamps integer NOT NULL)"] },
]
const script = SqlStore.migrationScript({ schema: "shop", migrations })
// #endregion migrations
console.log(`The migrations, as a script, begin with: ${script.split("\n")[0]}`)

// #region layer
const layer = Outbox.layer().pipe(
  Layer.provideMerge(SqlStore.layer({ schema: "shop", migrations })),
  Layer.provide(RabbitMqTransport.layer({ url: amqpUrl, subscribers: [loyalty, receipts] })),
  Layer.provideMerge(PgClient.layer({ url: Redacted.make(databaseUrl), keepAlive: "10 seconds" })),
)
// #endregion layer

const awaitRows = <Row, E>(read: Effect.Effect<ReadonlyArray<Row>, E>) =>
  Effect.repeat(read, { until: (rows) => rows.length > 0, schedule: Schedule.spaced(50) })

await Effect.gen(function* () {
  const [outbox, sql] = [yield* Outbox, yield* SqlClient.SqlClient]
  const [email, total] = [`ada-${Date.now()}@example.com`, "149.90"]
  yield* outbox.run(loyalty)
  yield* outbox.consume(receipts)

  // #region enqueue
  yield* Effect.gen(function* () {
    yield* sql`INSERT INTO shop.orders VALUES (${email}, ${total})`
    yield* outbox.enqueue(OrderPlaced, { email, total, currency: "TRY" })
    yield* outbox.enqueue(ReviewWanted, { email }, { delay: "7 days" })
  }).pipe(outbox.transaction)
  // #endregion enqueue

  const [customer] = yield* awaitRows(sql`SELECT stamps FROM shop.customers WHERE email = ${email}`)
  const [letter] = yield* awaitRows(outbox.deadLetters.list({ consumer: "receipts" }))
  yield* Console.log(`Stamps: ${customer?.stamps}\nDead letter: ${letter?.error}`)
  isMailboxFull = false

  // #region replay
  const letters = yield* outbox.deadLetters.list({ consumer: "receipts" })
  yield* outbox.deadLetters.replay({ ids: letters.map(({ id }) => id) })
  // #endregion replay

  yield* Console.log(`Replayed, and mailed to ${yield* Deferred.await(mailed)}`)
  yield* Console.log(`Delayed messages: ${(yield* outbox.status).delayed}`)
}).pipe(Effect.scoped, Effect.provide(layer), Effect.runPromise)
