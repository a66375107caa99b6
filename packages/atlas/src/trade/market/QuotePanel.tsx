import type { Quote } from "@elementapi/client"
import { cost, type Grams } from "@elementapi/domain"
import { type SubmitEvent, useState } from "react"
import { Link } from "react-router"
import { elementAddress } from "../../catalogue/addresses.ts"
import {
  Button,
  Choice,
  Facts,
  getClient,
  Loaded,
  Section,
  TextField,
  useFresh,
  useLanguage,
  useTexts,
  valueOf,
} from "../../ui/index.ts"
import { useElementName } from "../ElementName.tsx"
import { readGrams } from "../grams.ts"
import { useAmounts } from "../useAmounts.ts"
import { PriceChart } from "./PriceChart.tsx"
import { texts } from "./texts.ts"

/** One element: its chart, its prices, and the way into the basket. */
export const QuotePanel = (props: {
  readonly quote: Quote
  readonly hours: string
  readonly isLocked: boolean
  readonly onHours: (hours: string) => void
  readonly onAdd: (grams: Grams) => void
}) => {
  const [t, print, language] = [useTexts(texts), useAmounts(), useLanguage()]
  const { symbol, last, ask, bid } = props.quote
  const name = useElementName()(symbol)
  const hours = Object.hasOwn(t.periods, props.hours) ? props.hours : "24"
  // A trade moves the price and the stock together, so they are read again when the board's price has changed.
  const details = useFresh(
    async () => {
      const { market, stock } = await getClient()
      const [points, inStock] = await Promise.all([
        market.history(symbol, { hours: Number(hours) }),
        stock.get(symbol).catch(() => undefined),
      ])
      return { points, inStock, at: last }
    },
    [symbol, hours],
    ({ at }) => (at === last ? 60_000 : 0),
  )
  const available = valueOf(details)?.inStock?.availableGrams

  const [typed, setTyped] = useState("")
  const [sent, setSent] = useState<Grams | "refused">()
  const { grams, fault } = readGrams(typed)
  const add = (event: SubmitEvent) => {
    event.preventDefault()
    if (typed === "" && sent !== undefined) return
    setSent(grams ?? "refused")
    if (!grams) return
    props.onAdd(grams)
    setTyped("")
  }
  const hint = grams ? (
    print.kredi(cost([{ grams, unitPrice: ask }]))
  ) : sent && sent !== "refused" ? (
    <>
      {t.added(print.grams(sent), name)}{" "}
      <a className="trade-to-basket" href="#basket">
        {t.toBasket}
      </a>
    </>
  ) : (
    t.example
  )

  return (
    <Section
      title={`${name} (${symbol})`}
      actions={
        <Link className="small" to={elementAddress(symbol)}>
          {t.aboutElement}
        </Link>
      }
    >
      <div className="trade-chart-frame">
        <Loaded load={details} quiet>
          {({ points }) => <PriceChart name={name} points={points} />}
        </Loaded>
      </div>
      <Choice
        label={t.period}
        hideLabel
        value={hours}
        options={Object.entries(t.periods).map(([value, label]) => ({ value, label }))}
        onChange={props.onHours}
      />
      <form className="trade-amount" onSubmit={add}>
        <TextField
          label={t.amount}
          inputMode="decimal"
          autoComplete="off"
          value={typed}
          hint={hint}
          error={sent === "refused" && fault?.[language]}
          onChange={(text) => {
            setTyped(text)
            setSent(undefined)
          }}
        />
        <Button type="submit" disabled={props.isLocked}>
          {t.add}
        </Button>
      </form>
      <div className="numeric">
        <Facts
          facts={[
            [t.ask, `${print.price(ask)} ${t.unit}`],
            [t.bid, `${print.price(bid)} ${t.unit}`],
            [t.stock, available ? print.grams(available) : details.status === "loading" ? "…" : null],
          ]}
        />
      </div>
    </Section>
  )
}
