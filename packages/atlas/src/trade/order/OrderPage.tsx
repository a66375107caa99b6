import type { Order } from "@elementapi/client"
import { Link, useParams } from "react-router"
import { SignInFirst } from "../../account/index.ts"
import {
  ButtonLink,
  codeOf,
  DataTable,
  Empty,
  Facts,
  getClient,
  Loaded,
  Notice,
  Page,
  Section,
  useFresh,
  useTexts,
  useTimes,
  valueOf,
} from "../../ui/index.ts"
import { ElementName } from "../ElementName.tsx"
import "../trade.css"
import { useAmounts } from "../useAmounts.ts"
import { Journey } from "./Journey.tsx"
import { isOpen, StatusBadge } from "./status.tsx"
import { texts } from "./texts.ts"
import { Timeline, useReason } from "./Timeline.tsx"
import { useLiveOrders } from "./useLiveOrders.ts"

const maxLedgerEntries = 500

const wasCharged = ({ history }: Order) => history.some(({ trigger }) => trigger === "PaymentProcessedEvent")

/** The order only knows that it asked for a refund. The ledger knows that it came. */
const findRefund = async (order: Order) => {
  let read = 0
  for await (const { kind, reference, amount } of (await getClient()).me.ledger()) {
    if (reference === order.id) return kind === "refund" ? { amount } : { isOnItsWay: true }
    if (++read === maxLedgerEntries) break
  }
  return {}
}

const WhyItFailed = ({ order }: { readonly order: Order }) => {
  const [t, print, reason] = [useTexts(texts), useAmounts(), useReason(order)]
  const refund = useFresh(
    async () => (wasCharged(order) ? findRefund(order) : undefined),
    [order.id, wasCharged(order)],
    (found) => (found?.isOnItsWay ? 2000 : undefined),
  )
  const amount = valueOf(refund)?.amount
  return (
    <Notice tone="danger">
      <strong>{reason}</strong> {amount && t.refunded(print.kredi(amount))}
    </Notice>
  )
}

const Summary = ({ order }: { readonly order: Order }) => {
  const [t, print] = [useTexts(texts), useAmounts()]
  const { time } = useTimes()
  return (
    <Section
      title={t.contents}
      actions={
        <span role="status">
          <StatusBadge status={order.status} />
        </span>
      }
    >
      <DataTable
        caption={t.contents}
        rows={order.lines}
        rowKey={({ symbol }) => symbol}
        columns={[
          { header: t.element, cell: ({ symbol }) => <ElementName symbol={symbol} /> },
          { header: t.amount, numeric: true, cell: ({ grams }) => print.grams(grams) },
          { header: t.unitPrice, numeric: true, cell: ({ unitPrice }) => print.price(unitPrice) },
        ]}
      />
      <Facts
        facts={[
          [
            t.total,
            <strong key="total" className="numeric">
              {print.kredi(order.total)}
            </strong>,
          ],
          [t.placedAt, time(order.placedAt)],
          ...(order.trackingNumber ? [[t.tracking, <code key="code">{order.trackingNumber}</code>] as const] : []),
        ]}
      />
    </Section>
  )
}

const LiveOrder = ({ id }: { readonly id: string }) => {
  const t = useTexts(texts)
  const load = useFresh(
    async () => (await getClient()).orders.get(id),
    [id],
    (order) => (isOpen(order) ? 10_000 : undefined),
  )
  useLiveOrders(load.status === "ready" ? [load.value] : [], load.reload)
  if (load.status === "failed" && codeOf(load.error) === "NOT_FOUND") return <Empty title={t.unknown} />
  return (
    <Loaded load={load}>
      {(order) => (
        <>
          {order.status === "Failed" && <WhyItFailed order={order} />}
          <Journey order={order} />
          <div className="columns">
            <Summary order={order} />
            <Section title={t.timeline}>
              <Timeline order={order} />
            </Section>
          </div>
        </>
      )}
    </Loaded>
  )
}

export default function OrderPage() {
  const [t, { id = "" }] = [useTexts(texts), useParams()]
  return (
    <Page
      title={`${t.order} ${id.slice(0, 8)}`}
      description={t.aboutOrder}
      eyebrow={<Link to="/orders">{t.orders}</Link>}
      actions={<ButtonLink to="/market">{t.toMarket}</ButtonLink>}
    >
      <SignInFirst>{() => <LiveOrder key={id} id={id} />}</SignInFirst>
    </Page>
  )
}
