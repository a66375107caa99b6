import type { Home } from "@elementapi/client"
import { Link } from "react-router"
import { ElementName } from "../../trade/ElementName.tsx"
import { isOpen, StatusBadge } from "../../trade/order/status.tsx"
import { useAmounts } from "../../trade/useAmounts.ts"
import {
  Button,
  ButtonLink,
  DataTable,
  Empty,
  getClient,
  Loaded,
  Notice,
  Section,
  useFresh,
  useTexts,
  useTimes,
} from "../../ui/index.ts"
import { AccountPage } from "../AccountPage.tsx"
import { Item } from "../items.tsx"
import { Signed } from "./Signed.tsx"
import { texts } from "./texts.ts"
import { valuate } from "./valuation.ts"

/** Prices are not waited for longer than this. */
const patienceMillis = 3000

const loadHome = async () => {
  const { me, market } = await getClient()
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, patienceMillis))
  const [home, quotes] = await Promise.all([
    me.home(),
    Promise.race([Array.fromAsync(market.list()).catch(() => undefined), late]),
  ])
  const degraded = [...home.degraded, ...(quotes || home.holdings.length === 0 ? [] : (["prices"] as const))]
  return { ...home, degraded, valued: valuate(home.holdings, quotes) }
}

/** An order's goods and its refund reach the wallet a moment after it ends. */
const isMoving = ({ orders }: Pick<Home, "orders">) =>
  orders.some((order) => isOpen(order) || Math.abs(Date.now() - Date.parse(order.history.at(-1)?.at ?? "")) < 3000)

const Holdings = ({ rows }: Pick<ReturnType<typeof valuate>, "rows">) => {
  const [t, print] = [useTexts(texts), useAmounts()]
  return (
    <Section title={t.holdings} actions={rows.length > 0 && <Link to="/market">{t.toMarket}</Link>}>
      {rows.length === 0 ? (
        <Empty title={t.noHoldings}>
          <ButtonLink to="/market" variant="primary">
            {t.toMarket}
          </ButtonLink>
        </Empty>
      ) : (
        <div className="stack account-holdings">
          <DataTable
            caption={t.holdings}
            rows={rows}
            rowKey={({ symbol }) => symbol}
            columns={[
              {
                header: t.element,
                cell: ({ symbol, grams }) => (
                  <>
                    <ElementName symbol={symbol} />
                    <span className="account-under numeric">{print.grams(grams)}</span>
                  </>
                ),
              },
              { header: t.cost, numeric: true, cell: ({ paid }) => print.roughPrice(paid) },
              { header: t.value, numeric: true, cell: ({ value }) => (value ? print.roughPrice(value) : t.unknown) },
              { header: t.gain, numeric: true, cell: ({ gain }) => (gain ? <Signed amount={gain} /> : t.unknown) },
            ]}
          />
          <p className="muted small">{t.valueNote}</p>
        </div>
      )}
    </Section>
  )
}

const Orders = ({ orders }: Pick<Home, "orders">) => {
  const [t, print, { time }] = [useTexts(texts), useAmounts(), useTimes()]
  return (
    <Section title={t.orders} actions={orders.length > 0 && <Link to="/orders">{t.allOrders}</Link>}>
      {orders.length === 0 ? (
        <Empty title={t.noOrders} />
      ) : (
        <ul className="account-items">
          {orders.map(({ id, lines, status, total, placedAt }) => (
            <Item
              key={id}
              title={<Link to={`/orders/${id}`}>{lines.map(({ symbol }) => symbol).join(", ")}</Link>}
              actions={<StatusBadge status={status} />}
            >
              {print.kredi(total)} · {time(placedAt)}
            </Item>
          ))}
        </ul>
      )}
    </Section>
  )
}

const Movers = ({ movers, isSilent }: Pick<Home, "movers"> & { readonly isSilent: boolean }) => {
  const [t, print] = [useTexts(texts), useAmounts()]
  return (
    <Section title={t.movers}>
      {movers.length === 0 ? (
        <Empty title={isSilent ? t.moversSilent : t.noMovers} />
      ) : (
        <DataTable
          caption={t.movers}
          rows={movers}
          rowKey={({ symbol }) => symbol}
          columns={[
            { header: t.element, cell: ({ symbol }) => <ElementName symbol={symbol} /> },
            { header: t.price, numeric: true, cell: ({ last }) => print.roughPrice(last) },
            { header: t.change, numeric: true, cell: ({ changePercent }) => print.percent(changePercent) },
          ]}
        />
      )}
    </Section>
  )
}

const Overview = () => {
  const [t, print] = [useTexts(texts), useAmounts()]
  const load = useFresh(loadHome, [], (home) => (isMoving(home) ? 1500 : undefined))
  return (
    <Loaded load={load}>
      {({ wallet, valued, orders, movers, degraded }) => (
        <>
          {degraded.length > 0 && (
            <Notice tone="warning">
              <p>{t.degraded}</p>
              <ul>
                {degraded.map((part) => (
                  <li key={part}>{t.parts[part]}</li>
                ))}
              </ul>
              <Button small onClick={load.reload}>
                {t.retry}
              </Button>
            </Notice>
          )}
          <dl className="account-figures">
            {(
              [
                [t.balance, print.money(wallet.balance)],
                [t.worth, valued.value && print.money(valued.value)],
                [t.gain, valued.gain && <Signed amount={valued.gain} />],
              ] as const
            ).map(([label, figure]) => (
              <div key={label}>
                <dt className="label">{label}</dt>
                <dd>
                  {figure ?? t.unknown} {figure && <small>KREDI</small>}
                </dd>
              </div>
            ))}
          </dl>
          <Holdings rows={valued.rows} />
          <div className="columns">
            <Orders orders={orders} />
            <Movers movers={movers} isSilent={degraded.includes("movers")} />
          </div>
        </>
      )}
    </Loaded>
  )
}

export default function HomePage() {
  const t = useTexts(texts)
  return (
    <AccountPage title={t.home} description={t.homeAbout}>
      {({ verified }) => (
        <>
          {!verified && (
            <Notice>
              {t.unverified} <Link to="/account/settings">{t.toSettings}</Link>
            </Notice>
          )}
          <Overview />
        </>
      )}
    </AccountPage>
  )
}
