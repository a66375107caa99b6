import { type ReactNode, useEffect, useRef } from "react"
import { Button, useTexts } from "../ui/index.ts"
import { Inbox, Lane, type StageProps } from "./Lane.tsx"
import { participants, type Service } from "./model/actions.ts"
import { act, type Entry } from "./model/moment.ts"
import type { OrderView, View } from "./model/view.ts"
import { StateDiagram } from "./StateDiagram.tsx"
import { controls } from "./texts/controls.ts"
import { names } from "./texts/names.ts"
import { useAmount } from "./useAmount.ts"
import "./stage.css"

type Props = StageProps & {
  /** The entries of the last step, whose effects are highlighted. */
  readonly latest: ReadonlyArray<Entry>
}

const actorOf = ({ action }: Entry) => {
  if ("part" in action) return action.part
  if (action.verb === "hold" || action.verb === "release") return undefined
  return "to" in action ? action.to : "order"
}

const Card = ({
  service,
  latest,
  children,
  ...stage
}: Props & { readonly service: Service; readonly children: ReactNode }) => {
  const [t, { parts }] = [useTexts(controls), useTexts(names)]
  const isDown = stage.moment.down.includes(service)
  return (
    <section
      className="saga-service"
      aria-label={parts[service]}
      data-active={latest.some((entry) => actorOf(entry) === service)}
      data-down={isDown}
    >
      <h3>
        {service === "order" ? t.orderService : parts[service]}{" "}
        {isDown && (
          <span className="badge" data-tone="danger">
            {t.isDown}
          </span>
        )}
      </h3>
      {children}
      <Inbox {...stage} service={service} />
    </section>
  )
}

const OrderRow = ({ order, moment, onAct }: StageProps & { readonly order: OrderView }) => {
  const [t, amount] = [useTexts(controls), useAmount()]
  const { number } = order
  const path = [...new Set(moment.journal.flatMap(({ after }) => after.orders[number - 1]?.state ?? []))]
  const timeout = { verb: "timeout", order: number } as const
  return (
    <div className="saga-order" role="group" aria-label={t.order(number)}>
      <div>
        <p className="numeric">
          <strong>{t.order(number)}</strong>{" "}
          <span className="muted">
            {amount(order.grams)} g · {amount(order.total)} KREDI
          </span>
        </p>
        {onAct && (
          <div className="saga-moves">
            <Button small onClick={() => onAct({ verb: "place", order: number })}>
              {order.state ? t.placeAgain : t.place}
            </Button>
            <Button small disabled={!act(moment, timeout)} onClick={() => onAct(timeout)}>
              {t.timeout}
            </Button>
          </div>
        )}
      </div>
      <StateDiagram path={path} />
    </div>
  )
}

/** What a participant has stored: its figures, and its row for each order. */
const Books = ({ service, moment: { view }, latest }: Props & { readonly service: (typeof participants)[number] }) => {
  const [t, { rows }, amount] = [useTexts(controls), useTexts(names), useAmount()]
  const linesOf = ({ stock, reserved, balance, held, quote, orders }: View): Array<Array<string>> => [
    ...{
      inventory: [
        [t.stock, `${amount(stock)} g`],
        [t.reserved, `${amount(reserved)} g`],
      ],
      wallet: [
        [t.balance, amount(balance)],
        [t.gold, `${amount(held)} g`],
      ],
      shipment: [[t.parcels, amount(orders.filter((order) => order.rows.shipment === "Dispatched").length)]],
      catalog: [
        [t.price, amount(quote.last)],
        [t.ask, amount(quote.ask)],
        [t.bid, amount(quote.bid)],
      ],
    }[service],
    ...(service === "catalog"
      ? []
      : orders.map((order) => [t.order(order.number), rows[order.rows[service] ?? ""] ?? "–"])),
  ]
  const earlier = linesOf(latest[0]?.before ?? view)
  return (
    <dl className="saga-books numeric">
      {linesOf(view).map(([label, value], index) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value === earlier[index]?.[1] ? value : <mark>{value}</mark>}</dd>
        </div>
      ))}
    </dl>
  )
}

/** The order service, a lane to each participant with the messages in it, and the participants. */
export const Stage = (props: Props) => {
  const [t, { parts }] = [useTexts(controls), useTexts(names)]
  const { moment, onAct } = props
  const root = useRef<HTMLElement>(null)
  // A delivered message takes its buttons with it. The keyboard then goes on from here, not from the top of the page.
  const hasActed = useRef(false)
  useEffect(() => {
    if (hasActed.current && document.activeElement === document.body) root.current?.focus({ preventScroll: true })
    hasActed.current = false
  }, [moment])

  // A small screen cannot hold the whole picture, so it follows the action, unless the reader has scrolled past it.
  const shown = useRef(moment)
  useEffect(() => {
    const stage = root.current
    if (
      shown.current !== moment &&
      stage &&
      matchMedia("(width < 64rem)").matches &&
      stage.getBoundingClientRect().bottom > 0
    )
      stage.querySelector('[data-active="true"]')?.scrollIntoView({ block: "nearest" })
    shown.current = moment
  }, [moment])

  return (
    <section
      className="saga-stage"
      aria-label={t.stage}
      ref={root}
      tabIndex={-1}
      onClickCapture={() => (hasActed.current = true)}
    >
      <h2 className="visually-hidden">{t.stage}</h2>
      <Card {...props} service="order">
        {moment.view.orders.map((order) => (
          <OrderRow key={order.number} order={order} moment={moment} onAct={onAct} />
        ))}
        {moment.view.orders.length === 0 && <p className="muted small">{t.noOrders}</p>}
      </Card>
      <div className="saga-spokes">
        {participants.map((service) => (
          <div key={service}>
            <Lane moment={moment} onAct={onAct} service={service} />
            <Card {...props} service={service}>
              <Books {...props} service={service} />
            </Card>
          </div>
        ))}
      </div>
      <div className="row">
        {onAct && (
          <Button small disabled={!act(moment, { verb: "run" })} onClick={() => onAct({ verb: "run" })}>
            {t.run}
          </Button>
        )}
        {moment.down
          .filter((part) => part === "broker" || part === "database")
          .map((part) => (
            <span key={part} className="badge" data-tone="danger">
              {parts[part]} {t.isDown}
            </span>
          ))}
        <p className="muted small">{t.pretend}</p>
      </div>
    </section>
  )
}
