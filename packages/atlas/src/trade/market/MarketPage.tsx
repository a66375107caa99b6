import { findElement } from "@elementapi/chemistry/elements"
import { useRef } from "react"
import { signInAddress, useSession } from "../../account/index.ts"
import { ButtonLink, Failure, getClient, Loaded, Page, useFresh, useTexts, useView, valueOf } from "../../ui/index.ts"
import "../trade.css"
import { useAmounts } from "../useAmounts.ts"
import { Basket } from "./Basket.tsx"
import { Board, Movers, type Quotes } from "./Board.tsx"
import { Holdings } from "./Holdings.tsx"
import { QuotePanel } from "./QuotePanel.tsx"
import { texts } from "./texts.ts"
import { useBasket } from "./useBasket.ts"

const loadMarket = async () => {
  const { market } = await getClient()
  const [list, movers] = await Promise.all([Array.fromAsync(market.list()), market.movers()])
  const quotes: Quotes = new Map(list.map((quote) => [quote.symbol, quote]))
  return { quotes, movers }
}

const loadPortfolio = async () => {
  const { me } = await getClient()
  const [{ balance }, holdings] = await Promise.all([me.wallet(), Array.fromAsync(me.holdings())])
  return { balance, holdings }
}

export default function MarketPage() {
  const [t, print, session] = [useTexts(texts), useAmounts(), useSession()]
  const accountId = session.account?.id
  const signInAt = accountId || session.status === "loading" ? undefined : signInAddress("/market")
  const [view, setView] = useView({ element: "au", hours: "24", q: "", sort: "" })
  const market = useFresh(loadMarket, [])
  const portfolio = useFresh(
    async () => (accountId ? loadPortfolio() : undefined),
    [accountId],
    () => 30_000,
  )
  const own = valueOf(portfolio)
  const reload = () => {
    market.reload()
    portfolio.reload()
  }
  const basket = useBasket(accountId, valueOf(market)?.quotes ?? new Map(), reload)

  const found = findElement(view.element)
  const chosen = found.ok ? found.value.symbol : "Au"
  const panel = useRef<HTMLDivElement>(null)
  const choose = (symbol: string) => {
    setView({ element: symbol.toLowerCase() })
    panel.current?.scrollIntoView({ block: "nearest" })
  }

  const actions = signInAt ? (
    <ButtonLink to={signInAt}>{t.signIn}</ButtonLink>
  ) : (
    own && (
      <>
        <p className="trade-balance">
          <span className="label">{t.balance}</span> <strong className="numeric">{print.kredi(own.balance)}</strong>
        </p>
        <ButtonLink to="/orders">{t.orders}</ButtonLink>
      </>
    )
  )

  return (
    <Page title={t.title} description={t.about} width="wide" actions={actions}>
      <Loaded load={market}>
        {({ quotes, movers }) => {
          const quote = quotes.get(chosen)
          return (
            <div className="trade-market">
              <Movers movers={movers} onChoose={choose} />
              <Board quotes={quotes} chosen={chosen} q={view.q} sort={view.sort} onChoose={choose} onChange={setView} />
              <div className="trade-quote" ref={panel}>
                {quote && (
                  <QuotePanel
                    key={chosen}
                    quote={quote}
                    hours={view.hours}
                    isLocked={basket.isLocked}
                    onHours={(hours) => setView({ hours })}
                    onAdd={(grams) => basket.add(chosen, grams)}
                  />
                )}
              </div>
              <div className="trade-own stack" id="basket">
                <Basket basket={basket} signInAt={signInAt} />
                {portfolio.status === "failed" && <Failure error={portfolio.error} onRetry={portfolio.reload} />}
                {accountId && own && (
                  <Holdings accountId={accountId} holdings={own.holdings} quotes={quotes} onChange={reload} />
                )}
              </div>
            </div>
          )
        }}
      </Loaded>
    </Page>
  )
}
