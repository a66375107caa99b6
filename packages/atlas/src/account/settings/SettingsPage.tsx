import type { Account } from "@elementapi/client"
import { Fragment, useState } from "react"
import { Choice, Form, getClient, Input, Notice, Section, useTexts } from "../../ui/index.ts"
import { AccountPage } from "../AccountPage.tsx"
import { NewPasswordInput, PasswordInput } from "../fields.tsx"
import { changeSession, signOut } from "../session.ts"
import { texts } from "./texts.ts"

const download = async () => {
  const whole = await (await getClient()).account.export()
  const href = URL.createObjectURL(new Blob([JSON.stringify(whole, null, 2)], { type: "application/json" }))
  Object.assign(document.createElement("a"), {
    href,
    download: `elementapi_${whole.exportedAt.slice(0, 10)}.json`,
  }).click()
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}

const Profile = ({ account: { name, email, verified, roles, ...rest } }: { readonly account: Account }) => {
  const t = useTexts(texts)
  const [language, setLanguage] = useState(rest.language)
  return (
    <Section title={t.profile}>
      <div>
        <p className="label">{t.address}</p>
        <p className="row account-address">
          {email}
          <span className="badge" data-tone={verified ? "success" : "warning"}>
            {verified ? t.verified : t.unverified}
          </span>
          {roles.map((role) => (
            <span key={role} className="badge">
              {t.roles[role]}
            </span>
          ))}
        </p>
      </div>
      {!verified && (
        <Form
          label={t.sendLink}
          variant="plain"
          done={t.linkSent}
          onSubmit={() => changeSession(({ account }) => account.requestVerification())}
        />
      )}
      <Form
        label={t.save}
        done={t.saved}
        onSubmit={(field) => changeSession(({ account }) => account.update({ name: field("name"), language }))}
      >
        <Input name="name" label={t.name} initial={name} autoComplete="name" maxLength={100} />
        <Choice
          label={t.language}
          value={language}
          onChange={setLanguage}
          options={[
            { value: "tr", label: <span lang="tr">Türkçe</span> },
            { value: "en", label: <span lang="en">English</span> },
          ]}
        />
      </Form>
    </Section>
  )
}

const Password = ({ email }: Pick<Account, "email">) => {
  const t = useTexts(texts)
  const [changes, setChanges] = useState(0)
  const change = async (field: (name: string) => string) => {
    await changeSession(({ account }) =>
      account.changePassword({ currentPassword: field("password"), newPassword: field("newPassword") }),
    )
    setChanges(changes + 1)
  }
  return (
    <Section title={t.password}>
      <Form label={t.changePassword} done={t.passwordChanged} onSubmit={change}>
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={email} />
        <Fragment key={changes}>
          <PasswordInput label={t.currentPassword} />
          <NewPasswordInput label={t.newPassword} />
        </Fragment>
      </Form>
    </Section>
  )
}

export default function SettingsPage() {
  const t = useTexts(texts)
  const [isDeleted, setIsDeleted] = useState(false)
  const erase = (field: (name: string) => string) =>
    signOut(({ account }) => account.delete({ password: field("password") }).then(() => setIsDeleted(true)))
  return (
    <AccountPage
      title={t.title}
      description={t.about}
      farewell={isDeleted && <Notice tone="success">{t.deleted}</Notice>}
    >
      {(account) => (
        <div className="columns account-settings">
          <Profile account={account} />
          <Password email={account.email} />
          <Section title={t.data}>
            <p>{t.dataAbout}</p>
            <Form label={t.download} variant="plain" onSubmit={download} />
          </Section>
          <Section title={t.delete}>
            <p>{t.deleteAbout}</p>
            <Form label={t.deleteForGood} variant="danger" onSubmit={erase}>
              <PasswordInput label={t.confirmPassword} />
            </Form>
          </Section>
        </div>
      )}
    </AccountPage>
  )
}
