import type { Audit } from "@elementapi/client"
import { useState } from "react"
import { Button, Facts, Failure, getClient, Loading, Notice, Section, useAction, useTexts } from "../ui/index.ts"
import { texts } from "./texts.ts"

/** It reads every order, so it runs only when asked. */
export const AuditSection = () => {
  const [t, action] = [useTexts(texts), useAction()]
  const [audit, setAudit] = useState<Audit>()
  const run = () => void action.run(async () => setAudit(await (await getClient()).ops.audit()))
  return (
    <Section title={t.audit}>
      <p className="muted">{t.auditAbout}</p>
      <p>
        <Button onClick={run}>{t.runAudit}</Button>
      </p>
      {action.status === "busy" && <Loading />}
      {action.status === "failed" && <Failure error={action.error} />}
      {action.status === "done" && audit && (
        <>
          <Notice tone={audit.ok ? "success" : "danger"}>
            {audit.ok ? t.auditOk : t.auditBad} {!audit.settled && t.unsettled}
          </Notice>
          <Facts
            facts={audit.checks.map(({ name, ok, violations }) => [
              t.checks(name),
              <span key={name} className="badge" data-tone={ok ? "success" : "danger"}>
                {ok ? t.holds : t.violations(violations)}
              </span>,
            ])}
          />
          {!audit.ok && (
            <ul className="small" lang="en">
              {audit.checks.flatMap(({ name, examples }) =>
                examples.map((text) => (
                  <li key={name + text}>
                    {name}: {text}
                  </li>
                )),
              )}
            </ul>
          )}
        </>
      )}
    </Section>
  )
}
