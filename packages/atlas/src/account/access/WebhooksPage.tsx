import type { NewWebhook } from "@elementapi/client"
import { useState } from "react"
import { ButtonLink, Form, getClient, Input, List, Section, useList, useTexts, useTimes } from "../../ui/index.ts"
import { AccountPage } from "../AccountPage.tsx"
import { ActionButton, Item } from "../items.tsx"
import { Secret } from "./Secret.tsx"
import { texts } from "./texts.ts"

const isPlainUrl = (text: string) => /^https?:\/\/[^\s/@]+(?:[/?]\S*)?$/i.test(text.trim()) && URL.canParse(text)

const Webhooks = () => {
  const [t, { time }, list] = [useTexts(texts), useTimes(), useList(({ webhooks }) => webhooks.list())]
  const [made, setMade] = useState<NewWebhook>()
  const add = async (field: (name: string) => string) => {
    setMade(await (await getClient()).webhooks.create({ url: field("url") }))
    list.reload()
  }
  const isListed = list.status !== "ready" || list.value.items.some(({ id }) => id === made?.id)
  return (
    <div className="account-split">
      <Section title={t.newWebhook}>
        <Form label={t.addWebhook} words={{ INVALID_REQUEST: t.refusedUrl }} onSubmit={add}>
          <Input
            key={made?.id}
            name="url"
            label={t.url}
            inputMode="url"
            placeholder="https://"
            autoCapitalize="none"
            maxLength={2000}
            check={(text) => !isPlainUrl(text) && t.badUrl}
          />
        </Form>
        {made && isListed && <Secret label={t.yourSecret} value={made.secret} />}
      </Section>
      <Section title={t.ownWebhooks}>
        <List list={list} empty={t.noWebhooks}>
          {(webhooks) => (
            <ul className="account-items">
              {webhooks.map(({ id, url, createdAt }) => (
                <Item
                  key={id}
                  title={<code>{url}</code>}
                  actions={
                    <>
                      <ButtonLink small to={`/account/webhooks/${id}`} aria-label={`${t.deliveries}: ${url}`}>
                        {t.deliveries}
                      </ButtonLink>
                      <ActionButton
                        label={t.remove}
                        about={url}
                        asksFirst
                        onRun={(client) => client.webhooks.remove(id).then(list.reload)}
                      />
                    </>
                  }
                >
                  {t.created(time(createdAt))}
                </Item>
              ))}
            </ul>
          )}
        </List>
      </Section>
    </div>
  )
}

export default function WebhooksPage() {
  const t = useTexts(texts)
  return (
    <AccountPage title={t.webhooks} description={t.webhooksAbout}>
      {() => <Webhooks />}
    </AccountPage>
  )
}
