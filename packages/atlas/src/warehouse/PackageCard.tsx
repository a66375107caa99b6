import type { Package, WarehouseBoard } from "@elementapi/client"
import type { WorkPackage } from "@elementapi/domain"
import { useState } from "react"
import { ElementName } from "../trade/ElementName.tsx"
import { useAmounts } from "../trade/useAmounts.ts"
import { Button, getClient, Loaded, SelectField, useLoad, useTexts, When } from "../ui/index.ts"
import { nameOf, shortId, texts } from "./texts.ts"
import type { Work } from "./useWork.ts"

interface Props {
  readonly item: Package
  readonly step: WorkPackage.Step
  readonly me: WarehouseBoard["me"]
  readonly act: Work["act"]
}

const linesInQueue = 3

const History = ({ item }: Pick<Props, "item">) => {
  const t = useTexts(texts)
  return item.assigneeHistory.length === 0 ? null : (
    <details className="small">
      <summary>
        {t.history} ({item.assigneeHistory.length})
      </summary>
      <ol className="warehouse-history">
        {item.assigneeHistory.map((turn, index) => (
          <li key={index}>
            <strong>{nameOf(t, turn)}</strong>{" "}
            <span className="muted">
              {t.steps[turn.step]} · {turn.outcome ? t.outcomes[turn.outcome] : t.working} ·{" "}
              <When at={turn.endedAt ?? turn.startedAt} />
              {turn.assignedBy && ` · ${t.assigned}`}
            </span>
          </li>
        ))}
      </ol>
    </details>
  )
}

const HandOver = ({ item: { id, assignee }, step, act, onDone }: Props & { readonly onDone: () => void }) => {
  const t = useTexts(texts)
  const staff = useLoad(async () => (await getClient()).warehouse.staff(), [])
  const [chosen, choose] = useState<string>()
  return (
    <Loaded load={staff}>
      {(people) => {
        const options = [
          ...people.filter((each) => each.id !== assignee).map((each) => ({ value: each.id, label: each.name })),
          { value: "", label: t.nobody },
        ]
        const to = chosen ?? options[0]?.value ?? ""
        return (
          <form
            className="warehouse-hand-over"
            onSubmit={(event) => {
              event.preventDefault()
              act(id, ({ handOver }) => handOver(id, step, to || null).finally(onDone))
            }}
          >
            <SelectField label={t.handTo} value={to} options={options} onChange={choose} />
            <Button type="submit" variant="primary">
              {t.handOver}
            </Button>
          </form>
        )
      }}
    </Loaded>
  )
}

/** The package in hand shows its whole list, and any other the beginning. */
export const PackageCard = (props: Props) => {
  const { item, step, me, act } = props
  const [t, print] = [useTexts(texts), useAmounts()]
  const [isHandingOver, setHandingOver] = useState(false)
  const { id, assignee } = item
  const isInHand = assignee === me.id
  const lines = item.lines ?? []
  const shown = isInHand ? lines : lines.slice(0, linesInQueue)
  return (
    <article className="card stack warehouse-card" aria-label={t.package(shortId(id))} data-in-hand={isInHand}>
      <header>
        <div>
          <h3>{t.package(shortId(id))}</h3>
          <p className="small muted">
            {t.types[item.type]} · <When at={item.openedAt} />
          </p>
        </div>
        {assignee && (
          <span className="badge" data-tone={isInHand ? "info" : "warning"}>
            {isInHand ? t.you : t.heldBy(nameOf(t, item))}
          </span>
        )}
      </header>
      <ul className="warehouse-lines">
        {shown.map(({ symbol, grams }) => (
          <li key={symbol}>
            <ElementName symbol={symbol} /> <strong className="numeric">{print.grams(grams)}</strong>
          </li>
        ))}
        {shown.length < lines.length && <li className="small muted">{t.more(lines.length - shown.length)}</li>}
      </ul>
      <History item={item} />
      {isHandingOver ? (
        <HandOver {...props} onDone={() => setHandingOver(false)} />
      ) : (
        <div className="warehouse-actions">
          {isInHand && <Button onClick={() => act(id, ({ release }) => release(id, step))}>{t.release}</Button>}
          {me.isOperator && <Button onClick={() => setHandingOver(true)}>{t.handOver}…</Button>}
          {!assignee && <Button onClick={() => act(id, ({ start }) => start(id, step))}>{t.start}</Button>}
        </div>
      )}
    </article>
  )
}
