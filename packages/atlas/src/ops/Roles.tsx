import type { Account, Role } from "@elementapi/client"
import { emailKeyOf } from "@elementapi/domain"
import { useState } from "react"
import { EmailInput } from "../account/index.ts"
import {
  Checkbox,
  Choice,
  Failure,
  Form,
  getClient,
  Loaded,
  Section,
  useAction,
  useLoad,
  useTexts,
} from "../ui/index.ts"
import { texts } from "./texts.ts"

const roleNames = ["staff", "operator"] as const

const listHolders = async () => Array.fromAsync((await getClient()).roles.list())

export const Roles = () => {
  const [t, action, holders] = [useTexts(texts), useAction(), useLoad(listHolders, [])]
  const [role, setRole] = useState<Role>("staff")

  const set = async (email: string, roles: ReadonlyArray<Role>) =>
    (await getClient()).roles.set({ email, roles }).finally(holders.reload)
  const toggle = ({ email, roles }: Account, name: Role, isOn: boolean) =>
    void action.run(() => set(email, isOn ? [...roles, name] : roles.filter((each) => each !== name)))
  /** The server replaces an account's roles, so those that it has are sent again. */
  const grant = async (email: string) => {
    const before = await listHolders()
    const typed = emailKeyOf(email.trim())
    const held = before.find((each) => emailKeyOf(each.email) === typed)?.roles ?? []
    await set(email, [...new Set([...held, role])])
  }

  return (
    <Section title={t.roles}>
      <Loaded load={holders}>
        {(accounts) =>
          accounts.length === 0 ? (
            <p className="muted">{t.noRoles}</p>
          ) : (
            <ul className="ops-holders">
              {accounts.map((account) => (
                <li key={account.id}>
                  <div>
                    {account.name}
                    <p className="small muted">{account.email}</p>
                  </div>
                  <div className="row" role="group" aria-label={account.email}>
                    {roleNames.map((name) => (
                      <Checkbox
                        key={name}
                        label={t.roleNames[name]}
                        checked={account.roles.includes(name)}
                        onChange={(isOn) => toggle(account, name, isOn)}
                      />
                    ))}
                  </div>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      {action.status === "failed" && <Failure error={action.error} />}
      <Form
        label={t.grant}
        done={t.granted}
        words={{ NOT_FOUND: t.noAccount }}
        onSubmit={(field) => grant(field("email"))}
      >
        <EmailInput label={t.email} />
        <Choice
          label={t.role}
          value={role}
          options={roleNames.map((value) => ({ value, label: t.roleNames[value] }))}
          onChange={setRole}
        />
      </Form>
    </Section>
  )
}
