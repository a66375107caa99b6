import type { WebhookDelivery } from "@elementapi/client"
import { Link, useParams } from "react-router"
import { StatusBadge } from "../../trade/order/status.tsx"
import { Button, getClient, List, useList, useLoad, useTexts, useTimes, valueOf } from "../../ui/index.ts"
import { AccountPage } from "../AccountPage.tsx"
import { ActionButton, Item } from "../items.tsx"
import { texts } from "./texts.ts"

const tones = { PENDING: "warning", DELIVERED: "success", FAILED: "danger" }

/** A retry that is hours away is not worth watching. */
const isDue = ({ status, nextAttemptAt }: WebhookDelivery) =>
  status === "PENDING" && (nextAttemptAt === null || Date.parse(nextAttemptAt) < Date.now() + 60_000)

const Row = ({ delivery, onReplayed }: { readonly delivery: WebhookDelivery; readonly onReplayed: () => void }) => {
  const [t, { time }] = [useTexts(texts), useTimes()]
  const { id, webhookId, status, change, attempts, responseStatus, error, nextAttemptAt } = delivery
  const facts = [
    time(change.at),
    t.attempts(attempts),
    responseStatus && `HTTP ${responseStatus}`,
    nextAttemptAt && t.nextAttempt(time(nextAttemptAt)),
  ]
  return (
    <Item
      title={
        <>
          <Link to={`/orders/${change.orderId}`}>
            {t.order} {change.orderId.slice(0, 8)}
          </Link>
          <StatusBadge status={change.status} />
        </>
      }
      actions={
        <ActionButton
          label={t.replay}
          about={id}
          onRun={({ webhooks }) => webhooks.replay(webhookId, id).then(onReplayed)}
        />
      }
    >
      <p>
        <strong className="account-outcome" data-tone={tones[status]}>
          {t.statuses[status]}
        </strong>{" "}
        · {facts.filter(Boolean).join(" · ")}
      </p>
      {error && !responseStatus && <p lang="en">{error}</p>}
      <code>{id}</code>
    </Item>
  )
}

const Deliveries = ({ id }: { readonly id: string }) => {
  const t = useTexts(texts)
  const all = useLoad(async () => Array.fromAsync((await getClient()).webhooks.list()), [])
  const list = useList(({ webhooks }, options) => webhooks.deliveries(id, options), isDue)
  return (
    <div className="stack">
      <div className="account-item">
        <code>{valueOf(all)?.find((webhook) => webhook.id === id)?.url}</code>
        <Button small onClick={list.reload}>
          {t.refresh}
        </Button>
      </div>
      <List list={list} empty={t.noDeliveries}>
        {(deliveries) => (
          <ul className="account-items">
            {deliveries.map((delivery) => (
              <Row key={delivery.id} delivery={delivery} onReplayed={list.reload} />
            ))}
          </ul>
        )}
      </List>
    </div>
  )
}

export default function DeliveriesPage() {
  const [t, { id = "" }] = [useTexts(texts), useParams()]
  return (
    <AccountPage title={t.deliveries} description={t.deliveriesAbout}>
      {() => <Deliveries key={id} id={id} />}
    </AccountPage>
  )
}
