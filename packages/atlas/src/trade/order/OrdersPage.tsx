import { Link } from "react-router"
import { SignInFirst } from "../../account/index.ts"
import { ButtonLink, List, Page, useList, useTexts, useTimes, valueOf } from "../../ui/index.ts"
import { useElementName } from "../ElementName.tsx"
import "../trade.css"
import { useAmounts } from "../useAmounts.ts"
import { isOpen, StatusBadge } from "./status.tsx"
import { texts } from "./texts.ts"
import { useLiveOrders } from "./useLiveOrders.ts"

const OrderList = () => {
  const [t, print, nameOf] = [useTexts(texts), useAmounts(), useElementName()]
  const { time } = useTimes()
  const list = useList(({ orders }, options) => orders.list(options), isOpen, 10_000)
  useLiveOrders(valueOf(list)?.items ?? [], list.reload)
  return (
    <List list={list} empty={t.none}>
      {(orders) => (
        <ul className="trade-orders">
          {orders.map(({ id, lines, total, status, placedAt }) => (
            <li key={id}>
              <Link to={`/orders/${id}`}>
                {lines.map(({ symbol, grams }) => `${print.grams(grams)} ${nameOf(symbol)}`).join(" · ")}
              </Link>
              <StatusBadge status={status} />
              <span className="small muted">{time(placedAt)}</span>
              <span className="small numeric">{print.kredi(total)}</span>
            </li>
          ))}
        </ul>
      )}
    </List>
  )
}

export default function OrdersPage() {
  const t = useTexts(texts)
  return (
    <Page
      title={t.orders}
      description={t.aboutOrders}
      width="text"
      actions={<ButtonLink to="/market">{t.toMarket}</ButtonLink>}
    >
      <SignInFirst>{() => <OrderList />}</SignInFirst>
    </Page>
  )
}
