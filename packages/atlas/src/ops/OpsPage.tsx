import { useState } from "react"
import { Admitted, unlessRefused } from "../account/index.ts"
import { getClient, Page, useFresh, useTexts } from "../ui/index.ts"
import { AuditSection } from "./AuditSection.tsx"
import { DeadLetters } from "./DeadLetters.tsx"
import { deadLetterCount, Services, Verdict } from "./Health.tsx"
import { Roles } from "./Roles.tsx"
import { Sagas } from "./Sagas.tsx"
import { type Sample, withSample } from "./samples.ts"
import { texts } from "./texts.ts"
import { Trend } from "./Trend.tsx"
import "./ops.css"

const refreshMillis = 2000

export default function OpsPage() {
  const t = useTexts(texts)
  const [samples, setSamples] = useState<ReadonlyArray<Sample>>([])
  const load = async () => {
    const status = await unlessRefused((await getClient()).ops.status())
    if (status) setSamples((earlier) => withSample(earlier, status, Date.now()))
    return status
  }
  const latest = useFresh(load, [], (status) => (status ? refreshMillis : undefined))
  return (
    <Page title={t.title} description={t.about}>
      <Admitted load={latest} closed={t.closed}>
        {(status) => (
          <>
            <div className="stack">
              <Verdict status={status} />
              <div className="columns">
                <Trend
                  title={t.throughput}
                  warning={Boolean(status.endedLastMinute.Failed) && t.failedShare(status.endedLastMinute.Failed ?? 0)}
                  samples={samples}
                  figure="ended"
                />
                <Trend title={t.backlog} samples={samples} figure="waiting" />
              </div>
              <p className="small muted">{t.watched}</p>
            </div>
            <div className="columns">
              <Sagas status={status} />
              <DeadLetters count={deadLetterCount(status)} />
            </div>
            <Services status={status} />
            <div className="columns">
              <AuditSection />
              <Roles />
            </div>
          </>
        )}
      </Admitted>
    </Page>
  )
}
