import type { Client, WriteOptions } from "@elementapi/client"
import { Schema } from "effect"
import { useRef, useState } from "react"
import { refreshSession } from "../../account/index.ts"
import { Button, codeOf, getClient, Notice, useTexts } from "../../ui/index.ts"
import { texts } from "./texts.ts"
import { useTabState } from "./useTabState.ts"

type Refusal = keyof typeof texts.tr.refusals

/** Only these say that nothing was done. After any other failure, an earlier try may still have arrived. */
const isRefusal = (code: string): code is Refusal => code in texts.tr.refusals

/**
 * An order or a sale that happens at most once. Its request and key are kept from the first click until the server has
 * answered, so another click, a retry and a reload all repeat the same request.
 */
export const useOnce = <Request, Reply>(options: {
  /** Names the action and the account. */
  readonly name: string
  readonly request: Schema.Codec<Request, unknown>
  readonly call: (client: Client, request: Request, options: WriteOptions) => Promise<Reply>
  readonly onDone: (reply: Reply) => void
  readonly onFailed: () => void
}) => {
  const t = useTexts(texts)
  const Pending = Schema.NullOr(Schema.Struct({ idempotencyKey: Schema.String, request: options.request }))
  const [pending, setPending] = useTabState(options.name, Pending, null)
  const [outcome, setOutcome] = useState<"sending" | Refusal>()
  const isSending = useRef(false)

  const send = async (request: Request) => {
    if (isSending.current) return
    isSending.current = true
    const attempt = pending ?? { idempotencyKey: crypto.getRandomValues(new Uint32Array(4)).join("-"), request }
    setPending(attempt)
    setOutcome("sending")
    try {
      const reply = await options.call(await getClient(), attempt.request, { idempotencyKey: attempt.idempotencyKey })
      setPending(null)
      setOutcome(undefined)
      options.onDone(reply)
    } catch (error) {
      const code = codeOf(error)
      setOutcome(isRefusal(code) ? code : undefined)
      if (isRefusal(code)) setPending(null)
      // The session may have ended, and the page should then offer to sign in.
      else void refreshSession()
      options.onFailed()
    } finally {
      isSending.current = false
    }
  }

  const notice =
    outcome === "sending" ? null : pending ? (
      <Notice tone="warning">
        <p>{t.unanswered}</p>
        <div className="row">
          <Button small variant="primary" onClick={() => void send(pending.request)}>
            {t.retry}
          </Button>
          <Button small variant="quiet" onClick={() => setPending(null)}>
            {t.forget}
          </Button>
        </div>
      </Notice>
    ) : (
      outcome && <Notice tone="danger">{t.refusals[outcome]}</Notice>
    )
  return {
    send,
    notice,
    pending: pending?.request,
    isSending: outcome === "sending",
    clearNotice: () => setOutcome(undefined),
  }
}
