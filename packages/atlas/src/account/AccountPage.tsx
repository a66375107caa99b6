import type { Account } from "@elementapi/client"
import type { ReactNode } from "react"
import { NavLink } from "react-router"
import { Button, Failure, Page, useAction, useTexts } from "../ui/index.ts"
import { signOut, useSession } from "./session.ts"
import { SignInFirst } from "./SignInFirst.tsx"
import { texts } from "./texts.ts"

/** What the account's pages share: the heading, the tabs and signing out. */
export const AccountPage = (props: {
  readonly title: string
  readonly description: string
  /** Above the sign-in form. */
  readonly farewell?: ReactNode
  readonly children: (account: Account) => ReactNode
}) => {
  const [t, { account }, signingOut] = [useTexts(texts), useSession(), useAction()]
  return (
    <Page
      title={props.title}
      description={props.description}
      eyebrow={account ? <bdi className="account-name">{account.name}</bdi> : t.account}
    >
      {signingOut.status === "failed" && <Failure error={signingOut.error} />}
      {account ? (
        <div className="row account-bar">
          <nav className="account-tabs" aria-label={t.sections}>
            {Object.entries(t.tabs).map(([path, label]) => (
              <NavLink key={path} to={`/account${path}`} end={path === ""}>
                {label}
              </NavLink>
            ))}
          </nav>
          <Button small onClick={() => void signingOut.run(() => signOut(({ auth }) => auth.logout()))}>
            {t.signOut}
          </Button>
        </div>
      ) : (
        props.farewell
      )}
      <SignInFirst>{props.children}</SignInFirst>
    </Page>
  )
}
