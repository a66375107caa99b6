import type { Status } from "@elementapi/client"
import { Link, useNavigate } from "react-router"
import { stateTexts } from "../sagaLab/StateDiagram.tsx"
import { DataTable, Form, Input, Section, useNumber, useTexts, When } from "../ui/index.ts"
import { texts } from "./texts.ts"

const openStates = ["Submitted", "StockReserved", "Shipping"] as const
const addressOf = (id: string) => `/ops/sagas/${encodeURIComponent(id.trim())}`

export const Sagas = ({ status: { stuckSagas, openSagas, silentServices } }: { readonly status: Status }) => {
  const [t, print, navigate] = [useTexts(texts), useNumber(), useNavigate()]
  const states: Readonly<Record<string, string>> = useTexts(stateTexts)
  if (silentServices.includes("order")) return null
  return (
    <Section title={t.sagas}>
      <dl className="ops-counts numeric">
        {openStates.map((state) => (
          <div key={state}>
            <dt className="label">{states[state]}</dt>
            <dd>{print(openSagas[state] ?? 0)}</dd>
          </div>
        ))}
      </dl>
      <p className="small muted">{stuckSagas.length > 0 ? t.stuck : t.noneStuck}</p>
      {stuckSagas.length > 0 && (
        <DataTable
          caption={t.stuck}
          rows={stuckSagas}
          rowKey={({ id }) => id}
          columns={[
            { header: t.order, cell: ({ id }) => <Link to={addressOf(id)}>{id.slice(0, 8)}</Link> },
            { header: t.state, cell: ({ state }) => states[state] ?? state },
            { header: t.since, cell: ({ since }) => <When at={since} /> },
            { header: t.timesOut, cell: ({ timesOutAt }) => timesOutAt && <When at={timesOutAt} /> },
          ]}
        />
      )}
      <Form label={t.show} onSubmit={async (field) => navigate(addressOf(field("id")))}>
        <Input name="id" label={t.findSaga} autoComplete="off" spellCheck={false} />
      </Form>
    </Section>
  )
}
