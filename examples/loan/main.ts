// A saga with a condition, an early event and timeouts: tested, and then run in memory. npm run example -- loan
import { Consumer, Message, Outbox } from "@elementapi/outbox"
import { layerMemory } from "@elementapi/outbox/testing"
import { Saga } from "@elementapi/saga"
import { given } from "@elementapi/saga/testing"
import { Effect, Schema } from "effect"

const message = <const Name extends string, Payload extends object>(name: Name, schema: Schema.Codec<Payload>) =>
  Message.define({ namespace: "Loans", name, schema })
const loanId = Schema.String
const Applied = message("Applied", Schema.Struct({ loanId, amount: Schema.Int }))
const Score = message("Score", Schema.Struct({ loanId }))
const Scored = message("Scored", Schema.Struct({ loanId, points: Schema.Int }))
const Signed = message("Signed", Schema.Struct({ loanId }))
const Pay = message("Pay", Schema.Struct({ loanId, amount: Schema.Int }))

// #region table
const loan = Saga.define({
  name: "loan",
  data: Schema.Struct({ amount: Schema.Int }),
  consumes: [Applied, Scored, Signed],
  emits: [Score, Pay],
  sagaId: (event) => event.loanId,
  payloads: { Score: (_, { id }) => ({ loanId: id }), Pay: ({ amount }, { id }) => ({ loanId: id, amount }) },
  start: { to: "Scoring", send: ["Score"], on: { Applied: ({ amount }) => ({ amount }) } },
  states: {
    Scoring: {
      on: { Scored: [{ when: (_, { points }) => points > 50, to: "Signing" }, { to: "Refused" }], Signed: "defer" },
      timeout: { afterSeconds: 60, to: "Refused" },
    },
    Signing: { on: { Signed: { to: "Paid", send: ["Pay"] } }, timeout: { afterSeconds: 600, to: "Refused" } },
    Paid: { final: true },
    Refused: { final: true },
  },
})
// #endregion table

// #region test
given(loan, { state: "Signing", data: { amount: 5 } })
  .when(Signed.make({ loanId: "a" }))
  .expect({ state: "Paid", sent: [Pay.make({ loanId: "a", amount: 5 })] })

given(loan, { state: "Scoring", data: { amount: 5 } })
  .whenTimedOut()
  .expect({ state: "Refused" })
// #endregion test

/** Stands in for everyone else: it gives a good score, and signs. */
const office = Consumer.handler({
  name: "office",
  consumes: [Score, Pay],
  handle: Effect.fn(function* ({ _tag, loanId }) {
    if (_tag === "Pay") return
    const outbox = yield* Outbox
    yield* outbox.enqueue(Scored, { loanId, points: 80 })
    yield* outbox.enqueue(Signed, { loanId })
  }),
})

await Effect.gen(function* () {
  yield* (yield* Outbox).consume(office)
  // #region run
  const loans = yield* Saga.run(loan)
  const { saga } = yield* loans.start("loan-17", { amount: 5000 })
  const { state } = yield* loans.awaitEnd("loan-17")
  // #endregion run
  console.log(`${saga.id} began in ${saga.state}, and ended as ${state}`)
}).pipe(Effect.scoped, Effect.provide(layerMemory({ subscribers: [loan, office] })), Effect.runPromise)
