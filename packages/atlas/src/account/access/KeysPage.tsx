import type { ApiKey, NewApiKey } from "@elementapi/client"
import { useState } from "react"
import {
  Choice,
  Form,
  getClient,
  Input,
  List,
  Section,
  SelectField,
  useList,
  useTexts,
  useTimes,
} from "../../ui/index.ts"
import { AccountPage } from "../AccountPage.tsx"
import { ActionButton, Item } from "../items.tsx"
import { Secret } from "./Secret.tsx"
import { texts } from "./texts.ts"

const dayMillis = 86_400_000

const Keys = () => {
  const [t, { time }, list] = [useTexts(texts), useTimes(), useList(({ apiKeys }) => apiKeys.list())]
  const [access, setAccess] = useState<ApiKey["access"]>("read")
  const [days, setDays] = useState("90")
  const [made, setMade] = useState<NewApiKey>()

  const create = async (field: (name: string) => string) => {
    const expiresAt = days === "" ? null : new Date(Date.now() + Number(days) * dayMillis).toISOString()
    setMade(await (await getClient()).apiKeys.create({ name: field("name"), access, expiresAt }))
    list.reload()
  }
  const forget = (id: string) => {
    setMade((shown) => (shown?.id === id ? undefined : shown))
    list.reload()
  }

  return (
    <div className="account-split">
      <Section title={t.newKey}>
        <Form label={t.createKey} onSubmit={create} aside={<a href="/docs">{t.reference}</a>}>
          <Input key={made?.id} name="name" label={t.keyName} autoComplete="off" maxLength={100} />
          <Choice
            label={t.access}
            value={access}
            onChange={setAccess}
            options={(["read", "trade"] as const).map((value) => ({ value, label: t.accesses[value] }))}
          />
          <SelectField
            label={t.lifetime}
            value={days}
            onChange={setDays}
            options={[
              ...[7, 90, 365].map((count) => ({ value: String(count), label: t.days(count) })),
              { value: "", label: t.forGood },
            ]}
          />
        </Form>
        {made && <Secret label={t.yourKey} value={made.key} />}
      </Section>
      <Section title={t.ownKeys}>
        <List list={list} empty={t.noKeys}>
          {(keys) => (
            <ul className="account-items">
              {keys.map((key) => (
                <Item
                  key={key.id}
                  title={
                    <>
                      <bdi>{key.name}</bdi>
                      <span className="badge" data-tone={key.access === "trade" ? "warning" : "info"}>
                        {t.accesses[key.access]}
                      </span>
                    </>
                  }
                  actions={
                    <ActionButton
                      label={t.revoke}
                      about={key.name}
                      asksFirst
                      onRun={({ apiKeys }) => apiKeys.revoke(key.id).then(() => forget(key.id))}
                    />
                  }
                >
                  <code>{key.prefix}…</code> · {t.created(time(key.createdAt))} ·{" "}
                  {key.expiresAt ? t.expires(time(key.expiresAt)) : t.forGood}
                </Item>
              ))}
            </ul>
          )}
        </List>
      </Section>
    </div>
  )
}

export default function KeysPage() {
  const t = useTexts(texts)
  return (
    <AccountPage title={t.keys} description={t.keysAbout}>
      {() => <Keys />}
    </AccountPage>
  )
}
