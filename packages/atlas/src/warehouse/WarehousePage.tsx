import type { WarehouseBoard } from "@elementapi/client"
import { useEffect } from "react"
import { Admitted } from "../account/index.ts"
import { Button, Choice, Empty, Failure, Notice, Page, Section, useTexts, useView } from "../ui/index.ts"
import { PackageCard } from "./PackageCard.tsx"
import { shortId, texts } from "./texts.ts"
import { useWork, type Work } from "./useWork.ts"
import "./warehouse.css"

const Floor = ({
  board: { mode, me, mine, columns },
  work,
}: {
  readonly board: WarehouseBoard
  readonly work: Work
}) => {
  const t = useTexts(texts)
  const [view, setView] = useView({ step: "Picking" })
  const { news, action, act } = work
  const shownStep = columns.find(({ step }) => step === view.step)?.step ?? "Picking"
  const inHand = (step: string) => mine.filter(({ status }) => status === step)
  const [current] = columns.flatMap(({ step }) => inHand(step).map((item) => ({ item, step })))

  // A phone shows one column, which follows the package in hand.
  useEffect(() => current && setView({ step: current.step }), [current?.item.id, current?.step])
  useEffect(() => {
    document.querySelector('.warehouse-card[data-in-hand="true"]')?.scrollIntoView({ block: "nearest" })
  }, [current?.item.id, shownStep])

  const proceed = () =>
    current ? act(current.item.id, ({ complete }) => complete(current.item.id, current.step)) : work.takeNext()

  return (
    <>
      {mode === "auto" && (
        <Notice>
          {t.auto} <code>ELEMENTAPI_WAREHOUSE=manual</code>
        </Notice>
      )}
      <div className="warehouse-tabs">
        <Choice
          label={t.step}
          hideLabel
          value={shownStep}
          options={columns.map(({ step, count }) => ({ value: step, label: `${t.steps[step]} ${count}` }))}
          onChange={(step) => setView({ step })}
        />
      </div>
      <div className="warehouse-columns">
        {columns.map(({ step, count, packages }) => (
          <div key={step} className="warehouse-column" data-shown={step === shownStep}>
            <Section title={t.steps[step]} actions={<span className="muted numeric">{count}</span>}>
              {[...inHand(step), ...packages.filter(({ assignee }) => assignee !== me.id)].map((item) => (
                <PackageCard key={item.id} item={item} step={step} me={me} act={act} />
              ))}
              {count === 0 && <Empty title={t.empty} />}
              {count > packages.length && <p className="small muted">{t.more(count - packages.length)}</p>}
            </Section>
          </div>
        ))}
      </div>
      <div className="warehouse-dock">
        <div aria-live="polite">
          {action.status === "failed" ? (
            <Failure error={action.error} />
          ) : (
            news && <Notice tone={news.tone}>{news.text(t)}</Notice>
          )}
        </div>
        {/* The button changes its meaning after a tap, so the second tap of a double one must not count. */}
        <Button
          variant="primary"
          aria-busy={action.status === "busy"}
          onClick={({ detail }) => detail < 2 && proceed()}
        >
          {current ? `${t.complete[current.step]} · ${shortId(current.item.id)}` : t.next}
        </Button>
      </div>
    </>
  )
}

export default function WarehousePage() {
  const [t, work] = [useTexts(texts), useWork()]
  return (
    <Page title={t.title} description={t.about}>
      <Admitted load={work.board} closed={t.closed}>
        {(board) => <Floor board={board} work={work} />}
      </Admitted>
    </Page>
  )
}
