import type { Order } from "@elementapi/client"
import { useLanguage, useTexts } from "../../ui/index.ts"
import { texts } from "./texts.ts"
import "../trade.css"

const serviceOf = (trigger: string) =>
  trigger.startsWith("Stock")
    ? "inventory"
    : trigger.startsWith("Payment")
      ? "wallet"
      : trigger.startsWith("Shipment")
        ? "shipment"
        : "order"

export const useReason = ({ failureReason }: Order) => {
  const { reasons } = useTexts(texts)
  return failureReason && (reasons[failureReason] ?? failureReason)
}

/** Each step of the saga: what a service did, and what the order asked for next. */
export const Timeline = ({ order }: { readonly order: Order }) => {
  const [t, language, reason] = [useTexts(texts), useLanguage(), useReason(order)]
  const clock = new Intl.DateTimeFormat(language, {
    hour: "2-digit",
    minute: "2-digit",
    second: "2-digit",
    fractionalSecondDigits: 3,
    hourCycle: "h23",
  })
  const failedAt = order.history.findIndex(({ status }) => status === "Failed")
  const waiting = t.waiting[order.status]
  return (
    <ol className="trade-timeline">
      {order.history.map(({ at, trigger, status, sent, ignored }, index) => (
        <li key={index} data-kind={ignored ? "ignored" : index === failedAt ? "failed" : "done"}>
          <p className="trade-step-head">
            <strong>{t.services[serviceOf(trigger)]}</strong>
            <time className="small muted numeric" dateTime={at}>
              {clock.format(new Date(at))}
            </time>
          </p>
          <p>
            {t.did[trigger] ?? trigger} {index === failedAt && reason} {ignored && t.late}
          </p>
          <ul className="small muted">
            {sent.map(
              (name) =>
                t.asked[name] && (
                  <li key={name}>
                    {status === "Failed" && (
                      <span className="badge" data-tone="warning">
                        {t.compensation}
                      </span>
                    )}{" "}
                    <span>{t.asked[name]}</span>
                  </li>
                ),
            )}
          </ul>
        </li>
      ))}
      {waiting && (
        <li className="muted" data-kind="waiting">
          {waiting}
        </li>
      )}
    </ol>
  )
}
