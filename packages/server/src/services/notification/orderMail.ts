// Order mail. One mail tells of all the changes since the last, so its cost does not grow with the rate of orders.
import { Id } from "@elementapi/domain"
import { Consumer, Message, Outbox } from "@elementapi/outbox"
import { Clock, Effect, Schema } from "effect"
import { SqlClient } from "effect/sql"
import { inBackground } from "../../platform/background.ts"
import { makeSend } from "../../platform/mail.ts"
import { Contacts } from "../../ports/identity.ts"
import { makeAlarm } from "./alarm.ts"
import { Changes } from "./Changes.ts"
import { letterOf } from "./letter.ts"

const mailsPerSecond = 10
/** An account gets this many without waiting, and earns another with each `paceMillis`. */
const burst = 10
const paceMillis = 60_000
const maxChangesPerMail = 200
/** Anyone can register a stranger's address, so this is all that an address gets until it is verified. */
const maxUnverifiedMails = 5

const OrderMailRequested = Message.define({
  namespace: "ElementApi.Events",
  name: "OrderMailRequestedEvent",
  /** The changes after one position and up to another. `number` counts the account's mails, from 1. */
  schema: Schema.Struct({ accountId: Id, after: Schema.Int, upTo: Schema.Int, number: Schema.Int }),
})

export const orderMail = { name: "notification-mail", consumes: [OrderMailRequested] }

/** Turns unmailed changes into messages, for the accounts that have waited longest. */
const gather = Effect.gen(function* () {
  const [sql, outbox] = [yield* SqlClient.SqlClient, yield* Outbox]
  const now = yield* Clock.currentTimeMillis
  const requests = yield* sql<Message.PayloadOf<typeof OrderMailRequested>>`
    WITH due AS MATERIALIZED (
      SELECT account_id, mailed_position FROM notification.feeds WHERE has_unmailed AND mail_due_at <= ${String(now)}::bigint
      ORDER BY mail_due_at LIMIT ${mailsPerSecond} FOR UPDATE SKIP LOCKED
    )
    UPDATE notification.feeds SET
      has_unmailed = false, mailed_position = position, mail_count = mail_count + 1,
      mail_due_at = greatest(mail_due_at, ${String(now - (burst - 1) * paceMillis)}::bigint) + ${paceMillis}
    FROM due WHERE feeds.account_id = due.account_id
    RETURNING due.account_id::text AS "accountId", due.mailed_position::float8 AS after, position::float8 AS "upTo", mail_count AS number`
  if (requests.length > 0) yield* outbox.enqueueAll(OrderMailRequested, requests)
})

const nextDue = "SELECT min(mail_due_at)::float8 AS at FROM notification.feeds WHERE has_unmailed"

/** Starts the mailing, and gives the way to tell it that there are changes. */
export const startMail = Effect.gen(function* () {
  const [outbox, changes, contacts, send] = [yield* Outbox, yield* Changes, yield* Contacts.client, yield* makeSend]
  yield* outbox.consume(
    Consumer.job({
      ...orderMail,
      // At least a day, however the delays are cut.
      retry: { attempts: 108, maxDelay: "30 minutes" },
      timeout: "2 minutes",
      handle: Effect.fnUntraced(function* ({ accountId, after, upTo, number }, { messageId }) {
        const [contact] = yield* contacts.of([accountId])
        if (!contact || (!contact.isVerified && number > maxUnverifiedMails)) return
        const told = yield* changes.between(accountId, Math.max(after, upTo - maxChangesPerMail), upTo)
        if (told.length === 0) return
        yield* send({
          id: messageId,
          accountId,
          to: { name: contact.isVerified ? contact.name : "", address: contact.email },
          ...letterOf(contact, told, upTo - after - told.length),
        })
      }),
    }),
  )
  const alarm = yield* makeAlarm(0, nextDue)
  const round = Effect.andThen(outbox.transaction(gather), alarm.rest)
  yield* inBackground("Gathering order mail", Effect.delay(round, "1 second"))
  return { wake: alarm.ring }
})
