import type { Statement } from "@elementapi/client"
import { useState } from "react"
import { useAmounts } from "../../trade/useAmounts.ts"
import {
  Choice,
  Form,
  getClient,
  Input,
  List,
  Section,
  useLanguage,
  useList,
  useTexts,
  useTimes,
} from "../../ui/index.ts"
import { AccountPage } from "../AccountPage.tsx"
import { Item } from "../items.tsx"
import { texts } from "./texts.ts"

const tones = { PENDING: "info", READY: "success", FAILED: "danger" }

/** Swedish writes dates as ISO does. */
const today = () => new Date().toLocaleDateString("sv")

const Request = ({ onDone }: { readonly onDone: () => void }) => {
  const [t, language] = [useTexts(texts), useLanguage()]
  const [from, setFrom] = useState(`${today().slice(0, 8)}01`)
  const [format, setFormat] = useState<Statement["format"]>("pdf")
  const checkYear = (day: string) => !/^[1-9]\d{3}-/.test(day) && t.badYear
  const request = async (field: (name: string) => string) => {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions()
    await (await getClient()).statements.request({ from, to: field("to"), format, language, timeZone })
    onDone()
  }
  return (
    <Form label={t.request} words={{ LIMIT_REACHED: t.tooManyStatements }} onSubmit={request}>
      <div className="account-pair">
        <Input name="from" type="date" label={t.from} initial={from} onChange={setFrom} check={checkYear} />
        <Input
          name="to"
          type="date"
          label={t.to}
          initial={today()}
          check={(to) => checkYear(to) || (to < from && t.backwards)}
        />
      </div>
      <Choice
        label={t.format}
        value={format}
        onChange={setFormat}
        options={[
          { value: "pdf", label: "PDF" },
          { value: "csv", label: "CSV" },
        ]}
      />
    </Form>
  )
}

const Row = ({ statement }: { readonly statement: Statement }) => {
  const [t, print, { day }] = [useTexts(texts), useAmounts(), useTimes()]
  const { status, downloadUrl, closingBalance, movementCount, failureReason } = statement
  const name = `${day(statement.from)} – ${day(statement.to)} · ${statement.format.toUpperCase()}`
  return (
    <Item
      title={
        <>
          {name}
          <span className="badge" data-tone={tones[status]}>
            {t.statuses[status]}
          </span>
        </>
      }
      actions={
        downloadUrl && (
          <a className="button" data-small href={downloadUrl} download aria-label={`${t.download}: ${name}`}>
            {t.download}
          </a>
        )
      }
    >
      {failureReason && t.failures[failureReason]}
      {closingBalance && t.summary(movementCount ?? 0, print.kredi(closingBalance))}
    </Item>
  )
}

const Statements = () => {
  const t = useTexts(texts)
  const list = useList(
    ({ statements }, options) => statements.list(options),
    ({ status }) => status === "PENDING",
  )
  return (
    <div className="account-split">
      <Section title={t.newStatement}>
        <Request onDone={list.reload} />
      </Section>
      <Section title={t.ownStatements}>
        <List list={list} empty={t.noStatements}>
          {(statements) => (
            <ul className="account-items">
              {statements.map((statement) => (
                <Row key={statement.id} statement={statement} />
              ))}
            </ul>
          )}
        </List>
      </Section>
    </div>
  )
}

export default function StatementsPage() {
  const t = useTexts(texts)
  return (
    <AccountPage title={t.statements} description={t.statementsAbout}>
      {() => <Statements />}
    </AccountPage>
  )
}
