import { Link, useParams } from "react-router"
import { Admitted, unlessRefused } from "../account/index.ts"
import { Journey } from "../trade/order/Journey.tsx"
import { isOpen, StatusBadge } from "../trade/order/status.tsx"
import { Timeline } from "../trade/order/Timeline.tsx"
import { useAmounts } from "../trade/useAmounts.ts"
import { codeOf, Facts, getClient, Notice, Page, Section, useFresh, useTexts } from "../ui/index.ts"
import { texts } from "./texts.ts"

export default function SagaPage() {
  const [t, print, { id = "" }] = [useTexts(texts), useAmounts(), useParams()]
  const load = async () =>
    unlessRefused((await getClient()).ops.saga(id)).catch((error: unknown) =>
      codeOf(error) === "NOT_FOUND" ? undefined : Promise.reject(error),
    )
  const saga = useFresh(load, [id], (order) => (order && isOpen(order) ? 2000 : undefined))
  return (
    <Page title={t.saga(id.slice(0, 8))} description={t.sagaAbout} eyebrow={<Link to="/ops">{t.title}</Link>}>
      <Admitted load={saga} closed={t.closed}>
        {(order) =>
          order ? (
            <>
              <Journey order={order} />
              <div className="columns">
                <Section title={t.history}>
                  <Timeline order={order} />
                </Section>
                <Section title={t.details}>
                  <Facts
                    facts={[
                      [t.findSaga, <code key="id">{order.id}</code>],
                      [t.state, <StatusBadge key="state" status={order.status} />],
                      ...order.lines.map(({ symbol, grams }) => [symbol, print.grams(grams)] as const),
                      [t.total, print.kredi(order.total)],
                      [t.tracking, order.trackingNumber ?? "–"],
                    ]}
                  />
                </Section>
              </div>
            </>
          ) : (
            <Notice tone="warning">{t.noSaga}</Notice>
          )
        }
      </Admitted>
    </Page>
  )
}
